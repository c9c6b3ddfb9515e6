//! Editing a file in its list of games, and the reference collection, through the window.

use super::kept_tests::{home, stored_games};
use super::tests::enter;
use crate::gfx::Point;
use crate::keep::Home;
use crate::library::Kind;
use crate::ui::Key;
use crate::ui::shell::robot::Robot;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const CHECKERS: usize = 1;
const GO: usize = 2;
const GAMES: [&str; 4] = [
    "[Black \"Ann\"] 1. 11-15 23-19 1-0\n",
    "[Black \"Bad\"] 1. 9-20 *\n",
    "[Black \"Cy\"] 1. 9-14 0-1\n",
    "[Black \"Di\"] 1. 11-15 23-19 1/2-1/2\n",
];

fn club(folder: &TempDir) -> PathBuf {
    let path = folder.path().join("club.pdn");
    fs::write(&path, GAMES.concat()).unwrap();
    path
}

fn open(game: usize, home: &Home, path: &Path) -> Robot {
    let mut robot = enter(game, home).0;
    robot.drop_files(&[path]);
    robot
}

fn tick(robot: &mut Robot, number: &str) {
    let place = robot.find(number);
    robot.click_at(Point::new(place.x - 18, place.centre().y));
}

fn click_and_wait(robot: &mut Robot, label: &str) {
    robot.click(label);
    robot.finish_work();
}

fn name_file(robot: &mut Robot, path: &Path) {
    robot.press(&[Key::Control('a')]);
    robot.give_name(path);
    robot.finish_work();
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn deleted_games_wait_in_the_bin_and_undo_brings_them_back_in_a_later_list() {
    let (folder, home) = home();
    let path = club(&folder);
    let mut robot = open(CHECKERS, &home, &path);
    tick(&mut robot, "1");
    tick(&mut robot, "2 ⚠");
    click_and_wait(&mut robot, "Delete");
    assert_eq!(text(&path), GAMES[1..].concat());
    robot.expect("Games deleted: 1.");
    robot.expect("Line 2: game 2");
    robot.press(&[Key::Down, Key::Enter, Key::Control('m')]);
    click_and_wait(&mut robot, "Bin");
    robot.expect("Ann");
    robot.press(&[Key::Escape, Key::Control('l'), Key::Control('z')]);
    robot.finish_work();
    assert_eq!(text(&path), GAMES.concat());
    robot.press(&[Key::Escape, Key::Char('[')]);
    robot.expect("Game 3 of 4");
}

#[test]
fn a_move_to_a_file_and_one_to_my_games_are_undone_in_turn() {
    let (folder, home) = home();
    let path = club(&folder);
    let other = folder.path().join("other.pdn");
    fs::write(&other, GAMES[0]).unwrap();
    let mut robot = open(CHECKERS, &home, &path);
    tick(&mut robot, "3");
    robot.click("Move");
    robot.press(&[Key::Enter]);
    name_file(&mut robot, &other);
    assert!(text(&other).starts_with(GAMES[0]) && text(&other).contains(GAMES[2]));
    robot.press(&[Key::Control('a')]);
    robot.click("Move");
    robot.click("My games");
    click_and_wait(&mut robot, "Move");
    assert_eq!(text(&path), GAMES[1]);
    assert_eq!(stored_games(&robot, Kind::Checkers).len(), 2);
    click_and_wait(&mut robot, "Undo");
    click_and_wait(&mut robot, "Undo");
    assert_eq!((text(&path), text(&other)), (GAMES.concat(), GAMES[0].to_owned()));
    assert_eq!(stored_games(&robot, Kind::Checkers).len(), 0);
}

#[test]
fn nothing_is_deleted_from_a_file_that_has_changed_or_without_a_bin() {
    let (folder, home) = home();
    let path = club(&folder);
    fs::write(folder.path().join("xparlor"), "a file in the folder's place").unwrap();
    let mut robot = open(CHECKERS, &home, &path);
    tick(&mut robot, "1");
    fs::write(&path, GAMES[2..].concat()).unwrap();
    click_and_wait(&mut robot, "Delete");
    robot.expect("Another program has changed the file");
    robot.expect("holds 2 games");
    tick(&mut robot, "1");
    click_and_wait(&mut robot, "Delete");
    robot.expect("Nothing was done");
    assert_eq!(text(&path), GAMES[2..].concat());
}

#[test]
fn go_duplicates_are_ticked_and_a_search_is_saved_as_a_new_file() {
    let (folder, home) = home();
    let path = folder.path().join("club.sgf");
    let games =
        ["(;SZ[5]PB[Ann];B[aa])\n", "(;SZ[5]PB[Bo];B[bb])\n", "(;SZ[5]PB[Ann];B[aa]C[Hm])\n"];
    fs::write(&path, games.concat()).unwrap();
    let mut robot = open(GO, &home, &path);
    click_and_wait(&mut robot, "Duplicates");
    robot.expect("3 = 1");
    click_and_wait(&mut robot, "Delete");
    assert_eq!(text(&path), games[1..].concat());
    robot.write("ann");
    robot.click("Save this list");
    name_file(&mut robot, &path);
    robot.expect("file exists");
    name_file(&mut robot, &folder.path().join("ann"));
    let saved = text(&folder.path().join("ann.sgf"));
    assert!(saved.contains("C[Hm]") && !saved.contains("Bo"), "{saved}");
}

#[test]
fn the_reference_outlasts_other_files_and_a_restart_and_follows_its_file() {
    let (folder, home) = home();
    let path = club(&folder);
    let single = folder.path().join("single.pdn");
    fs::write(&single, "[Black \"Ed\"] 1. 11-15 *").unwrap();
    let mut robot = enter(CHECKERS, &home).0;
    robot.press(&[Key::Control('f')]);
    robot.click("Choose a reference file");
    name_file(&mut robot, &path);
    robot.expect("11-15 2 75% 1 1 0 9-14 1 0% 0 0 1");
    robot.expect("Line 2");
    drop(robot);

    let mut robot = open(CHECKERS, &home, &single);
    robot.press(&[Key::Char('s'), Key::Home, Key::Control('f')]);
    robot.finish_work();
    robot.expect("In 3 of 4 games");
    fs::write(&path, GAMES[2..].concat()).unwrap();
    click_and_wait(&mut robot, "11-15");
    robot.expect("In 1 of 2 games");
    click_and_wait(&mut robot, "Open file");
    robot.expect("In 1 of 1 game");
    click_and_wait(&mut robot, "×");
    drop(robot);

    let mut robot = enter(CHECKERS, &home).0;
    robot.press(&[Key::Escape, Key::Control('f')]);
    robot.finish_work();
    robot.expect("Choose a reference file");
}

#[test]
fn the_reference_of_format_1_is_remembered_and_named_while_it_is_missing() {
    let (root, home) = home();
    fs::create_dir(root.path().join("xparlor")).unwrap();
    let sample = include_bytes!("../../../tests/kept/reference-1.settings");
    fs::write(root.path().join("xparlor/checkers-reference.settings"), sample).unwrap();
    let mut robot = enter(CHECKERS, &home).0;
    robot.press(&[Key::Control('f')]);
    robot.finish_work();
    robot.expect("masters.pdn");
    robot.expect("No such file");
}
