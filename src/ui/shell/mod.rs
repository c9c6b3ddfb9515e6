//! What runs a game in a window. A `Stage` runs a `Switcher`, which shows one of four `Host`s.

pub mod badge;
pub mod failure;
pub mod host;
pub mod hosted;
pub mod keeping;
mod proposals;
mod returning;
#[cfg(test)]
pub mod robot;
pub mod seating;
pub mod stage;
pub mod switcher;
