//! The `nogo` program: Atari Go in the terminal, a solver and a GTP engine.

pub(super) mod arguments;
mod terminal;

use super::program;
use crate::chance::Chance;
use crate::files;
use crate::nogo::archive::{self, GoFile};
use crate::nogo::opponent::LEVELS;
use crate::nogo::rules::Game;
use crate::nogo::{Gtp, solver};
use anyhow::Result;
use arguments::{Arguments, Opening};
use clap::Parser;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use terminal::Terminal;

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

/// Atari Go: the first capture wins. Enter a row and a column, or w and a file's name to save.
#[derive(Parser, Debug)]
#[command(name = "nogo")]
struct Options {
    #[command(flatten)]
    arguments: Arguments,
    /// Leave out the boards
    #[arg(long)]
    quiet: bool,
    /// Find who wins on a board of HEIGHT WIDTH
    #[arg(long)]
    solve: bool,
    /// Speak the Go Text Protocol as player e
    #[arg(long, conflicts_with_all = ["solve", "crosscut"])]
    gtp: bool,
    /// Print the games of a file as SGF, whole
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solve", "gtp", "crosscut", "words"])]
    sgf: Option<PathBuf>,
    /// Fix player e's chance
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Runs Atari Go in the terminal with the process's arguments.
pub fn nogo() -> ExitCode {
    program::main(|options: Options, _| match &options.sgf {
        Some(path) => options.arguments.reading.print::<GoFile>(path, "", archive::whole_sgf),
        None => run(&options).map(|()| ExitCode::SUCCESS),
    })
}

fn run(options: &Options) -> Result<()> {
    let (arguments, seed) = (&options.arguments, program::seed(options.seed)?);
    let strength = arguments.strength(*LEVELS.end());
    if options.solve {
        solve(&arguments.puzzle()?)
    } else if options.gtp {
        let [] = arguments.exactly("no arguments with -gtp")?;
        serve(Gtp::new(strength, seed))
    } else {
        let (Opening { game, record, players, file }, out) =
            (arguments.game()?, BufWriter::new(io::stdout().lock()));
        file.iter()
            .zip(arguments.file())
            .for_each(|(games, path)| arguments.reading.warn_of_other_games(games, path));
        Terminal {
            source: file.map(|games| games.source(arguments.reading.index().or(Some(0)))),
            record,
            game,
            players,
            strength,
            chance: Chance::new(seed),
            is_quiet: options.quiet,
            out,
        }
        .play(arguments.file().is_some())
    }
}

fn solve(game: &Game) -> Result<()> {
    let start = Instant::now();
    let mut next_report = PROGRESS_INTERVAL;
    let mut report = |nodes: u64| {
        if start.elapsed() >= next_report {
            next_report += PROGRESS_INTERVAL;
            // Progress that cannot be shown is no reason to stop.
            writeln!(io::stderr(), "searching: {nodes} nodes in {} s", start.elapsed().as_secs())
                .ok();
        }
    };
    let solution = solver::solve(game.board(), game.mover(), &mut report)?;
    let mut out = io::stdout();
    match solution.winning_move {
        Some(spot) => {
            writeln!(out, "first player wins\nwinning move: {} {}", spot.row, spot.column)?
        }
        None => writeln!(out, "second player wins")?,
    }
    Ok(writeln!(out, "{} nodes in {:.3} s", solution.nodes, start.elapsed().as_secs_f64())?)
}

fn serve(mut gtp: Gtp) -> Result<()> {
    for line in files::input_lines() {
        if let Some(response) = gtp.answer(&line?.1) {
            io::stdout().write_all(response.as_bytes())?;
        }
        if gtp.has_quit {
            break;
        }
    }
    Ok(())
}
