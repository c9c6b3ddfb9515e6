//! The `xpexeso` program.

mod options;

use super::desktop;
use super::program::{self, USAGE_ERROR};
use super::rooms::{Start, Surroundings};
use crate::chance::Chance;
use crate::files::printable;
use crate::game_log::GameLog;
use crate::pexeso::{self, PexesoScreen, SetList, Setup};
use anyhow::{Result, anyhow, ensure};
use clap::ArgMatches;
use options::Options;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

/// Runs Pexeso with the process's arguments.
pub fn xpexeso() -> ExitCode {
    program::main(run)
}

fn run(options: Options, matches: &ArgMatches) -> Result<ExitCode> {
    let sets = SetList::open(options.set.as_deref())?;
    if options.listsets {
        return list_sets(&sets);
    }
    if let Some(person) =
        options.players.iter().find(|player| options.batch.is_some() && player.computer().is_none())
    {
        log::error!(
            "-batch is for computers, and {:?} is a person; try -players \"@One *Two\"",
            person.name()
        );
        return Ok(ExitCode::from(USAGE_ERROR));
    }
    let setup = setup(&options, matches, sets, program::seed(options.window.seed)?)?;
    if let Some(games) = options.batch {
        let log = GameLog::open(options.window.log.as_deref())?;
        for line in
            pexeso::play_batch(games, setup.seed, setup.grid, &setup.set, &setup.settings, &log)
        {
            writeln!(io::stdout(), "{line}")?;
        }
    } else {
        desktop::show(&pexeso::SIGN, &options.window, start(setup))?;
    }
    Ok(ExitCode::SUCCESS)
}

pub(super) fn visit(seed: u64) -> Result<Start> {
    let (options, matches) = program::no_options()?;
    Ok(start(setup(&options, &matches, SetList::open(None)?, seed)?))
}

fn start(setup: Setup) -> Start {
    Box::new(|Surroundings { log, .. }| Box::new(PexesoScreen::new(setup, log, Instant::now())))
}

fn setup(options: &Options, matches: &ArgMatches, sets: SetList, seed: u64) -> Result<Setup> {
    let (grid, count) = (options.cards, sets.names().len());
    ensure!(
        options.defaultset <= count,
        "there is no set number {}: the list has {count}",
        options.defaultset
    );
    let load = |index: usize| -> Result<_> {
        let set = sets.load(index)?;
        set.check_fills(grid).map_err(|cause| anyhow!("{cause}; choose fewer with -cards"))?;
        Ok((index, set))
    };
    let (set_index, set) = match options.defaultset.checked_sub(1) {
        Some(index) => load(index)?,
        None => {
            // Chance should not end the program while some other set would do.
            let mut order: Vec<usize> = (0..count).collect();
            Chance::new(!seed).shuffle(&mut order);
            load(order[0]).or_else(|error| {
                order[1..].iter().find_map(|&index| load(index).ok()).ok_or(error)
            })?
        }
    };
    Ok(Setup {
        sets,
        set_index,
        set,
        grid,
        picture_size: options.picgeometry,
        settings: options.settings(matches),
        seed,
    })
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
