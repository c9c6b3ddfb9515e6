//! Positions in which a player has to find the way, and the judge of the moves that are tried.

mod built_in;
mod ending;
#[cfg(test)]
mod ending_tests;
mod exercise;
mod gain;
mod judge;
pub mod packing;
mod problem;
mod record;
mod standard_endings;
#[cfg(test)]
mod tests;
mod theme;

pub use built_in::{Selection, built_in};
pub use ending::MOVES_TO_HOLD;
#[cfg(any(test, feature = "tools"))]
pub use exercise::Exercise;
pub use exercise::{Difficulty, key_of};
#[cfg(feature = "tools")]
pub use gain::{gain, lead};
pub use judge::{Cost, Judgement};
pub use problem::{Aim, Flaw, Problem};
pub use standard_endings::standard_endings;
pub use theme::Theme;
