//! The study table, the clocks and the ways to end a game, through the window.

use super::tests::{PEOPLE, USUAL, enter, moves, session, start, start_in, view};
use crate::damas::search::Level;
use crate::damas::session::SLIDE_TIME;
use crate::damas::settings::{Players, Preferences};
use crate::game_log::tests::Notebook;
use crate::gfx::Point;
use crate::ui::shell::robot::{Robot, two_seats};
use crate::ui::{Button, Event, Key, Program};
use std::fs;
use std::path::Path;
use std::time::Duration;

const CLUB: &str = "[Black \"Cy\"][Date \"1999\"] 1. 11-15 23-19 2. 8-11 1-0\n[Black \"Ann\"][Date \"2001\"] 1. 11-15 22-18 0-1\n[Black \"Bob\"][Date \"1950\"] 1. 9-14 *\n[Black \"Di\"] 1. 11-15 23-19 1/2-1/2\n";

/// The record after its tags, on one line.
fn written(robot: &mut Robot) -> String {
    robot.copy(Key::Control('c')).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn open(robot: &mut Robot, name: &str) {
    robot.press(&[Key::Control('o')]);
    enter(robot, name);
}

#[test]
fn a_move_in_the_past_is_a_variation_that_can_be_promoted_deleted_and_brought_back() {
    let (mut robot, _) = start("start", USUAL);
    robot.choose("Study", "Study mode");
    enter(&mut robot, "11-15 23-19 8-11");
    robot.click("1. 11-15");
    enter(&mut robot, "22-18");
    robot.finish_work();
    let branched = "1. 11-15 23-19 (1... 22-18) 2. 8-11 *";
    assert_eq!(written(&mut robot), branched);
    robot.click("Promote");
    assert_eq!(written(&mut robot), "1. 11-15 22-18 (1... 23-19 2. 8-11) *");
    robot.click("Delete");
    assert_eq!(written(&mut robot), "1. 11-15 23-19 2. 8-11 *");
    robot.write("uz");
    assert_eq!(written(&mut robot), branched);
}

#[test]
fn keys_lead_to_the_note_and_to_find() {
    let (mut robot, _) = start("start", USUAL);
    robot.driver.paste("1. 11-15 *".to_owned());
    robot.press(&[Key::Control('f')]);
    assert!(!robot.text().contains("A note on this move"));
    robot.press(&[Key::Control('e')]);
    robot.write("Old Faithful");
    robot.press(&[Key::Escape]);
    assert_eq!(written(&mut robot), "1. 11-15 {Old Faithful} *");
}

#[test]
fn undo_in_a_note_takes_back_only_that_notes_text() {
    let (mut robot, _) = start("start", USUAL);
    robot.driver.paste("1. 11-15 {First} 23-19 {Second} *".to_owned());
    robot.click("23-19");
    robot.press(&[Key::Control('e'), Key::Control('a'), Key::Char('x')]);
    robot.press(&[Key::Control('z'); 3]);
    robot.expect("Second");
    robot.press(&[Key::Control('y')]);
    robot.click("1. 11-15");
    robot.press(&[Key::Control('e'), Key::Control('z'), Key::Escape]);
    assert_eq!(written(&mut robot), "1. 11-15 {First} 23-19 {x} *");
    robot.click("23-19");
    robot.press(&[Key::Control('e'), Key::Control('z'), Key::Escape]);
    assert_eq!(written(&mut robot), "1. 11-15 {First} 23-19 {Second} *");
}

#[test]
fn the_arrows_and_the_wheel_go_through_moves_and_variations() {
    let (mut robot, _) = start("start", USUAL);
    let game =
        "1. 11-15 {a} 23-19 {b} (1... 22-18 {c} 2. 15x22 {d}) (1... 24-20 {e}) 2. 8-11 {f} *";
    robot.driver.paste(game.to_owned());
    // The field's text is the last before the status line, and only it can be found twice.
    let is_at = |robot: &mut Robot, note: &str| {
        robot.frame().texts.iter().filter(|(text, _)| text == note).count() == 2
    };
    for (key, note) in [
        (Key::Left, "b"),
        (Key::Down, "c"),
        (Key::Right, "d"),
        (Key::Down, "e"),
        (Key::Down, "e"),
        (Key::Up, "c"),
        (Key::Left, "a"),
        (Key::ControlRight, "a"),
        (Key::ControlDown, "a"),
        (Key::Right, "b"),
    ] {
        robot.press(&[key]);
        assert!(is_at(&mut robot, note), "{key:?} to {note}");
    }
    let list = robot.find("1. 11-15").centre();
    robot.send(Event::Wheel(list, 1));
    assert!(is_at(&mut robot, "f"));
}

#[test]
fn notes_and_signs_stand_in_the_list() {
    let (mut robot, _) = start("start", USUAL);
    let game = "{Intro} 1. 11-15 $1 $16 {Old\nFaithful} ({Also good:} 1. 9-14 22-18) 23-19 *";
    robot.driver.paste(game.to_owned());
    robot.expect("Intro 1. 11-15! ± Old Faithful Also good: 1. 9-14 22-18 1. … 23-19");
    robot.click("Old Faithful");
    robot.click("?");
    assert!(written(&mut robot).contains("11-15? $16 {Old"));
}

#[test]
fn a_long_list_follows_the_cursor() {
    let (mut robot, _) = start("start", USUAL);
    let note = "word ".repeat(300);
    robot.driver.paste(format!("1. 11-15 {{{note}}} 23-19 {{{note}}} 2. 8-11 {{{note}}} 22-17 *"));
    for label in ["22-17", "2. 8-11", "23-19", "1. 11-15"] {
        robot.find(label);
        robot.press(&[Key::Left]);
    }
    assert!(!robot.text().contains("23-19"));
}

#[test]
fn arrows_and_circles_are_drawn_and_taken_off() {
    let (mut robot, _) = start("start", PEOPLE);
    robot.write("sd");
    let [eleven, fifteen] = [Point::new(250, 463), Point::new(320, 393)];
    let stroke = |robot: &mut Robot, from: Point, to: Point| {
        robot.send(Event::Grabbed(from, Button::Right));
        robot.send(Event::PointerMoved(to));
        robot.send(Event::Released(to));
        written(robot)
    };
    assert_eq!(stroke(&mut robot, eleven, fifteen), "{[%cal G1115]} *");
    assert_eq!(stroke(&mut robot, fifteen, fifteen), "{[%csl G15][%cal G1115]} *");
    assert_eq!(stroke(&mut robot, eleven, fifteen), "{[%csl G15]} *");
    let shift_and_space = Event::Key { key: Key::SPACE, shift: true };
    robot.send(shift_and_space);
    robot.press(&[Key::ControlUp, Key::ControlRight]);
    robot.send(shift_and_space);
    assert_eq!(written(&mut robot), "{[%csl G15][%cal G1115]} *");
}

#[test]
fn the_engines_lines_stay_apart_and_are_taken_out() {
    let kept = include_str!("../../../tests/kept/drawn-1.pdn");
    let (mut robot, _) = start("start", USUAL);
    robot.driver.paste(kept.to_owned());
    let whole = written(&mut robot);
    assert_eq!(whole, kept.split_once("\n\n").unwrap().1.trim().replace('\n', " "));
    robot.expect("1. 9-13? Weak. Engine 1. 11-15 23-19");
    robot.choose("Study", "Remove the review");
    assert_eq!(written(&mut robot), "{[%csl R05]} 1. 9-13 {Weak. [%cal G1115,B2218]} 22-18 *");
    robot.write("z");
    assert_eq!(written(&mut robot), whole);
    robot.press(&[Key::Home]);
    enter(&mut robot, "11-15");
    assert!(written(&mut robot).ends_with("23-19) (1. 11-15) 22-18 *"));
}

#[test]
fn a_pasted_game_is_seen_from_the_side_that_moves_first() {
    let (mut robot, _) = start("start", USUAL);
    robot.write("d");
    robot.driver.paste("[FEN \"W:W22:B1\"] *".to_owned());
    robot.click_at(Point::new(250, 463));
    robot.click_at(Point::new(320, 393));
    assert_eq!(written(&mut robot), "1... 22-18 *");
}

#[test]
fn notes_and_details_survive_a_kill() {
    let (mut robot, log) = start("start", USUAL);
    robot.driver.paste("1. 11-15 23-19 (1... 22-18 2. 15x22) *".to_owned());
    robot.click("1… 22-18");
    robot.click("!?");
    robot.click("A note on this move");
    enter(&mut robot, "Quit}9");
    robot.driver.paste("p.12".to_owned());
    robot.click("Details");
    robot.click("Draw");
    robot.send(Event::Key { key: Key::Tab, shift: true });
    robot.write("1999");
    robot.press(&[Key::Escape]);
    let kept = robot.driver.program.game.documents().1.unwrap();
    let whole = robot.copy(Key::Control('c'));
    assert!(
        whole.contains("[Date \"1999\"]")
            && whole.contains("22-18!? {Quit｝\u{2060}9\np.12} 2. 15x22) 1/2-1/2"),
        "{whole}"
    );
    assert!(moves(&log).is_empty());

    let (mut next, _) = start("start", USUAL);
    next.driver.program.game.resume(&kept.to_string().parse().unwrap()).unwrap();
    assert_eq!(next.copy(Key::Control('c')), whole);
    next.expect("Quit}9 p.12");
}

#[test]
fn playing_on_from_a_finished_game_keeps_its_moves_names_and_result() {
    let (mut robot, _) = start("start", USUAL);
    robot.driver.paste("[White \"Ida\"] 1. 11-15 23-19 1-0".to_owned());
    robot.write("s");
    enter(&mut robot, "8-11");
    robot.finish_work();
    assert!(written(&mut robot).starts_with("1. 11-15 23-19 (1... 23-19 2. 8-11 2"));
    assert!(robot.copy(Key::Control('c')).contains("[White \"Ida\"]\n[Result \"1-0\"]"));
}

#[test]
fn a_review_adds_the_better_line_once_and_the_same_each_time() {
    let reviewed = |times: usize| {
        let (mut robot, _) = start("start", USUAL);
        robot.driver.paste("[FEN \"W:WK23,K31:BK14,K1\"] 1... 23-18 2. 14x23 0-0".to_owned());
        for _ in 0..times {
            robot.write("v");
            robot.finish_work();
            robot.write("v");
        }
        written(&mut robot)
    };
    let once = reviewed(1);
    assert!(
        once.starts_with("1... 23-18?? {[%engine mark]} (1... ") && once == reviewed(2),
        "{once}"
    );
}

#[test]
fn a_position_is_set_up_copied_pasted_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let (mut robot, _) = start_in(folder.path(), "start", USUAL, Level::Easy);
    robot.write("e");
    robot.click("Clear");
    robot.expect("Each side needs a piece.");
    robot.press(&[Key::SPACE]);
    robot.click("White king");
    robot.click("White");
    robot.click_at(Point::new(100, 50));
    robot.click("OK");
    assert_eq!(robot.copy(Key::Char('c')), "W:WK32:B15");
    robot.driver.paste("B:W9:B9".to_owned());
    robot.expect("square 9 is given twice");
    robot.driver.paste(" [FEN \"B:W9:B1\"]\n".to_owned());
    assert_eq!(robot.copy(Key::Char('c')), "B:W9:B1");
    let file = folder.path().join("position.png");
    robot.press(&[Key::Control('p'), Key::Enter]);
    assert!(fs::read(&file).unwrap().starts_with(b"\x89PNG"));
    fs::write(&file, "mine").unwrap();
    robot.press(&[Key::Control('p'), Key::Enter, Key::Enter, Key::Escape]);
    assert_eq!((robot.dialog(), fs::read(&file).unwrap()), (None, b"mine".to_vec()));
}

