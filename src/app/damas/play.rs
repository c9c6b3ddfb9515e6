//! `damas play`: a game in the terminal.

use super::{MasterOptions, PlayerOptions};
use crate::app::file_options::FileOptions;
use crate::app::library::TerminalKeeper;
use crate::app::program;
use crate::collection::SavePlan;
use crate::damas::pdn::Pdn;
use crate::damas::rules::{Piece, Position, Rules, Written};
use crate::damas::search::Resources;
use crate::damas::session::{Checkers, CheckersMatch};
use crate::damas::settings::{Preferences, Settings};
use crate::files::{self, printable};
use crate::game_log::GameLog;
use crate::keep::Home;
use crate::library::Kind;
use crate::session::{
    BoardGame, Ending, Match, MatchAction, MatchHappening, Playable, Seat, Session,
};
use crate::side::Side;
use crate::worker::{Waker, WorkFailure};
use anyhow::{Context, Result, bail};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

#[derive(clap::Args, Debug)]
#[group(id = "play")]
pub struct Options {
    /// A PDN file whose game is played on
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: FileOptions,
    #[command(flatten)]
    players: PlayerOptions,
    /// Fix the computer's chance
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    master: MasterOptions,
}

pub fn run(options: &Options) -> Result<()> {
    let mut play = open(options)?;
    let mut input = files::input_lines();
    let mut out = io::stdout();
    writeln!(out, "{}", advice(play.position().rules()))?;
    if let Some(result) = play.result_here()
        && play.ending().is_none()
    {
        writeln!(
            out,
            "The game ended here, {}. Further moves are a variation.",
            printable(result)
        )?;
    }
    let mut keeper = TerminalKeeper::new(Kind::Checkers);
    let preferences = Preferences { rules: play.position().rules(), ..Preferences::default() };
    let mut shown = None;
    loop {
        wait_for_answer_to_draw(&mut play);
        keeper.keep(&play, preferences);
        while play.task().is_some() {
            let_computer_think(&mut play)?;
            tell_happenings(&mut play);
            keeper.keep(&play, preferences);
        }
        let here = play.record().here();
        if shown != Some(here) {
            shown = Some(here);
            let near = play.lone_person().unwrap_or(play.position().opener());
            write!(out, "\n{}", board(play.position().position(), near))?;
        }
        if let Some(ending) = play.ending() {
            return Ok(writeln!(out, "{}", announcement(&play, ending))?);
        }
        write!(out, "{}> ", play.position().position().side().tag())?;
        out.flush()?;
        let Some((_, line)) = input.next().transpose()? else { return Ok(writeln!(out)?) };
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match word.to_lowercase().as_str() {
            "" => {}
            "quit" | "q" => return Ok(()),
            command => {
                if let Err(cause) = obey(&mut play, command, rest.trim()) {
                    log::error!("{}", printable(&cause.to_string()));
                }
            }
        }
    }
}

fn advice(rules: Rules) -> String {
    format!(
        "Enter a move such as {}, or moves, hint, undo, draw, resign, save FILE or quit.",
        rules.example_move()
    )
}

fn open(options: &Options) -> Result<CheckersMatch> {
    let seed = program::seed(options.seed)?;
    let home = Home::of_user();
    let Settings { players, preferences } =
        options.players.settings(&options.players.given.fields)?;
    let rules = preferences.rules;
    let mut record = options.players.new_game(rules, preferences.has_ballot, seed)?;
    let mut source = None;
    if let Some(path) = &options.file {
        let games = options.reading.open_assuming::<Pdn>(path, options.players.rules_word())?;
        let index = options.reading.index().unwrap_or(0);
        options.reading.warn_of_other_games(&games, path);
        record = games.game(index).map_err(|error| error.in_file(path))?;
        source = Some(games.source(Some(index)));
    }
    let game = Checkers::new(
        players,
        Resources { has_book: !options.players.no_book, ..options.master.resources(&home) },
    );
    let mut play = Match::new(game, record, source, seed, GameLog::default(), Instant::now());
    // A file is given here to be played on, whoever its players were.
    play.act(Seat::Shared, MatchAction::Reseat(play.game().players))?;
    Ok(play)
}

