//! Mistakes, endings and worksheets, through the window.

use super::tables_tests::start;
use crate::damas::endgame::queue::Queue;
use crate::keep::Home;
use crate::ui::Key;
use crate::ui::shell::robot::Robot;
use std::sync::Arc;

fn learn_from_mistakes(robot: &mut Robot) {
    robot.click("Learn from your mistakes");
    robot.finish_work();
    robot.expect("Black: 1");
    robot.click("Begin");
    robot.finish_work();
}

#[test]
fn a_bad_move_is_tried_again_and_joins_the_exercises_once() {
    let mut robot = start("start", None);
    robot.write("s");
    robot.driver.paste("B:WK27:BK19".to_owned());
    robot.frame();
    robot.finish_work();
    robot.type_line("19-23");
    robot.finish_work();
    robot.write("v");
    robot.finish_work();
    for _ in 0..2 {
        learn_from_mistakes(&mut robot);
        robot.expect("In the game, 19-23 was played here.");
        robot.expect("0/1 From your games");
        robot.expect("0/1 This game's mistakes");
        robot.click("From your games");
        robot.finish_work();
        robot.expect("In the game, 19-23 was played here.");
        robot.press(&[Key::Escape]);
    }
}

#[test]
fn the_position_on_the_board_is_played_as_either_side() {
    let mut robot = start("B:WK27:BK1,K19", None);
    robot.choose("Study", "Play this position");
    robot.click("Begin");
    robot.finish_work();
    robot.expect("Black to move and win.");
    robot.press(&[Key::PageDown]);
    robot.finish_work();
    robot.expect("White to move. The position is lost");
}

#[test]
fn a_position_beyond_the_tables_is_refused_and_larger_ones_are_offered_if_they_help() {
    let folder = tempfile::tempdir().unwrap();
    let queue = Arc::new(Queue::new(Home::caching_in(folder.path())));
    let mut robot = start("start", Some(queue.clone()));
    robot.choose("Study", "Play this position");
    robot.expect("This position has 24 pieces, and the largest tables hold 6.");
    assert!(!robot.text().contains("Endgame tables"));

    let mut robot = start("B:W30-32:B1-3", Some(queue));
    robot.choose("Study", "Play this position");
    robot.expect("needs the larger tables");
    robot.click("Endgame tables");
    robot.expect("tables of 6 pieces can be built");
}

#[test]
fn a_sheet_of_exercises_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.pdf");
    let mut robot = start("start", None);
    robot.choose("File", "Print exercises");
    robot.pick("Difficulty", "Easy");
    robot.click("Save");
    robot.give_name(&path);
    robot.finish_work();
    assert!(std::fs::read(path).unwrap().starts_with(b"%PDF-"));
}
