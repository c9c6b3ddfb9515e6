//! The `xdamas` program.

use super::damas::MasterOptions;
use super::games::{Start, Surroundings};
use super::program;
use super::window_options::WindowOptions;
use super::window_program::WindowProgram;
use crate::collection::Collection;
use crate::damas::pdn::{Pdn, Record};
use crate::damas::rules::Position;
use crate::damas::saved::Settings;
use crate::damas::search::{Level, MAX_MILLISECONDS};
use crate::damas::view::{self, DamasScreen, Model, Seat, Seats, Setup};
use crate::files::{self, FileError};
use crate::gfx::{Color, MAX_PICTURE_BYTES, Picture};
use crate::keep::{Home, Keeper};
use crate::ui::{GameInfo, Host};
use anyhow::Result;
use clap::{ArgMatches, Parser, value_parser};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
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
    black: Seat,
    /// Who plays White: human or computer
    #[arg(long, value_name = "WHO", default_value = "computer")]
    white: Seat,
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

/// Runs 3D checkers with the process's arguments.
pub fn xdamas() -> ExitCode {
    program::main(Options::run)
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
        let seats =
            Seats { sides: [self.black, self.white], level: self.level, milliseconds: self.time };
        let asked = Settings { seats, shows_numbers: false }.fields();
        let (keeper, settings) = Keeper::open(
            home,
            view::INFO.program,
            &asked,
            |key| program::is_given(matches, key),
            Settings::read,
        )?;
        let resources = self.master.resources(home);
        let offers_resume = self.file.is_none();
        let model = self.model.as_deref().map_or_else(|| Ok(Model::built_in()), Model::open)?;
        let background = self
            .backdrop
            .as_deref()
            .filter(|_| self.backdrop_color().is_none())
            .map(read_picture)
            .transpose()?;
        Ok(Box::new(move |Surroundings { log, display, is_remote }| {
            let setup = Setup {
                record,
                source,
                choice,
                settings,
                seed,
                resources,
                model,
                background,
                is_remote,
            };
            Host::new(DamasScreen::new(setup, log, Instant::now()), keeper.on_display(&display))
                .offering_resume(offers_resume)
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
