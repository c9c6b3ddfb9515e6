//! The files of games: SGF if the name ends in `.sgf`, and else the original's format.

use super::Player;
use super::rules::Game;
use super::save_file::{self, MAX_FILE_BYTES, Mistake, NogoError};
use super::sgf::{self, SgfError};
use crate::collection::{Change, Entry, Format};
use crate::files::{self, Fault};
use crate::messages::Label;
use std::ops::Range;
use std::path::Path;

#[derive(Clone)]
pub struct Record {
    pub game: Game,
    /// Another program's SGF does not say who is human.
    pub players: [Option<Player>; 2],
    /// Something that the user should be told.
    pub remark: Option<Label>,
}

impl Record {
    pub fn new(game: Game, players: [Player; 2]) -> Self {
        Self { game, players: players.map(Some), remark: None }
    }

    pub fn players_or(&self, usual: [Player; 2]) -> [Player; 2] {
        [0, 1].map(|side| self.players[side].unwrap_or(usual[side]))
    }
}

pub struct GoFile;

/// Like `GoFile::read`, with the kind of mistake.
pub fn read(entry: Entry<'_>) -> Result<Record, (Mistake, Fault)> {
    if !GoFile::holds_many(entry.path) {
        return save_file::read(entry.text).map(|(game, players)| Record::new(game, players));
    }
    let sgf::Reading { game, players, is_cut } =
        sgf::read(entry.text, entry.line).map_err(|fault| (Mistake::Value, fault))?;
    Ok(Record { game, players, remark: is_cut.then_some(Label("sgf-moves-left-out")) })
}

/// SGF keeps the moves, so it is the choice wherever it can hold the board.
pub fn usual_name(game: &Game) -> &'static str {
    if sgf::can_hold(game.board()) { "game.sgf" } else { "game.nogo" }
}

impl Format for GoFile {
    type Game = Record;
    const ENDINGS: &[&str] = &[".sgf", ".nogo", ".gm"];
    const MAX_BYTES: u64 = MAX_FILE_BYTES;

    fn no_game() -> Fault {
        Fault::new(SgfError::NoGame)
    }

    fn holds_many(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sgf"))
    }

    fn split(path: &Path, text: &str) -> Vec<Range<usize>> {
        if Self::holds_many(path) {
            sgf::split(text)
        } else {
            std::iter::once(0..text.len()).collect()
        }
    }

    fn read(entry: Entry<'_>) -> Result<Record, Fault> {
        read(entry).map_err(|(_, fault)| fault)
    }

    fn summary(entry: Entry<'_>) -> String {
        sgf::summary(entry.text)
    }

    fn write(path: &Path, record: &Record) -> Result<String, Fault> {
        let (game, players) = (&record.game, record.players_or([Player::Human; 2]));
        match (Self::holds_many(path), game.winner()) {
            (true, _) => sgf::write(game, players).map_err(Fault::new),
            (false, None) => Ok(save_file::write(game, players)),
            (false, Some(_)) => Err(Fault::new(NogoError::Finished)),
        }
    }

    fn change(entry: Entry<'_>, new: &Record) -> Change {
        let Ok(old) = Self::read(entry) else { return Change::DropsNotes };
        if !Self::holds_many(entry.path) {
            let lines = files::lines(entry.text).filter(|line| !line.trim().is_empty()).count();
            let has_title = lines > 1 + old.game.board().height();
            return if has_title { Change::DropsNotes } else { Change::Adds };
        }
        match new.game.moves().strip_prefix(old.game.moves()) {
            _ if old.remark.is_some() || sgf::has_notes(entry.text) => Change::DropsNotes,
            Some([]) if old.players == new.players || old.players == [None; 2] => Change::Nothing,
            Some(_) => Change::Adds,
            None => Change::DropsMoves,
        }
    }
}
