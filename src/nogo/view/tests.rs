//! Plays the window through its events, with a made-up clock and the real worker.

use super::*;
use crate::collection::Source;
use crate::game_log::GameLog;
use crate::game_log::tests::Notebook;
use crate::gfx::Point;
use crate::keep::Fields;
use crate::nogo::opponent::Level;
use crate::nogo::rules::{Board, Game, Stone};
use crate::nogo::session::AtariGo;
use crate::nogo::{Player, Strength, save_file, sgf};
use crate::session::{Match, run_out};
use crate::ui::shell::robot::{Robot, two_seats};
use crate::ui::{Event, Key};
use std::path::Path;
use std::time::Instant;

/// The middle of the board in the default window.
pub(super) const MIDDLE: Point = Point::new(310, 358);

fn session(
    folder: &Path,
    (game, players): (Game, [Player; 2]),
    log: &Notebook,
) -> (GoMatch, Settings) {
    let strength = Strength { level: Level::Two, milliseconds: 60_000 };
    let source = Source::read(&Fields::default().with("file", folder.join("game.sgf").display()));
    let settings = Settings { players, strength, ..Settings::default() };
    let log = GameLog::to(log.clone());
    (
        Match::new(
            AtariGo::new(settings),
            sgf::new_record(&game, players),
            source,
            1,
            log,
            Instant::now(),
        ),
        settings,
    )
}

fn start_in(folder: &Path, game: (Game, [Player; 2])) -> (Robot, Notebook) {
    let log = Notebook::default();
    let (session, settings) = session(folder, game, &log);
    (Robot::new(session, GoView::default(), settings), log)
}

fn board(side: usize) -> Game {
    Game::new(Board::new(side, side).unwrap(), Stone::Black).unwrap()
}

/// A saved game with slashes for line ends.
fn resume(saved: &str) -> (Robot, Notebook) {
    start_in(Path::new("/nowhere"), save_file::read(&saved.replace('/', "\n")).unwrap())
}

pub(super) fn empty(side: usize, players: [Player; 2]) -> (Robot, Notebook) {
    start_in(Path::new("/nowhere"), (board(side), players))
}

#[test]
fn the_cursor_starts_in_the_centre_and_undo_takes_back_the_reply_too() {
    let (mut robot, log) = empty(9, [Player::Human, Player::Engine]);
    robot.press(&[Key::SPACE, Key::Left, Key::SPACE]);
    robot.finish_work();
    assert_eq!((log.lines()[1].as_str(), log.lines().len()), ("move 1 side=0 player=h at=4,4", 3));
    robot.click_at(MIDDLE);
    robot.expect("That place is taken.");
    robot.click("Undo");
    robot.choose("Play", "Redo");
    assert_eq!(log.lines()[3..], ["goto ply=0", "goto ply=2"]);
}

#[test]
fn a_self_capture_is_asked_about_first() {
    let (mut robot, log) = resume("5 5 h h 0/...../..X../.X.X./..X../.....");
    robot.click_at(MIDDLE);
    robot.click("Cancel");
    assert_eq!(log.lines().len(), 1);
    robot.click_at(MIDDLE);
    robot.click("Play it");
    robot.expect("White wins. Black took its own last liberty.");
    assert_eq!(log.last(), "end moves=1 winner=X");
}

#[test]
fn each_aid_can_be_switched_off_and_a_hint_finds_the_capture() {
    let (mut robot, _) = resume("5 5 h h X/X0.../...../...../...../.....");
    robot.click_at(MIDDLE);
    robot.expect("You can capture!");
    let board = |robot: &mut Robot| {
        let pixels = robot.frame().compose();
        (50..660).flat_map(|y| pixels.row(y)[..600].to_vec()).collect::<Vec<_>>()
    };
    for aid in ["The last move", "Liberties", "Atari warnings"] {
        let before = board(&mut robot);
        robot.choose("View", aid);
        assert!(board(&mut robot) != before, "{aid}");
    }
    robot.click("Hint");
    robot.finish_work();
    robot.expect("Try the ring at A4.");
}

#[test]
fn new_game_sets_the_size_the_start_and_the_players() {
    let (mut robot, log) = empty(9, [Player::Human; 2]);
    robot.click("New game");
    robot.click("More options");
    robot.press(&[Key::Tab, Key::Tab]);
    robot.write("3");
    robot.expect("Rows must be a number from 4 to 1000.");
    robot.write("0");
    robot.expect("30 × 9");
    robot.pick("Opening", "Crosscut");
    robot.pick("White", "The original's computer");
    let weakest = robot.find("Gentle").origin() - Point::new(-2, 15);
    robot.click_at(weakest);
    while !robot.text().contains("Level 4 Gentle") {
        assert!(!robot.text().contains("Level 5 Gentle"));
        robot.press(&[Key::Right]);
    }
    robot.click("Start");
    assert_eq!(log.last(), "game seed=2 height=30 width=9 stones=4 players=h,c level=4 time=60000");
}

