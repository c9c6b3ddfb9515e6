//! `damas exercises`: prints built-in exercises as PDN.

use super::rules_option::RulesOption;
use crate::app::program;
use crate::chance::Chance;
use crate::damas::exercises::{Difficulty, Selection, Theme};
use crate::damas::pdn;
use anyhow::{Result, ensure};
use clap::value_parser;
use std::io::{self, Write};

#[derive(clap::Args, Debug)]
pub struct Options {
    #[command(flatten)]
    rules: RulesOption,
    /// Only those of one theme: two-for-one, long-capture, rebound, combination, breakthrough,
    /// king-trap, quiet-move or finish
    #[arg(long, value_name = "NAME")]
    theme: Option<Theme>,
    /// Only the easy, medium or hard ones
    #[arg(long, value_name = "NAME")]
    difficulty: Option<Difficulty>,
    /// At most so many, picked at random
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Fix which ones -count picks
    #[arg(long, value_name = "N", requires = "count")]
    seed: Option<u64>,
}

pub fn print(options: &Options) -> Result<()> {
    let rules = options.rules.chosen();
    let selection = Selection { theme: options.theme, difficulty: options.difficulty };
    let exercises = match options.count {
        Some(count) => {
            let mut chance = Chance::new(program::seed(options.seed)?);
            selection.sheet(rules, count as usize, &mut chance)
        }
        None => selection.exercises(rules),
    };
    ensure!(!exercises.is_empty(), "no exercise of the {rules} rules fits this choice");
    let mut out = io::stdout().lock();
    for (index, exercise) in exercises.iter().enumerate() {
        let record = exercise.record(&format!("Exercise {}", index + 1));
        out.write_all(pdn::write_main_line(&record).as_bytes())?;
    }
    Ok(())
}
