//! The words that the shell needs of each game. A session has none of its own.

use crate::keep::Fields;
use crate::library::{ResumeError, Saved};

/// Each game's view implements it for its session.
pub trait SessionWords: Saved {
    /// What the list of seats calls the one of this number.
    fn place_label(&self, place: usize) -> String;

    /// Checks a kept game, and tells how it stands in a sentence.
    fn describe(kept: &Fields) -> Result<String, ResumeError>;

    /// A name from a summary, in the present language if it is one that we give.
    fn shown_name(name: &str) -> String;

    /// The same for a summary's title.
    fn shown_title(title: &str) -> String;
}