#[test]
fn a_collection_is_sorted_stepped_through_and_searched_for_the_position() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("club.pdn"), CLUB).unwrap();
    let (mut robot, log) = start_in(folder.path(), "start", PEOPLE, Level::Easy);
    open(&mut robot, "club");
    robot.click("Date");
    robot.click("Bob");
    robot.click("Open");
    robot.write("]");
    assert_eq!(log.last(), "load moves=11-15,23-19,8-11");
    robot.click("1. 11-15");
    robot.click("Find");
    robot.finish_work();
    robot.expect("In 3 of 4 games");
    robot.expect("23-19 2 25% 0 1 1 22-18 1 100% 1 0 0");
    robot.click("Ann");
    robot.click("22-18");
    robot.expect("In 1 of 4 games");
    assert_eq!(written(&mut robot), "1. 11-15 22-18 0-1");
}

#[test]
fn open_asks_for_the_encoding_and_save_keeps_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old.pdn");
    fs::write(&file, b"[Black \"Dvo\xf8\xe1k\"] 1. 9-14 *").unwrap();
    let (mut robot, _) = start_in(folder.path(), "start", PEOPLE, Level::Easy);
    open(&mut robot, "old");
    robot.expect("not UTF-8");
    robot.press(&[Key::Down, Key::Enter]);
    robot.expect("Dvořák");
    enter(&mut robot, "22-18");
    robot.press(&[Key::Control('s')]);
    let saved = fs::read(&file).unwrap();
    assert!(saved.starts_with(b"[Black \"Dvo\xf8\xe1k\"]") && saved.ends_with(b"22-18 *"));
}

