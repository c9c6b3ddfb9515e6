//! The `flip` program, and the options that it shares with `xflip`.

use super::flip_judge::judge;
use super::library::{self, TerminalKeeper};
use super::program;
use crate::files;
use crate::flip::rules::{Flip, Rules};
use crate::flip::session::{FlipAction, FlipSession};
use crate::game_log::GameLog;
use crate::keep::Home;
use crate::library::{Change, Kind, Library, Who};
use crate::session::{Seat, Session};
use crate::settings::{Given, SettingOptions, SettingsTable};
use anyhow::Result;
use clap::Parser;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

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
    /// Tell whether each sequence in FILE looks tossed or invented; - is standard input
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
