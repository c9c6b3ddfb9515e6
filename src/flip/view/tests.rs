//! Plays the window through its events, with a made-up clock.

use super::*;
use crate::flip::class;
use crate::flip::rules::CoinKind;
use crate::flip::statistics::catch_rate::CatchRate;
use crate::game_log::GameLog;
use crate::game_log::tests::Notebook;
use crate::library::Saved;
use crate::library::{Library, Who};
use crate::messages::Language;
use crate::session::{Seat, Session};
use crate::ui::SessionWords;
use crate::ui::shell::robot::{Robot, test_library, two_seats};
use crate::ui::{Key, Pane};

fn session(flips: u32, seed: u64, log: &Notebook) -> FlipSession {
    FlipSession::new(
        Rules { coin: CoinKind::Classic, flips },
        Who::default(),
        seed,
        &test_library(),
        GameLog::to(log.clone()),
    )
}

fn start(flips: u32, seed: u64) -> (Robot, Notebook) {
    let log = Notebook::default();
    (Robot::new(session(flips, seed, &log), FlipView::new(false), ()), log)
}

#[test]
fn a_whole_game_is_played_with_no_window() {
    let log = Notebook::default();
    let mut session = session(9, 1, &log);
    while session.act(Seat::Shared, FlipAction::Guess(true)).is_ok() {}
    assert!(log.last().starts_with("end flips=9 "));
}

#[test]
fn a_guest_has_a_coin_of_its_own_and_fills_the_hosts_class() {
    let [mut teacher, mut pupil] =
        two_seats(session(3, 1, &Notebook::default()), || FlipView::new(false), ());
    pupil.write("hh");
    teacher.expect("Flip 1 of 3");
    teacher.press(&[Key::Control('l')]);
    pupil.write("t");
    teacher.expect("Guest1 got");
}

#[test]
fn the_class_page_keeps_the_fair_coin_apart_from_the_others() {
    let (mut robot, _) = start(4, 1);
    for (coin, name) in [("Classic", "Ann"), ("Fair", "Bo")] {
        robot.click("New game");
        robot.click(coin);
        robot.click("Start");
        robot.press(&[Key::Control('l')]);
        robot.write(name);
        robot.press(&[Key::Enter]);
        robot.write("hhhh");
        robot.finish_work();
    }
    robot.press(&[Key::Control('l')]);
    robot.expect("Fair Mean ");
    robot.expect("Classic Mean ");
    robot.expect("The mean of 1 game is");
}

#[test]
fn a_fast_player_never_waits_and_gets_a_verdict() {
    let (mut robot, log) = start(20, 1);
    robot.click("Heads");
    robot.click("Tails");
    robot.write(&"yNHt".repeat(6));
    let guesses: String =
        log.lines().iter().filter_map(|line| line.split_once("guess=")?.1.chars().next()).collect();
    assert_eq!(guesses, "YN".repeat(10));
    robot.finish_work();
    robot.expect("of 20 right");
    assert!(!robot.text().contains("Luck alone"));
    robot.click("Show the numbers");
    robot.expect("Luck alone does this");
    robot.expect("you switched 19");
    robot.press(&[Key::SPACE, Key::Enter]);
    assert_eq!(log.lines()[22..], ["game seed=2 coin=classic flips=20"]);
}

#[test]
fn the_cup_gives_nothing_away() {
    let first = start(50, 0).0.frame().compose();
    assert!((1..8).all(|seed| start(50, seed).0.frame().compose() == first));
}

#[test]
fn the_dialog_picks_the_coin_and_the_length() {
    let (mut robot, log) = start(50, 1);
    robot.click("New game");
    robot.click("Oracle");
    robot.press(&[Key::Tab, Key::Up, Key::Enter]);
    assert_eq!(log.last(), "game seed=2 coin=oracle flips=60");
}

#[test]
fn every_moment_has_a_frame_at_any_size() {
    for (flips, size) in [
        (1, Size::square(1)),
        (3, Size::new(200, 150)),
        (10_000, Size::new(30, 900)),
        (200, Size::new(1200, 700)),
    ] {
        let (mut robot, _) = start(flips, 1);
        robot.driver.resize(Pane::Main, size);
        robot.write(&"y".repeat(200));
        for _ in 0..12 {
            assert_eq!(robot.frame().compose().size(), size);
            robot.wait(160);
        }
    }
}

