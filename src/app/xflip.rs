//! The `xflip` program.

use super::desktop;
use super::flip::RuleOptions;
use super::program;
use super::rooms::{Start, Surroundings};
use super::window_options::WindowOptions;
use crate::flip::screen::{self, FlipScreen};
use crate::flip::{Game, kept};
use crate::keep::{Home, Keeper};
use crate::ui::Table;
use anyhow::Result;
use clap::{ArgMatches, Parser};
use std::process::ExitCode;
use std::time::Instant;

/// Flip: guess a coin that learns your habits.
#[derive(Parser, Debug)]
#[command(name = "xflip")]
struct Options {
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    window: WindowOptions,
}

/// Runs Flip in a window with the process's arguments.
pub fn xflip() -> ExitCode {
    program::main(|options: Options, matches| {
        let home = Home::of_user();
        let start = prepare(&options, matches, &home, program::seed(options.window.seed)?)?;
        desktop::show(&screen::SIGN, &options.window, &home, start)?;
        Ok(ExitCode::SUCCESS)
    })
}

pub(super) fn visit(home: &Home, seed: u64) -> Result<Start> {
    let (options, matches) = program::no_options()?;
    prepare(&options, &matches, home, seed)
}

fn prepare(options: &Options, matches: &ArgMatches, home: &Home, seed: u64) -> Result<Start> {
    let (keeper, rules) = Keeper::open(
        home,
        screen::SIGN.program,
        &kept::settings(options.rules.rules()),
        |key| program::is_given(matches, key),
        kept::read_settings,
    )?;
    Ok(Box::new(move |Surroundings { log, display, is_remote }| {
        let screen = FlipScreen::new(Game::new(rules, seed), is_remote, log, Instant::now());
        Table::new(screen, keeper.on_display(&display)).offering_resume(true)
    }))
}
