//! How the master learns: it plays itself, a network is fitted to the games, and a match tells
//! whether that gained.

mod adam;
mod arithmetic;
pub mod book;
pub mod duel;
pub mod fit;
mod gradient;
mod lesson;
mod parallel;
pub mod player;
pub mod record;
pub mod self_play;
#[cfg(test)]
mod tests;

pub use player::{Effort, Player};
