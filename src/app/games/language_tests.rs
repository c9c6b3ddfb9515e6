//! Every window in every language.

use super::tests::enter;
use crate::gfx::Size;
use crate::keep::Home;
use crate::messages::Language;
use crate::ui::shell::robot::Robot;
use crate::ui::{HOST, Key, Pane, Placing};
use std::collections::BTreeSet;

/// The texts that are cut short in the front window, at its usual size and at its least.
fn cut_texts(robot: &mut Robot) -> Vec<String> {
    let pane = robot.front();
    let spec = robot.driver.window(robot.front()).unwrap();
    let at = |size: Size| {
        robot.driver.resize(pane, size);
        robot.frame().cut_texts
    };
    [spec.compact, spec.size].into_iter().flat_map(at).collect()
}

/// Tries each command, and looks at what it shows.
fn tour(game: usize, opening: &[Key]) -> BTreeSet<String> {
    let mut cut = BTreeSet::new();
    let commands = enter(game, &Home::default()).0.driver.program.game.commands(HOST);
    for command in commands
        .iter()
        .filter(|command| !["command-quit", "command-mute"].contains(&command.label.0))
    {
        let mut robot = enter(game, &Home::default()).0;
        robot.press(opening);
        match (command.keys.first(), command.placing) {
            (Some(&key), _) => robot.press(&[key]),
            (None, Placing::Menu(menu)) => {
                robot.choose(&menu.to_string(), &command.label.to_string())
            }
            _ => unreachable!("every button has a key"),
        }
        cut.extend(cut_texts(&mut robot));
        let more_options = tr!("form-more-options");
        if robot.dialog().is_some() && robot.text().contains(&more_options) {
            robot.click(&more_options);
            cut.extend(cut_texts(&mut robot));
        }
        // Some dialogs have a list, each of whose entries has its own words.
        for _ in (0..12).filter(|_| command.label.0 == "go-lessons") {
            robot.press(&[Key::Down]);
            cut.extend(cut_texts(&mut robot));
        }
    }
    cut
}

#[test]
fn every_text_fits_its_place() {
    let tours = |language: Language| {
        let openings: [(usize, &[Key]); 5] =
            [(0, &[]), (1, &[]), (2, &[Key::Char('s')]), (2, &[]), (3, &[])];
        let mut cut: BTreeSet<String> =
            openings.into_iter().flat_map(|(game, opening)| tour(game, opening)).collect();
        let mut flip = enter(3, &Home::default()).0;
        flip.write(&"hhtt".repeat(13));
        flip.wait(5000);
        cut.extend(cut_texts(&mut flip));
        cut.into_iter().map(move |text| format!("{language}: {text}\n"))
    };
    let cut: String =
        Language::all().flat_map(|language| language.speaking(|| tours(language))).collect();
    assert!(cut.is_empty(), "{cut}");
}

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
