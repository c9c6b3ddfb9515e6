//! The `xpexeso` program.

mod options;

pub(super) use options::Options;

use super::program::{self, USAGE_ERROR};
use super::window_options::WindowOptions;
use super::window_program::{Start, Surroundings, WindowProgram};
use crate::chance::Chance;
use crate::files::{self, printable};
use crate::game_log::GameLog;
use crate::keep::{Home, SettingsFile};
use crate::pexeso::rules::Grid;
use crate::pexeso::session::batch::play_batch;
use crate::pexeso::session::contest::Contest;
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::session::records::Records;
use crate::pexeso::sets::{Kind, PictureSet, SetError, SetList, printing};
use crate::pexeso::settings::{CARDS, KeptSettings, Settings};
use crate::pexeso::view::{self, PexesoView};
use crate::settings::{SettingsTable, is_given};
use crate::ui::{GameInfo, Keeping, RunningGame};
use anyhow::{Error, Result, anyhow, ensure};
use clap::ArgMatches;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Instant;

/// How the first game begins. The set fills the grid.
struct Setup {
    sets: SetList,
    set: PictureSet,
    grid: Grid,
    settings: Settings,
    /// The name of the last run's set, if another has had to take its place.
    lost_set: Option<String>,
}

impl WindowProgram for Options {
    const INFO: &'static GameInfo = &view::INFO;

    fn window(&self) -> WindowOptions {
        self.window.clone()
    }

    fn prepare(&self, matches: &ArgMatches, home: &Home, seed: u64) -> Result<Start> {
        let (settings_file, Setup { sets, set, grid, settings, lost_set }) =
            setup(self, matches, home, self.sets(home)?, seed)?;
        let view = PexesoView::new(sets, self.picgeometry).missing(lost_set);
        Ok(Box::new(move |Surroundings { log, display, library, .. }| {
            let keeping =
                Keeping::new(crate::library::Kind::Pexeso, &library, settings_file, &display)
                    .offering_latest(true);
            let records = Records::new(&library);
            let contest = Contest::new(seed, grid, &records.deck(&set, &settings), settings);
            let now = Instant::now();
            let session = PexesoSession::new(contest, Rc::new(set), records, log, now);
            RunningGame::new(session, view, (), keeping, now).started()
        }))
    }

    fn run_in_terminal(&self, matches: &ArgMatches) -> Option<Result<ExitCode>> {
        if let Some(games) = self.batch {
            Some(batch(self, matches, games))
        } else if let Some(path) = &self.print {
            Some(print(self, matches, path))
        } else if self.listsets {
            Some(list_sets(self))
        } else {
            None
        }
    }
}

