//! The trainers, the composer of exercises and the benchmark of Atari Go.

pub mod composer;
pub mod counted_levels;
mod fitting;
pub mod levels;
pub mod opponent_training;
pub mod solver_training;
#[cfg(test)]
mod tests;
