//! Lessons as a page of the main window.

use super::tests::enter;
use crate::keep::Home;
use crate::ui::Key;
use crate::ui::shell::robot::Robot;
use crate::worker::mishaps::with_held_workers;
use std::fs;

const CHECKERS: usize = 1;
const GO: usize = 2;
/// The steps, problems and invitations of the lessons of Go, after which comes Practice.
pub const LESSON_PAGES: usize = 146;

/// A two-for-one, one that cannot be read, one with no moves, and one whose solution is wrong.
const PROBLEMS: &str = r#"[Event "First"] [FEN "W:W22,26,30:B1,14,16"]
1. 22-18 {The point} 14x23 2. 26x12 *

[Event "Second"] [FEN "W:W22:B10"] 1. 3-99 *

[Event "Third"] [Result "0-1"] [FEN "B:WK29:BK18,K19"] 0-1

[Event "Fourth"] [FEN "W:W22:B14"] 1. 22-18 *
"#;

fn start(game: usize) -> Robot {
    enter(game, &Home::default()).0
}

fn open(robot: &mut Robot, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.pdn");
    fs::write(&path, text).unwrap();
    robot.press(&[Key::Control('o')]);
    robot.give_name(&path);
    robot.finish_reading();
    robot.finish_work();
}

#[test]
fn the_game_waits_untouched_behind_the_page() {
    let mut robot = start(CHECKERS);
    robot.type_line("11-15");
    robot.write("l");
    let before = robot.driver.program.game.documents();
    assert_eq!(robot.dialog(), None);
    robot.write("u");
    robot.finish_work();
    assert_eq!(robot.driver.program.game.documents(), before);
    robot.click("Back to the game");
    robot.finish_work();
    assert_ne!(robot.driver.program.game.documents(), before);
}

#[test]
fn enter_goes_on_from_the_list_of_lessons_to_the_board() {
    let mut robot = start(GO);
    robot.write("l");
    robot.press(&[Key::Tab, Key::Down, Key::Enter]);
    robot.expect("Step 1 of");
    robot.press(&[Key::Enter]);
    robot.expect("Step 2 of");
}

#[test]
fn the_window_goes_on_while_a_move_is_judged_and_a_failure_is_no_question() {
    let mut robot = start(GO);
    robot.write("l");
    robot.expect("four liberties");
    robot.press(&[Key::Enter; 5]);
    robot.expect("Black to play");
    robot.press(&[Key::Enter]);
    robot.expect("That place is taken");
    robot.expect("Black to play");
    with_held_workers(|| {
        robot.press(&[Key::Up, Key::Up, Key::Enter]);
        robot.wait(1000);
        robot.expect("Problem 1 of 5");
    });
    robot.finish_work();
    robot.expect("✗");
    robot.click("Try again");
    robot.expect("Black to play");
}

#[test]
fn a_file_of_problems_opens_as_exercises_and_bad_ones_are_named() {
    let mut robot = start(CHECKERS);
    open(&mut robot, PROBLEMS);
    robot.expect("Problem 1 of 4");
    robot.expect("These problems cannot be read: 2.");
    assert!(!robot.text().contains("The point") && !robot.text().contains("22-18"));
    for words in ["Problem 2 cannot be used", "Black to move and win", "Problem 4 cannot be used"] {
        robot.click("Next");
        robot.finish_work();
        robot.expect(words);
    }
    robot.click("Open as games…");
    robot.expect("Fourth");
}

#[test]
fn a_game_from_a_set_up_position_still_opens_as_a_game() {
    let mut robot = start(CHECKERS);
    open(&mut robot, r#"[Black "Ann"] [White "Bo"] [FEN "W:W22,27:B10,11"] [Result "0-1"] 0-1"#);
    let text = robot.text();
    assert!(text.contains("Ann") && !text.contains("Back to the game") && !text.contains("ended"));
}

#[test]
fn the_class_table_has_each_pupils_lessons_and_rating() {
    let mut robot = start(GO);
    robot.write("l");
    robot.click_in_row("Name");
    robot.write("Ann");
    robot.expect("↓ ");
    robot.click("1. Liberties");
    robot.press(&[Key::PageDown; LESSON_PAGES]);
    robot.write("h");
    robot.finish_work();
    robot.click("Class…");
    robot.expect("Ann 0/15 0 ");
    assert!(robot.text().split(' ').any(|word| word.len() == 4 && word.ends_with('?')));
}

#[test]
fn a_checkers_lesson_is_shown_and_then_tried_and_a_refusal_says_why() {
    let mut robot = start(CHECKERS);
    robot.write("l");
    robot.expect("Your men are the near ones");
    robot.press(&[Key::Enter]);
    robot.expect("A man steps one square");
    robot.press(&[Key::Enter, Key::Enter, Key::Enter]);
    robot.expect("You play Black. Bring a piece to the ring.");
    // The hint sends the cursor to the man.
    robot.write("h");
    robot.finish_work();
    robot.frame();
    robot.press(&[Key::Enter, Key::Down, Key::Enter]);
    robot.expect("Pieces move only diagonally.");
    robot.press(&[Key::Up, Key::Enter, Key::Down, Key::Left, Key::Enter]);
    robot.expect("A man cannot step backwards.");
}

#[test]
fn a_typed_move_is_refused_with_the_rule_that_forbids_it() {
    let mut robot = start(CHECKERS);
    robot.type_line("11-18");
    robot.expect("11-18 is illegal: that is too far");
}

#[test]
fn the_last_lesson_of_go_leads_into_a_counted_game() {
    let (mut robot, log) = enter(GO, &Home::default());
    robot.write("l");
    robot.press(&[Key::PageDown; LESSON_PAGES - 1]);
    robot.expect("Now you know Go!");
    robot.press(&[Key::Enter]);
    assert!(
        log.last().ends_with("height=7 width=7 stones=0 players=h,e level=1 time=1000 komi=7.5")
    );
    assert!(!robot.text().contains("Back to the game"));
}
