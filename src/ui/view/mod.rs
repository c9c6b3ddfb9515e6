//! What a game's view is, and the one table from which its commands are made.

pub mod command;
pub mod contract;
mod match_files;
mod matches;
mod menu;
pub mod session_at_seat;
pub mod toolbar;
mod toolbar_slots;
pub mod words;
