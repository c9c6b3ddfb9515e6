//! Plays the window through its events, with a made-up clock and the real worker.

use super::*;
use crate::clocks::TimeControl;
use crate::collection::Source;
use crate::damas::pdn::new_record;
use crate::damas::rules::Rules;
use crate::damas::search::Level;
use crate::damas::session::Checkers;
use crate::damas::settings::{Player, Players, Preferences};
use crate::game_log::GameLog;
use crate::game_log::tests::Notebook;
use crate::gfx::Point;
use crate::keep::Fields;
use crate::session::{Match, run_out};
use crate::side::Side;
use crate::ui::shell::robot::{Robot, two_seats};
use crate::ui::{Button, Event, Program};
use std::path::Path;

pub(super) const PEOPLE: [Player; 2] = [Player::Human; 2];
pub(super) const USUAL: [Player; 2] = [Player::Human, Player::Computer];
/// The board's part of the default window.
const VIEW: (Point, Size) = (Point::new(0, 48), Size::new(880, 620));

pub(super) fn session(folder: &Path, fen: &str, players: Players, log: &Notebook) -> CheckersMatch {
    let game = Checkers::new(players, Default::default());
    let source = Source::read(&Fields::default().with("file", folder.join("game.pdn").display()));
    Match::new(
        game,
        new_record(fen.parse().unwrap()),
        source,
        1,
        GameLog::to(log.clone()),
        Instant::now(),
    )
}

pub(super) fn view() -> CheckersView {
    CheckersView::new(Model::built_in(), None, true)
}

pub(super) fn start_in(
    folder: &Path,
    fen: &str,
    sides: [Player; 2],
    level: Level,
) -> (Robot, Notebook) {
    let log = Notebook::default();
    let players = Players { sides, level, milliseconds: 3_600_000, clock: TimeControl::default() };
    (Robot::new(session(folder, fen, players, &log), view(), Preferences::default()), log)
}

pub(super) fn start(fen: &str, sides: [Player; 2]) -> (Robot, Notebook) {
    start_in(Path::new("/nowhere"), fen, sides, Level::Easy)
}

pub(super) fn moves(log: &Notebook) -> Vec<String> {
    log.lines().iter().filter_map(|line| Some(line.split_once(" move=")?.1.to_owned())).collect()
}

pub(super) fn enter(robot: &mut Robot<impl Program>, moves: &str) {
    for text in moves.split(' ') {
        robot.write(text);
        robot.press(&[Key::Enter]);
    }
}

fn pixel(number: u32) -> Point {
    let centre = scene::centre_of(Rules::English.numbered(number).unwrap());
    let at = Orbit::behind(Side::Black).camera(VIEW.1, Rules::English).pixel(centre).unwrap();
    VIEW.0 + Point::new(at.x as i32, at.y as i32)
}

#[test]
fn moves_are_clicked_dragged_steered_and_typed() {
    let (mut robot, log) = start("start", PEOPLE);
    robot.click_at(pixel(9));
    robot.click_at(pixel(13));
    for event in
        [Event::Pressed(pixel(24)), Event::PointerMoved(pixel(20)), Event::Released(pixel(20))]
    {
        robot.send(event);
    }
    robot.press(&[Key::SPACE, Key::Up, Key::Right, Key::SPACE, Key::Tab, Key::Tab]);
    robot.write("22-19");
    robot.press(&[Key::Backspace, Key::Char('8'), Key::Enter]);
    assert_eq!(moves(&log), ["9-13", "24-20", "11-15", "22-18"]);
    enter(&mut robot, "10-14");
    robot.expect("10-14 is illegal: Black must capture, with 15x22.");
}

#[test]
fn two_routes_to_one_square_are_told_apart_by_their_landings() {
    let (mut robot, log) = start("B:W6,7,14,15:B2", PEOPLE);
    robot.click_at(pixel(2));
    robot.click_at(pixel(18));
    robot.expect("More than one way");
    robot.click_at(pixel(9));
    robot.press(&[Key::Escape]);
    for square in [2, 11, 18] {
        robot.wait(1000);
        robot.click_at(pixel(square));
    }
    assert_eq!(moves(&log), ["2x11x18"]);
}

#[test]
fn the_computer_answers_and_moves_typed_ahead_wait_for_it() {
    let (mut robot, log) = start("B:W21:B4", USUAL);
    enter(&mut robot, "4-8 8-12");
    robot.finish_work();
    assert_eq!(moves(&log)[..3], ["4-8", "21-17", "8-12"]);
    robot.click("Undo");
    robot.click("Undo");
    robot.choose("Play", "Redo");
    robot.click("1. 4-8");
    robot.finish_work();
    assert_eq!(log.lines()[5..], [2, 0, 2, 1].map(|ply| format!("goto ply={ply}")));
    robot.expect("White to move. Redo goes on");
}

