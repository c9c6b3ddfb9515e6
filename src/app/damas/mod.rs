//! The `damas` program: checkers tools for the terminal.

mod analysis;
mod engine;
mod exercises;
mod find;
mod master_options;
mod play;
mod player_options;
pub mod progress_bar;
pub mod rules_option;
pub mod tables;

pub use master_options::MasterOptions;
pub use player_options::PlayerOptions;

use super::file_options::{self, FileOptions};
use super::print_options::PrintOptions;
use super::{library, merge, program};
use crate::chance::Chance;
use crate::collection::Format;
use crate::damas::endgame::MAX_PIECES;
use crate::damas::hub;
use crate::damas::pdn::{self, Pdn};
use crate::damas::rules::{Game, Position, Route, Rules, perft};
use crate::damas::search::Resources;
use crate::damas::search::{Engine, Level, Limits, MAX_DEPTH, Timing};
use crate::damas::session::{Checkers, CheckersMatch};
use crate::damas::settings::LEVEL_HELP;
use crate::damas::view::diagram;
use crate::keep::Home;
use crate::side::Side;
use anyhow::Result;
use clap::{Parser, value_parser};
use encoding_rs::Encoding;
use rules_option::RulesOption;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

const MAX_PERFT_DEPTH: i64 = 28;
const REPLAYING_RULES: &str = "those under which the games replay";
const BENCH_DEPTH: u32 = 20;
const OTHER_BENCH_DEPTH: u32 = 14;
const BENCH_POSITIONS: [&str; 6] = [
    "start",
    "W:W19,21,22,24-32:B1-7,9-12,15",
    "B:W18,19,21,23,24,26,29,30,31,32:B1,2,3,4,6,7,9,10,11,12",
    "W:W14,20,21,22,23,26,27,31:B1,3,5,7,11,12,13,16",
    "B:WK7,19,21,28,30:B5,12,13,K22,K25",
    "W:WK10,K14,K19:BK28,K32,5",
];

/// Tools for draughts. A position is a FEN such as B:W21,22,K30:B1,2, or the word start.
#[derive(Parser, Debug)]
#[command(name = "damas")]
enum Command {
    /// Count the move sequences of DEPTH plies
    Perft {
        #[command(flatten)]
        rules: RulesOption,
        #[arg(value_parser = value_parser!(u32).range(0..=MAX_PERFT_DEPTH))]
        depth: u32,
        #[arg(default_value = "start")]
        fen: String,
    },
    /// Print each legal move with its full path
    Moves {
        #[command(flatten)]
        rules: RulesOption,
        #[arg(default_value = "start")]
        fen: String,
    },
    /// Replay each game of a PDN file, print the sound ones and name the faults
    #[command(mut_arg("rules", |arg| arg.help(rules_option::help(REPLAYING_RULES))))]
    Pdn {
        #[command(flatten)]
        rules: RulesOption,
        file: PathBuf,
        /// Keep the comments, marks and variations
        #[arg(long)]
        full: bool,
        #[command(flatten)]
        reading: FileOptions,
    },
    /// List the games of a PDN file that reach a position, and the moves played from it
    #[command(mut_arg("rules", |arg| arg.help(rules_option::help("those of the first game"))))]
    Find {
        #[command(flatten)]
        rules: RulesOption,
        fen: String,
        file: PathBuf,
        #[command(flatten)]
        reading: FileOptions,
    },
    /// Print the games of PDN files with no duplicate, and with the notes of every copy
    #[command(mut_arg("rules", |arg| arg.help(rules_option::help(REPLAYING_RULES))))]
    Merge {
        #[command(flatten)]
        rules: RulesOption,
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        /// The encoding of those files that are not UTF-8, such as windows-1252
        #[arg(long, value_name = "LABEL", value_parser = file_options::encoding)]
        encoding: Option<&'static Encoding>,
    },
    /// Save a picture of a position as FILE.svg or FILE.png
    Diagram {
        #[command(flatten)]
        rules: RulesOption,
        fen: String,
        file: PathBuf,
    },
    /// Print the built-in exercises as PDN, the easiest first
    Exercises(exercises::Options),
    /// Set the games of a PDN file as a book, or its problems as worksheets, in a PDF
    Print {
        #[command(flatten)]
        rules: RulesOption,
        /// A PDN file, or - for standard input
        file: PathBuf,
        #[arg(value_name = "OUT.pdf")]
        out: PathBuf,
        #[command(flatten)]
        printing: PrintOptions,
        #[command(flatten)]
        reading: FileOptions,
    },
    /// Play a game in the terminal
    Play(play::Options),
    /// Print every game of My games that is not in the bin, as PDN
    Games,
    /// Answer each line "MS FEN [MOVE...]" with a move
    Engine {
        #[command(flatten)]
        rules: RulesOption,
        #[arg(long, default_value = "master", help = LEVEL_HELP)]
        level: Level,
        /// Fix the choice among equal moves
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Let the master play from its opening book
        #[arg(long)]
        book: bool,
        /// Keep to the time for a move on average, and think longer where the position is hard
        #[arg(long)]
        average: bool,
        #[command(flatten)]
        master: MasterOptions,
    },
    /// Be an engine that speaks Hub 2, for International draughts unless -rules names others
    #[command(mut_arg("rules", |arg| arg.help(rules_option::help("international"))))]
    Hub {
        #[command(flatten)]
        rules: RulesOption,
        /// Keep to the time for a move on average, and think longer where the position is hard
        #[arg(long)]
        average: bool,
        #[command(flatten)]
        master: MasterOptions,
    },
    /// Print the master's best line at each depth up to DEPTH
    Analyse {
        #[command(flatten)]
        rules: RulesOption,
        #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_DEPTH)))]
        depth: u32,
        #[arg(default_value = "start")]
        fen: String,
        #[command(flatten)]
        master: MasterOptions,
    },
    /// Build and keep the endgame tables of up to PIECES pieces, check them, and count their results
    Tables {
        #[command(flatten)]
        rules: RulesOption,
        #[arg(value_parser = value_parser!(u32).range(2..=i64::from(MAX_PIECES)))]
        pieces: u32,
    },
    /// Search fixed positions, and print the node count and the speed
    Bench {
        #[command(flatten)]
        rules: RulesOption,
    },
}

