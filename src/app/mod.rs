//! The programs: their options, and the wiring of a game to a window or a terminal.

mod appearance;
pub mod command_line;
mod completion;
pub mod damas;
mod desktop;
mod file_options;
pub mod flip;
mod flip_judge;
pub mod games;
pub mod library;
mod merge;
pub mod nogo;
mod print_options;
pub mod program;
mod signals;
mod visiting;
mod window_options;
mod window_program;
mod xdamas;
mod xflip;
mod xnogo;
mod xpexeso;

use std::process::ExitCode;

/// Runs the program by whose name the process was started, so that one file can be installed under
/// all seven names. Under any other name it is Pexeso.
pub fn by_name() -> ExitCode {
    let called = std::path::PathBuf::from(std::env::args_os().next().unwrap_or_default());
    match called.file_name().and_then(|name| name.to_str()) {
        Some("damas") => damas::damas(),
        Some("flip") => flip::flip(),
        Some("nogo") => nogo::nogo(),
        Some("xdamas") => xdamas(),
        Some("xflip") => xflip(),
        Some("xnogo") => xnogo(),
        _ => xpexeso(),
    }
}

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
