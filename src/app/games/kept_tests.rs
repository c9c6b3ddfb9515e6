//! Each game is left, and found again by the next start.

use super::GAMES;
use super::tests::enter;
use crate::gfx::Rect;
use crate::keep::Home;
use crate::library::{Kind, Summary};
use crate::ui::Key;
use crate::ui::shell::robot::Robot;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub fn home() -> (TempDir, Home) {
    let root = tempfile::tempdir().unwrap();
    let home = Home::at(root.path());
    (root, home)
}

/// Those that are not in the bin, the oldest first.
pub fn stored_games(robot: &Robot, kind: Kind) -> Vec<Summary> {
    let reading = robot.driver.program.game.library().read(move |database| {
        let ids = database.games_to_export(kind)?;
        ids.into_iter().map(|id| Ok(database.line(id)?.unwrap().summary)).collect()
    });
    reading.answer().cloned().unwrap()
}

/// Some moves in each game, ending with one taken back where that can be done.
pub fn play(robot: &mut Robot, game: usize) {
    let turns: &[&str] = match game {
        0 => &["p", "  ", "p", " "],
        1 => &["11-15\n", "m", "m", "u"],
        2 => &[" ", "> ", ">> ", "u"],
        _ => &["hhtht"],
    };
    for turn in turns {
        for letter in turn.chars() {
            robot.press(&[match letter {
                '\n' => Key::Enter,
                '>' => Key::Right,
                _ => Key::Char(letter),
            }]);
        }
        robot.finish_work();
    }
}

const FORMAT_1_GAMES: [&str; 4] = [
    "Toys, 4x3, with 5 pairs left. Pairs so far: Zoë 1, Hal 0.",
    "Black (human) has 11 pieces, and White (computer, hard) has 11 pieces. It is move 3.",
    "Human against computer on 7x9, after 2 moves.",
    "You have 2 right after 3 of 20 flips, against the oracle coin.",
];

fn status(robot: &mut Robot) -> Vec<String> {
    let frame = robot.frame();
    let is_low = |(_, place): &&(String, Rect)| place.y > frame.size().height - 32;
    frame.texts.iter().filter(is_low).map(|(text, _)| text.clone()).collect()
}

fn fixtures(version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/kept/format-{version}"))
}

#[test]
fn a_game_returns_whole() {
    for game in 0..GAMES.len() {
        let root = tempfile::tempdir().unwrap();
        let home = Home::at(root.path());
        let (mut robot, old_log) = enter(game, &home);
        play(&mut robot, game);
        let before = (robot.driver.program.game.documents().1.unwrap(), status(&mut robot));
        drop(robot);
        let (mut robot, log) = enter(game, &home);
        assert_eq!(robot.dialog(), Some("Resume"));
        robot.press(&[Key::Enter]);
        assert_eq!((robot.driver.program.game.documents().1.unwrap(), status(&mut robot)), before);
        let memory =
            |lines: Vec<String>| lines.into_iter().rfind(|line| line.starts_with("memory "));
        assert_eq!(memory(log.lines()), memory(old_log.lines()));
    }
}

#[test]
fn settings_return_but_a_game_not_begun_does_not() {
    for (game, keys, kept) in [
        (0, &[Key::Tab, Key::End][..], "talk 3"),
        (1, &[Key::Tab, Key::Tab, Key::End], "level master"),
        (2, &[Key::Tab, Key::Tab, Key::End], "level 5"),
        (3, &[Key::Left], "coin fair"),
    ] {
        let root = tempfile::tempdir().unwrap();
        let home = Home::at(root.path());
        let mut robot = enter(game, &home).0;
        robot.click("Settings");
        robot.press(keys);
        robot.press(&[Key::Enter]);
        let file = root.path().join(format!("xparlor/{}.settings", GAMES[game].0.program));
        assert_eq!(fs::read_to_string(file).unwrap(), format!("xparlor 1\n{kept}\nend\n"));
        let next = enter(game, &home).0;
        assert_eq!(
            (next.dialog(), next.driver.program.game.documents().0),
            (None, robot.driver.program.game.documents().0)
        );
    }
}

#[test]
fn more_options_stays_open_in_the_next_start_of_any_game() {
    let (_root, home) = home();
    let start = |game: usize| {
        let settings = home.config("xparlor.settings");
        let switcher = enter(game, &home).0.driver.program;
        let switcher = switcher.keeping_choices_in(settings, crate::messages::Language::ENGLISH);
        let mut robot = Robot::running(switcher, std::time::Instant::now());
        robot.click("New game");
        robot
    };
    start(1).click("More options");
    start(2).expect("Other size");
}

#[test]
fn files_of_every_format_open() {
    [1, 2, 3].into_iter().for_each(open_fixtures);
}