/// Runs the checkers tools with the process's arguments.
pub fn damas() -> ExitCode {
    program::main(|command: Command, _| {
        let mut out = io::stdout();
        match command {
            Command::Perft { depth, fen, rules } => {
                writeln!(out, "perft {depth} {}", perft(rules.position(&fen)?, depth))?
            }
            Command::Moves { fen, rules } => {
                for route in rules.position(&fen)?.routes() {
                    writeln!(out, "{route}")?;
                }
            }
            Command::Pdn { file, full, reading, rules } => {
                let write = if full { pdn::write_whole } else { pdn::write_main_line };
                return reading
                    .print::<Pdn>(&file, &rules.word(), |entry| Ok(write(&Pdn::read(entry)?)));
            }
            Command::Find { fen, file, reading, rules } => {
                return find::print(&fen, rules, &file, &reading);
            }
            Command::Merge { files, encoding, rules } => {
                return merge::print::<Pdn>(&files, encoding, &rules.word());
            }
            Command::Diagram { fen, file, rules } => {
                let fen = rules.position(&fen)?;
                let mut picture = diagram::of(fen, Side::White);
                picture.caption(&tr!("match-to-move", side = fen.side()));
                picture.save(&file)?
            }
            Command::Exercises(options) => exercises::print(&options)?,
            Command::Print { file, out, printing, reading, rules } => {
                let games = reading.open_file_or_input::<Pdn>(&file, &rules.word())?;
                return printing.print::<Checkers>(games, &reading, &file, &out);
            }
            Command::Play(options) => play::run(&options)?,
            Command::Games => return library::print_games::<CheckersMatch>(),
            Command::Engine { level, seed, book, average, master, rules } => {
                let engine = Engine::with_resources(
                    program::seed(seed)?,
                    Resources { has_book: book, ..master.resources(&Home::of_user()) },
                );
                return engine::serve(engine, level, rules.chosen(), Timing::new(average));
            }
            Command::Hub { rules, average, master } => hub::serve(
                rules.rules.unwrap_or(Rules::International),
                master.resources(&Home::of_user()),
                Timing::new(average),
            )?,
            Command::Analyse { depth, fen, master, rules } => {
                analysis::print(rules.position(&fen)?, depth, &master)?
            }
            Command::Tables { pieces, rules } => tables::print_census(rules.chosen(), pieces)?,
            Command::Bench { rules } => bench(rules.chosen())?,
        }
        Ok(ExitCode::SUCCESS)
    })
}

fn bench(rules: Rules) -> Result<()> {
    let start = Instant::now();
    let mut engine = Engine::new(0);
    let mut nodes = 0;
    for start in bench_positions(rules)? {
        let game = Game::new(start);
        let limits = Limits {
            deadline: None,
            depth: Some(if start.is_english() { BENCH_DEPTH } else { OTHER_BENCH_DEPTH }),
            stop: &AtomicBool::new(false),
        };
        engine.forget();
        if let Some(verdict) = engine.choose(&game, Level::Master, limits, &mut |_| {}) {
            nodes += verdict.nodes;
        }
    }
    let speed = nodes as f64 / start.elapsed().as_secs_f64();
    writeln!(io::stdout(), "{nodes} nodes {speed:.0} nodes/s")?;
    Ok(())
}

/// Under other rules than English, the positions are from one seeded game of random moves.
fn bench_positions(rules: Rules) -> Result<Vec<Position>> {
    if rules == Rules::English {
        return Ok(BENCH_POSITIONS.into_iter().map(str::parse).collect::<Result<_, _>>()?);
    }
    let mut chance = Chance::new(1);
    let next = |position: &Position| {
        let moves: Vec<_> = position.routes().iter().map(Route::effect).collect();
        Some(position.after(chance.pick(&moves)?))
    };
    Ok(std::iter::successors(Some(rules.start()), next)
        .filter(|position| !position.must_capture())
        .step_by(4)
        .take(BENCH_POSITIONS.len())
        .collect())
}
