//! Games and drafts as the library holds them.

use super::id::Id;
use super::people::Who;
use crate::keep::Fields;
use crate::messages::Choice;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use std::str::FromStr;

pub type GameId = Id;

choices! {
    pub enum Kind: "library-kind" {
        Pexeso = "pexeso",
        Checkers = "checkers",
        Go = "go",
        Flip = "flip",
    }
}

choices! {
    pub enum Stage: "library-stage" {
        Unfinished = "unfinished",
        /// In study, or annotated since its end.
        Studied = "studied",
        Finished = "finished",
        /// Not a game yet: a set or a position that is being made.
        Draft = "draft",
    }
}

choices! {
    /// A part of My games.
    pub enum Shelf: "library-shelf" {
        All = "all",
        Unfinished = "unfinished",
        Finished = "finished",
        Bin = "bin",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The game's own number for the seat.
    pub seat: usize,
    /// As the game's text has it.
    pub name: String,
    /// Nothing for a computer, or for a name that came from a file.
    pub who: Option<Who>,
}

/// What lists show of a game and search in. It has no words of any language of ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub stage: Stage,
    /// In the order in which the result reads.
    pub players: Vec<Player>,
    /// The event, the set or the coin.
    pub title: String,
    /// Empty until the game has one.
    pub result: String,
    pub moves: usize,
    pub notes: String,
}

impl Summary {
    pub fn of_draft(title: &str, notes: String) -> Self {
        Self {
            stage: Stage::Draft,
            players: Vec::new(),
            title: title.to_owned(),
            result: String::new(),
            moves: 0,
            notes,
        }
    }

    /// Whether it differs by what somebody has played or written, and not merely by a name.
    pub(super) fn has_other_work_than(&self, other: &Self) -> bool {
        self.moves != other.moves || self.result != other.result || self.notes != other.notes
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// All that is needed to go on with it.
    pub fields: Fields,
    pub summary: Summary,
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: GameId,
    pub kind: Kind,
    pub game: Game,
    pub changed: jiff::Timestamp,
    pub is_binned: bool,
    /// The display that it was last played on. No start offers a game that has none.
    pub display: Option<String>,
    /// The guest whose own game it is.
    pub guest: Option<String>,
    /// How often it had been written when it was read.
    pub revision: i64,
}

impl StoredGame {
    /// A game that no window has played, and so no start offers.
    pub fn new(id: GameId, kind: Kind, game: Game) -> Self {
        let changed = jiff::Timestamp::now();
        Self { id, kind, game, changed, is_binned: false, display: None, guest: None, revision: 1 }
    }
}

/// A line of My games.
#[derive(Clone, Debug)]
pub struct GameLine {
    pub id: GameId,
    pub changed: jiff::Timestamp,
    pub summary: Summary,
}

fn choice_in<T: Choice + FromStr>(value: ValueRef<'_>) -> FromSqlResult<T> {
    value.as_str()?.parse().map_err(|_| FromSqlError::InvalidType)
}

impl ToSql for Kind {
    fn to_sql(&self, place: Assign<'_>) -> rusqlite::Result<()> {
        self.to_string().to_sql(place)
    }
}

impl FromSql for Kind {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        choice_in(value)
    }
}

impl ToSql for Stage {
    fn to_sql(&self, place: Assign<'_>) -> rusqlite::Result<()> {
        self.to_string().to_sql(place)
    }
}

impl FromSql for Stage {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        choice_in(value)
    }
}
