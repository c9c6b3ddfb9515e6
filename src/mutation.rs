//! A seeded mutation fuzzer for the tests of parsers. `FUZZ_ROUNDS` makes a run longer.

use crate::chance::Chance;
use crate::files;
use std::panic::{AssertUnwindSafe, catch_unwind};

const USUAL_ROUNDS: u64 = 2000;
const MAX_CHANGES: usize = 6;
const MAX_PIECE: usize = 24;
/// Separated by `|`: edges of number types, punctuation, and letters of every length in bytes.
const TROUBLE: &str = "0|1|-1|33|256|1001|65536|4294967296|18446744073709551615|1e38|1e-38|NaN|\
    \n|\r|\t| |\0|\"|\\|(|)|[|]|{|}|#|;|:|,|.|-|=|ž|İ|…|\u{a0}|\u{feff}|🂡";

/// Gives `check` many damaged copies of the `samples`, and shows the one on which it panics.
pub fn fuzz_bytes(samples: &[&[u8]], mut check: impl FnMut(&[u8])) {
    let rounds = std::env::var("FUZZ_ROUNDS")
        .map_or(USUAL_ROUNDS, |rounds| rounds.parse().expect("FUZZ_ROUNDS is a number"));
    let trouble: Vec<&str> = TROUBLE.split('|').collect();
    for round in 0..rounds {
        let mut chance = Chance::new(round);
        let mut bytes = chance.pick(samples).expect("there is a sample").to_vec();
        for _ in 0..=chance.below(MAX_CHANGES) {
            change(&mut bytes, samples, &trouble, &mut chance);
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| check(&bytes)));
        assert!(outcome.is_ok(), "round {round} fails on b\"{}\"", bytes.escape_ascii());
    }
}

/// The same for text, which is decoded as a file would be.
pub fn fuzz(samples: &[&str], mut check: impl FnMut(&str)) {
    let samples: Vec<&[u8]> = samples.iter().map(|sample| sample.as_bytes()).collect();
    fuzz_bytes(&samples, |bytes| check(&files::text(bytes)));
}

fn change(bytes: &mut Vec<u8>, samples: &[&[u8]], trouble: &[&str], chance: &mut Chance) {
    let start = chance.below(bytes.len() + 1);
    let rest = &bytes[start..];
    let piece = chance.below(MAX_PIECE).min(rest.len());
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (removed, added) = match chance.below(16) {
        0 => (rest.len(), Vec::new()),
        1..=2 => (piece, Vec::new()),
        3..=4 => (0, rest[..piece].repeat(1 + chance.below(8))),
        5..=6 => (rest.len().min(1), vec![chance.below(256) as u8]),
        7..=8 => (digits, chance.below(40).to_string().into_bytes()),
        9..=12 => (digits, trouble[chance.below(trouble.len())].into()),
        _ => {
            let donor = samples[chance.below(samples.len())];
            let graft = donor.iter().skip(chance.below(donor.len()));
            (piece * chance.below(2), graft.take(chance.below(MAX_PIECE)).copied().collect())
        }
    };
    bytes.splice(start..start + removed, added);
}
