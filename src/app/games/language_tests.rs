//! What is written for programs to read is in no language.

use super::tests::enter;
use crate::keep::Home;
use crate::messages::Language;
use crate::ui::{Key, Pane};

#[test]
fn logs_and_kept_games_are_the_same_in_every_language() {
    for (game, keys) in [(0, "g "), (1, "11-15\n"), (2, " "), (3, "hth")] {
        let written = || {
            let (mut robot, log) = enter(game, &Home::default());
            robot.press(&Vec::from_iter(
                keys.chars().map(|key| if key == '\n' { Key::Enter } else { Key::Char(key) }),
            ));
            let (settings, kept) = robot.driver.program.game.documents();
            (log.lines(), settings, kept.unwrap(), robot.driver.frame(Pane::Main).unwrap().texts)
        };
        let english = written();
        for language in Language::all().skip(1) {
            let other = language.speaking(written);
            assert_eq!(
                (&other.0, &other.1, &other.2),
                (&english.0, &english.1, &english.2),
                "{language}"
            );
            assert_ne!(other.3, english.3);
        }
    }
}
