//! The `flip` program, and the options that it shares with `xflip`.

use super::program;
use crate::files;
use crate::flip::rules::{CoinKind, Flip, Game, MAX_FLIPS, Rules};
use crate::flip::session::{FlipAction, FlipSession};
use crate::game_log::GameLog;
use crate::session::{Seat, Session};
use anyhow::Result;
use clap::{Parser, value_parser};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args, Debug)]
pub struct RuleOptions {
    /// classic, oracle or fair
    #[arg(long, default_value = "classic")]
    coin: CoinKind,
    /// The length of a game
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..=i64::from(MAX_FLIPS)))]
    flips: u32,
}

impl RuleOptions {
    pub fn rules(&self) -> Rules {
        Rules { coin: self.coin, flips: self.flips }
    }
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
}

/// Runs Flip in the terminal with the process's arguments.
pub fn flip() -> ExitCode {
    program::main(|options: Options, _| run(&options).map(|()| ExitCode::SUCCESS))
}

fn run(options: &Options) -> Result<()> {
    let (rules, mut out) = (options.rules.rules(), io::stdout());
    let game = Game::new(rules, program::seed(options.seed)?);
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
    let mut session = FlipSession::new(game, log);
    loop {
        let mut mark = ' ';
        while !session.game().is_over()
            && let Some(guess) = ask(&format!("{mark}? "))?
        {
            session.act(Seat::SHARED, FlipAction::Guess(guess))?;
            let flip = session.take_happenings().pop().flatten();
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
        session.act(Seat::SHARED, FlipAction::Begin(rules))?;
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
