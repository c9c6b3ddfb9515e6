//! A window outlives its workers' panics, and goes on while they work.

use super::tests::enter;
use crate::game_log::tests::Notebook;
use crate::keep::Home;
use crate::ui::Key;
use crate::ui::shell::robot::Robot;
use crate::worker::mishaps::{with_held_workers, with_panicking_workers};
use std::fs;
use std::path::Path;

const PEXESO: usize = 0;
const CHECKERS: usize = 1;
const GO: usize = 2;
const FAILED: &str = "failed through a fault in this program";
const READING: &str = "Reading the file";
const PDN: &str = "[Black \"Ann\"] 1. 9-13 22-18 *\n";
const SGF: &str = "(;SZ[5]PB[Ann];B[aa];W[bb])\n";

fn open(robot: &mut Robot, path: &Path) {
    robot.press(&[Key::Control('o')]);
    robot.type_line(path.to_str().unwrap());
}

fn make_first_move(robot: &mut Robot, game: usize) {
    if game == CHECKERS { robot.type_line("11-15") } else { robot.press(&[Key::SPACE]) }
}

fn count(log: &Notebook, start: &str) -> usize {
    log.lines().iter().filter(|line| line.starts_with(start)).count()
}

#[track_caller]
fn expect_failure(robot: &mut Robot, start_work: impl FnOnce(&mut Robot)) {
    with_panicking_workers(|| {
        start_work(robot);
        robot.finish_work();
    });
    robot.expect(FAILED);
}

#[test]
fn a_hint_or_a_search_that_panics_is_told_and_can_be_tried_again() {
    for game in [CHECKERS, GO] {
        let (mut robot, log) = enter(game, &Home::default());
        expect_failure(&mut robot, |robot| robot.write("h"));
        expect_failure(&mut robot, |robot| make_first_move(robot, game));
        assert_eq!(count(&log, "move"), 1);
        robot.choose("Play", "Move now");
        robot.finish_work();
        assert_eq!(count(&log, "move"), 2);
    }
}

#[test]
fn an_analysis_a_review_or_an_index_that_panics_is_told() {
    let folder = tempfile::tempdir().unwrap();
    for (game, name, text) in [(CHECKERS, "a.pdn", PDN), (GO, "a.sgf", SGF)] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        let (mut robot, _) = enter(game, &Home::default());
        robot.write("s");
        open(&mut robot, &path);
        expect_failure(&mut robot, |robot| robot.write("a"));
        expect_failure(&mut robot, |robot| robot.write("v"));
        robot.press(&[Key::Home]);
        expect_failure(&mut robot, |robot| robot.press(&[Key::Control('f')]));
        robot.click("Moves");
        robot.click("Find");
        robot.finish_work();
        robot.expect("In 1 of 1");
    }
}

#[test]
fn the_search_for_a_lost_games_last_chance_is_told_to_have_panicked() {
    let (mut robot, _) = enter(GO, &Home::default());
    robot.choose("Play", "Resign");
    robot.click("Resign");
    expect_failure(&mut robot, |robot| robot.write("w"));
}

#[test]
fn a_draw_is_weighed_while_the_window_goes_on_and_a_move_withdraws_the_offer() {
    let (mut robot, log) = enter(CHECKERS, &Home::default());
    with_held_workers(|| {
        robot.choose("Play", "Offer a draw");
        robot.wait(1000);
        robot.expect("thinking about the draw");
    });
    robot.finish_work();
    robot.expect("rather play on");
    expect_failure(&mut robot, |robot| robot.choose("Play", "Offer a draw"));

    with_held_workers(|| robot.choose("Play", "Offer a draw"));
    make_first_move(&mut robot, CHECKERS);
    robot.finish_work();
    assert_eq!((count(&log, "move"), count(&log, "end")), (2, 0));
}

type Steps = fn(&mut Robot);

/// Each way to open a file, with a file for it and what shows once it has been read.
fn openings() -> [(usize, Steps, &'static str, &'static str, &'static str); 4] {
    let choose: Steps = |robot| robot.press(&[Key::Control('o')]);
    let choose_lesson: Steps = |robot| robot.press(&[Key::Char('l'), Key::Control('o')]);
    let choose_words: Steps = |robot| {
        for label in ["New game", "My sets", "Add a set", "Your own words…"] {
            robot.click(label);
        }
    };
    [
        (
            CHECKERS,
            choose,
            "club.pdn",
            "[Black \"Ann\"] 1. 9-13 *\n[Black \"Bo\"] 1. 9-14 *\n",
            "Ann",
        ),
        (GO, choose, "club.sgf", "(;SZ[5]PB[Ann];B[aa])(;SZ[5];B[bb])", "Ann"),
        (GO, choose_lesson, "homework.sgf", "(;SZ[5]AB[ba]AW[aa];B[ab])", "homework"),
        (PEXESO, choose_words, "beasts.csv", "dog,Hund\ncat,Katze\ncow,Kuh\n", "beasts"),
    ]
}

#[test]
fn the_reading_of_a_file_holds_nothing_up_can_be_cancelled_and_is_told_to_have_panicked() {
    let folder = tempfile::tempdir().unwrap();
    for (game, show_chooser, name, text, sign) in openings() {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        let (mut robot, _) = enter(game, &Home::default());
        show_chooser(&mut robot);
        with_held_workers(|| {
            robot.type_line(path.to_str().unwrap());
            robot.wait(1000);
            robot.expect(READING);
            robot.press(&[Key::Escape]);
            assert!(!robot.text().contains(READING));
        });
        robot.press(&[Key::Enter]);
        robot.expect(sign);

        let (mut robot, _) = enter(game, &Home::default());
        show_chooser(&mut robot);
        expect_failure(&mut robot, |robot| robot.type_line(path.to_str().unwrap()));
    }
}

#[test]
fn the_file_of_a_resumed_game_is_read_on_another_thread_for_its_list() {
    let root = tempfile::tempdir().unwrap();
    let home = Home::at(root.path());
    let path = root.path().join("club.pdn");
    fs::write(&path, PDN.repeat(2)).unwrap();
    let (mut robot, _) = enter(CHECKERS, &home);
    open(&mut robot, &path);
    robot.press(&[Key::Enter, Key::End]);
    make_first_move(&mut robot, CHECKERS);
    drop(robot);

    let (mut robot, _) = enter(CHECKERS, &home);
    robot.click("Resume");
    with_held_workers(|| {
        robot.press(&[Key::Control('l')]);
        robot.expect(READING);
    });
    robot.finish_reading();
    robot.expect("2 Ann");
}
