//! A session as rows of the library and as settings, and back.

use super::games::{Game, Kind, Summary};
use super::id::Id;
use super::keeper::Snapshot;
use super::people::People;
use crate::files::InputError;
use crate::keep::Fields;

#[derive(Debug, thiserror::Error)]
pub enum ResumeError {
    #[error(transparent)]
    Damaged(#[from] InputError),
    /// Something that the game needs is not there now, such as a folder on a stick.
    #[error(transparent)]
    Waiting(InputError),
}

/// What a game is taken from the library for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    AsItWasLeft,
    ToPlay,
    /// The computer and the clocks wait, where a game can be studied.
    ToLook,
}

pub trait Saved {
    /// The settings that are one view's own.
    type Preferences: Copy;
    const KIND: Kind;
    /// Of an exported game's file.
    const EXPORT_ENDINGS: &[&str];
    /// Whether each seat has a game of its own, so that nobody need agree to another's.
    const HAS_GAME_AT_EACH_SEAT: bool = false;
    /// Whether a game can be looked through without playing on.
    const HAS_STUDY: bool = false;

    /// What the next start should begin with.
    fn settings(&self, preferences: Self::Preferences) -> Fields;

    /// Its games, each from a person's first move, note or set-up on.
    fn games(&self, preferences: Self::Preferences) -> Vec<Snapshot>;

    /// Returns the key that the game now has.
    fn resume(
        &mut self,
        game: &Game,
        purpose: Purpose,
        preferences: &mut Self::Preferences,
    ) -> Result<Id, ResumeError>;

    /// Gives a guest's own game a new seat, and returns the seat and the game's key.
    fn resume_at_new_seat(&mut self, _game: &Game) -> Option<(usize, Id)> {
        None
    }

    /// Somebody may have been added, renamed, merged or removed.
    fn follow_people(&mut self, people: &People);

    /// The name of the file that the game is in, and whether that is behind.
    fn file(&self) -> Option<(String, bool)> {
        None
    }

    /// For a game that an earlier release has kept.
    fn summarise(game: &Fields) -> Result<Summary, ResumeError>;

    /// A game as a file for other programs.
    fn export(game: &Fields) -> Result<Vec<u8>, InputError>;

    /// Puts a `name`, which may be empty, at a seat. Returns it as the game now has it.
    fn rename(game: &mut Fields, seat: usize, name: &str) -> String;
}
