//! The `nogo` program: Atari Go in the terminal, a solver and a GTP engine.

pub(super) mod arguments;
mod counting;
mod problems;
mod solving;
mod terminal;

use super::library::{self, TerminalKeeper};
use super::print_options::PrintOptions;
use super::{merge, program};
use crate::chance::Chance;
use crate::files;
use crate::library::{Id, Kind};
use crate::nogo::archive::{self, GoFile};
use crate::nogo::computer::Computer;
use crate::nogo::opponent::Level;
use crate::nogo::session::{AtariGo, GoMatch};
use crate::nogo::settings::{KOMI, LEVEL};
use crate::nogo::{Gtp, Player};
use anyhow::Result;
use arguments::{Arguments, Opening};
use clap::Parser;
use solving::SolverOptions;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use terminal::Terminal;

/// Atari Go: the first capture wins. Enter a row and a column, or w and a file's name to save.
#[derive(Parser, Debug)]
#[command(name = "nogo", mut_group("PrintOptions", |group| group.requires("print")))]
struct Options {
    #[command(flatten)]
    arguments: Arguments,
    /// Leave out the boards
    #[arg(long)]
    quiet: bool,
    /// Find who wins on a board of HEIGHT WIDTH, or in a saved game
    #[arg(long, conflicts_with = "counted")]
    solve: bool,
    #[command(flatten)]
    solver: SolverOptions,
    /// Speak the Go Text Protocol as player e
    #[arg(long, conflicts_with_all = ["solve", "crosscut", "handicap", "engine"])]
    gtp: bool,
    /// Print the games of a file as SGF, whole
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solve", "gtp", "crosscut", "words"])]
    sgf: Option<PathBuf>,
    /// Print each right line of each problem in an SGF file, and name the problems that have none
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solve", "gtp", "sgf", "games", "print", "crosscut", "words"])]
    problems: Option<PathBuf>,
    /// Print the games of the files as SGF, with no duplicate and with the notes of every copy
    #[arg(long, requires = "words", conflicts_with_all = ["solve", "gtp", "sgf", "crosscut", "game"])]
    merge: bool,
    /// Print every game of My games that is not in the bin, as SGF
    #[arg(long, conflicts_with_all = ["solve", "gtp", "sgf", "words"])]
    games: bool,
    /// Set the games of the file as a book, or its problems as worksheets, in a PDF
    #[arg(long, value_name = "OUT.pdf", conflicts_with_all = ["solve", "gtp", "sgf", "games"])]
    print: Option<PathBuf>,
    #[command(flatten)]
    printing: PrintOptions,
    /// Fix player e's chance
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Runs Atari Go in the terminal with the process's arguments.
pub fn nogo() -> ExitCode {
    program::main(|options: Options, _| match &options.sgf {
        Some(path) => options.arguments.reading.print::<GoFile>(path, "", archive::whole_sgf),
        None if let Some(path) = &options.problems => {
            problems::print(&options.arguments.reading, path)
        }
        None if options.games => library::print_games::<GoMatch>(),
        None if options.merge => {
            let Arguments { words, reading, .. } = &options.arguments;
            merge::print::<GoFile>(words, reading.encoding, "")
        }
        None if let Some(out) = &options.print => print(&options, out),
        None => run(&options).map(|()| ExitCode::SUCCESS),
    })
}

fn print(options: &Options, out: &Path) -> Result<ExitCode> {
    let Arguments { words, reading, .. } = &options.arguments;
    let [_] = options.arguments.exactly("one file of games after -print OUT.pdf")?;
    let file = &words[0];
    options.printing.print::<AtariGo>(reading.open::<GoFile>(file)?, reading, file, out)
}

fn run(options: &Options) -> Result<()> {
    let arguments = &options.arguments;
    let seed = program::seed(options.seed)?;
    let settings = arguments.given.settings;
    let mut strength = settings.strength;
    if arguments.given.fields.text(LEVEL.key).is_none() {
        strength.level = Level::Five;
    }
    let has_komi = arguments.given.fields.text(KOMI.key).is_some();
    let needs_counting = has_komi || arguments.engine.is_some();
    if needs_counting && !settings.is_counted && arguments.file().is_none() {
        log::warn!("-komi and -engine matter only with -counted");
    }
    if options.solve {
        options.solver.solve(&arguments.puzzle()?, seed)
    } else if options.gtp {
        let [] = arguments.exactly("no arguments with -gtp")?;
        serve(Gtp::new(strength, settings.rules(), seed))
    } else {
        let Opening { game, record, mut players, file } = arguments.game()?;
        let computer = Computer::new(arguments.engine.clone());
        if file.is_some() {
            players = computer.seat(players, &game);
        } else if players.contains(&Player::Engine) {
            arguments::check_computer(&computer, &game)?;
        }
        let out = BufWriter::new(io::stdout().lock());
        if let Some(games) = &file
            && let Some(path) = arguments.file()
        {
            arguments.reading.warn_of_other_games(games, path);
        }
        Terminal {
            source: file.map(|games| games.source(arguments.reading.index().or(Some(0)))),
            record,
            game,
            players,
            strength,
            computer,
            chance: Chance::new(seed),
            is_quiet: options.quiet,
            out,
            keeper: TerminalKeeper::new(Kind::Go),
            key: Id::fresh(),
            has_person_moved: false,
        }
        .play(arguments.file().is_some())
    }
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
