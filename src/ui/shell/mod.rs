//! What runs a game in a window. A `WindowDriver` runs a `GameSwitcher`, which shows one of four `RunningGame`s.

pub mod any_game;
pub mod badge;
pub mod failure;
pub mod keeping;
mod proposals;
mod returning;
#[cfg(test)]
pub mod robot;
pub mod running_game;
pub mod seat_assignments;
pub mod switcher;
pub mod window_driver;
