//! The `xnogo` program.

use super::desktop;
use super::nogo::arguments::{Arguments, USUAL_PLAYERS};
use super::program;
use super::rooms::{Start, Surroundings};
use super::window_options::WindowOptions;
use crate::nogo::Board;
use crate::nogo::screen::{self, NogoScreen, Setup};
use anyhow::{Error, Result};
use clap::Parser;
use std::process::ExitCode;
use std::time::Instant;

const USUAL_SIDE: usize = 9;
const USUAL_LEVEL: u8 = 2;

/// Atari Go: the first capture wins. With no arguments, you move first against the computer on 9x9.
#[derive(Parser, Debug)]
#[command(name = "xnogo")]
struct Options {
    #[command(flatten)]
    arguments: Arguments,
    #[command(flatten)]
    window: WindowOptions,
}

/// Runs Atari Go in a window with the process's arguments.
pub fn xnogo() -> ExitCode {
    program::main(|options: Options, _| {
        let start = prepare(&options, program::seed(options.window.seed)?)?;
        desktop::show(&screen::SIGN, &options.window, start)?;
        Ok(ExitCode::SUCCESS)
    })
}

pub(super) fn visit(seed: u64) -> Result<Start> {
    prepare(&program::no_options()?.0, seed)
}

fn prepare(Options { arguments, .. }: &Options, seed: u64) -> Result<Start> {
    let (game, players) = if arguments.words.is_empty() {
        (arguments.opening(Board::new(USUAL_SIDE, USUAL_SIDE).map_err(Error::msg)?)?, USUAL_PLAYERS)
    } else {
        arguments.game()?
    };
    let strength = arguments.strength(USUAL_LEVEL);
    let setup =
        Setup { game, players, strength, seed, folder: desktop::folder_of(arguments.file()) };
    Ok(Box::new(|Surroundings { log, .. }| Box::new(NogoScreen::new(setup, log, Instant::now()))))
}
