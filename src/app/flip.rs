//! The `flip` program, and the options that it shares with `xflip`.

use super::library::{self, TerminalKeeper};
use super::program;
use crate::files::{self, InputError};
use crate::flip::rules::{Flip, Rules};
use crate::flip::session::{FlipAction, FlipSession};
use crate::flip::statistics::judge::Judge;
use crate::flip::statistics::sequence;
use crate::game_log::{GameLog, quoted};
use crate::keep::Home;
use crate::library::{Change, Kind, Library, Who};
use crate::messages::AnyError;
use crate::session::{Seat, Session};
use crate::settings::{Given, SettingOptions, SettingsTable};
use anyhow::Result;
use clap::Parser;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const MAX_JUDGED_BYTES: u64 = 16 * files::MEGABYTE;

#[derive(clap::Args, Debug)]
#[command(settings_before("player", Rules::options()))]
pub struct RuleOptions {
    #[command(flatten)]
    pub given: Given<Rules>,
    /// Play under this name, by which the oracle remembers you
    #[arg(long, value_name = "NAME", default_value = "", hide_default_value = true)]
    pub player: String,
}

/// Flip: guess a coin that learns your habits.
#[derive(Parser, Debug)]
#[command(name = "flip")]
struct Options {
    #[command(flatten)]
    rules: RuleOptions,
    /// Fix all chance, to repeat a game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the game log to FILE, or to standard output for -
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Make the oracle forget this person, and exit
    #[arg(long, value_name = "NAME")]
    forget: Option<String>,
    /// Tell whether each line of FILE looks tossed or invented; - is standard input
    #[arg(long, value_name = "FILE")]
    judge: Option<PathBuf>,
}

/// Runs Flip in the terminal with the process's arguments.
pub fn flip() -> ExitCode {
    program::main(|options: Options, _| match (&options.judge, &options.forget) {
        (Some(path), _) => judge(path),
        (_, Some(name)) => Ok(forget(name)),
        _ => run(&options).map(|()| ExitCode::SUCCESS),
    })
}

/// If it fails, the library's warning has told why.
fn forget(name: &str) -> ExitCode {
    let library = library::open(&Home::of_user(), Library::TERMINALS_PATIENCE);
    library.change(Change::ForgetGuesses(Who::named(name)));
    library.flush();
    if library.has_unwritten_work() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// A bad line is named, and the others are judged all the same.
fn judge(path: &Path) -> Result<ExitCode> {
    let (path, bytes) = if path == "-" {
        let name = Path::new(files::STANDARD_INPUT);
        let bytes = files::read_at_most(io::stdin(), MAX_JUDGED_BYTES);
        (name, bytes.map_err(|error| error.in_file(name))?)
    } else {
        (path, files::read(path, MAX_JUDGED_BYTES)?)
    };
    let text = files::text(&bytes);
    let mut judge = Judge::default();
    let mut out = io::stdout().lock();
    let mut status = ExitCode::SUCCESS;
    let mut is_empty = true;
    for (line, number) in
        files::lines(&text).zip(1..).filter(|(line, _)| !line.trim_start().starts_with('#'))
    {
        match read_sequence(line) {
            Ok(sides) if sides.is_empty() => continue,
            Ok(sides) => {
                let judgement = judge.judge(&sides);
                let verdict = if judgement.is_patterned() { "patterned" } else { "random" };
                let flips = sides.len();
                let reason = quoted(&judgement.reason);
                writeln!(
                    out,
                    "flips={flips} verdict={verdict} p={} reason={reason}",
                    figures(judgement.p_value)
                )?;
            }
            Err(cause) => {
                log::error!("{}", InputError::on_line(number, cause).in_file(path));
                status = ExitCode::FAILURE;
            }
        }
        is_empty = false;
    }
    anyhow::ensure!(
        !is_empty,
        "{}: there is no sequence in it",
        files::printable(&path.to_string_lossy())
    );
    Ok(status)
}

fn read_sequence(line: &str) -> Result<Vec<bool>, AnyError> {
    if let Some(error) = files::bad_letters(line) {
        return Err(error.cause);
    }
    Ok(sequence::read(line)?)
}

fn figures(chance: f64) -> String {
    if chance < 0.001 {
        format!("{:.1e}", chance.max(f64::MIN_POSITIVE))
    } else {
        format!("{chance:.4}")
    }
}

fn run(options: &Options) -> Result<()> {
    let rules = options.rules.given.settings;
    let mut out = io::stdout();
    let who = Who::named(&options.rules.player);
    let seed = program::seed(options.seed)?;
    let mut keeper = TerminalKeeper::new(Kind::Flip);
    let log = GameLog::open(options.log.as_deref())?;
    writeln!(
        out,
        "Guess each flip of the coin: Y for heads, N for tails. There are {} to guess.",
        rules.flips
    )?;
    writeln!(
        out,
        "{}\nAn asterisk tells you that your last guess was right.\n",
        tr!("flip-coin-about", coin = rules.coin)
    )?;
    let mut session = FlipSession::new(rules, who.clone(), seed, &keeper.library, log);
    loop {
        let mut mark = ' ';
        while !session.game().is_over()
            && let Some(guess) = ask(&format!("{mark}? "))?
        {
            session.act(Seat::Shared, FlipAction::Guess(guess))?;
            keeper.keep(&session, ());
            let flip = session.take_happenings().pop().and_then(|happening| happening.flip);
            mark = if flip.is_some_and(Flip::is_hit) { '*' } else { ' ' };
        }
        let game = session.game();
        // After a prompt that went unanswered, the last mark has been shown already.
        let last_mark = if game.is_over() { mark.to_string() } else { String::new() };
        writeln!(
            out,
            "{last_mark}\nYou got {} out of {} correct.",
            game.score(),
            game.flips().len()
        )?;
        if !game.is_over()
            || !io::stdin().is_terminal()
            || ask("Play again (Y or N)? ")? != Some(true)
        {
            return Ok(());
        }
        session.act(Seat::Shared, FlipAction::Begin(rules, who.clone()))?;
    }
}

/// Asks until the answer is Y or N. Returns nothing at the end of the input.
fn ask(prompt: &str) -> Result<Option<bool>> {
    loop {
        write!(io::stdout(), "{prompt}")?;
        io::stdout().flush()?;
        match files::input_lines().next().transpose()?.as_ref().map(|(_, line)| line.as_str()) {
            Some("y" | "Y") => return Ok(Some(true)),
            Some("n" | "N") => return Ok(Some(false)),
            Some(_) => log::error!("type Y or N, and Enter"),
            None => return Ok(None),
        }
    }
}
