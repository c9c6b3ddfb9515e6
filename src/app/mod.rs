//! The programs: their options, and the wiring of a game to a window or a terminal.

mod command_line;
mod completion;
pub mod damas;
mod desktop;
pub mod flip;
mod games;
pub mod nogo;
mod program;
mod window_options;
mod window_program;
pub mod xdamas;
pub mod xflip;
pub mod xnogo;
pub mod xpexeso;
