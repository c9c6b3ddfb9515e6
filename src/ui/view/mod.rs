//! What a game's view is, and the one table from which its commands are made.

pub mod command;
pub mod contract;
mod match_files;
mod matches;
pub mod session_at_seat;
pub mod toolbar;
pub mod words;