#[test]
fn my_games_are_stepped_through_and_searched_for_the_position() {
    let (mut robot, log) = start("start", PEOPLE);
    enter(&mut robot, "11-15 23-19");
    robot.write("u");
    robot.choose("Play", "Resign");
    robot.click("Resign");
    robot.expect("White has resigned.");
    assert_eq!(log.last(), "end result=1-0 reason=resignation");
    robot.press(&[Key::Control('n'), Key::Enter, Key::Char('s')]);
    enter(&mut robot, "9-14");
    robot.press(&[Key::Control('n'), Key::Enter]);
    robot.expect("waits in My games");
    robot.choose("File", "My games");
    robot.click("Look at it");
    assert_eq!(written(&mut robot), "1. 9-14 *");
    robot.write("]");
    assert_eq!(written(&mut robot), "1. 11-15 (1. 11-15 23-19) 1-0");
    robot.press(&[Key::Control('f')]);
    robot.finish_work();
    robot.expect("In 1 of 2 games");
}

#[test]
fn the_computer_takes_a_draw_only_when_it_cannot_hope_to_win() {
    for (fen, answer) in [
        ("start", "rather play on"),
        ("B:WK32,K31,K30:BK1", "rather play on"),
        ("B:WK32:BK1,K2,K3", "It's a draw"),
        ("B:WK32,K28:BK1,K5", "It's a draw"),
    ] {
        let (mut robot, _) = start(fen, USUAL);
        robot.choose("Play", "Offer a draw");
        robot.finish_work();
        robot.expect(answer);
    }
}

