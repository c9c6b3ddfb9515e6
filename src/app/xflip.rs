//! The `xflip` program.

use super::desktop::{self, Identity, Surroundings};
use super::flip::RuleOptions;
use super::program;
use super::window_options::WindowOptions;
use crate::flip::screen::{self, FlipScreen};
use clap::Parser;
use std::process::ExitCode;
use std::time::Instant;

const IDENTITY: Identity =
    Identity { name: "xflip", class: "XFlip", icon: screen::ICON, help: screen::HELP };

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
        let game = options.rules.game(options.window.seed)?;
        desktop::show(&IDENTITY, &options.window, |Surroundings { help, log, is_remote }| {
            FlipScreen::new(game, is_remote, help, log, Instant::now())
        })?;
        Ok(ExitCode::SUCCESS)
    })
}
