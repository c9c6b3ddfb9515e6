//! Pexeso in time: the players, their settings, and the pace of the computers.

pub mod batch;
pub mod contest;
mod loader;
mod log_lines;
pub mod play;
pub mod players;
pub mod records;
pub mod results;
pub mod solitaire;
