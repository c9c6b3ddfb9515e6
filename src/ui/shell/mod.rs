//! What runs a game in a window. A `WindowDriver` runs a `GameSwitcher`, which shows one of four `RunningGame`s.

pub mod any_game;
pub mod badge;
pub mod context;
pub mod dialog;
pub mod dialog_stack;
pub mod dropped_files;
mod dropping;
pub mod failure;
pub mod file_request;
pub mod file_work;
pub mod keeping;
pub mod page;
mod proposals;
pub mod requests;
mod returning;
#[cfg(test)]
pub mod robot;
pub mod running_game;
pub mod seat_assignments;
pub mod switcher;
pub mod window_driver;
