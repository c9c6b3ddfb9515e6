//! The `xnogo` program.

use super::nogo::arguments::{Arguments, Opening};
use super::program;
use super::window_options::WindowOptions;
use super::window_program::{Start, Surroundings, WindowProgram};
use crate::keep::{Home, Keeper};
use crate::messages::sentence;
use crate::nogo::session::AtariGo;
use crate::nogo::settings::Settings;
use crate::nogo::view::{self, GoView};
use crate::session::{Match, Seat};
use crate::ui::{FileDialog, GameInfo, Host};
use anyhow::Result;
use clap::{ArgMatches, Parser};
use std::time::Instant;

/// The settings that `P1 P2 HEIGHT WIDTH` give.
const SETUP_KEYS: [&str; 5] = ["black", "white", "height", "width", "crosscut"];

/// Atari Go: the first capture wins. With no arguments, you move first against the computer on 9x9.
#[derive(Parser, Debug)]
#[command(name = "xnogo")]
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

    fn prepare(&self, matches: &ArgMatches, home: &Home, seed: u64) -> Result<Start> {
        let arguments = &self.arguments;
        let named = (!arguments.words.is_empty()).then(|| arguments.game()).transpose()?;
        let mut asked = Settings { is_crosscut: arguments.crosscut, ..Settings::default() };
        asked.strength = arguments.strength(asked.strength.level);
        let setup_words = named.as_ref().filter(|_| arguments.file().is_none());
        if let Some(Opening { game, players, .. }) = setup_words {
            (asked.players, asked.height, asked.width) =
                (*players, game.board().height(), game.board().width());
        }
        let is_given = |key: &str| {
            program::is_given(matches, key) || (setup_words.is_some() && SETUP_KEYS.contains(&key))
        };
        let (keeper, settings) =
            Keeper::open(home, view::INFO.program, &asked.fields(), is_given, Settings::read)?;
        let Opening { game, players, remark, file } = match named {
            Some(opening) => opening,
            None => Opening {
                game: settings.new_game()?,
                players: settings.players,
                remark: None,
                file: None,
            },
        };
        let source = file.as_ref().map(|games| games.source(Some(0)));
        let choice = file.filter(|games| games.len() > 1);
        let game = AtariGo::new(game, players, settings.strength);
        let offers_resume = arguments.file().is_none();
        Ok(Box::new(move |Surroundings { log, display, .. }| {
            let now = Instant::now();
            let mut host = Host::new(Match::new(game, source, seed, log, now), now).seating(
                GoView::default(),
                Seat::SHARED,
                settings,
            );
            choice
                .into_iter()
                .for_each(|games| host.seated(0).1.open(FileDialog::choose_among(games)));
            host.seated(0).1.own.notice = remark.map(sentence);
            host.kept_by(keeper.on_display(&display), offers_resume)
        }))
    }
}
