//! The endgame tables, through the window.

use super::tests::{PEOPLE, view};
use crate::damas::endgame::queue::Queue;
use crate::damas::endgame::tests::THREE_PIECES;
use crate::damas::pdn::new_record;
use crate::damas::rules::game::tests::game;
use crate::damas::search::{Engine, Resources};
use crate::damas::session::Checkers;
use crate::damas::settings::{Players, Preferences, Settings};
use crate::game_log::GameLog;
use crate::game_log::tests::Notebook;
use crate::keep::Home;
use crate::session::{Judge, Match};
use crate::ui::Presented;
use crate::ui::shell::robot::Robot;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

fn three_pieces() -> Resources {
    Resources { endgames: Arc::new(|_| Some(THREE_PIECES.clone())), ..Resources::default() }
}

pub(super) fn start(fen: &str, table_queue: Option<Arc<Queue>>) -> Robot {
    let players = Players { sides: PEOPLE, ..Settings::default().players };
    let game = Checkers { table_queue, ..Checkers::new(players, three_pieces()) };
    let log = GameLog::to(Notebook::default());
    let session = Match::new(game, new_record(fen.parse().unwrap()), None, 1, log, Instant::now());
    Robot::new(session, view(), Preferences::default())
}

#[test]
fn the_analysis_sorts_every_move_by_its_verdict() {
    let mut robot = start("B:WK27:BK1,K19", None);
    robot.write("a");
    robot.finish_work();
    robot.expect("Winning moves: 1-5, 1-6, 19-15, 19-16");
    robot.expect("Drawing moves: 19-23, 19-24");
}

#[test]
fn a_draw_in_the_tables_is_not_called_even() {
    let mut engine = Engine::with_resources(0, three_pieces());
    let opinion = engine.best_line(&game("B:WK32:BK1", ""), &[], 100, &AtomicBool::new(false));
    assert_eq!(Checkers::describe_worth(opinion.unwrap().worth), "Draw, by the tables");
}

#[test]
fn the_large_tables_are_offered_and_built_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let queue = Arc::new(Queue::new(Home::caching_in(folder.path())));
    let mut robot = start("start", Some(queue.clone()));
    robot.choose("Study", "Endgame tables");
    robot.finish_work();
    robot.expect("English: tables of 6 pieces can be built.");
    robot.expect("40 MB");
    assert!(queue.status().orders.is_empty());
    robot.click("Build");
    robot.expect("English: building the tables of 4 pieces");
    robot.click("Stop");
    while !queue.status().orders.is_empty() {
        std::thread::yield_now();
    }
    robot.finish_work();
    robot.expect("English: tables of 6 pieces can be built.");
}
