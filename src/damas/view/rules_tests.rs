//! The window under other rules than English.

use super::orbit::Orbit;
use super::scene;
use super::tests::{PEOPLE, USUAL, enter, moves, session, start, view};
use crate::clocks::TimeControl;
use crate::damas::pdn::new_record;
use crate::damas::rules::Rules;
use crate::damas::search::Level;
use crate::damas::session::{Checkers, OutsideEngine};
use crate::damas::settings::{Player, Players, Preferences};
use crate::game_log::tests::Notebook;
use crate::gfx::{Point, Size};
use crate::messages::Choice;
use crate::session::{MatchAction, Origin, Seat, Session, run_out};
use crate::settings::engine::EngineProgram;
use crate::ui::shell::robot::Robot;
use crate::ui::{Event, Key};
use std::path::Path;

fn pixel(rules: Rules, name: &str) -> Point {
    let camera = Orbit::behind(rules.set().first).camera(Size::new(880, 620), rules);
    Point::new(0, 48)
        + camera.pixel(scene::centre_of(rules.named(name).unwrap())).unwrap().as_ivec2()
}

fn begin(rules: Rules, fen: &str, sides: [Player; 2]) -> (Robot, Notebook) {
    let (mut robot, log) = start("start", sides);
    robot.click("New game");
    robot.pick("Rules", &rules.label());
    robot.click("More options");
    let field = robot.find("Position").centre() + Point::new(300, 0);
    robot.click_at(field);
    robot.write(fen);
    robot.click("Start");
    (robot, log)
}

#[test]
fn a_person_moves_first_under_every_rule_set_and_the_game_resumes() {
    for &rules in Rules::ALL {
        let (mut robot, log) = begin(rules, "", USUAL);
        let first = rules.example_move();
        for name in first.split('-') {
            robot.click_at(pixel(rules, name));
        }
        robot.finish_work();
        assert_eq!((&moves(&log)[0], moves(&log).len()), (&first, 2), "{rules}");
        robot.expect(&format!("1. {first} {}", moves(&log)[1]));
        let kept = robot.driver.program.game.documents().1.unwrap();
        let mut next = start("start", PEOPLE).0;
        next.driver.program.game.resume(&kept).unwrap();
        assert_eq!(next.copy(Key::Control('c')), robot.copy(Key::Control('c')));
    }
}

#[test]
fn a_long_capture_is_clicked_dragged_or_typed_and_a_short_one_is_refused() {
    let rules = Rules::Brazilian;
    let (mut robot, log) = begin(rules, "W:WKa1,a5:Bc3,f6,b6,h6", PEOPLE);
    robot.click_at(pixel(rules, "a5"));
    robot.expect("You must take the most pieces: 2 from square a1.");
    for name in ["a1", "e5", "h8"] {
        robot.click_at(pixel(rules, name));
    }
    robot.write("u");
    robot.wait(2000);
    let from = pixel(rules, "a1");
    let to = pixel(rules, "g7");
    for event in [Event::Pressed(from), Event::PointerMoved(to), Event::Released(to)] {
        robot.send(event);
    }
    robot.write("u");
    enter(&mut robot, "a1:h8");
    assert_eq!(moves(&log), ["a1xd4xh8", "a1xd4xg7", "a1xd4xh8"]);
}

#[test]
fn computers_play_whole_games_under_every_rule_set() {
    for (&rules, level) in
        Rules::ALL.iter().zip([Level::Easy, Level::Club, Level::Master].into_iter().cycle())
    {
        let log = Notebook::default();
        let players = Players {
            sides: [Player::Computer; 2],
            level,
            milliseconds: 1,
            clock: TimeControl::default(),
        };
        let mut play = session(Path::new(""), "start", players, &log);
        play.act(
            Seat::Shared,
            MatchAction::Begin(
                play.game().with_players(players),
                new_record(rules.start()),
                Origin::Made,
            ),
        )
        .unwrap();
        run_out(&mut play);
        assert!(log.last().starts_with("end result=") && moves(&log).len() > 15, "{rules}");
    }
}

#[test]
fn a_missing_engine_is_named_and_the_game_is_kept() {
    let log = Notebook::default();
    let players = Players {
        sides: USUAL,
        level: Level::Easy,
        milliseconds: 1,
        clock: TimeControl::default(),
    };
    let mut play = session(Path::new(""), "start", players, &log);
    let game = Checkers {
        outside: Some(OutsideEngine::new(EngineProgram::new("/no/engine".into(), Vec::new()))),
        ..play.game().with_players(players)
    };
    play.act(
        Seat::Shared,
        MatchAction::Begin(game, new_record(Rules::English.start()), Origin::Made),
    )
    .unwrap();
    let mut robot = Robot::new(play, view(), Preferences::default());
    enter(&mut robot, "11-15");
    robot.finish_work();
    robot.expect("the engine /no/engine cannot be started");
    assert!(robot.driver.program.game.documents().1.is_some());
}
