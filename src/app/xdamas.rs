//! The `xdamas` program.

use super::damas::{MasterOptions, PlayerOptions};
use super::file_options::FileOptions;
use super::window_options::WindowOptions;
use super::window_program::{Start, Surroundings, WindowProgram};
use crate::collection::Format;
use crate::damas::pdn::Pdn;
use crate::damas::search::Resources;
use crate::damas::session::{Checkers, OutsideEngine};
use crate::damas::settings::{Players, Preferences, Settings};
use crate::damas::view::{self, CheckersView, Model};
use crate::files::{self, FileError};
use crate::gfx::solid::lit;
use crate::gfx::{Color, MAX_PICTURE_BYTES, Picture};
use crate::keep::{Fields, Home, SettingsFile};
use crate::library::Kind;
use crate::session::Match;
use crate::settings::engine::{EngineProgram, KeptEngine};
use crate::settings::{Look, SettingOptions, SettingsTable};
use crate::ui::{GameInfo, HOST, Keeping, RunningGame};
use anyhow::Result;
use clap::{ArgMatches, Parser};
use std::path::{Path, PathBuf};
use std::time::Instant;

/// A larger background is reduced to this many pixels on its longer side.
const BACKGROUND_SIDE: u32 = 3840;

/// Checkers and other kinds of draughts, on a 3D board.
#[derive(Parser, Debug)]
#[command(
    name = "xdamas",
    settings_before("engine", Players::options()),
    settings_before("model", Preferences::options()),
    mut_arg("background", |option| option.alias(None))
)]
pub(super) struct Options {
    /// A PDN file to open
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: FileOptions,
    #[command(flatten)]
    players: PlayerOptions,
    /// A Hub engine that plays and analyses in place of ours, such as "./scan hub"
    #[arg(long, value_name = "COMMAND", value_parser = EngineProgram::of_option)]
    engine: Option<EngineProgram>,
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

    fn prepare(&self, _: &ArgMatches, home: &Home, seed: u64) -> Result<Start> {
        let mut games = match &self.file {
            Some(path) => Some(self.reading.open_assuming::<Pdn>(path, self.players.rules_word())?),
            None => None,
        };
        let problems = games.take_if(|games| Pdn::holds_problems(games));
        let first_problem = self.reading.index();
        if let Some(problems) = &problems
            && let Some(path) = &self.file
        {
            problems.entry(first_problem.unwrap_or(0)).map_err(|error| error.in_file(path))?;
        }
        let given = &self.players.given.fields;
        let read = |fields: &Fields| self.players.settings(fields);
        let (settings_file, Settings { players, preferences }) =
            SettingsFile::open(home, Self::INFO.program, given, read)?;
        let mut record = self.players.new_game(
            preferences.rules,
            preferences.has_ballot && games.is_none(),
            seed,
        )?;
        let mut source = None;
        if let Some(games) = &games
            && let Some(path) = &self.file
        {
            let index = match self.reading.index() {
                None if games.len() <= 1 => Some(0),
                index => index,
            };
            if let Some(index) = index {
                record = games.game(index).map_err(|error| error.in_file(path))?;
            }
            source = Some(games.source(index));
        }
        let table_queue = self.master.queue(home);
        let resources = self.master.resources_from(table_queue.clone());
        let resources = Resources { has_book: !self.players.no_book, ..resources };
        let kept_engine = KeptEngine::in_file(settings_file.document());
        let outside = self.engine.clone().or_else(|| kept_engine.in_use()).map(OutsideEngine::new);
        let game = Checkers { outside, table_queue, ..Checkers::new(players, resources) };
        let introduction = games.map(|games| self.reading.introduce::<Checkers>(games));
        let offers_resume = self.file.is_none();
        let model = match &self.model {
            Some(path) => Model::open(path)?,
            None => Model::built_in(),
        };
        let background = match &self.backdrop {
            Some(path) if self.backdrop_color().is_none() => Some(read_picture(path)?),
            _ => None,
        };
        Ok(Box::new(move |Surroundings { log, display, is_remote, look, library }| {
            match look {
                Look::Wood => lit::prepare_grain(),
                Look::Classic => model.prepare_depth_sort(),
            }
            let keeping = Keeping::new(Kind::Checkers, &library, settings_file, &display)
                .offering_latest(offers_resume);
            let view = CheckersView::new(model, background, is_remote).keeping_engine(kept_engine);
            let now = Instant::now();
            let session = Match::new(game, record, source, seed, log, now);
            let mut running = RunningGame::new(session, view, preferences, keeping, now);
            if let Some(introduce) = introduction {
                running.at(HOST, |_, play, _| introduce(play));
            }
            if let Some(problems) = problems {
                running.at(HOST, |view, play, _| view.show_problems(problems, first_problem, play));
            }
            running.started()
        }))
    }
}

impl Options {
    /// To Xt, `-background` is a colour. A file of that name comes first.
    fn backdrop_color(&self) -> Option<Color> {
        let path = self.backdrop.as_deref()?;
        if path.exists() { None } else { Color::parse(path.to_str()?) }
    }
}

fn read_picture(path: &Path) -> Result<Picture, FileError> {
    let bytes = files::read(path, MAX_PICTURE_BYTES)?;
    Picture::decode(&path.to_string_lossy(), &bytes, BACKGROUND_SIDE)
        .map_err(|error| error.in_file(path))
}
