//! A session and its settings as kept documents, and back.

use super::fields::Fields;
use crate::files::Fault;

#[derive(Debug, thiserror::Error)]
pub enum ResumeError {
    #[error(transparent)]
    Damaged(#[from] Fault),
    /// Something that the game needs is not there now, such as a folder on a stick.
    #[error(transparent)]
    Waiting(Fault),
}

pub trait Saved {
    /// The settings that are one view's own.
    type Preferences: Copy;

    /// What the next start should begin with.
    fn settings(&self, preferences: Self::Preferences) -> Fields;

    /// All that `resume` needs, from a person's first move in a game until its end.
    fn game_in_progress(&self, preferences: Self::Preferences) -> Option<Fields>;

    /// Whether a game has been played to its end here, and not merely opened.
    fn is_played_out(&self) -> bool;

    /// Checks a kept game, and tells of it in a sentence.
    fn describe(game: &Fields) -> Result<String, ResumeError>;

    fn resume(&mut self, game: &Fields) -> Result<Self::Preferences, ResumeError>;
}
