//! The weights that ship with the program.

use super::{Shape, Weights};
use crate::damas::rules::Rules;
use std::sync::{Arc, OnceLock};

// The places in `FILES`.
const ENGLISH: usize = 0;
const ITALIAN: usize = 1;
const SPANISH: usize = 2;
const RUSSIAN: usize = 3;
const INTERNATIONAL: usize = 4;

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
    let file = if rules.is_large() {
        INTERNATIONAL
    } else if set.men_take_backwards {
        RUSSIAN
    } else if set.kings_fly {
        SPANISH
    } else if !set.men_take_kings {
        ITALIAN
    } else {
        ENGLISH
    };
    let unpack = || {
        let weights = Weights::from_bytes(FILES[file], Shape::of(rules));
        Arc::new(weights.expect("the built-in weights fit the network"))
    };
    UNPACKED[file].get_or_init(unpack).clone()
}
