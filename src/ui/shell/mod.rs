//! What runs a game in a window.

pub mod failure;
pub mod host;
#[cfg(test)]
pub mod robot;
pub mod screen;
pub mod stage;
pub mod switcher;
