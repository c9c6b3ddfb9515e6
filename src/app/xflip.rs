//! The `xflip` program.

use super::desktop;
use super::flip::RuleOptions;
use super::program;
use super::rooms::{Start, Surroundings};
use super::window_options::WindowOptions;
use crate::flip::screen::{self, FlipScreen};
use anyhow::Result;
use clap::Parser;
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
    program::main(|options: Options, _| {
        let start = prepare(&options, program::seed(options.window.seed)?)?;
        desktop::show(&screen::SIGN, &options.window, start)?;
        Ok(ExitCode::SUCCESS)
    })
}

pub(super) fn visit(seed: u64) -> Result<Start> {
    prepare(&program::no_options()?.0, seed)
}

fn prepare(options: &Options, seed: u64) -> Result<Start> {
    let game = options.rules.game(Some(seed))?;
    Ok(Box::new(|Surroundings { log, is_remote }| {
        Box::new(FlipScreen::new(game, is_remote, log, Instant::now()))
    }))
}