#[test]
fn pupils_play_in_turn_and_the_class_is_kept_and_exported_with_no_formula() {
    let mut robot = start(4, 1).0;
    robot.press(&[Key::Control('n')]);
    robot.click("Fair");
    robot.click("Start");
    robot.press(&[Key::Control('l')]);
    for name in ["Hattie", "=1+1"] {
        robot.write(name);
        robot.press(&[Key::Enter]);
        robot.write("hhht");
        robot.finish_work();
        robot.click("Show the numbers");
        robot.expect("proves nothing");
        robot.click("Next pupil");
    }
    robot.expect("2 games");
    let games = class::read(robot.driver.program.game.library());
    let table = String::from_utf8(class::table(games.answer().unwrap(), sides::letter)).unwrap();
    let rows: Vec<&str> = table.lines().collect();
    assert!(
        rows.len() == 3 && rows[1].starts_with("\"Hattie\",") && rows[2].starts_with("\"'=1+1\","),
        "{table}"
    );
    assert!(rows[1].contains(",1,3,\"HHHT\","), "{table}");
}

#[test]
fn the_oracle_remembers_only_by_name_and_forgets_when_told() {
    let library = Library::default();
    let score = |name: &str| {
        let rules = Rules { coin: CoinKind::Oracle, flips: 30 };
        let mut session =
            FlipSession::new(rules, Who::named(name), 1, &library, GameLog::default());
        for turn in 0..30 {
            session.act(Seat::Shared, FlipAction::Guess(turn % 5 < 3)).unwrap();
        }
        session.game().score()
    };
    let stranger = score("");
    assert_eq!(score(""), stranger);
    assert!(
        score("Ann Lee") == stranger && score(" ann  lee") < stranger && score("Ben") == stranger
    );
    library.change(crate::library::Change::ForgetGuesses(Who::named("ANN LEE")));
    assert!(score("Ann Lee") == stranger && score("Ben") < stranger);
}

#[test]
fn the_sample_of_the_tricks_draft_opens() {
    let fields = include_str!("../../../tests/kept/trick-draft-1.game").parse().unwrap();
    let trick = FlipView::new(false).editor_of(&fields).unwrap();
    assert_eq!(trick.draft().unwrap().fields, fields);
}

#[test]
fn the_trick_tells_which_sequence_was_invented() {
    let (mut robot, _) = start(50, 1);
    robot.press(&[Key::Control('j')]);
    robot.write("hhhhthtthhtttttthhthhhthtththhhhhttthtthhtthhhttth");
    robot.press(&[Key::Tab]);
    robot.write("hthhthtththhthththhtthththhthtthhththtthhthththtth");
    robot.press(&[Key::Enter]);
    robot.expect("Sequence 2 was invented");
    robot.expect(&format!(
        "With 50 flips I pick the invented one about {}",
        CatchRate::at(50).percent
    ));
}

#[test]
fn the_class_page_lists_each_pupil_once_and_a_click_gives_another_go() {
    let (mut robot, log) = start(2, 1);
    robot.press(&[Key::Control('l')]);
    for name in ["Zoe", "Ben", "Zoe"] {
        robot.write(name);
        robot.press(&[Key::Enter]);
        robot.write("ht");
        robot.finish_work();
        robot.click("Next pupil");
    }
    robot.expect("2 pupils");
    assert!(robot.find("Ben").y < robot.find("Zoe").y);
    robot.click("Ben");
    robot.press(&[Key::Enter]);
    assert!(log.last().ends_with("player=\"Ben\""), "{}", log.last());
}

#[test]
fn an_exported_game_has_the_letters_of_the_language() {
    for language in Language::all() {
        language.speaking(|| {
            let tails = sides::letter(false);
            let mut session = session(1, 1, &Notebook::default());
            session.act(Seat::Shared, FlipAction::Guess(false)).unwrap();
            let kept = &session.games(())[0].game.fields;
            let table = String::from_utf8(FlipSession::export_as_shown(kept).unwrap()).unwrap();
            assert!(table.contains(&format!(",1,\"{tails}\",")), "{table}");
        });
    }
}
