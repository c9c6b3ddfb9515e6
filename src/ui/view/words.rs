//! The words that the shell needs of each game. A session has none of its own.

use crate::files::{InputError, printable};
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

    /// A kept game as the file that a window exports.
    fn export_as_shown(kept: &Fields) -> Result<Vec<u8>, InputError> {
        Self::export(kept)
    }
}

/// A person's name as the table shows it. Logs and files name a guest who has given none after
/// their display, such as `:2`.
pub fn person_name(name: &str) -> String {
    match short_display_name(name) {
        Some(display) => tr!("guests-unnamed", display = printable(display)),
        None => printable(name),
    }
}

/// The number of a display on this machine, or the name of a machine for its first display.
fn short_display_name(name: &str) -> Option<&str> {
    let (machine, rest) = name.split_once(':')?;
    let (number, screen) = rest.split_once('.').unwrap_or((rest, "0"));
    if number.parse::<u16>().is_err() || screen.parse::<u16>().is_err() {
        return None;
    }
    if ["", "localhost", "unix"].contains(&machine) {
        Some(number)
    } else if number == "0" {
        Some(machine)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_display_is_called_a_guest_and_a_name_stays() {
        for (name, shown) in [
            (":2", "Guest 2"),
            ("localhost:10.0", "Guest 10"),
            ("pc7:0", "Guest pc7"),
            ("Team:1", "Team:1"),
            (":-)", ":-)"),
            ("Ann", "Ann"),
        ] {
            assert_eq!(person_name(name), shown);
        }
    }
}
