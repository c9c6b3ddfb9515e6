//! The `checkers_exercises` example: finds exercises in the master's own games.

mod deeds;
mod examiner;
mod finder;
mod games;
mod rating;
mod shots;
#[cfg(test)]
mod tests;

use crate::app::damas::progress_bar::with_bar;
use crate::app::damas::rules_option::RulesOption;
use crate::app::damas::tables;
use crate::app::program;
use crate::damas::exercises::{Exercise, packing};
use crate::damas::rules::Rules;
use crate::files::{self, MEGABYTE};
use anyhow::{Context, Result};
use clap::Parser;
use finder::Finder;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const TABLE_PIECES: u32 = 4;
const MAX_BYTES: u64 = 16 * MEGABYTE;
const GAMES_BETWEEN_SAVES: usize = 100;

/// Finds the exercises of one rule set, or goes on from where that was stopped.
#[derive(Parser, Debug)]
#[command(name = "checkers_exercises")]
struct Options {
    /// How many exercises the collection shall have
    count: u16,
    /// For the exercises, RULES.bin, and the number of games that have been searched, RULES.games
    folder: PathBuf,
    #[command(flatten)]
    rules: RulesOption,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn checkers_exercises() -> ExitCode {
    program::main(|options: Options, _| {
        find(&options)?;
        Ok(ExitCode::SUCCESS)
    })
}

fn find(options: &Options) -> Result<()> {
    let rules = options.rules.chosen();
    files::make_folder(&options.folder)?;
    let exercises_file = options.folder.join(format!("{rules}.bin"));
    let games_file = options.folder.join(format!("{rules}.games"));
    let mut games = games_so_far(&games_file)?;
    let earlier = exercises_so_far(&exercises_file, rules)?;
    let tables = tables::obtain_small(rules, TABLE_PIECES)?.into();
    let mut finder = Finder::new(rules, options.seed, options.count.into(), &tables);
    for exercise in earlier {
        finder.add(exercise);
    }
    with_bar("Exercises", |report| -> Result<()> {
        while !finder.is_done() {
            finder.search_game(games);
            games += 1;
            if finder.is_done() || games.is_multiple_of(GAMES_BETWEEN_SAVES) {
                let packed: Vec<u8> = finder.exercises().iter().flat_map(packing::pack).collect();
                files::save(&exercises_file, &packed)?;
                files::save(&games_file, format!("{games}\n").as_bytes())?;
            }
            report(finder.exercises().len() as f64 / f64::from(options.count));
        }
        Ok(())
    })?;
    writeln!(io::stdout(), "{} exercises from {games} games", finder.exercises().len())?;
    Ok(())
}

fn games_so_far(file: &Path) -> Result<usize> {
    if !file.exists() {
        return Ok(0);
    }
    let text = files::read_lenient_text(file, MAX_BYTES)?;
    text.trim().parse().with_context(|| format!("{} holds no number", file.display()))
}

fn exercises_so_far(file: &Path, rules: Rules) -> Result<Vec<Exercise>> {
    if !file.exists() {
        return Ok(Vec::new());
    }
    let bytes = files::read(file, MAX_BYTES)?;
    packing::unpack(rules, &bytes).with_context(|| format!("{} is damaged", file.display()))
}
