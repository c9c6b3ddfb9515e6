//! One thing that was done to some games of a file: how it is done, told and taken back. Games
//! always arrive in their new place before they leave the old one.

use crate::collection::{Collection, FileChange, Format, Originals, Rewrite, Selection, Transfer};
use crate::files::{self, Decoded, FileError, InputError, printable};
use crate::library::{Change, GameId, Id, Library, StoredGame};
use crate::messages::sentence;
use crate::session::{KeptGame, game_of_record};
use encoding_rs::Encoding;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where the games have been put.
pub(super) enum Arrival {
    File(FileChange),
    MyGames(Vec<GameId>),
    /// They have been deleted.
    Bin(Vec<GameId>),
}

pub struct Edit {
    /// The file whose list it was made in.
    path: PathBuf,
    games: usize,
    /// Of the games that stayed behind, since they cannot be read.
    faults: Vec<InputError>,
    arrival: Arrival,
    /// Nothing for a copy.
    removal: Option<FileChange>,
}

/// What the library is to do with games of a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Storing {
    Copy,
    Move,
    Delete,
}

/// An edit whose games go into the library, before they are known to be there.
pub(super) struct Handover<G: KeptGame> {
    edit: Edit,
    rows: Vec<Change>,
    removal: Option<Rewrite<G::File>>,
}

impl<G: KeptGame> Handover<G> {
    pub fn prepare(
        games: &Arc<Collection<G::File>>,
        chosen: &[usize],
        storing: Storing,
    ) -> Result<Self, FileError> {
        let mut ids = Vec::new();
        let mut rows = Vec::new();
        let selection = Selection::of(games, chosen, |record| {
            let mut stored = StoredGame::new(Id::fresh(), G::KIND, game_of_record::<G>(record));
            stored.is_binned = storing == Storing::Delete;
            ids.push(stored.id);
            rows.push(Change::AddGame(stored));
        })?;
        let removal = if storing == Storing::Copy { None } else { Some(selection.removal()?) };
        let arrival =
            if storing == Storing::Delete { Arrival::Bin(ids) } else { Arrival::MyGames(ids) };
        Ok(Self { edit: Edit::of(games, selection, arrival), rows, removal })
    }

    pub fn hand_to(&mut self, library: &Library) {
        library.change_all(std::mem::take(&mut self.rows));
    }

    pub fn ids(&self) -> Vec<GameId> {
        match &self.edit.arrival {
            Arrival::MyGames(ids) | Arrival::Bin(ids) => ids.clone(),
            Arrival::File(_) => Vec::new(),
        }
    }

    /// For when the library has written the games.
    pub fn finish(self) -> Result<Edit, FileError> {
        let removal = self.removal.map(Rewrite::carry_out).transpose()?;
        Ok(Edit { removal, ..self.edit })
    }
}

/// The bin is a safe place for games that may have been worked on since they came.
pub(super) fn put_in_bin(library: &Library, ids: &[GameId]) {
    library.change_all(ids.iter().copied().map(Change::PutInBin).collect());
}

impl Edit {
    fn of<F: Format>(games: &Collection<F>, selection: Selection<F>, arrival: Arrival) -> Self {
        let path = games.source(None).path;
        Self { path, games: selection.len(), faults: selection.faults, arrival, removal: None }
    }

    /// Copies or moves the `chosen` games to the file at `path`.
    pub(super) fn transfer<F: Format>(
        games: &Arc<Collection<F>>,
        chosen: &[usize],
        originals: Originals,
        path: &Path,
        encoding: Option<&'static Encoding>,
    ) -> Result<Decoded<Self>, FileError> {
        let selection = Selection::of(games, chosen, |_| {})?;
        Ok(match selection.transfer(path, encoding, originals)? {
            Decoded::Read(Transfer { addition, removal }) => Decoded::Read(Self {
                removal,
                ..Self::of(games, selection, Arrival::File(addition))
            }),
            Decoded::InOtherEncoding(sample) => Decoded::InOtherEncoding(sample),
        })
    }

    pub(super) fn is_from(&self, path: &Path) -> bool {
        self.path == path
    }

    pub(super) fn has_changed(&self, path: &Path) -> bool {
        let addition = match &self.arrival {
            Arrival::File(addition) => Some(addition),
            _ => None,
        };
        let mut changes = self.removal.iter().chain(addition);
        changes.any(|change| files::is_same_file(&change.path, path))
    }

    /// A move is half undone if its games are back and the other file cannot give them up. Then
    /// the answer says why.
    pub(super) fn undo_in_files<F: Format>(&self) -> Result<Option<FileError>, FileError> {
        if let Some(removal) = &self.removal {
            removal.undo::<F>()?;
        }
        let Arrival::File(addition) = &self.arrival else { return Ok(None) };
        match addition.undo::<F>() {
            Err(error) if self.removal.is_none() => Err(error),
            outcome => Ok(outcome.err()),
        }
    }

    /// For when the games are back in their file.
    pub(super) fn undo_in(&self, library: &Library) {
        match &self.arrival {
            Arrival::File(_) => {}
            Arrival::MyGames(ids) => put_in_bin(library, ids),
            Arrival::Bin(ids) => library.change(Change::DeleteFromBin(ids.clone())),
        }
    }

    pub(super) fn describe(&self) -> String {
        let games = self.games;
        let place = match &self.arrival {
            Arrival::File(addition) => {
                printable(&addition.path.file_name().unwrap_or_default().to_string_lossy())
            }
            Arrival::MyGames(_) | Arrival::Bin(_) => tr!("command-my-games"),
        };
        let done = match self.arrival {
            Arrival::Bin(_) => tr!("list-deleted", games),
            _ if self.removal.is_some() => tr!("list-moved", games, place),
            _ => tr!("list-copied", games, place),
        };
        let Some(fault) = self.faults.first() else { return done };
        format!("{done} {} {}", tr!("list-stayed", games = self.faults.len()), sentence(fault))
    }
}