#[test]
fn a_long_think_is_cut_short_by_move_now_undo_and_new_game() {
    let (mut robot, log) = start_in(Path::new("/nowhere"), "start", USUAL, Level::Master);
    let think = |robot: &mut Robot| {
        robot.press(&[Key::Home]);
        enter(robot, "11-15");
        robot.wait(5000);
        robot.expect("White is thinking");
        log.lines().len()
    };
    let lines = think(&mut robot);
    robot.choose("Play", "Move now");
    assert!(log.lines()[lines].starts_with("move 2 side=white player=computer"));
    for keys in [&[Key::Char('u')][..], &[Key::Control('n'), Key::Enter]] {
        let lines = think(&mut robot);
        robot.press(keys);
        robot.finish_work();
        assert_eq!(log.lines().len(), lines + 1);
        robot.expect("Black to move.");
    }
}

#[test]
fn a_hint_names_a_move_and_does_not_play_it() {
    let (mut robot, log) = start("B:W26,32:B22,1", USUAL);
    robot.click("Hint");
    robot.finish_work();
    robot.expect("Try 22x31.");
    assert!(moves(&log).is_empty());
}

#[test]
fn a_game_ends_with_its_result() {
    let (mut robot, log) = start("B:W26:B22", USUAL);
    enter(&mut robot, "22x31");
    robot.finish_work();
    robot.expect("White has no pieces left. You win!");
    assert_eq!(log.last(), "end result=1-0 reason=no-move");
}

#[test]
fn computers_play_a_whole_game_with_no_window() {
    let log = Notebook::default();
    let sides = [Player::Computer; 2];
    run_out(&mut session(
        Path::new(""),
        "start",
        Players { sides, level: Level::Easy, milliseconds: 1, clock: TimeControl::default() },
        &log,
    ));
    assert!(log.last().starts_with("end result=") && moves(&log).len() > 20);
}

#[test]
fn two_views_show_one_game_and_each_moves_for_its_own_side() {
    let log = Notebook::default();
    let players = Players {
        sides: PEOPLE,
        level: Level::Easy,
        milliseconds: 1,
        clock: TimeControl::default(),
    };
    let session = session(Path::new(""), "start", players, &log);
    let [mut black, mut white] = two_seats(session, view, Preferences::default());
    assert!(black.frame().compose() != white.frame().compose());
    enter(&mut white, "11-15");
    white.expect("It is another player's move.");
    enter(&mut black, "11-15");
    white.expect("Last move: 11-15 Your move, with White.");
    enter(&mut white, "22-18");
    black.expect("Black to move, and must capture.");
}

#[test]
fn dialogs_set_the_seats_and_the_position() {
    let (mut robot, log) = start("start", USUAL);
    robot.click("Settings");
    robot.press(&[Key::Tab, Key::Left, Key::Tab, Key::Right, Key::Right]);
    robot.expect("Hard");
    robot.click("OK");
    assert_eq!(log.last(), "settings black=human white=human level=hard time=3600000");
    robot.click("New game");
    assert!(!robot.text().contains("Position"));
    robot.click("More options");
    robot.press(&[Key::Tab; 4]);
    robot.write("W:W9:B9");
    robot.expect("Square 9 is given twice.");
    robot.press(&[Key::Backspace, Key::Char('1'), Key::Enter]);
    assert!(log.last().starts_with("game seed=2 ") && log.last().ends_with("fen=W:W9:B1"));
}

#[test]
fn a_usual_clock_is_picked_and_play_again_swaps_the_colours() {
    let (mut robot, log) = start("start", USUAL);
    robot.expect("You");
    robot.click("New game");
    robot.pick("Clock", "5 min, and 3 s a move");
    robot.click("Start");
    robot.expect("5:00 5:00");
    robot.choose("Play", "Resign");
    robot.click("Resign");
    robot.click("Play again");
    assert!(log.last().contains("black=computer white=human"), "{}", log.last());
}

#[test]
fn the_search_grid_shows_only_where_a_computer_plays() {
    start("start", USUAL).0.expect("Search");
    assert!(!start("start", PEOPLE).0.text().contains("Search"));
}

#[test]
fn a_game_is_saved_updated_and_opened() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("club")).unwrap();
    let saved = || std::fs::read_to_string(folder.path().join("club/mine.pdn")).unwrap();
    let (mut robot, log) = start_in(folder.path(), "start", PEOPLE, Level::Easy);
    enter(&mut robot, "11-15");
    robot.choose("File", "Save");
    robot.click("club");
    robot.send(Event::Key { key: Key::Tab, shift: true });
    enter(&mut robot, "mine");
    assert!(saved().ends_with("\n1. 11-15 *\n\n"), "{}", saved());

    enter(&mut robot, "22-18");
    robot.choose("File", "Save");
    assert!(saved().ends_with("\n1. 11-15 22-18 *\n\n"), "{}", saved());
    robot.choose("File", "Open");
    enter(&mut robot, "lost");
    robot.expect("No such file");
    robot.click("mine.pdn");
    robot.press(&[Key::Enter]);
    assert_eq!((robot.dialog(), log.last().as_str()), (None, "load moves=11-15,22-18"));
}

