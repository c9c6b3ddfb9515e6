//! Positions in which a player has to find the way, and the judge of the moves that are tried.

mod built_in;
mod exercise;
mod gain;
mod judge;
pub mod packing;
mod problem;
mod record;
#[cfg(test)]
mod tests;
mod theme;

pub use built_in::{Selection, built_in};
pub use exercise::{Difficulty, Exercise, key_of};
#[cfg(feature = "tools")]
pub use gain::{gain, lead};
pub use judge::{Cost, Judgement};
pub use problem::{Aim, Flaw, Problem};
pub use theme::Theme;
