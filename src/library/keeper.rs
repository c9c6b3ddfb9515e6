//! Keeps a session's games in the library as they change.

use super::change::Change;
use super::games::{Game, GameId, Kind, Stage, StoredGame};
use super::handle::Library;
use super::id::Id;
use super::open_games::GameWrite;
use std::collections::HashMap;
use std::sync::Arc;

/// One of a session's games as it is now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// A session makes a fresh one whenever it begins or resumes a game.
    pub key: Id,
    /// Where everybody has a game of their own, the seat whose game it is.
    pub seat: Option<usize>,
    pub game: Game,
    /// The mark of the guest at that seat.
    pub guest: Option<String>,
}

impl Snapshot {
    pub fn new(key: Id, game: Game) -> Self {
        Self { key, seat: None, game, guest: None }
    }
}

struct Followed {
    row: GameId,
    revision: i64,
    /// As last seen, so that only a change is written.
    game: Option<Arc<Game>>,
}

pub struct GameKeeper {
    library: Library,
    kind: Kind,
    /// A terminal has none.
    display: Option<String>,
    /// By their keys.
    followed: HashMap<Id, Followed>,
}

impl GameKeeper {
    pub fn new(library: &Library, kind: Kind, display: Option<&str>) -> Self {
        let display = display.map(str::to_owned);
        Self { library: library.clone(), kind, display, followed: HashMap::new() }
    }

    /// The game of this key has just been resumed from `stored`, and is `unchanged` if that is given.
    pub fn take_up(&mut self, key: Id, stored: &StoredGame, unchanged: Option<Game>) {
        let row = stored.id;
        let revision = stored.revision;
        self.followed.insert(key, Followed { row, revision, game: unchanged.map(Arc::new) });
        self.library.change(Change::Hold { key, row, revision });
    }

    /// Whether one of its games began in this row.
    pub fn follows(&self, row: GameId) -> bool {
        self.followed.values().any(|followed| followed.row == row)
    }

    /// Writes whatever has changed. A game that is not among the `snapshots` has been left, and
    /// stays as it was last written.
    pub fn keep(&mut self, snapshots: Vec<Snapshot>) {
        let is_left = |key: &Id| snapshots.iter().all(|snapshot| snapshot.key != *key);
        let left = self.followed.extract_if(|key, _| is_left(key));
        let mut changes: Vec<Change> = left.map(|(key, _)| Change::Release(key)).collect();
        let mut has_move = false;
        for Snapshot { key, game, guest, .. } in snapshots {
            let new = Followed { row: key, revision: 0, game: None };
            let followed = self.followed.entry(key).or_insert(new);
            if followed.game.as_deref() == Some(&game) {
                continue;
            }
            let old_notes = followed.game.as_ref().map_or("", |old| &old.summary.notes);
            // Typing is not held up for the disk.
            has_move |= game.summary.stage != Stage::Draft && game.summary.notes == old_notes;
            let game = followed.game.insert(Arc::new(game)).clone();
            changes.push(Change::Write(GameWrite {
                key,
                row: followed.row,
                revision: followed.revision,
                kind: self.kind,
                game,
                display: self.display.clone(),
                guest,
                time: jiff::Timestamp::now(),
            }));
        }
        if !changes.is_empty() {
            self.library.change_all(changes);
        }
        if has_move {
            self.library.note_move();
        }
    }

    /// For a draft that was cancelled.
    pub fn put_in_bin(&mut self, key: Id) {
        if self.followed.remove(&key).is_some() {
            self.library.change(Change::ReleaseIntoBin(key));
        }
    }

    /// For a draft that has become a set, or one of the `snapshots`, which are written first.
    pub fn replace_draft(&mut self, key: Id, snapshots: Vec<Snapshot>) {
        let was_written = self.followed.remove(&key).is_some();
        self.keep(snapshots);
        if was_written {
            self.library.change(Change::ReleaseAndDelete(key));
        }
    }
}

impl Drop for GameKeeper {
    fn drop(&mut self) {
        self.keep(Vec::new());
    }
}
