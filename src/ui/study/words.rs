//! The shell's words for a match.

use super::presented::Presented;
use crate::keep::Fields;
use crate::library::ResumeError;
use crate::messages::Choice;
use crate::session::{Match, UNNAMED_PERSON};
use crate::side::Side;
use crate::ui::SessionWords;

impl<G: Presented> SessionWords for Match<G> {
    fn place_label(&self, place: usize) -> String {
        Side::BOTH[place].label()
    }

    fn describe(kept: &Fields) -> Result<String, ResumeError> {
        match Self::kept_position(kept)? {
            Some((position, moves)) => Ok(G::describe_kept(kept, &position, moves)?),
            None => Ok(String::new()),
        }
    }

    fn shown_name(name: &str) -> String {
        if name == UNNAMED_PERSON {
            tr!("library-human")
        } else if name == "Computer" || name.starts_with("Computer, ") {
            tr!("library-computer")
        } else {
            name.to_owned()
        }
    }

    fn shown_title(title: &str) -> String {
        if title == "Casual game" { String::new() } else { title.to_owned() }
    }
}