#[test]
fn clocks_add_their_increment_stand_in_study_and_end_the_game() {
    let log = Notebook::default();
    let clock = "1+2".parse().unwrap();
    let players = Players { sides: PEOPLE, level: Level::Easy, milliseconds: 1, clock };
    let mut robot =
        Robot::new(session(Path::new(""), "start", players, &log), view(), Preferences::default());
    robot.wait(9000);
    enter(&mut robot, "11-15");
    // White is not charged while Black's man slides.
    robot.wait(10_000 + SLIDE_TIME.as_millis() as u64 - 1);
    robot.expect("1:02 0:51");
    robot.wait(1);
    robot.write("s");
    robot.wait(99_000);
    robot.write("s");
    robot.expect("1:02 0:50");
    robot.wait(40_000);
    robot.expect("1:02 0:10 !");
    robot.wait(10_000);
    assert_eq!(log.last(), "end result=1-0 reason=time");
    let pdn = robot.copy(Key::Control('c'));
    assert!(pdn.contains("[TimeControl \"60+2\"]\n[Termination \"time forfeit\"]"), "{pdn}");
}

#[test]
fn a_clock_stands_while_a_request_covers_its_board_and_runs_for_the_one_who_asks() {
    let clock = "1".parse().unwrap();
    let players = Players { sides: PEOPLE, level: Level::Easy, milliseconds: 1, clock };
    let session = session(Path::new(""), "start", players, &Notebook::default());
    let [mut black, mut white] = two_seats(session, view, Preferences::default());
    enter(&mut black, "9-13");
    black.write("u");
    let switcher = black.driver.program.0.clone();
    let later = black.now + Duration::from_secs(200);
    switcher.borrow_mut().advance(later);
    white.click("No");
    white.expect("1:00");
    white.write("u");
    switcher.borrow_mut().advance(later + Duration::from_secs(20));
    white.expect("0:40");
}

