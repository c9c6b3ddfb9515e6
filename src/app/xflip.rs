//! The `xflip` program.

use super::flip::RuleOptions;
use super::window_options::WindowOptions;
use super::window_program::{Start, Surroundings, WindowProgram};
use crate::flip::rules::Rules;
use crate::flip::session::FlipSession;
use crate::flip::view::{self, FlipView};
use crate::keep::{Home, SettingsFile};
use crate::library::{Kind, Who};
use crate::settings::SettingsTable;
use crate::ui::{GameInfo, Keeping, RunningGame};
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
        let name = &self.rules.player;
        if name.is_empty() { None } else { Some(name.clone()) }
    }

    fn prepare(&self, _: &ArgMatches, home: &Home, seed: u64) -> Result<Start> {
        let given = &self.rules.given.fields;
        let (settings_file, rules) =
            SettingsFile::open(home, Self::INFO.program, given, Rules::read)?;
        let who = Who::named(&self.rules.player);
        Ok(Box::new(move |Surroundings { log, display, is_remote, look, library }| {
            let keeping =
                Keeping::new(Kind::Flip, &library, settings_file, &display).offering_latest(true);
            let session = FlipSession::new(rules, who, seed, &library, log);
            let view = FlipView::new(is_remote).prepared_for(look);
            RunningGame::new(session, view, (), keeping, Instant::now()).started()
        }))
    }
}
