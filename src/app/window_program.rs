//! What the four window programs have in common.

use super::window_options::WindowOptions;
use crate::game_log::GameLog;
use crate::keep::Home;
use crate::library::Library;
use crate::settings::Look;
use crate::ui::{AnyGame, GameInfo};
use anyhow::Result;
use clap::{ArgMatches, Parser};
use std::process::ExitCode;

/// What a game is given to start with.
#[derive(Clone, Default)]
pub struct Surroundings {
    pub log: GameLog,
    pub display: String,
    pub is_remote: bool,
    /// The one that the window starts in.
    pub look: Look,
    pub library: Library,
}

/// A game whose options and files have been read, and that needs only a place to be shown.
pub type Start = Box<dyn FnOnce(Surroundings) -> Box<dyn AnyGame>>;

/// Implemented by a program's options.
pub trait WindowProgram: Parser {
    const INFO: &'static GameInfo;

    fn window(&self) -> WindowOptions;

    /// The name that the options give the person.
    fn player(&self) -> Option<String> {
        None
    }

    /// Reads the files and the kept settings.
    fn prepare(&self, matches: &ArgMatches, home: &Home, seed: u64) -> Result<Start>;

    /// Does what the options ask, if that needs no window.
    fn run_in_terminal(&self, _: &ArgMatches) -> Option<Result<ExitCode>> {
        None
    }

    /// Prepares the game as its program does with no option but a seed.
    fn visit(home: &Home, seed: u64) -> Result<Start> {
        let matches = Self::command().try_get_matches_from([Self::INFO.program])?;
        Self::from_arg_matches(&matches)?.prepare(&matches, home, seed)
    }
}
