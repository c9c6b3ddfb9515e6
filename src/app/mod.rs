//! The programs: their options, and the wiring of a game to a window or a terminal.

mod command_line;
mod completion;
pub mod damas;
mod desktop;
mod file_options;
pub mod flip;
mod games;
pub mod nogo;
mod program;
mod window_options;
mod window_program;
mod xdamas;
mod xflip;
mod xnogo;
mod xpexeso;

use std::process::ExitCode;

/// Runs 3D checkers in a window with the process's arguments.
pub fn xdamas() -> ExitCode {
    desktop::main::<xdamas::Options>()
}

/// Runs Flip in a window with the process's arguments.
pub fn xflip() -> ExitCode {
    desktop::main::<xflip::Options>()
}

/// Runs Atari Go in a window with the process's arguments.
pub fn xnogo() -> ExitCode {
    desktop::main::<xnogo::Options>()
}

/// Runs Pexeso in a window with the process's arguments.
pub fn xpexeso() -> ExitCode {
    desktop::main::<xpexeso::Options>()
}
