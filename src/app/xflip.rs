//! The `xflip` program.

use super::flip::RuleOptions;
use super::games::{Start, Surroundings};
use super::program;
use super::window_options::WindowOptions;
use super::window_program::WindowProgram;
use crate::flip::rules::Game;
use crate::flip::saved;
use crate::flip::view::{self, FlipScreen};
use crate::keep::{Home, Keeper};
use crate::ui::{GameInfo, Host};
use anyhow::Result;
use clap::{ArgMatches, Parser};
use std::process::ExitCode;
use std::time::Instant;

/// Flip: guess a coin that learns your habits.
#[derive(Parser, Debug)]
#[command(name = "xflip")]
pub(super) struct Options {
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    window: WindowOptions,
}

/// Runs Flip in a window with the process's arguments.
pub fn xflip() -> ExitCode {
    program::main(Options::run)
}

impl WindowProgram for Options {
    const INFO: &'static GameInfo = &view::INFO;

    fn window(&self) -> WindowOptions {
        self.window.clone()
    }

    fn prepare(&self, matches: &ArgMatches, home: &Home, seed: u64) -> Result<Start> {
        let (keeper, rules) = Keeper::open(
            home,
            view::INFO.program,
            &saved::settings(self.rules.rules()),
            |key| program::is_given(matches, key),
            saved::read_settings,
        )?;
        Ok(Box::new(move |Surroundings { log, display, is_remote }| {
            let screen = FlipScreen::new(Game::new(rules, seed), is_remote, log, Instant::now());
            Host::new(screen, keeper.on_display(&display)).offering_resume(true)
        }))
    }
}
