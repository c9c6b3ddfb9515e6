//! The `damas` program: checkers tools for the terminal.

mod analysis;
mod engine;
mod find;
mod master_options;
mod play;
mod player_options;
mod progress_bar;
mod table_cache;
pub mod trainer;

pub use master_options::MasterOptions;
pub use player_options::PlayerOptions;

use super::file_options::FileOptions;
use super::program;
use crate::collection::Format;
use crate::damas::endgame::{Census, MAX_PIECES};
use crate::damas::pdn::{self, Pdn};
use crate::damas::rules::{Game, Position, perft};
use crate::damas::search::{Engine, Level, Limits, MAX_DEPTH};
use crate::damas::view::diagram;
use crate::keep::Home;
use crate::side::Side;
use anyhow::Result;
use clap::{Parser, value_parser};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

const MAX_PERFT_DEPTH: i64 = 28;
const BENCH_DEPTH: u32 = 20;
const BENCH_POSITIONS: [&str; 6] = [
    "start",
    "W:W19,21,22,24-32:B1-7,9-12,15",
    "B:W18,19,21,23,24,26,29,30,31,32:B1,2,3,4,6,7,9,10,11,12",
    "W:W14,20,21,22,23,26,27,31:B1,3,5,7,11,12,13,16",
    "B:WK7,19,21,28,30:B5,12,13,K22,K25",
    "W:WK10,K14,K19:BK28,K32,5",
];

/// Tools for English draughts. A position is a FEN such as B:W21,22,K30:B1,2, or the word start.
#[derive(Parser, Debug)]
#[command(name = "damas")]
enum Command {
    /// Count the move sequences of DEPTH plies
    Perft {
        #[arg(value_parser = value_parser!(u32).range(0..=MAX_PERFT_DEPTH))]
        depth: u32,
        #[arg(default_value = "start")]
        fen: Position,
    },
    /// Print each legal move with its full path
    Moves {
        #[arg(default_value = "start")]
        fen: Position,
    },
    /// Replay each game of a PDN file, print the sound ones and name the faults
    Pdn {
        file: PathBuf,
        /// Keep the comments, marks and variations
        #[arg(long)]
        full: bool,
        #[command(flatten)]
        reading: FileOptions,
    },
    /// List the games of a PDN file that reach a position, and the moves played from it
    Find {
        fen: Position,
        file: PathBuf,
        #[command(flatten)]
        reading: FileOptions,
    },
    /// Save a picture of a position as FILE.svg or FILE.png
    Diagram { fen: Position, file: PathBuf },
    /// Play a game in the terminal
    Play(play::Options),
    /// Answer each line "MS FEN [MOVE...]" with a move
    Engine {
        /// beginner, novice, very-easy, light, easy, medium, hard, harder, club, strong, county, expert, champion or master
        #[arg(long, default_value = "master")]
        level: Level,
        /// Fix the choice among equal moves
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        master: MasterOptions,
    },
    /// Print the master's best line at each depth up to DEPTH
    Analyse {
        #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_DEPTH)))]
        depth: u32,
        #[arg(default_value = "start")]
        fen: Position,
        #[command(flatten)]
        master: MasterOptions,
    },
    /// Build and keep the endgame tables of up to PIECES pieces, and count their results
    Tables {
        #[arg(value_parser = value_parser!(u32).range(2..=i64::from(MAX_PIECES)))]
        pieces: u32,
    },
    /// Search fixed positions, and print the node count and the speed
    Bench,
}

/// Runs the checkers tools with the process's arguments.
pub fn damas() -> ExitCode {
    program::main(|command: Command, _| {
        let mut out = io::stdout();
        match command {
            Command::Perft { depth, fen } => writeln!(out, "perft {depth} {}", perft(fen, depth))?,
            Command::Moves { fen } => {
                fen.routes().iter().try_for_each(|route| writeln!(out, "{route}"))?
            }
            Command::Pdn { file, full, reading } => {
                let write = if full { pdn::write_whole } else { pdn::write_main_line };
                return reading.print::<Pdn>(&file, |entry| Ok(write(&Pdn::read(entry)?)));
            }
            Command::Find { fen, file, reading } => return find::print(fen, &file, &reading),
            Command::Diagram { fen, file } => {
                let mut picture = diagram::of(fen, Side::White);
                picture.caption(&tr!("match-to-move", side = fen.side()));
                picture.save(&file)?
            }
            Command::Play(options) => play::run(&options)?,
            Command::Engine { level, seed, master } => {
                let engine = Engine::with_resources(
                    program::seed(seed)?,
                    master.resources(&Home::of_user()),
                );
                return engine::serve(engine, level);
            }
            Command::Analyse { depth, fen, master } => {
                analysis::print(fen, depth, master.ready_resources())?
            }
            Command::Tables { pieces } => count_endgames(pieces)?,
            Command::Bench => bench()?,
        }
        Ok(ExitCode::SUCCESS)
    })
}

fn count_endgames(pieces: u32) -> Result<()> {
    let (rows, mut out) = (table_cache::obtain(pieces).census(), io::stdout());
    writeln!(out, "mover\topponent\tpositions\twin\tloss\tdraw\tlongest_win_plies")?;
    for ([mover, opponent], Census { wins, losses, draws, longest_win }) in rows {
        let all = wins + losses + draws;
        writeln!(out, "{mover}\t{opponent}\t{all}\t{wins}\t{losses}\t{draws}\t{longest_win}")?;
    }
    Ok(())
}

fn bench() -> Result<()> {
    let (start, mut engine, mut nodes) = (Instant::now(), Engine::new(0), 0);
    for fen in BENCH_POSITIONS {
        let game = Game::new(fen.parse()?);
        let limits =
            Limits { deadline: None, depth: Some(BENCH_DEPTH), stop: &AtomicBool::new(false) };
        engine.forget();
        nodes += engine
            .choose(&game, Level::Master, limits, &mut |_| {})
            .map_or(0, |verdict| verdict.nodes);
    }
    Ok(writeln!(
        io::stdout(),
        "{nodes} nodes {:.0} nodes/s",
        nodes as f64 / start.elapsed().as_secs_f64()
    )?)
}
