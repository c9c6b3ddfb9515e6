//! The `xflip` program.

use super::flip::RuleOptions;
use super::program;
use super::window_options::WindowOptions;
use super::window_program::{Start, Surroundings, WindowProgram};
use crate::flip::saved;
use crate::flip::session::FlipSession;
use crate::flip::view::{self, FlipView};
use crate::keep::{Home, Keeper};
use crate::ui::{GameInfo, Host};
use anyhow::Result;
use clap::{ArgMatches, Parser};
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

impl WindowProgram for Options {
    const INFO: &'static GameInfo = &view::INFO;

    fn window(&self) -> WindowOptions {
        self.window.clone()
    }

    fn player(&self) -> Option<String> {
        Some(self.rules.player.clone()).filter(|name| !name.is_empty())
    }

    fn prepare(&self, matches: &ArgMatches, home: &Home, seed: u64) -> Result<Start> {
        let (keeper, rules) = Keeper::open(
            home,
            view::INFO.program,
            &saved::settings(self.rules.rules()),
            |key| program::is_given(matches, key),
            saved::read_settings,
        )?;
        let (name, home) = (self.rules.player.clone(), home.clone());
        Ok(Box::new(move |Surroundings { log, display, is_remote }| {
            Host::new(
                FlipSession::new(rules, &name, seed, &home, log),
                FlipView::new(is_remote),
                (),
                Instant::now(),
            )
            .kept_by(keeper.on_display(&display), true)
        }))
    }
}
