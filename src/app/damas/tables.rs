//! `damas tables`: builds the endgame tables, checks them, and counts their results.

use super::progress_bar::with_bar;
use crate::chance::Chance;
use crate::damas::endgame::cache::Cache;
use crate::damas::endgame::{Census, SmallTables, Tables};
use crate::damas::rules::Rules;
use crate::keep::Home;
use anyhow::{Context, Result};
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

fn check_pieces(rules: Rules, pieces: u32, most: u32) -> Result<()> {
    anyhow::ensure!(pieces <= most, "the tables of {rules} draughts have at most {most} pieces");
    Ok(())
}

fn label(pieces: u32) -> String {
    format!("Tables of {pieces} pieces")
}

/// Small tables of just so many `pieces`. If the user's cache lacks them, a bar shows them being built.
pub fn obtain_small(rules: Rules, pieces: u32) -> Result<SmallTables> {
    check_pieces(rules, pieces, SmallTables::most_pieces(rules))?;
    let cache = Cache::new(&Home::of_user(), rules);
    Ok(with_bar(&label(pieces), |report| cache.small(pieces, &AtomicBool::new(false), report))?)
}

/// Builds those of the large tables that are missing or damaged.
pub fn build_large(rules: Rules, pieces: u32) -> Result<()> {
    let cache = Cache::new(&Home::of_user(), rules);
    let stop = &AtomicBool::new(false);
    Ok(with_bar(&label(pieces), |report| cache.build_large(pieces, stop, report))?)
}

pub fn obtain(rules: Rules, pieces: u32) -> Result<Tables> {
    check_pieces(rules, pieces, Tables::most_pieces(rules))?;
    if pieces <= Tables::USUAL_PIECES {
        return Ok(obtain_small(rules, pieces)?.into());
    }
    build_large(rules, pieces)?;
    Ok(Cache::new(&Home::of_user(), rules).tables(pieces))
}

pub fn print_census(rules: Rules, pieces: u32) -> Result<()> {
    let tables = obtain(rules, pieces)?;
    if let Some(position) = tables.refuted(&mut Chance::new(1)) {
        anyhow::bail!("a search disagrees with the tables about {position}");
    }
    let rows = tables.census().context("a table was damaged while it was being read")?;
    let mut out = io::stdout();
    writeln!(out, "mover\topponent\tpositions\twin\tloss\tdraw\tlongest_win_plies")?;
    for ([mover, opponent], Census { wins, losses, draws, longest_win }) in rows {
        let all = wins + losses + draws;
        let longest_win = longest_win.map_or("-".to_owned(), |plies| plies.to_string());
        writeln!(out, "{mover}\t{opponent}\t{all}\t{wins}\t{losses}\t{draws}\t{longest_win}")?;
    }
    Ok(())
}
