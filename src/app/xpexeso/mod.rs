//! The `xpexeso` program.

mod options;

pub(super) use options::Options;

use super::games::{Start, Surroundings};
use super::program::{self, USAGE_ERROR};
use super::window_options::WindowOptions;
use super::window_program::WindowProgram;
use crate::chance::Chance;
use crate::files::printable;
use crate::game_log::GameLog;
use crate::keep::{Home, Keeper};
use crate::pexeso::rules::Grid;
use crate::pexeso::{self, PexesoScreen, PictureSet, Preferences, SetList, Setup};
use crate::ui::{GameInfo, Host};
use anyhow::{Result, anyhow, ensure};
use clap::ArgMatches;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

const RECORDS: &str = "xpexeso.records";

/// Runs Pexeso with the process's arguments.
pub fn xpexeso() -> ExitCode {
    program::main(|options: Options, matches| match options.batch {
        Some(games) => batch(&options, matches, games),
        None if options.listsets => list_sets(&options.sets(&Home::of_user())?),
        None => options.run(matches),
    })
}

impl WindowProgram for Options {
    const INFO: &'static GameInfo = &pexeso::INFO;

    fn window(&self) -> WindowOptions {
        self.window.clone()
    }

    fn prepare(&self, matches: &ArgMatches, home: &Home, seed: u64) -> Result<Start> {
        let (keeper, setup) = setup(self, matches, home, self.sets(home)?, seed)?;
        Ok(Box::new(|Surroundings { log, display, .. }| {
            Host::new(PexesoScreen::new(setup, log, Instant::now()), keeper.on_display(&display))
                .offering_resume(true)
        }))
    }
}

fn batch(options: &Options, matches: &ArgMatches, games: u32) -> Result<ExitCode> {
    if let Some(person) = options.players.iter().find(|player| player.computer().is_none()) {
        log::error!(
            "-batch is for computers, and {:?} is a person; try -players \"@One *Two\"",
            person.name()
        );
        return Ok(ExitCode::from(USAGE_ERROR));
    }
    let (sets, seed) = (options.sets(&Home::of_user())?, program::seed(options.window.seed)?);
    // Its results must not depend on what some window saved.
    let (_, setup) = setup(options, matches, &Home::default(), sets, seed)?;
    let log = GameLog::open(options.window.log.as_deref())?;
    // A log in a file is wanted whoever reads the results.
    let has_log_file =
        options.window.log.as_ref().is_some_and(|path| path.is_file() && path.as_os_str() != "-");
    let is_listening = || has_log_file || program::has_reader();
    for line in
        pexeso::play_batch(games, seed, setup.grid, &setup.set, &setup.settings, &log, is_listening)
    {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn setup(
    options: &Options,
    matches: &ArgMatches,
    home: &Home,
    mut sets: SetList,
    seed: u64,
) -> Result<(Keeper, Setup)> {
    let asked = Preferences { settings: options.settings(matches), grid: options.cards, set: None };
    let is_given = |key: &str| options::is_given(matches, key);
    let (keeper, Preferences { settings, grid, set: last_set }) =
        Keeper::open(home, pexeso::INFO.program, &asked.fields(), is_given, Preferences::read)?;
    // Only a size that was asked for, or the usual one with a listed set, is insisted on.
    let load = |sets: &SetList, index: usize| -> Result<PictureSet> {
        let set = sets.load(index)?;
        if is_given("cards") || (!set.is_album && grid == Grid::default()) {
            set.check_fills(grid).map_err(|cause| anyhow!("{cause}; choose fewer with -cards"))?;
        }
        Ok(set)
    };
    let last_set =
        last_set.filter(|_| !is_given("set") && !is_given("defaultset")).and_then(|origin| {
            let index = sets.find(&origin).ok()?;
            load(&sets, index).ok()
        });
    let set = last_set.map_or_else(
        || numbered_set(sets.names().len(), options.defaultset, seed, |index| load(&sets, index)),
        Ok,
    )?;
    // A folder that is named gets the largest board that it fills, whatever was played last.
    let is_named_folder = set.is_album && is_given("set");
    if is_named_folder {
        sets.join(SetList::shelf(home.config_folder())?);
    }
    let grid = if is_named_folder { options.cards } else { grid };
    let (grid, records) = (set.fitted(grid), home.state(RECORDS));
    Ok((
        keeper,
        Setup { sets, set, grid, picture_size: options.picgeometry, settings, seed, records },
    ))
}

/// The set of this `number` among so many, or any for 0.
fn numbered_set(
    count: usize,
    number: usize,
    seed: u64,
    load: impl Fn(usize) -> Result<PictureSet>,
) -> Result<PictureSet> {
    ensure!(number <= count, "there is no set number {number}: the list has {count}");
    if let Some(index) = number.checked_sub(1) {
        return load(index);
    }
    // Chance should not end the program while some other set would do.
    let mut order: Vec<usize> = (0..count).collect();
    Chance::new(!seed).shuffle(&mut order);
    load(order[0])
        .or_else(|error| order[1..].iter().find_map(|&index| load(index).ok()).ok_or(error))
}

fn list_sets(sets: &SetList) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for (index, name) in sets.names().iter().enumerate() {
        let (faces, faults) = sets.check(index);
        writeln!(io::stdout(), "{}\t{}\t{faces}", index + 1, printable(name))?;
        for fault in faults {
            log::error!("{fault}");
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
