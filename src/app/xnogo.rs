//! The `xnogo` program.

use super::nogo::arguments::{Arguments, Opening, check_computer};
use super::window_options::WindowOptions;
use super::window_program::{Start, Surroundings, WindowProgram};
use crate::gfx::solid::lit;
use crate::keep::{Home, SettingsFile};
use crate::library::Kind;
use crate::nogo::Player;
use crate::nogo::computer::Computer;
use crate::nogo::session::AtariGo;
use crate::nogo::settings::{CAPTURES, COUNTED, Settings};
use crate::nogo::view::{self, GoView};
use crate::session::Match;
use crate::settings::engine::KeptEngine;
use crate::settings::{Look, SettingOptions, SettingsTable};
use crate::ui::{GameInfo, HOST, Keeping, RunningGame};
use anyhow::Result;
use clap::{ArgMatches, Parser};
use std::time::Instant;

/// The settings that `P1 P2 HEIGHT WIDTH` give.
const SETUP_KEYS: [&str; 9] =
    ["black", "white", "height", "width", "crosscut", "captures", "handicap", "counted", "komi"];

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
        // Asking for captures also ends the counted games that the settings file may have.
        if given.text(CAPTURES.key).is_some() {
            given.set(COUNTED.key, false.to_string());
        }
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
        let kept_engine = KeptEngine::in_file(settings_file.document());
        let computer = Computer::new(arguments.engine.clone().or_else(|| kept_engine.in_use()));
        if let Some(Opening { game, players, file: None, .. }) = &named
            && players.contains(&Player::Engine)
        {
            check_computer(&computer, game)?;
        }
        let mut game = AtariGo::new(settings);
        game.computer = computer;
        let (record, file) = match named {
            Some(Opening { record, players, file: Some(games), .. }) => {
                game.players = players;
                (record, Some(games))
            }
            _ => (game.new_record(settings)?, None),
        };
        let source = file.as_ref().map(|games| games.source(arguments.reading.index().or(Some(0))));
        let introduction = file.map(|games| arguments.reading.introduce::<AtariGo>(games));
        let offers_resume = arguments.file().is_none();
        Ok(Box::new(move |Surroundings { log, display, look, library, .. }| {
            if look == Look::Wood {
                lit::prepare_grain();
            }
            let keeping = Keeping::new(Kind::Go, &library, settings_file, &display)
                .offering_latest(offers_resume);
            let now = Instant::now();
            let session = Match::new(game, record, source, seed, log, now);
            let mut running = RunningGame::new(
                session,
                GoView::keeping_engine(kept_engine),
                settings,
                keeping,
                now,
            );
            if let Some(introduce) = introduction {
                running.at(HOST, |_, play, _| introduce(play));
            }
            running.started()
        }))
    }
}
