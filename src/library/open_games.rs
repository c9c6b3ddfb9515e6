//! The games that this program has open. If two windows play on from one row, the later gets a row
//! of its own, so that nothing replaces anything.

use super::database::Database;
use super::error::Result;
use super::games::{Game, GameId, Kind, Stage, StoredGame};
use super::id::Id;
use jiff::Timestamp;
use std::collections::HashMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;

/// It has an empty file for each open game, locked by whoever has that open.
pub(super) const FOLDER_OF_MARKS: &str = "open";

/// One state of a game that is being played.
#[derive(Clone, Debug)]
pub struct GameWrite {
    /// The same for all writes from the time that a game is begun or resumed until it is left.
    pub key: Id,
    /// The row that it was resumed from and that row's revision then, or else a new row and 0.
    pub row: GameId,
    pub revision: i64,
    pub kind: Kind,
    pub game: Arc<Game>,
    pub display: Option<String>,
    pub guest: Option<String>,
    pub time: Timestamp,
}

#[derive(Clone)]
struct OpenGame {
    row: GameId,
    revision: i64,
    written: Option<Written>,
    mark: Option<Arc<File>>,
}

/// What was last written, and the row's edition then.
#[derive(Clone)]
struct Written {
    game: Arc<Game>,
    edition: i64,
}

/// The open games by their keys.
#[derive(Clone, Default)]
pub(super) struct OpenGames(HashMap<Id, OpenGame>);

impl OpenGames {
    pub fn hold(&mut self, database: &Database, key: Id, row: GameId, revision: i64) {
        let mark = database.mark_open(row);
        self.0.insert(key, OpenGame { row, revision, written: None, mark });
    }

    pub fn release(&mut self, database: &Database, key: Id) -> Result<()> {
        let Some(open) = self.0.remove(&key) else { return Ok(()) };
        if let Some(mark) = &open.mark {
            mark.unlock().ok();
        }
        database.is_game_open(open.row);
        database.fold_edits(open.row)
    }

    /// The row that the game of this key has now.
    pub fn row(&self, key: Id) -> Option<GameId> {
        self.0.get(&key).map(|open| open.row)
    }

    /// For another database than the one that was written to so far.
    pub fn forget_what_was_written(&mut self) {
        for open in self.0.values_mut() {
            open.written = None;
        }
    }

    pub fn write(&mut self, database: &Database, write: &GameWrite) -> Result<()> {
        if !self.0.contains_key(&write.key) {
            self.hold(database, write.key, write.row, write.revision);
        }
        let open = self.0.get_mut(&write.key).expect("it has just been put there");
        let stored: Option<(i64, i64)> = database.row(
            "SELECT revision, edition FROM games WHERE id = ?",
            [open.row],
            |row| row.try_into(),
        )?;
        match stored {
            Some((revision, edition)) if revision == open.revision => {
                open.update(database, write, edition)
            }
            Some(_) => {
                open.row = GameId::fresh();
                open.mark = database.mark_open(open.row);
                open.insert(database, write)
            }
            None if open.was_only_looked_at(write) => Ok(()),
            None => open.insert(database, write),
        }
    }
}

impl OpenGame {
    /// A game that the user has deleted comes back only if somebody goes on with it.
    fn was_only_looked_at(&self, write: &GameWrite) -> bool {
        let Some(written) = &self.written else { return false };
        !write.game.summary.has_other_work_than(&written.game.summary)
    }

    fn insert(&mut self, database: &Database, write: &GameWrite) -> Result<()> {
        self.revision += 1;
        self.written = Some(Written { game: write.game.clone(), edition: 0 });
        database.add_game(&StoredGame {
            id: self.row,
            kind: write.kind,
            game: Game::clone(&write.game),
            changed: write.time,
            is_binned: false,
            display: write.display.clone(),
            guest: write.guest.clone(),
            revision: self.revision,
        })
    }

    fn update(&mut self, database: &Database, write: &GameWrite, edition: i64) -> Result<()> {
        let Some(line) = database.line(self.row)? else { return Ok(()) };
        let old = match self.written.take() {
            Some(written) if written.edition == edition => written.game,
            _ => Arc::new(Game { fields: database.text_of(self.row)?, summary: line.summary }),
        };
        let new = &write.game;
        let is_worked_on = new.summary.has_other_work_than(&old.summary);
        // Looking through a finished game leaves it where it is in the list.
        let is_only_looked_at = new.summary.stage == Stage::Finished && !is_worked_on;
        let changed = if is_only_looked_at { line.changed } else { write.time };
        self.revision += 1;
        self.written = Some(Written { game: new.clone(), edition });
        database.run(
            "UPDATE games SET revision = ?, display = ?, guest = ?, is_binned = is_binned AND NOT ?
             WHERE id = ?",
            (self.revision, &write.display, &write.guest, is_worked_on, self.row),
        )?;
        database.put_summary(self.row, Some(&old.summary), &new.summary, changed)?;
        database.edit_text(self.row, &old.fields, &new.fields)
    }
}

impl Database {
    fn path_of_mark(&self, game: GameId) -> Option<PathBuf> {
        Some(self.folder()?.join(FOLDER_OF_MARKS).join(game.to_string()))
    }

    /// The lock goes when the program ends, however it ends. Without one, the game is merely offered
    /// to a second window too.
    fn mark_open(&self, game: GameId) -> Option<Arc<File>> {
        let path = self.path_of_mark(game)?;
        let mark = File::options().read(true).append(true).create(true).open(path).ok()?;
        mark.try_lock_shared().ok()?;
        Some(Arc::new(mark))
    }

    /// A mark that nobody holds is cleared away.
    pub(super) fn is_game_open(&self, game: GameId) -> bool {
        let Some(path) = self.path_of_mark(game) else { return false };
        let Ok(mark) = File::options().append(true).open(&path) else { return false };
        if mark.try_lock().is_err() {
            return true;
        }
        fs::remove_file(path).ok();
        false
    }
}
