//! `nogo -solve`.

use crate::chance::Chance;
use crate::files::{self, FileError, MEGABYTE};
use crate::nogo::rules::Game;
use crate::nogo::save_file;
use crate::nogo::solver::verifier::{self, Sample};
use crate::nogo::solver::{Solver, Unsolvable};
use anyhow::{Result, anyhow, ensure};
use clap::value_parser;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(30);
const MAX_CHECKPOINT_BYTES: u64 = 1024 * MEGABYTE;

#[derive(clap::Args, Debug)]
pub struct SolverOptions {
    /// Keep the solver's work in this file, and go on from it
    #[arg(long, value_name = "FILE", requires = "solve")]
    checkpoint: Option<PathBuf>,
    /// The most that the solver's table grows to
    #[arg(long, value_name = "MB", default_value_t = 4096, requires = "solve", value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// Check the solution in so many games against varied defenders
    #[arg(long, value_name = "GAMES", requires = "solve")]
    check: Option<usize>,
}

impl SolverOptions {
    pub fn solve(&self, game: &Game, seed: u64) -> Result<()> {
        ensure!(game.is_first_capture(), Unsolvable::OtherGoals);
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let solver = Solver::new(
            game.board(),
            (self.memory as usize).saturating_mul(MEGABYTE as usize),
            threads,
        )?;
        if let Some(path) = self.checkpoint.as_ref().filter(|path| path.exists()) {
            solver
                .restore(&files::read(path, MAX_CHECKPOINT_BYTES)?)
                .map_err(|cause| FileError::new(path, cause))?;
        }
        let save = || -> Result<()> {
            if let Some(path) = &self.checkpoint {
                files::save(path, &solver.checkpoint()?)?;
            }
            Ok(())
        };
        save()?;
        let start = Instant::now();
        let mut next_report = PROGRESS_INTERVAL;
        let mut next_save = CHECKPOINT_INTERVAL;
        let mut report = |nodes: u64| {
            if start.elapsed() >= next_report {
                next_report = start.elapsed() + PROGRESS_INTERVAL;
                // Progress that cannot be shown is no reason to stop.
                writeln!(
                    io::stderr(),
                    "searching: {nodes} nodes in {} s",
                    start.elapsed().as_secs()
                )
                .ok();
            }
            if start.elapsed() >= next_save {
                if let Err(error) = save() {
                    log::warn!("{error}");
                }
                next_save = start.elapsed() + CHECKPOINT_INTERVAL;
            }
        };
        let solution = solver.solve(game.board(), game.mover(), &mut report)?;
        let mut out = io::stdout();
        match solution.winning_move {
            Some(spot) => {
                writeln!(out, "first player wins\nwinning move: {} {}", spot.row, spot.column)?
            }
            None => writeln!(out, "second player wins")?,
        }
        writeln!(out, "{} nodes in {:.3} s", solution.nodes, start.elapsed().as_secs_f64())?;
        save()?;
        if let Some(games) = self.check {
            let winner =
                if solution.winning_move.is_some() { game.mover() } else { game.mover().other() };
            let Sample { confirmed, positions, most_empty } = verifier::verify(
                &solver,
                game.board(),
                game.mover(),
                winner,
                games,
                &mut Chance::new(seed),
            )
            .map_err(|board| {
                anyhow!(
                    "the proof fails in {}",
                    save_file::rows(&board).collect::<Vec<_>>().join("/")
                )
            })?;
            writeln!(
                out,
                "checked: {games} games won, {confirmed} of them by plain minimax from late in the game"
            )?;
            if positions > 0 {
                writeln!(
                    out,
                    "every defence fails in {positions} positions, with up to {most_empty} empty points"
                )?;
            }
        }
        Ok(())
    }
}
