//! The `xnogo` program.

use super::nogo::arguments::{Arguments, Opening};
use super::window_options::WindowOptions;
use super::window_program::{Start, Surroundings, WindowProgram};
use crate::keep::{Home, SettingsFile};
use crate::library::Kind;
use crate::nogo::session::AtariGo;
use crate::nogo::settings::Settings;
use crate::nogo::view::{self, GoView};
use crate::session::Match;
use crate::settings::{SettingOptions, SettingsTable};
use crate::ui::{GameInfo, HOST, Keeping, RunningGame};
use anyhow::Result;
use clap::{ArgMatches, Parser};
use std::time::Instant;

/// The settings that `P1 P2 HEIGHT WIDTH` give.
const SETUP_KEYS: [&str; 7] =
    ["black", "white", "height", "width", "crosscut", "captures", "handicap"];

/// Atari Go: the first capture wins. With no arguments, you move first against the computer on 9x9.
#[derive(Parser, Debug)]
#[command(name = "xnogo", settings_before("display", Settings::options()))]
pub(super) struct Options {
    #[command(flatten)]
    arguments: Arguments,
    #[command(flatten)]
    window: WindowOptions,
}

impl WindowProgram for Options {
    const INFO: &'static GameInfo = &view::INFO;

    fn window(&self) -> WindowOptions {
        self.window.clone()
    }

    fn prepare(&self, _: &ArgMatches, home: &Home, seed: u64) -> Result<Start> {
        let arguments = &self.arguments;
        let named = if arguments.words.is_empty() { None } else { Some(arguments.game()?) };
        let mut given = arguments.given.fields.clone();
        if let Some(Opening { game, players, file: None, .. }) = &named {
            let setup = Settings {
                players: *players,
                height: game.board().height(),
                width: game.board().width(),
                ..arguments.given.settings
            };
            given = given.under(&setup.fields().only(|key| SETUP_KEYS.contains(&key)));
        }
        let (settings_file, settings) =
            SettingsFile::open(home, Self::INFO.program, &given, Settings::read)?;
        let (record, players, file) = match named {
            Some(Opening { record, players, file, .. }) => (record, players, file),
            None => (settings.new_game()?, settings.players, None),
        };
        let source = file.as_ref().map(|games| games.source(arguments.reading.index().or(Some(0))));
        let introduction = file.map(|games| arguments.reading.introduce::<AtariGo>(games));
        let game = AtariGo::new(Settings { players, ..settings });
        let offers_resume = arguments.file().is_none();
        Ok(Box::new(move |Surroundings { log, display, library, .. }| {
            let keeping = Keeping::new(Kind::Go, &library, settings_file, &display)
                .offering_latest(offers_resume);
            let now = Instant::now();
            let session = Match::new(game, record, source, seed, log, now);
            let mut running = RunningGame::new(session, GoView::default(), settings, keeping, now);
            if let Some(introduce) = introduction {
                running.at(HOST, |_, play, _| introduce(play));
            }
            running.started()
        }))
    }
}