fn batch(options: &Options, matches: &ArgMatches, games: u32) -> Result<ExitCode> {
    let players = &options.given.settings.settings.players;
    if let Some(person) = players.iter().find(|player| player.computer().is_none()) {
        log::error!(
            "-batch is for computers, and {:?} is a person; try -players \"@One *Two\"",
            person.name()
        );
        return Ok(ExitCode::from(USAGE_ERROR));
    }
    let sets = options.sets(&Home::of_user())?;
    let seed = program::seed(options.window.seed)?;
    // Its results must not depend on what some window saved.
    let (_, setup) = setup(options, matches, &Home::default(), sets, seed)?;
    let log = GameLog::open(options.window.log.as_deref())?;
    // A log in a file is wanted whoever reads the results.
    let has_log_file =
        options.window.log.as_ref().is_some_and(|path| path.is_file() && path.as_os_str() != "-");
    let is_listening = || has_log_file || program::has_reader();
    for line in play_batch(games, seed, setup.grid, &setup.set, &setup.settings, &log, is_listening)
    {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn print(options: &Options, matches: &ArgMatches, path: &Path) -> Result<ExitCode> {
    let sets = options.sets(&Home::of_user())?;
    let seed = program::seed(options.window.seed)?;
    let set = numbered_set(&sets, options.defaultset, seed, |index| Ok(sets.load(index)?))?;
    let KeptSettings { settings, grid, .. } = KeptSettings::read(&options.given_settings(matches))?;
    let mut pairs = Vec::from_iter(0..set.pairs());
    let two_backs = settings.has_halves;
    if is_given(matches, CARDS.key) {
        set.check_fills(grid)?;
        pairs = Contest::new(seed, grid, &set.deck(), settings).dealt_pairs(&set);
    }
    files::save(path, &printing::sheets(&set, &pairs, options.paper, two_backs)?)?;
    Ok(ExitCode::SUCCESS)
}

fn setup(
    options: &Options,
    matches: &ArgMatches,
    home: &Home,
    mut sets: SetList,
    seed: u64,
) -> Result<(SettingsFile, Setup)> {
    let given = options.given_settings(matches);
    let (settings_file, KeptSettings { settings, grid, set: last_set }) =
        SettingsFile::open(home, view::INFO.program, &given, KeptSettings::read)?;
    let is_grid_given = is_given(matches, CARDS.key);
    let is_set_given = is_given(matches, "set");
    // Only a size that was asked for, or the usual one with a listed set, is insisted on.
    let load = |sets: &SetList, index: usize| -> Result<PictureSet> {
        let set = sets.load(index)?;
        if is_grid_given || (set.kind == Kind::Listed && grid == Grid::default()) {
            set.check_fills(grid).map_err(|cause| anyhow!("{}", tr!("set-fewer-cards", cause)))?;
        }
        Ok(set)
    };
    let mut set = None;
    let mut lost_set = None;
    if let Some(mut origin) = last_set
        && !is_set_given
        && !is_given(matches, "defaultset")
    {
        origin.reading = options.reading(origin.reading);
        match sets.find(&origin).map_err(Error::from).and_then(|index| load(&sets, index)) {
            Ok(last) => set = Some(last),
            Err(_) if origin.is_built_in() => {}
            Err(error) => {
                log::warn!("{error}");
                lost_set = Some(origin.name);
            }
        }
    }
    let set = match set {
        Some(set) => set,
        None => numbered_set(&sets, options.defaultset, seed, |index| load(&sets, index))?,
    };
    // A folder that is named gets the largest board that it fills, whatever was played last.
    let is_named_folder = set.own_path().is_some() && is_set_given;
    if is_named_folder {
        sets.join(SetList::shelf(home.config_folder())?);
    }
    let grid = if is_named_folder { options.given.settings.grid } else { grid };
    let grid = if is_grid_given { grid } else { set.usual_instead_of(grid) };
    Ok((settings_file, Setup { sets, grid: set.fitted(grid), set, settings, lost_set }))
}

/// The set of this `number` or any for 0.
fn numbered_set(
    sets: &SetList,
    number: usize,
    seed: u64,
    load: impl Fn(usize) -> Result<PictureSet>,
) -> Result<PictureSet> {
    let count = sets.names().len();
    ensure!(number <= count, SetError::NoSuchNumber { number, count });
    if let Some(index) = number.checked_sub(1) {
        return load(index);
    }
    // Chance should not end the program while some other set would do.
    let mut order: Vec<usize> = (0..sets.for_chance()).collect();
    Chance::new(!seed).shuffle(&mut order);
    load(order[0])
        .or_else(|error| order[1..].iter().find_map(|&index| load(index).ok()).ok_or(error))
}

fn list_sets(options: &Options) -> Result<ExitCode> {
    let sets = options.sets(&Home::of_user())?;
    let mut status = ExitCode::SUCCESS;
    for (index, name) in sets.names().iter().enumerate() {
        let (faces, errors) = sets.check(index);
        writeln!(io::stdout(), "{}\t{}\t{faces}", index + 1, printable(name))?;
        for error in errors {
            log::error!("{error}");
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
