//! Pexeso in time: the players, their settings, and the pace of the computers.

pub mod batch;
pub mod class_table;
pub mod contest;
#[cfg(test)]
mod forgetting_tests;
pub mod gentle;
mod loader;
mod log_lines;
pub mod play;
pub mod players;
pub mod records;
pub mod results;
mod schedule;
pub mod solitaire;