/// Only games have later formats. Their samples are the same games, and in format 3 with a note.
fn open_fixtures(version: u32) {
    let root = tempfile::tempdir().unwrap();
    let home = Home::at(root.path());
    let folder = root.path().join("xparlor");
    fs::create_dir(&folder).unwrap();
    for entry in [1, version]
        .into_iter()
        .flat_map(|version| fixtures(version).read_dir().unwrap())
        .map(Result::unwrap)
    {
        fs::copy(entry.path(), folder.join(entry.file_name())).unwrap();
    }
    for (game, description) in FORMAT_1_GAMES.into_iter().enumerate() {
        let mut robot = enter(game, &home).0;
        let program = GAMES[game].0.program;
        let fixture =
            |name: &str| fs::read_to_string(fixtures(1).join(format!("{program}{name}"))).unwrap();
        let settings = robot.driver.program.game.documents().0.to_string();
        assert!(fixture(".settings").lines().all(|line| settings.contains(line)), "{settings}");
        robot.expect(description);
        robot.click("Resume");
        let resumed = robot.driver.program.game.documents().1.unwrap().to_string();
        // Checkers and Go now write whole records in place of their moves.
        let is_moves = |line: &&str| {
            ["pdn", "moves", "first", "game-", "black-", "white-"]
                .iter()
                .any(|key| line.starts_with(key))
        };
        let whole =
            ["", "1. 11-15 22-18 2. 15x22 25x18 3. 8-11 29-25 *", r";B[aa];W[ig];B[bb];W[ff])", ""]
                [game];
        assert!(game != 2 || resumed.contains(r"AB[dc][ed]\nAW[ec][dd]"), "{resumed}");
        assert_eq!(resumed.contains("A kept note"), version == 3 && !whole.is_empty());
        let old = fixture("-1.game");
        let others = old.lines().skip(1).filter(|line| whole.is_empty() || !is_moves(line));
        assert!(others.chain([whole]).all(|line| resumed.contains(line)), "{resumed}");
    }
    let mut robot = enter(0, &home).0;
    robot.press(&[Key::Escape, Key::Control('n')]);
    robot.expect("Your best: 9 moves.");
}

#[test]
fn fuzzed_games_are_refused_or_can_be_played_on() {
    for (game, (info, _)) in GAMES.into_iter().enumerate() {
        let samples = [1, 2, 3].map(|version| {
            fs::read_to_string(fixtures(version).join(format!("{}-1.game", info.program))).unwrap()
        });
        let mut robot = enter(game, &Home::default()).0;
        let mut sound = 0;
        crate::mutation::fuzz(&[&samples[0], &samples[1], &samples[2]], |text| {
            let running = &mut robot.driver.program.game;
            if running.resume(&crate::keep::Fields::of_old_file(text).0).is_ok() {
                assert!(running.documents().1.is_none_or(|kept| running.describe(&kept).is_ok()));
                robot.press(&[Key::SPACE]);
                robot.tick(1000);
                sound += 1;
            }
        });
        assert!(sound > 0);
    }
}

#[test]
fn a_finished_game_is_not_offered_and_trouble_is_told_in_the_window() {
    let root = tempfile::tempdir().unwrap();
    let home = Home::at(root.path());
    enter(3, &home).0.write(&"h".repeat(50));
    assert_eq!(enter(3, &home).0.dialog(), None);
    fs::write(root.path().join("xparlor/xflip.settings"), "junk").unwrap();
    let mut robot = enter(3, &home).0;
    robot.expect("set aside");
    robot.finish_work();
    assert!(!robot.text().contains("set aside"));
}

#[test]
fn what_was_kept_by_name_opens() {
    let root = tempfile::tempdir().unwrap();
    let home = Home::at(root.path());
    let folder = root.path().join("xparlor");
    fs::create_dir(&folder).unwrap();
    for name in
        ["xflip.class", "xflip.memory", "xnogo.progress", "xpexeso.results", "xparlor.settings"]
    {
        fs::copy(fixtures(1).join(name), folder.join(name)).unwrap();
    }
    let [mut pexeso, mut flip] = [0, 3].map(|game| enter(game, &home).0);
    pexeso.press(&[Key::Control('r')]);
    pexeso.expect("1 × Kite");
    flip.press(&[Key::Control('n'), Key::Tab, Key::Control('a'), Key::Char('3'), Key::Tab]);
    flip.write("ZOË");
    flip.expect("your last 5 guesses");
    flip.press(&[Key::Enter, Key::Control('l')]);
    flip.expect("Classic Mean 2.0 of 3");
    flip.expect("Oracle: Ben got 0. The mean of 1 game is 0.0");
    let library = flip.driver.program.game.library();
    let school = crate::school::School::new(crate::nogo::session::GoCourse, library, flip.now);
    assert_eq!(school.solved_count(&school.chapters()[0]), 1);
    assert_eq!(school.learner().name, "Zoë");
    let language = crate::settings::shared::LANGUAGE.load(&home.config("xparlor.settings"));
    assert_eq!(language, "cs");
}
