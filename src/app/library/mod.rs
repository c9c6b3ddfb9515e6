//! Joins the library to the four games.

mod old_games;
mod old_results;
mod upgrade;
#[cfg(test)]
mod upgrade_tests;

use super::file_options::safe_for_stdout;
use crate::damas::session::CheckersMatch;
use crate::flip::session::FlipSession;
use crate::keep::{Fields, Home};
use crate::library::{GameId, GameKeeper, Kind, Library, Saved, Setup};
use crate::nogo::session::GoMatch;
use crate::pexeso::session::play::PexesoSession;
use anyhow::{Context, Result};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// So many games are read at a time for printing, so that no window has to wait for them all.
const PRINTED_AT_ONCE: usize = 500;

pub fn open(home: &Home, patience: Duration) -> Library {
    let old_home = home.clone();
    let setup = Setup {
        folder: home.data_folder().map(Path::to_owned),
        old_files: Box::new(move || upgrade::old_files(&old_home)),
        rename,
    };
    Library::new(setup, patience)
}

fn rename(kind: Kind, game: &mut Fields, seat: usize, name: &str) -> String {
    match kind {
        Kind::Pexeso => PexesoSession::rename(game, seat, name),
        Kind::Checkers => CheckersMatch::rename(game, seat, name),
        Kind::Go => GoMatch::rename(game, seat, name),
        Kind::Flip => FlipSession::rename(game, seat, name),
    }
}

/// Keeps the games of a terminal program.
pub struct TerminalKeeper {
    keeper: GameKeeper,
    pub library: Library,
}

impl TerminalKeeper {
    /// A script's game can be played again, so only a person's is rescued.
    pub fn new(kind: Kind) -> Self {
        let library = open(&Home::of_user(), Library::TERMINALS_PATIENCE);
        if io::stdin().is_terminal() {
            library.rescue_at_end();
        }
        Self { keeper: GameKeeper::new(&library, kind, None), library }
    }

    /// A script is not held up for the disk. Its moves are written as soon as it pauses or ends.
    pub fn keep<S: Saved>(&mut self, session: &S, preferences: S::Preferences) {
        self.keep_games(session.games(preferences));
    }

    pub fn keep_games(&mut self, games: Vec<crate::library::Snapshot>) {
        self.keeper.keep(games);
        if io::stdin().is_terminal() {
            self.library.wait_for_last_move();
        }
    }
}

fn read<T: Clone + Send + Sync + 'static>(
    library: &Library,
    ask: impl Fn(&crate::library::Database) -> crate::library::Result<T> + Send + 'static,
) -> Result<T> {
    let reading = library.read_however_long(ask);
    let answer = reading.outcome().context("another program keeps the library locked")?;
    answer.clone().context("the library cannot be read")
}

/// Prints every game of one kind that is not in the bin, the oldest first.
pub fn print_games<S: Saved>() -> Result<ExitCode> {
    let library = open(&Home::of_user(), Library::TERMINALS_PATIENCE);
    let kind = S::KIND;
    let ids: Vec<GameId> = read(&library, move |database| database.games_to_export(kind))?;
    // The warning has named the cause.
    let mut status =
        if library.trouble().is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
    let mut out = BufWriter::new(io::stdout().lock());
    for ids in ids.chunks(PRINTED_AT_ONCE) {
        let ids = ids.to_vec();
        let games = read(&library, move |database| {
            let mut games = Vec::new();
            for &id in &ids {
                games.extend(database.game(id)?);
            }
            Ok(games)
        })?;
        for stored in games {
            match S::export(&stored.game.fields) {
                Ok(bytes) => {
                    let text = String::from_utf8_lossy(&bytes).into_owned();
                    out.write_all(safe_for_stdout(text).as_bytes())?;
                }
                Err(error) => {
                    log::error!("a game of {} cannot be read: {error}", stored.changed);
                    status = ExitCode::FAILURE;
                }
            }
        }
    }
    out.flush()?;
    Ok(status)
}
