//! All that can be done to the library. A change is data, so that one which cannot be written now
//! can be tried again, or written elsewhere. None can be refused for what it says.

use super::database::Database;
use super::error::Result;
use super::exercises::{Attempt, OwnExercise};
use super::games::{GameId, Kind, StoredGame};
use super::id::Id;
use super::open_games::{GameWrite, OpenGames};
use super::people::{Person, PersonId, Who};
use super::people_rows::Found;
use super::results::GameResult;
use std::collections::HashSet;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Change {
    /// These five come from a `GameKeeper`, and name a game by its key.
    Hold {
        key: Id,
        row: GameId,
        revision: i64,
    },
    Write(GameWrite),
    Release(Id),
    /// For a draft that was cancelled.
    ReleaseIntoBin(Id),
    /// For a draft that has become a set or a game.
    ReleaseAndDelete(Id),

    AddGame(StoredGame),
    PutInBin(GameId),
    TakeFromBin(GameId),
    DeleteFromBin(Vec<GameId>),
    StopOffering(GameId),

    AddPerson(Person),
    /// Adds one whose name nobody has yet.
    AddStranger(Person),
    EditPerson(Person),
    SetFace(Who, usize),
    /// With no `from`, it claims what was done under no name.
    MergePeople {
        from: Option<PersonId>,
        into: Who,
    },
    RemovePerson(PersonId),
    AddFormerPerson {
        id: PersonId,
        successor: Option<PersonId>,
    },

    AddResult(GameResult),
    DeleteResult(Id),
    /// For a set of Pexeso that has been renamed.
    RetitleResults {
        old: String,
        new: String,
        /// With these, only a result that has tries, and none at any other pair, is changed.
        only_of_pairs: Option<Arc<HashSet<String>>>,
    },
    /// The results so far stay with their people, and no longer count on a class's page.
    UnrankResults(Kind),
    AddAttempt(Attempt),
    AddOwnExercise(OwnExercise),
    AddGuesses {
        id: Id,
        who: Who,
        letters: String,
    },
    ForgetGuesses(Who),
    AddOldBest {
        cards: usize,
        moves: usize,
    },
    NoteImported(String),
}

impl Change {
    /// Whether a person would miss it.
    pub(super) fn is_work(&self) -> bool {
        !matches!(self, Self::Hold { .. } | Self::Release(_) | Self::StopOffering(_))
    }

    pub(super) fn apply(&self, database: &Database, open: &mut OpenGames) -> Result<()> {
        match self {
            Self::Hold { key, row, revision } => {
                open.hold(database, *key, *row, *revision);
                Ok(())
            }
            Self::Write(write) => open.write(database, write),
            Self::Release(key) => open.release(database, *key),
            Self::ReleaseIntoBin(key) => {
                if let Some(row) = open.row(*key) {
                    database.set_binned(row, true)?;
                }
                open.release(database, *key)
            }
            Self::ReleaseAndDelete(key) => {
                if let Some(row) = open.row(*key) {
                    database.delete_game(row)?;
                }
                open.release(database, *key)
            }
            Self::AddGame(stored) => database.bring_in_game(stored),
            Self::PutInBin(id) => database.set_binned(*id, true),
            Self::TakeFromBin(id) => database.set_binned(*id, false),
            Self::DeleteFromBin(ids) => database.delete_from_bin(ids),
            Self::StopOffering(id) => database.stop_offering(*id),
            Self::AddPerson(person) => database.add_person(person),
            Self::AddStranger(person) => match database.find_person(&person.into())? {
                Found::Stranger => database.add_person(person),
                Found::Person(_) | Found::Nobody => Ok(()),
            },
            Self::EditPerson(person) => database.edit_person(person),
            Self::SetFace(who, face) => database.set_face(who, *face),
            Self::MergePeople { from, into } => database.merge_people(*from, into),
            Self::RemovePerson(id) => database.remove_person(*id),
            Self::AddFormerPerson { id, successor } => database.retire_person(*id, *successor),
            Self::AddResult(result) => database.add_result(result),
            Self::DeleteResult(id) => database.delete_result(*id),
            Self::RetitleResults { old, new, only_of_pairs } => {
                database.retitle_results(old, new, only_of_pairs.as_deref())
            }
            Self::UnrankResults(kind) => database.unrank_results(*kind),
            Self::AddAttempt(attempt) => database.add_attempt(attempt),
            Self::AddOwnExercise(exercise) => database.add_own_exercise(exercise),
            Self::AddGuesses { id, who, letters } => database.add_guesses(*id, who, letters),
            Self::ForgetGuesses(who) => database.forget_guesses(who),
            Self::AddOldBest { cards, moves } => database.add_old_best(*cards, *moves),
            Self::NoteImported(name) => database.note_imported(name),
        }
    }
}
