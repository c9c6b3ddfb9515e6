//! Reads sequences of flips as people type them, and as they keep them in tables.

mod grid;
mod sheet;
mod spelling;
#[cfg(test)]
mod tests;

pub use sheet::{Finding, Sequence, findings, sheets};
pub use spelling::{Spelling, Spellings};

pub const LONGEST: usize = 100_000;

errors! {
    pub enum BadSequence {
        "judge-bad-letter" => Letter { letter: String },
        "judge-mixed" => Mixed { letter: String, heads: String, tails: String },
        "judge-too-long"(limit = LONGEST) => TooLong,
    }
}
