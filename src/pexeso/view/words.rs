//! Pexeso's players, sets, pictures and talk, in the window's language.

use crate::files::printable;
use crate::keep::Fields;
use crate::library::ResumeError;
use crate::messages::translated_name;
use crate::pexeso::computer::talk::Remark;
use crate::pexeso::saved::read_game;
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::session::players::{GIVEN_NAMES, ROBOT};
use crate::pexeso::sets::{NamedPicture, Origin, SetList};
use crate::ui::{SessionWords, person_name, result_titles};
use std::time::Duration;

/// A player's name on the table, without the mark that tells options and logs of a computer.
pub fn shown_name(name: &str) -> String {
    let bare = name.trim_start_matches(['@', '*']);
    if GIVEN_NAMES.contains(&name) {
        return translated_name(bare);
    }
    let is_computer = bare != name;
    let robot = ROBOT.trim_start_matches('@');
    if is_computer && (bare.is_empty() || bare == robot) {
        return translated_name(robot);
    }
    person_name(&bare.replace('_', " "))
}

/// A player's name for a dialog that reads it back, and so with its mark.
pub fn marked_name(name: &str) -> String {
    let word = name.trim_start_matches('@');
    if GIVEN_NAMES.contains(&name) {
        name.replace(word, &translated_name(word))
    } else {
        name.replace('_', " ")
    }
}

pub fn set_name(origin: &Origin) -> String {
    if origin.is_built_in() { translated_name(&origin.name) } else { origin.name.clone() }
}

pub fn listed_set_name(sets: &SetList, index: usize) -> String {
    match sets.nameless_line(index) {
        Some(line) => tr!("set-unnamed", line),
        None => set_name(sets.origin(index)),
    }
}

/// Only our own pictures' names are translated.
pub fn picture_title(picture: &NamedPicture) -> String {
    if picture.is_built_in() { translated_name(&picture.title) } else { picture.title.clone() }
}

/// As a stopwatch shows it.
pub fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

pub fn remark(remark: Remark) -> String {
    match remark {
        Remark::KnowsBoth => tr!("talk-know-both"),
        Remark::GuessesBoth => tr!("talk-guess-both"),
        Remark::KnowsSecond => tr!("talk-know-second"),
        Remark::GuessesSecond => tr!("talk-guess-second"),
        Remark::DoesNotKnowSecond => tr!("talk-unknown-second"),
        Remark::SecondWasShown => tr!("talk-shown-before"),
        Remark::ChoosesRandomly => tr!("talk-random"),
        Remark::Waits => tr!("talk-waiting"),
        Remark::KnewIt => tr!("talk-known"),
        Remark::GuessedIt => tr!("talk-guessed"),
        Remark::ForgotIt => tr!("talk-forgotten"),
        Remark::NewCard => tr!("talk-new-card"),
        Remark::Lucky => tr!("talk-lucky"),
        Remark::Unlucky => tr!("talk-unlucky"),
        Remark::Missed => tr!("talk-missed"),
    }
}

impl SessionWords for PexesoSession {
    fn place_label(&self, place: usize) -> String {
        shown_name(self.contest().name(place))
    }

    fn describe(kept: &Fields) -> Result<String, ResumeError> {
        let (contest, set) = read_game(kept)?;
        let game = contest.game();
        let mut scores = Vec::new();
        for (player, score) in game.scores().iter().enumerate() {
            scores.push(format!("{} {}", shown_name(contest.name(player)), score.pairs));
        }
        let scores = scores.join(", ");
        let set = set_name(&set.origin);
        let grid = game.spread().grid;
        Ok(printable(&tr!("pexeso-kept", set, grid, pairs = game.pairs_left(), scores)))
    }

    fn shown_name(name: &str) -> String {
        shown_name(name)
    }

    fn shown_title(title: &str) -> String {
        result_titles::shown(title)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Language;

    #[test]
    fn names_on_the_table_have_no_marks() {
        let names = ["You", "@Computer", "*Computer", "@", "*Big_Bot", ":2", "a@b"];
        let russian: Language = "ru".parse().unwrap();
        assert_eq!(
            names.map(shown_name),
            ["You", "Computer", "Computer", "Computer", "Big Bot", "Guest 2", "a@b"]
        );
        assert_eq!(russian.speaking(|| shown_name("*Computer")), "Компьютер");
    }
}