#[test]
fn games_are_saved_and_opened_in_both_formats() {
    let folder = tempfile::tempdir().unwrap();
    let (mut robot, log) = start_in(
        folder.path(),
        (Game::new(Board::crosscut(5, 6).unwrap(), Stone::Black).unwrap(), [Player::Human; 2]),
    );
    robot.press(&[Key::Down, Key::SPACE]);
    for (name, moves) in [("a.sgf", "Moves: 1"), ("b.nogo", "Moves: 0")] {
        for command in ["Save as", "Open"] {
            robot.choose("File", command);
            robot.write(name);
            robot.press(&[Key::Enter]);
        }
        assert!(log.last().contains("height=5 width=6 stones=5 players=h,h"), "{}", log.last());
        robot.expect(&format!("{moves} White to move"));
    }
}

#[test]
fn a_game_of_a_collection_is_chosen_and_saved_among_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club.sgf");
    let first = "(;SZ[5]PB[Ann];B[aa]C[hm])\n";
    std::fs::write(&file, format!("{first}(;SZ[7];B[bb]) the end")).unwrap();
    let (mut robot, _) = start_in(folder.path(), (board(5), [Player::Human; 2]));
    robot.press(&[Key::Control('o'), Key::Down, Key::Down, Key::Enter]);
    robot.expect("1 Ann");
    robot.press(&[Key::Down, Key::Enter, Key::SPACE, Key::Control('s')]);
    let saved = std::fs::read_to_string(file).unwrap();
    assert!(saved.starts_with(first) && saved.ends_with(";B[bb];W[dd]) the end"), "{saved}");
}

#[test]
fn the_largest_board_is_panned_zoomed_and_drawn_only_in_view() {
    let (mut robot, log) = empty(1000, [Player::Human; 2]);
    for event in [
        Event::Pressed(MIDDLE),
        Event::PointerMoved(MIDDLE + Point::new(-285, -135)),
        Event::Released(MIDDLE),
    ] {
        robot.send(event);
    }
    robot.send(Event::Wheel(MIDDLE, 1));
    robot.click_at(MIDDLE);
    assert_eq!(log.lines()[1..], ["move 1 side=0 player=h at=504,509"]);
    robot.write("--------");
    assert!(robot.frame().items().len() < 500);
}

#[test]
fn computers_play_whole_games_with_no_window() {
    for (side, player, end) in
        [(1000, Player::Original, "end moves=212637 "), (5, Player::Engine, "end ")]
    {
        let log = Notebook::default();
        run_out(&mut session(Path::new(""), (board(side), [player; 2]), &log).0);
        assert!(log.last().starts_with(end));
    }
}

#[test]
fn two_views_show_one_game_and_each_moves_for_its_own_side() {
    let (session, settings) =
        session(Path::new(""), (board(9), [Player::Human; 2]), &Notebook::default());
    let [mut black, mut white] = two_seats(session, GoView::default, settings);
    white.click_at(MIDDLE);
    white.expect("It is another player's move.");
    black.click_at(MIDDLE);
    white.expect("Moves: 1 Your move, with White.");
}

#[test]
fn stones_are_set_up_and_marks_are_made() {
    let (mut robot, log) = empty(5, [Player::Human, Player::Engine]);
    robot.driver.paste("(;SZ[5];B[aa]LB[bb:x]XY[kept])".to_owned());
    robot.write("e x");
    robot.press(&[Key::Tab; 10]);
    robot.press(&[Key::SPACE, Key::ControlRight, Key::SPACE, Key::Escape, Key::SPACE]);
    robot.finish_work();
    let written = robot.copy(Key::Control('c')).replace('\n', "");
    assert!(written.ends_with(";B[aa]XY[kept]LB[bb:x];AB[cc]PL[B]SQ[dc];B[dc])"), "{written}");
    assert_eq!(log.last(), "move 2 side=0 player=h at=2,3");
}

#[test]
fn review_and_analysis_find_the_stone_that_was_not_saved() {
    let (mut robot, _) = empty(5, [Player::Human; 2]);
    robot.driver.paste("(;SZ[5]AB[cb][bc][dc]AW[cc][bd][dd];W[ae];B[cd])".to_owned());
    robot.write("v");
    robot.finish_work();
    robot.expect("White lost it at move 1, with A1. Better was C2.");
    let written = robot.copy(Key::Control('c')).replace('\n', "");
    assert!(written.contains("(;W[ae]BM[2]XE[mark];B[cd])(;W[cd]XE[line]"), "{written}");
    robot.click("1. A1??");
    robot.write("a");
    robot.finish_work();
    robot.expect("Depth 1 Black wins by force C2");
}

#[test]
fn a_lost_game_goes_back_to_its_last_chance_and_says_so() {
    for is_by_menu in [false, true] {
        let (mut robot, _) = resume("5 5 h h X/...../..0../.0X0./.X.X./.....");
        robot.press(&[Key::Up, Key::Up, Key::SPACE, Key::Down, Key::Down, Key::Down, Key::SPACE]);
        if is_by_menu {
            robot.choose("Study", "Why did I lose?");
        } else {
            robot.click("Why did I lose?");
        }
        robot.finish_work();
        robot.expect("Your stone at C3 was in atari at move 1.");
        robot.expect("C2 would");
        robot.click("The deeper cause");
        robot.finish_work();
        robot.expect("Move 1 was your last chance. Try the ring at C2");
    }
}

#[test]
fn a_resignation_is_recorded() {
    let (mut robot, _) = empty(9, [Player::Human, Player::Engine]);
    robot.choose("Play", "Resign");
    robot.click("Resign");
    assert!(robot.copy(Key::Control('c')).contains("RE[W+R]"));
}
