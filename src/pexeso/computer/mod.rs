//! The computer player: what it remembers, how it chooses, and what it says.

pub mod choice;
mod expert;
pub mod memory;
pub mod talk;
