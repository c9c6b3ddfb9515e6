//! The `xdamas` program.

use super::damas::MasterOptions;
use super::program;
use super::window_options::WindowOptions;
use super::window_program::{Start, Surroundings, WindowProgram};
use crate::collection::Collection;
use crate::damas::pdn::{Pdn, Record};
use crate::damas::rules::Position;
use crate::damas::saved::{self, Preferences};
use crate::damas::search::{Level, MAX_MILLISECONDS};
use crate::damas::session::{Checkers, Player, Players};
use crate::damas::view::{self, CheckersView, Model};
use crate::files::{self, FileError};
use crate::gfx::{Color, MAX_PICTURE_BYTES, Picture};
use crate::keep::{Home, Keeper};
use crate::session::{Match, Seat};
use crate::ui::{FileDialog, GameInfo, Host};
use anyhow::Result;
use clap::{ArgMatches, Parser, value_parser};
use std::path::{Path, PathBuf};
use std::time::Instant;

/// A larger background is reduced to this many pixels on its longer side.
const BACKGROUND_SIDE: u32 = 3840;

/// Checkers (English draughts) on a 3D board.
#[derive(Parser, Debug)]
#[command(name = "xdamas", mut_arg("background", |option| option.alias(None)))]
pub(super) struct Options {
    /// A PDN file to open
    file: Option<PathBuf>,
    /// Who plays Black and moves first: human or computer
    #[arg(long, value_name = "WHO", default_value = "human")]
    black: Player,
    /// Who plays White: human or computer
    #[arg(long, value_name = "WHO", default_value = "computer")]
    white: Player,
    /// very-easy, easy, hard or master
    #[arg(long, default_value = "easy")]
    level: Level,
    /// The master's time for a move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=i64::from(MAX_MILLISECONDS)))]
    time: u32,
    /// The position to start from, such as B:W21,22,K30:B1,2
    #[arg(long, conflicts_with = "file")]
    fen: Option<Position>,
    /// A Wavefront OBJ file whose groups replace those of the built-in model
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// A picture to show behind the board: PCX, JPEG, PNG, SVG and more; or a colour, as -bg
    #[arg(long = "background", value_name = "FILE")]
    backdrop: Option<PathBuf>,
    #[command(flatten)]
    master: MasterOptions,
    #[command(flatten)]
    window: WindowOptions,
}

impl WindowProgram for Options {
    const INFO: &'static GameInfo = &view::INFO;

    fn window(&self) -> WindowOptions {
        WindowOptions {
            background: self.window.background.or(self.backdrop_color()),
            ..self.window.clone()
        }
    }

    fn prepare(&self, matches: &ArgMatches, home: &Home, seed: u64) -> Result<Start> {
        let (mut record, mut source, mut choice) =
            (Record::new(self.fen.unwrap_or(Position::START)), None, None);
        if let Some(path) = &self.file {
            let games = Collection::<Pdn>::open(path)?;
            games.bad_letters().into_iter().for_each(|fault| log::warn!("{}", fault.in_file(path)));
            if games.len() > 1 {
                (source, choice) = (Some(games.source(None)), Some(games));
            } else {
                record = games.game(0).map_err(|fault| fault.in_file(path))?;
                source = Some(games.source(Some(0)));
            }
        }
        let players =
            Players { sides: [self.black, self.white], level: self.level, milliseconds: self.time };
        let asked = saved::settings(players, Preferences::default());
        let is_given = |key: &str| program::is_given(matches, key);
        let (keeper, (players, preferences)) =
            Keeper::open(home, Self::INFO.program, &asked, is_given, saved::read_settings)?;
        let game = Checkers::new(record, players, self.master.resources(home));
        let offers_resume = self.file.is_none();
        let model = self.model.as_deref().map_or_else(|| Ok(Model::built_in()), Model::open)?;
        let background = self
            .backdrop
            .as_deref()
            .filter(|_| self.backdrop_color().is_none())
            .map(read_picture)
            .transpose()?;
        Ok(Box::new(move |Surroundings { log, display, is_remote }| {
            let (now, view) = (Instant::now(), CheckersView::new(model, background, is_remote));
            let mut host = Host::new(Match::new(game, source, seed, log, now), now).seating(
                view,
                Seat::SHARED,
                preferences,
            );
            choice
                .into_iter()
                .for_each(|games| host.seated(0).1.open(FileDialog::choose_among(games)));
            host.kept_by(keeper.on_display(&display), offers_resume)
        }))
    }
}

impl Options {
    /// To Xt, `-background` is a colour. A file of that name comes first.
    fn backdrop_color(&self) -> Option<Color> {
        Color::parse(self.backdrop.as_deref().filter(|path| !path.exists())?.to_str()?)
    }
}

fn read_picture(path: &Path) -> Result<Picture, FileError> {
    let bytes = files::read(path, MAX_PICTURE_BYTES)?;
    Picture::decode(&path.to_string_lossy(), &bytes, BACKGROUND_SIDE)
        .map_err(|fault| fault.in_file(path))
}
