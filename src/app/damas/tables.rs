//! `damas tables`: builds the endgame tables, checks them, and counts their results.

use super::progress_bar::with_bar;
use crate::chance::Chance;
use crate::damas::endgame::cache::{self, TooManyPieces};
use crate::damas::endgame::{Census, Tables};
use crate::damas::rules::Rules;
use crate::keep::Home;
use anyhow::Result;
use std::io::{self, Write};

const CHECKED_POSITIONS: usize = 2000;

/// Tables of just so many `pieces`. If the user's cache lacks them, a bar shows them being built.
pub fn obtain(rules: Rules, pieces: u32) -> Result<Tables, TooManyPieces> {
    let label = format!("Tables of {pieces} pieces");
    let build = || with_bar(&label, |report| Tables::build(rules, pieces, report));
    cache::obtain(Home::of_user(), rules, pieces, build)
}

pub fn print_census(rules: Rules, pieces: u32) -> Result<()> {
    let tables = obtain(rules, pieces)?;
    if let Some(position) = tables.refuted(CHECKED_POSITIONS, &mut Chance::new(1)) {
        anyhow::bail!("a search disagrees with the tables about {position}");
    }
    let rows = tables.census();
    let mut out = io::stdout();
    writeln!(out, "mover\topponent\tpositions\twin\tloss\tdraw\tlongest_win_plies")?;
    for ([mover, opponent], Census { wins, losses, draws, longest_win }) in rows {
        let all = wins + losses + draws;
        writeln!(out, "{mover}\t{opponent}\t{all}\t{wins}\t{losses}\t{draws}\t{longest_win}")?;
    }
    Ok(())
}
