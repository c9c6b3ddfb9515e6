//! What the four window programs have in common.

use super::games::Start;
use super::window_options::WindowOptions;
use super::{desktop, program};
use crate::keep::Home;
use crate::ui::GameInfo;
use anyhow::Result;
use clap::{ArgMatches, Parser};
use std::process::ExitCode;

/// Implemented by a program's options.
pub trait WindowProgram: Parser {
    const INFO: &'static GameInfo;

    fn window(&self) -> WindowOptions;

    /// Reads the files and the kept settings.
    fn prepare(&self, matches: &ArgMatches, home: &Home, seed: u64) -> Result<Start>;

    fn run(self, matches: &ArgMatches) -> Result<ExitCode> {
        let (home, options) = (Home::of_user(), self.window());
        let start = self.prepare(matches, &home, program::seed(options.seed)?);
        desktop::show(Self::INFO, &options, &home, start)?;
        Ok(ExitCode::SUCCESS)
    }

    /// Prepares the game as its program does with no option but a seed.
    fn visit(home: &Home, seed: u64) -> Result<Start> {
        let matches = Self::command().try_get_matches_from([Self::INFO.program])?;
        Self::from_arg_matches(&matches)?.prepare(&matches, home, seed)
    }
}
