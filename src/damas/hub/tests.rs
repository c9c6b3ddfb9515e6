use super::allowance::Allowance;
use super::message::Message;
use super::score::{read_score, write_score};
use super::spelling::{read_game, read_move, write_move, write_position};
use super::*;
use crate::chance::Chance;
use crate::damas::rules::route::tests::any_position_in;
use crate::damas::rules::{Game, Rules};
use crate::damas::search::{Deadline, Timing, WIN};
use crate::messages::Choice;
use crate::settings::engine::EngineProgram;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

fn scripted(script: &str) -> Client {
    Client::new(EngineProgram::new("sh".into(), vec!["-c".to_owned(), script.to_owned()]))
}

#[test]
fn fields_may_be_quoted_spaced_or_bare() {
    let message = Message::read("  POS start moves=\"32-28 19-23\"\tname = x empty=\"\"\r\n");
    assert_eq!(message.command, "pos");
    assert_eq!(
        ["start", "moves", "name", "empty", "other"].map(|name| message.get(name)),
        [Some(""), Some("32-28 19-23"), Some("x"), Some(""), None]
    );
}

#[test]
fn a_capture_names_the_pieces_taken_in_any_order() {
    let position = Rules::International.position("W:W32:B28,19").unwrap();
    assert_eq!(write_move(&position.routes()[0]), "32x14x19x28");
    assert_eq!(
        ["32x14x28x19", "32x14", "32x23x14"].map(|text| read_move(text, position).is_ok()),
        [true, true, false]
    );
}

#[test]
fn positions_and_moves_read_back() {
    let mut chance = Chance::new(1);
    for position in
        Rules::ALL.repeat(50).into_iter().map(|rules| any_position_in(rules, &mut chance))
    {
        for route in position.routes().iter().take(5) {
            let message = Message::read(&format!(
                "pos pos={} moves={}",
                write_position(position),
                write_move(route)
            ));
            assert_eq!(
                read_game(&message, position.rules()).unwrap().position(),
                position.after(route.effect())
            );
        }
    }
}

#[test]
fn fuzzed_games_are_read_or_refused() {
    let sample = format!(
        "pos pos={} moves=\"32-28 19-23 28x19x23\"",
        write_position(Rules::International.start())
    );
    crate::mutation::fuzz(&[&sample], |line| {
        assert!(
            read_game(&Message::read(line), Rules::International).ok().is_none_or(|game| game
                .position()
                .pieces()
                .count()
                <= 50)
        );
    });
}

#[test]
fn an_engine_that_fails_is_named_for_it() {
    let greet = "read a; echo wait; read a; echo ready; read a; read a; read a;";
    for (script, words) in [
        (
            format!("{greet} echo info score=0.5 depth=3; echo done move=32-28; read a"),
            "32-28 50 3",
        ),
        (format!("{greet} echo done move=1-2; read a"), "1-2 is no legal move"),
        (format!("{greet} echo 'error message=\"no book\"'; read a"), "no book"),
        (greet.to_owned(), "has ended"),
        (
            "echo param name=variant values=frisian; echo wait; read a; read a".to_owned(),
            "does not play International",
        ),
        ("exec sleep 60".to_owned(), "did not answer"),
    ] {
        let answer = scripted(&script).think(
            &Game::new(Rules::International.start()),
            Purpose::Move,
            Duration::ZERO,
            &AtomicBool::new(false),
        );
        let said = answer.map(Option::unwrap).map_or_else(
            |error| error.to_string(),
            |advice| format!("{} {} {}", advice.line[0], advice.score, advice.depth),
        );
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_forced_result_is_a_hundred_less_its_plies() {
    for (score, text) in [(WIN - 1, "99.99"), (14 - WIN, "-99.86"), (-135, "-1.35"), (0, "0.00")] {
        assert_eq!(write_score(score), text);
        assert_eq!(read_score(text), Some(score));
    }
    assert_eq!(write_score(12_000), "90.00");
    assert_eq!(read_score("1e300"), Some(WIN));
    assert_eq!(read_score("nan"), None);
}

#[test]
fn level_lines_add_to_each_other() {
    let after = |lines: &[&str]| {
        let mut allowance = Allowance::default();
        for line in lines {
            allowance = allowance.with(&Message::read(line)).unwrap();
        }
        allowance
    };
    let three = after(&["level depth=4", "level move-time=2.001", "level nodes=70"]);
    assert_eq!(three.depth(), Some(4));
    assert_eq!(three.time().unwrap().as_secs_f32(), 2.0);
    assert_eq!(three.nodes(), Some(70));
    let clock = after(&["level moves=9 time=10", "level move-time=60"]);
    assert_eq!(clock.time().unwrap().as_secs_f32(), 0.999);
    let longest = |level: &str| {
        let start = Instant::now();
        let deadline = after(&[level]).deadline(start, Timing::Limit).unwrap();
        match deadline {
            Deadline::Fixed(end) => (end - start).as_secs_f32(),
            Deadline::Flexible { most, .. } => most.as_secs_f32(),
        }
    };
    assert_eq!(longest("level move-time=2.001"), 2.0);
    assert_eq!(longest("level moves=9 time=10"), 2.997);
    assert_eq!(longest("level moves=1 time=10"), 4.999);
    assert_eq!(longest("level moves=9 time=10 move-time=2.001"), 2.0);
    assert!(after(&["level depth=4", "level infinite"]).is_endless());
}

#[test]
fn analysis_is_asked_for_by_name_and_stopped_in_time() {
    let script = "read a; echo wait; read a; echo ready; read a; read a; read go; \
        test \"$go\" = 'go analyze' || exit; echo info score=-99.94; \
        read word; test $word = stop && echo done move=32-28; read a";
    let mut client = scripted(script);
    let game = Game::new(Rules::International.start());
    let time = Duration::from_millis(30);
    let advice = client.think(&game, Purpose::Analysis, time, &AtomicBool::new(false));
    assert_eq!(advice.unwrap().unwrap().score, 6 - WIN);
}
