//! The weights that ship with the program.

use super::{Shape, Weights};
use crate::damas::rules::Rules;
use std::sync::{Arc, OnceLock};

static FILES: [&[u8]; 5] = [
    include_bytes!("../../../weights/english.bin"),
    include_bytes!("../../../weights/italian.bin"),
    include_bytes!("../../../weights/spanish.bin"),
    include_bytes!("../../../weights/russian.bin"),
    include_bytes!("../../../weights/international.bin"),
];

/// Rule sets whose pieces move alike share a network. Each is unpacked on first use.
pub fn built_in(rules: Rules) -> Arc<Weights> {
    static UNPACKED: [OnceLock<Arc<Weights>>; FILES.len()] = [const { OnceLock::new() }; _];
    let set = rules.set();
    let kin = [rules.is_large(), set.men_take_backwards, set.kings_fly, !set.men_take_kings];
    let file = kin.iter().position(|&has| has).map_or(0, |first| kin.len() - first);
    let unpack = || {
        let weights = Weights::from_bytes(FILES[file], Shape::of(rules));
        Arc::new(weights.expect("the built-in weights fit the network"))
    };
    UNPACKED[file].get_or_init(unpack).clone()
}
