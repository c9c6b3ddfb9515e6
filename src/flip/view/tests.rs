//! Plays the window through its events, with a made-up clock.

use super::*;
use crate::flip::rules::{CoinKind, Game};
use crate::game_log::GameLog;
use crate::game_log::tests::Notebook;
use crate::session::{Seat, Session};
use crate::ui::shell::robot::{Robot, two_seats};
use crate::ui::{Key, Pane};

fn session(flips: u32, seed: u64, log: &Notebook) -> FlipSession {
    FlipSession::new(
        Game::new(Rules { coin: CoinKind::Classic, flips }, seed),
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
    while session.act(Seat::SHARED, FlipAction::Guess(true)).is_ok() {}
    assert!(log.last().starts_with("end flips=9 "));
}

#[test]
fn a_second_view_watches_and_cannot_guess() {
    let [mut player, mut watcher] =
        two_seats(session(9, 1, &Notebook::default()), || FlipView::new(false), ());
    watcher.write("hh");
    player.write("h");
    watcher.expect("Flip 2 of 9");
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
    robot.expect("Luck alone does this well or better");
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
        robot.stage.resize(Pane::Main, size);
        robot.write(&"y".repeat(200));
        for _ in 0..12 {
            assert_eq!(robot.frame().compose().size(), size);
            robot.wait(160);
        }
    }
}