/// One step of the computer's work. Nothing moves on a screen here, so no pause is waited out.
fn let_computer_think(play: &mut CheckersMatch) -> Result<()> {
    let mover = play.position().position().side();
    let before = play.record().here();
    match play.deadline() {
        Some(deadline) => play.advance(deadline),
        None => Waker::of_this_thread().wait(),
    }
    match (play.position().last_route(), play.hint()) {
        (Some(route), _) if play.record().here() != before => {
            Ok(writeln!(io::stdout(), "{} plays {route}", mover.tag())?)
        }
        (_, Some(hint)) => Ok(writeln!(io::stdout(), "Try {hint}")?),
        _ => Ok(()),
    }
}

fn wait_for_answer_to_draw(play: &mut CheckersMatch) {
    while play.is_weighing_draw() {
        Waker::of_this_thread().wait();
        play.advance(Instant::now());
    }
    tell_happenings(play);
}

/// Tells the happenings that the board does not show.
fn tell_happenings(play: &mut CheckersMatch) {
    for happening in play.take_happenings() {
        match (happening, play.trouble()) {
            (MatchHappening::DrawDeclined, _) => log::error!("{}", tr!("refusal-draw")),
            (MatchHappening::DrawNotWeighed, _) => log::error!("{}", WorkFailure::Panicked),
            (MatchHappening::Failed, Some(cause)) => log::error!("{cause}"),
            _ => {}
        }
    }
}

fn obey(play: &mut CheckersMatch, command: &str, rest: &str) -> Result<()> {
    let position = play.position().position();
    let action = match command {
        "help" | "?" => return Ok(writeln!(io::stdout(), "{}", advice(position.rules()))?),
        "moves" => {
            let routes: Vec<String> = position.routes().iter().map(ToString::to_string).collect();
            return Ok(writeln!(io::stdout(), "{}", routes.join(" "))?);
        }
        "hint" => MatchAction::FindHint,
        "undo" => MatchAction::Step(-1),
        "draw" => MatchAction::Draw,
        "resign" => MatchAction::Resign,
        "save" if rest.is_empty() => bail!("expected the file's name after save"),
        "save" => {
            let plan = SavePlan::<Pdn>::new(Path::new(rest), &play.to_file(), play.source())?;
            let way = plan
                .usual_way()
                .or(plan.ways().pop())
                .context("that file holds something else; choose another name")?;
            let source = plan.carry_out(way)?;
            writeln!(
                io::stdout(),
                "Saved as game {} of {}",
                source.index().unwrap_or(0) + 1,
                printable(rest)
            )?;
            MatchAction::SavedAs { source, is_whole: true }
        }
        _ => {
            let words: Vec<&str> = [command, rest]
                .into_iter()
                .flat_map(|text| text.split([' ', '\t', '-']))
                .filter(|word| !word.is_empty() && *word != "x")
                .collect();
            MatchAction::Play(Written::read(&words.join("-"), position)?)
        }
    };
    Ok(play.act(Seat::Shared, action)?)
}

/// The pieces, and beside them the squares' names. The `near` side is at the bottom.
fn board(position: Position, near: Side) -> String {
    let rules = position.rules();
    let size = rules.set().size;
    let turned = |line: i32| if near == Side::White { line } else { size - 1 - line };
    let mut text = String::new();
    for row in 0..size {
        let mut pieces = String::new();
        let mut names = String::new();
        for column in 0..size {
            let square = rules.at((turned(row), turned(column)));
            let name = square.map(|square| square.to_string()).unwrap_or_default();
            pieces.push(' ');
            pieces.push(
                square.map_or(' ', |square| position.piece(square).map_or('.', Piece::letter)),
            );
            names += &format!("{name:>2}");
        }
        text += &format!("{pieces}     {}\n", names.trim_end());
    }
    text + "\n"
}

fn announcement(play: &CheckersMatch, ending: Ending) -> String {
    let reason = play.position().outcome().map_or(ending.reason.to_string(), |outcome| {
        outcome.reason(play.position().rules()).replace('-', " ")
    });
    let headline = ending.winner.map_or("Draw".to_owned(), |side| format!("{} wins", side.tag()));
    format!("{headline}, {} ({reason})", Checkers::result(play.position(), ending))
}