#[test]
fn a_game_of_a_collection_is_saved_among_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club.pdn");
    let [first, last] =
        ["Club games\r\n[Black \"Ann\"] 1. 9-13 {bold} *\r\n", "\r\n[Black \"Cy\"] 1. 11-19 *"];
    std::fs::write(&file, format!("{first}[Black \"Bob\"] 1. 9-14 *{last}")).unwrap();
    let (mut robot, _) = start_in(folder.path(), "start", PEOPLE, Level::Easy);
    let mut play_on = |game: &str| {
        robot.choose("File", "Open");
        enter(&mut robot, &format!("club {game} 22-18"));
        robot.press(&[Key::Control('s')]);
        assert_eq!(robot.dialog(), None);
        std::fs::read_to_string(&file).unwrap()
    };
    let updated = play_on("bob");
    assert!(
        updated.starts_with(first) && updated.ends_with(&format!("\r\n1. 9-14 22-18 *{last}")),
        "{updated}"
    );
    let added = play_on("ann");
    assert!(
        added.contains("9-13 {bold} 22-18 *") && added.ends_with(&updated[first.len()..]),
        "{added}"
    );
}

#[test]
fn a_double_click_enters_one_folder() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("outer/inner")).unwrap();
    std::fs::write(folder.path().join("game.pdn"), "1. 9-14 *").unwrap();
    let (mut robot, _) = start_in(folder.path(), "start", PEOPLE, Level::Easy);
    robot.press(&[Key::Control('s')]);
    let outer = robot.find("outer").centre();
    robot.double_click_at(outer);
    robot.expect("inner");
}

#[test]
fn one_bad_game_in_a_file_leaves_the_others_to_choose() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("two.pdn"),
        "[Black \"Ann\"]\n1. 11-19 *\n[White \"Bob\"]\n1. 9-14 0-1",
    )
    .unwrap();
    let (mut robot, log) = start_in(folder.path(), "start", USUAL, Level::Easy);
    robot.press(&[Key::Control('o'), Key::Down, Key::Down, Key::Enter, Key::Enter]);
    robot.expect("Line 2: game 1: move 1. 11-19 is illegal");
    robot.click("Bob");
    robot.click("Open");
    robot.finish_work();
    robot.expect("The game ended here, 0-1.");
    assert_eq!(log.last(), "load moves=9-14");
}

#[test]
fn the_view_turns_and_comes_back() {
    let (mut robot, _) = start("start", PEOPLE);
    let first = robot.frame().compose();
    let corner = VIEW.0 + Point::new(5, 5);
    let drag = |press: fn(Point) -> Event, at: Point| {
        vec![
            press(at),
            Event::PointerMoved(at + Point::new(60, 9)),
            Event::Released(corner),
            Event::PointerLeft,
        ]
    };
    let key = |key: Key, shift: bool| vec![Event::Key { key, shift }];
    let by_pointer = [
        drag(Event::Pressed, corner),
        drag(|at| Event::Grabbed(at, Button::Right), pixel(11)),
        vec![Event::Wheel(corner, 1)],
    ];
    let by_key = [Key::Char('t'), Key::Char('f'), Key::Char('-')].map(|letter| key(letter, false));
    for events in by_pointer.into_iter().chain(by_key).chain([key(Key::Left, true)]) {
        for &event in events.iter() {
            robot.send(event);
        }
        assert!(robot.frame().compose() != first, "{events:?}");
        robot.write("r");
        assert!(robot.frame().compose() == first, "{events:?}");
    }
}

#[test]
fn analysis_gives_the_best_line_and_then_rests() {
    let (mut robot, _) = start("B:W18,26:B14,1", PEOPLE);
    robot.choose("Study", "Analysis");
    robot.finish_work();
    robot.expect("Black wins in 1 move");
    robot.expect("14x30");
    enter(&mut robot, "14x23x30");
    robot.finish_work();
    robot.expect("Black has won");
}

#[test]
fn a_review_names_the_move_that_lost_and_shows_a_better_one() {
    let (mut robot, log) = start("W:WK23:BK14", PEOPLE);
    enter(&mut robot, "23-18 14x23");
    robot.choose("Study", "Review");
    robot.finish_work();
    robot.expect("White lost it at move 1, with 23-18. Better was 23-");
    robot.click("Show me");
    robot.expect("Try 23-");
    assert_eq!(log.last(), "goto ply=0");
    enter(&mut robot, "23-27");
    robot.expect("1. … 23-18?? Engine 1… 23-");
    robot.expect("1… 23-27");
}

#[test]
fn typing_narrows_the_list_of_games() {
    let folder = tempfile::tempdir().unwrap();
    let text = "[Black \"Ann\"] 1. 9-13 *\n[Black \"Bob\"] 1. 9-14 *\n[Black \"Bea\"] 1. 11-15 *";
    std::fs::write(folder.path().join("club.pdn"), text).unwrap();
    let (mut robot, log) = start_in(folder.path(), "start", PEOPLE, Level::Easy);
    robot.choose("File", "Open");
    enter(&mut robot, "club");
    enter(&mut robot, "Bz");
    robot.expect("No game has these words.");
    robot.press(&[Key::Backspace]);
    robot.expect("2 games with b_");
    robot.press(&[Key::Down, Key::Enter]);
    assert_eq!(log.last(), "load moves=11-15");
}
