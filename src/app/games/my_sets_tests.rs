//! A teacher's own sets in New game and in the editor.

use super::kept_tests::home;
use super::tests::enter;
use crate::library::Kind;
use crate::ui::Key;
use crate::ui::shell::robot::Robot;
use std::fs;

const PEXESO: usize = 0;

fn type_pair(robot: &mut Robot, question: &str, answer: &str) {
    robot.write(question);
    robot.press(&[Key::Tab]);
    robot.write(answer);
    robot.press(&[Key::Enter]);
}

fn click_and_wait(robot: &mut Robot, label: &str) {
    robot.click(label);
    robot.finish_reading();
}

fn resume_latest_game(robot: &mut Robot) {
    robot.press(&[Key::Control('m')]);
    robot.finish_work();
    robot.press(&[Key::Enter]);
}

fn make_set(robot: &mut Robot) {
    for label in ["New game", "My sets", "New…"] {
        click_and_wait(robot, label);
    }
    type_pair(robot, "dog", "pes");
    type_pair(robot, "owl", "sova");
    click_and_wait(robot, "Save");
}

#[test]
fn a_set_stays_in_the_gallery_is_edited_in_place_and_comes_back_after_delete() {
    let (root, home) = home();
    make_set(&mut enter(PEXESO, &home).0);
    let (mut robot, log) = enter(PEXESO, &home);
    robot.click("New game");
    robot.finish_work();
    for label in ["My sets", "Edit…", "Remove", "Remove", "Undo remove", "Save"] {
        click_and_wait(&mut robot, label);
    }
    let pairs = fs::read_to_string(root.path().join("xparlor/sets/My cards/pairs.csv")).unwrap();
    assert!(pairs.contains("sova") && !pairs.contains("pes"), "{pairs}");
    click_and_wait(&mut robot, "Delete");
    robot.expect("The sets that you make stay here.");
    click_and_wait(&mut robot, "Undo delete");
    robot.click("Start");
    assert!(log.last().contains(r#"cards=2x1 set="My cards""#), "{}", log.last());
}

#[test]
fn making_a_second_set_leaves_the_first_alone() {
    let (root, home) = home();
    let mut robot = enter(PEXESO, &home).0;
    for (question, answer) in [("dog", "pes"), ("owl", "sova")] {
        robot.press(&[Key::Control('e')]);
        type_pair(&mut robot, question, answer);
        click_and_wait(&mut robot, "Save");
    }
    let has_dog = |set: &str| {
        let path = root.path().join("xparlor/sets").join(set).join("pairs.csv");
        fs::read_to_string(path).unwrap().contains("dog")
    };
    assert_eq!(["My cards", "My cards 2"].map(has_dog), [true, false]);
}

#[test]
fn a_start_says_that_the_last_set_is_gone() {
    let (root, home) = home();
    let mut robot = enter(PEXESO, &home).0;
    make_set(&mut robot);
    robot.click("Start");
    robot.finish_work();
    drop(robot);
    fs::rename(root.path().join("xparlor/sets/My cards"), root.path().join("moved")).unwrap();
    enter(PEXESO, &home).0.expect("\"My cards\", cannot be opened.");
}

#[test]
fn a_kept_game_waits_for_its_deleted_set() {
    let (_root, home) = home();
    let (mut robot, log) = enter(PEXESO, &home);
    make_set(&mut robot);
    robot.click("Start");
    robot.press(&[Key::SPACE]);
    for label in ["New game", "Delete", "Cancel"] {
        click_and_wait(&mut robot, label);
    }
    resume_latest_game(&mut robot);
    robot.expect("No such file");
    robot.press(&[Key::Escape, Key::Escape]);
    for label in ["New game", "My sets", "Undo delete", "Cancel"] {
        click_and_wait(&mut robot, label);
    }
    resume_latest_game(&mut robot);
    assert!(log.lines().iter().any(|line| line.starts_with("resume")));
}

#[test]
fn built_in_pictures_are_ticked_into_a_set() {
    let (root, home) = home();
    let mut robot = enter(PEXESO, &home).0;
    robot.press(&[Key::Control('e')]);
    for label in ["Add pictures…", "Bee", "Ant", "Bat", "Ant", "Add", "Save"] {
        click_and_wait(&mut robot, label);
    }
    let has = |file: &str| root.path().join("xparlor/sets/My cards").join(file).exists();
    assert_eq!(["Bee.jpg", "Ant.jpg", "Bat.jpg"].map(has), [true, false, true]);
}

#[test]
fn kept_settings_say_in_which_language_pictures_are_named() {
    let (root, home) = home();
    fs::create_dir(root.path().join("xparlor")).unwrap();
    let sample = include_str!("../../../tests/kept/picture-and-word-1.settings");
    fs::write(root.path().join("xparlor/xpexeso.settings"), sample).unwrap();
    let mut robot = enter(PEXESO, &home).0;
    robot.click("New game");
    robot.click("Picture and word: Deutsch");
    click_and_wait(&mut robot, "Two pictures");
    robot.expect("Two pictures");
}

fn result_titles(robot: &Robot) -> Vec<String> {
    let library = robot.driver.program.game.library();
    let results = library.read(|database| database.results(Kind::Pexeso));
    results.answer().unwrap().iter().map(|result| result.title.clone()).collect()
}

#[test]
fn a_renamed_set_keeps_its_results_and_its_kept_game() {
    let (root, home) = home();
    let (mut robot, _) = enter(PEXESO, &home);
    robot.press(&[Key::Control('e')]);
    type_pair(&mut robot, "dog", "pes");
    click_and_wait(&mut robot, "Save");
    robot.press(&[Key::SPACE, Key::Right, Key::SPACE, Key::Control('n')]);
    robot.click("Start");
    robot.press(&[Key::SPACE]);
    assert_eq!(result_titles(&robot), ["My cards"]);
    for label in ["New game", "Edit…", "My cards"] {
        click_and_wait(&mut robot, label);
    }
    robot.press(&[Key::Control('a')]);
    robot.write("Beasts");
    for label in ["Save", "Cancel"] {
        click_and_wait(&mut robot, label);
    }
    assert!(!root.path().join("xparlor/sets/My cards").exists());
    resume_latest_game(&mut robot);
    robot.press(&[Key::Right, Key::SPACE]);
    assert_eq!(result_titles(&robot), ["Beasts", "Beasts"]);
}

#[test]
fn pasted_words_that_are_edited_stay_one_set() {
    let (_root, home) = home();
    let mut robot = enter(PEXESO, &home).0;
    robot.click("New game");
    robot.driver.paste("cow - Kuh\nowl - Eule".to_owned());
    robot.finish_reading();
    for label in ["Use these pairs", "Edit…", "Remove", "Save"] {
        click_and_wait(&mut robot, label);
    }
    assert_eq!(robot.text().matches("My words").count(), 1);
}
