//! The `xnogo` program.

use super::desktop::{self, Identity, Surroundings};
use super::nogo::arguments::{Arguments, USUAL_PLAYERS};
use super::program;
use super::window_options::WindowOptions;
use crate::nogo::Board;
use crate::nogo::screen::{self, NogoScreen, Setup};
use anyhow::{Error, Result};
use clap::Parser;
use std::process::ExitCode;
use std::time::Instant;

const IDENTITY: Identity =
    Identity { name: "xnogo", class: "XNogo", icon: screen::ICON, help: screen::HELP };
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
    program::main(|options: Options, _| run(&options).map(|()| ExitCode::SUCCESS))
}

fn run(Options { arguments, window }: &Options) -> Result<()> {
    let (game, players) = if arguments.words.is_empty() {
        (arguments.opening(Board::new(USUAL_SIDE, USUAL_SIDE).map_err(Error::msg)?)?, USUAL_PLAYERS)
    } else {
        arguments.game()?
    };
    let (strength, seed) = (arguments.strength(USUAL_LEVEL), program::seed(window.seed)?);
    let setup =
        Setup { game, players, strength, seed, folder: desktop::folder_of(arguments.file()) };
    desktop::show(&IDENTITY, window, |Surroundings { help, log, .. }| {
        NogoScreen::new(setup, help, log, Instant::now())
    })
}
