//! Counted games in the window.

use super::*;
use crate::game_log::tests::Notebook;
use crate::gfx::Point;
use crate::nogo::session::counted_tests::{WALLS, begin, mock_engine, play, settings};
use crate::session::run_out;
use crate::ui::shell::robot::{Robot, two_seats};

/// A5 of a board of 5x5 in the default window.
const DEAD_STONE: Point = Point::new(95, 143);

/// Black has passed.
fn walls(log: &Notebook) -> (GoMatch, Settings) {
    let settings = settings(5, [Player::Human; 2]);
    let mut session = begin(settings, None, log);
    play(&mut session, &format!("{WALLS} pass"));
    (session, settings)
}

fn counting(log: &Notebook) -> Robot {
    let (session, settings) = walls(log);
    let mut robot = Robot::new(session, GoView::default(), settings);
    robot.expect("Black has passed. If you pass too, the game is counted.");
    robot.click("Pass");
    robot.finish_work();
    robot
}

#[test]
fn the_count_is_corrected_by_clicks_and_keys_and_then_accepted() {
    let log = Notebook::default();
    let mut robot = counting(&log);
    robot.expect("Black leads by 4.5.");
    robot.click_at(DEAD_STONE);
    robot.expect("White leads by 5.5.");
    robot.press(&[Key::Left, Key::Left, Key::SPACE]);
    robot.expect("Click a stone");
    robot.press(&[Key::Up, Key::Up, Key::SPACE]);
    robot.click("Accept the count");
    robot.expect("Black wins. 15 points to 10.5.");
    assert_eq!(log.last(), "end result=B+4.5 reason=count");
}

#[test]
fn a_double_click_on_accept_leaves_the_result_in_sight() {
    let mut robot = counting(&Notebook::default());
    let accept = robot.find("Accept the count").centre();
    robot.double_click_at(accept);
    robot.expect("Black wins. 15 points to 10.5.");
}

#[test]
fn undo_and_play_on_both_leave_the_count() {
    for (button, status) in [("Undo", "White to move"), ("Play on", "Black to move")] {
        let mut robot = counting(&Notebook::default());
        robot.click(button);
        robot.finish_work();
        robot.expect(status);
        assert!(!robot.text().contains("Territory"));
    }
}

#[test]
fn both_players_may_correct_the_count_and_both_must_accept_it() {
    let log = Notebook::default();
    let (mut session, settings) = walls(&log);
    play(&mut session, "pass");
    run_out(&mut session);
    let [mut black, mut white] = two_seats(session, GoView::default, settings);
    white.click_at(DEAD_STONE);
    black.expect("White leads by 5.5.");
    black.click_at(DEAD_STONE);
    white.click("Accept the count");
    assert!(log.last().starts_with("count "));
    black.driver.follow_dialog();
    black.click("Yes");
    assert_eq!(log.last(), "end result=B+4.5 reason=count");
}

#[test]
fn new_game_starts_a_counted_game_and_asks_for_an_engine_on_a_large_board() {
    let log = Notebook::default();
    let usual = Settings::default();
    let mut robot = Robot::new(begin(usual, None, &log), GoView::default(), usual);
    robot.click("New game");
    robot.pick("To win, take", "More area (counted game)");
    robot.pick("Size", "13 × 13");
    robot.expect("needs two people or an engine");
    robot.pick("Size", "7 × 7");
    robot.click("More options");
    robot.pick("Komi", "6.5");
    robot.click("Start");
    assert!(log.last().ends_with("width=7 stones=0 players=h,e level=2 time=1000 komi=6.5"));
}

#[test]
fn an_engine_plays_under_its_name_and_its_failure_is_told() {
    let large = settings(13, [Player::Human, Player::Engine]);
    let engine = client::greet(mock_engine(r"printf '= A1\n\n'")).unwrap();
    let session = begin(large, Some(engine), &Notebook::default());
    let mut robot = Robot::new(session, GoView::default(), large);
    robot.expect("Old Tom");
    for _ in 0..2 {
        robot.press(&[Key::Right, Key::SPACE]);
        robot.finish_work();
    }
    robot.expect("the engine chose A1, but that place is taken. The game is kept");
}

#[test]
fn a_small_board_is_judged_and_a_large_one_says_why_not() {
    let (session, settings) = walls(&Notebook::default());
    let mut robot = Robot::new(session, GoView::default(), settings);
    robot.write("h");
    robot.finish_work();
    robot.expect("Try a pass");
    robot.driver.paste("(;KM[6.5]RE[W+R];B[ba];W[aa];B[ab];W[pp])".to_owned());
    robot.finish_work();
    robot.expect("Moves: 4");
    for key in ["a", "v"] {
        robot.write(key);
        robot.finish_work();
        robot.expect("can be judged only on boards up to 9x9");
    }
    robot.write("h");
    robot.expect("The computer plays a counted game up to 9x9");
}