#[test]
fn a_guests_opponent_has_the_analysis_only_in_study() {
    let players =
        Players { sides: PEOPLE, level: Level::Easy, milliseconds: 1, clock: Default::default() };
    let session = session(Path::new(""), "start", players, &Notebook::default());
    let [mut host, mut guest] = two_seats(session, view, Preferences::default());
    enter(&mut host, "9-13");
    for key in [Key::Char('a'), Key::Char('v'), Key::Control('f')] {
        host.press(&[Key::Escape, key]);
        host.expect("this needs Study");
    }
    host.write("s");
    guest.click("Yes");
    host.write("a");
    assert!(!host.text().contains("this needs Study"));
}

#[test]
fn resigning_after_all_was_taken_back_stores_the_result() {
    let (mut robot, _) = start("start", PEOPLE);
    enter(&mut robot, "10-14");
    robot.write("u");
    robot.choose("Play", "Resign");
    robot.click("Resign");
    assert_eq!(written(&mut robot), "0-1");
}

#[test]
fn pasted_games_are_listed_with_the_first_movers_name_first_and_the_window_names_the_rules() {
    let (mut robot, _) = start("start", PEOPLE);
    robot.expect("Rules: English");
    let game = "[GameType \"20\"]\n[White \"Wim\"]\n[Black \"Bea\"]\n1. 32-28 2-0\n\n";
    robot.driver.paste(game.repeat(2));
    robot.expect("Wim Bea 2-0");
    robot.expect("White Black Result");
    robot.press(&[Key::Down, Key::Enter]);
    robot.expect("Rules: International");
    robot.press(&[Key::F1]);
    robot.expect("Rules in this game: International");
}

#[test]
fn a_paste_that_is_too_long_for_a_note_is_refused_with_a_word() {
    let (mut robot, _) = start("start", PEOPLE);
    robot.press(&[Key::Control('e')]);
    robot.driver.paste("word ".repeat(30_000));
    robot.expect("Too long: at most");
    robot.write("x");
    assert!(!robot.text().contains("Too long"));
}

#[test]
fn the_flat_board_is_played_on_too() {
    let (mut robot, log) = start("start", PEOPLE);
    robot.choose("View", "Flat board");
    robot.click_at(Point::new(335, 463));
    robot.click_at(Point::new(405, 393));
    assert_eq!(moves(&log), ["11-15"]);
}

#[test]
fn a_move_is_marked_for_a_diagram_and_the_list_is_printed_without_its_broken_game() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("club.pdn"), "1. 9-13 *\n1. 9-14 *\n1. 9-19 *\n").unwrap();
    let (mut robot, _) = start_in(folder.path(), "start", PEOPLE, Level::Easy);
    open(&mut robot, "club.pdn");
    robot.finish_reading();
    robot.press(&[Key::Enter, Key::End]);
    robot.choose("Study", "Print a diagram here");
    assert_eq!(written(&mut robot), "1. 9-13 $220 *");
    robot.choose("File", "Print");
    robot.click("All in the list (3)");
    robot.press(&[Key::Enter, Key::Enter]);
    robot.finish_reading();
    robot.expect("Games left out: 1");
    robot.expect("Line 3");
    assert!(fs::read(folder.path().join("club.pdf")).unwrap().starts_with(b"%PDF-"));
    robot.press(&[Key::Escape]);
    robot.choose("Study", "Print a diagram here");
    assert_eq!(written(&mut robot), "1. 9-13 *");
    robot.choose("File", "Print");
    robot.click("6 problems a page");
    // The whole list is still chosen, so this game needs no mark.
    assert!(!robot.text().contains("A problem needs"));
    robot.click("This game");
    robot.expect("A problem needs a set-up position");
    robot.press(&[Key::Escape, Key::Char('i'), Key::Char(']')]);
    robot.finish_reading();
    robot.expect("The changes are not in the file.");
}
