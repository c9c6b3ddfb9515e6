//! Counted games with no window.

use super::{AtariGo, GoMatch};
use crate::game_log::GameLog;
use crate::game_log::tests::Notebook;
use crate::keep::Fields;
use crate::library::{self, Purpose, Saved, Stage};
use crate::nogo::computer::Computer;
use crate::nogo::gtp::client::Client;
use crate::nogo::rules::{Komi, Move, Stone};
use crate::nogo::settings::{KomiChoice, Settings};
use crate::nogo::{Player, sgf};
use crate::session::{
    CountAction, Match, MatchAction, NoMove, Reason, Refusal, Seat, Session, run_out,
};
use crate::settings::engine::EngineProgram;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// On 5x5, Black walls off three columns, in which White has one dead stone at A5.
pub const WALLS: &str = "C5 D5 C4 D4 C3 D3 C2 D2 C1 D1 A4 A5";

pub fn settings(side: usize, players: [Player; 2]) -> Settings {
    let komi = KomiChoice::Fixed(Komi::HALF);
    Settings { players, height: side, width: side, is_counted: true, komi, ..Settings::default() }
}

pub fn begin(settings: Settings, engine: Option<EngineProgram>, log: &Notebook) -> GoMatch {
    let mut game = AtariGo::new(settings);
    game.computer = Computer::new(engine);
    let record = game.new_record(settings).unwrap();
    Match::new(game, record, None, 1, GameLog::to(log.clone()), Instant::now())
}

pub fn play(session: &mut GoMatch, moves: &str) {
    for name in moves.split(' ') {
        let played = Move(session.position().board().named(name));
        session.act(Seat::Shared, MatchAction::Play(played)).unwrap();
    }
}

/// An engine that answers `genmove` by this piece of shell script, and agrees to all else.
pub fn mock_engine(genmove: &str) -> EngineProgram {
    let script = format!(
        r#"while read -r word rest; do
            case $word in
                name) printf '= Old Tom\n\n';;
                genmove) {genmove};;
                final_status_list) printf '= A1\n\n';;
                time_settings) printf '? unknown command\n\n';;
                *) printf 'chatter\n=\r\n\r\n';;
            esac
        done"#
    );
    EngineProgram::new("/bin/sh".into(), vec!["-c".to_owned(), script])
}

fn counted_walls(log: &Notebook) -> GoMatch {
    let mut session = begin(settings(5, [Player::Human; 2]), None, log);
    play(&mut session, &format!("{WALLS} pass pass"));
    run_out(&mut session);
    session
}

fn act_on_count(session: &mut GoMatch, action: CountAction) -> Result<(), Refusal> {
    session.act(Seat::Shared, MatchAction::Count(action))
}

fn written(session: &GoMatch) -> String {
    sgf::write(session.record(), "UTF-8").replace('\n', "")
}

#[test]
fn two_passes_bring_a_proposal_that_ends_the_game_once_it_is_accepted() {
    let log = Notebook::default();
    let mut session = counted_walls(&log);
    assert!(log.lines()[0].ends_with(" komi=0.5"));
    assert_eq!(log.last(), "count black=15 white=10.5 dead=1");
    assert_eq!(
        (session.ending(), session.check_turn(Seat::Shared)),
        (None, Err(Refusal::Counting))
    );
    act_on_count(&mut session, CountAction::Accept).unwrap();
    assert_eq!(log.last(), "end result=B+4.5 reason=count");
    assert!(written(&session).contains("RE[B+4.5]") && written(&session).contains(";W[]TB[aa]"));
    assert_eq!(act_on_count(&mut session, CountAction::Accept), Err(Refusal::NotCounting));
}

#[test]
fn play_goes_on_after_a_count_until_two_more_passes() {
    let mut session = counted_walls(&Notebook::default());
    let properties = sgf::without_count(&session.record().node().properties);
    act_on_count(&mut session, CountAction::Resume(properties)).unwrap();
    play(&mut session, "pass");
    assert!(!session.is_counting());
    play(&mut session, "E3 B5 pass pass");
    run_out(&mut session);
    assert_eq!(session.position().count().unwrap().dead(), []);
    assert_eq!(written(&session).matches("TB[").count(), 1);
}

#[test]
fn a_count_that_is_accepted_after_an_undo_stays_in_the_record() {
    let mut session = counted_walls(&Notebook::default());
    act_on_count(&mut session, CountAction::Resume(Default::default())).unwrap();
    play(&mut session, "B5");
    session.act(Seat::Shared, MatchAction::GoTo(13)).unwrap();
    play(&mut session, "pass");
    run_out(&mut session);
    act_on_count(&mut session, CountAction::Accept).unwrap();
    assert_eq!(session.result_here(), Some("B+4.5"));
    assert!(session.record().node().properties.get("TB").is_some());
}

#[test]
fn the_clocks_stand_during_the_count() {
    let timed = Settings { clock: "1+0".parse().unwrap(), ..settings(5, [Player::Human; 2]) };
    let mut session = begin(timed, None, &Notebook::default());
    play(&mut session, "C3 pass pass");
    session.advance(Instant::now() + Duration::from_secs(3600));
    assert!(session.is_counting());
}

#[test]
fn two_computers_play_to_the_end_and_accept_the_count() {
    for (side, player) in [(9, Player::Original), (5, Player::Engine)] {
        let log = Notebook::default();
        run_out(&mut begin(settings(side, [player; 2]), None, &log));
        assert!(log.last().ends_with(" reason=count"), "{}", log.last());
    }
}

#[test]
fn a_handicap_has_half_a_point_of_komi_unless_another_is_chosen() {
    let usual = Settings { komi: KomiChoice::Usual, ..settings(9, [Player::Human; 2]) };
    assert_eq!(usual.start().unwrap().komi(), Some(Komi::USUAL));
    let game = sgf::start(&Settings { handicap: 3, ..usual }.new_game().unwrap()).unwrap();
    assert_eq!((game.komi(), game.mover()), (Some(Komi::HALF), Stone::White));
}

#[test]
fn a_game_is_kept_in_the_middle_of_its_count_and_the_sample_opens() {
    let reopened = |stored: &library::Game| {
        let mut session = begin(settings(9, [Player::Human; 2]), None, &Notebook::default());
        session.resume(stored, Purpose::AsItWasLeft, &mut Settings::default()).unwrap();
        session
    };
    let session = counted_walls(&Notebook::default());
    let stored = session.games(Settings::default()).remove(0).game;
    assert_eq!(stored.summary.stage, Stage::Unfinished);
    assert!(reopened(&stored).is_counting());
    assert_eq!(reopened(&stored).position().count(), session.position().count());

    let fields: Fields = include_str!("../../../tests/kept/counted-game-1.game").parse().unwrap();
    let summary = GoMatch::summarise(&fields).unwrap();
    let sample = reopened(&library::Game { fields, summary });
    assert_eq!(sample.ending().unwrap().reason, Reason::Count);
    assert_eq!(sample.position().count(), session.position().count());
}

#[test]
fn a_large_board_is_for_two_people_unless_there_is_an_engine() {
    let large = settings(13, [Player::Human, Player::Engine]);
    assert_eq!(begin(large, None, &Notebook::default()).game().players, [Player::Human; 2]);

    let engine = mock_engine(r"printf '= pass\n\n'");
    let mut session = begin(large, Some(engine), &Notebook::default());
    for name in ["A1", "pass"] {
        play(&mut session, name);
        run_out(&mut session);
    }
    let dead = session.position().board().named("A1").unwrap();
    assert_eq!(session.position().count().unwrap().dead(), [dead]);
    assert!(written(&session).contains("PW[sh]"));
}

#[test]
fn an_engine_that_fails_leaves_the_game_and_one_that_resigns_ends_it() {
    let answer_to_a_stone = |genmove: &str| {
        let large = settings(13, [Player::Human, Player::Engine]);
        let mut session = begin(large, Some(mock_engine(genmove)), &Notebook::default());
        play(&mut session, "D4");
        run_out(&mut session);
        session
    };
    for (genmove, words) in [
        ("exit", "the engine has ended"),
        (r"printf '= d4\n\n'", "the engine chose D4, but that place is taken"),
        (r"printf '= Z30\n\n'", "the engine answered \"Z30\", which is no move on this board"),
        (r"printf '? tired\n\n'", "the engine says: tired (genmove white)"),
    ] {
        let session = answer_to_a_stone(genmove);
        assert_eq!(session.trouble().unwrap().to_string(), words);
        assert_eq!((session.record().ply(), session.ending()), (1, None));
        assert_eq!(session.games(Settings::default()).len(), 1);
    }
    assert_eq!(answer_to_a_stone(r"printf '= resign\n\n'").result_here(), Some("B+R"));
}

#[test]
fn a_silent_engine_is_given_up() {
    let game = settings(13, [Player::Human; 2]).start().unwrap();
    let mut client = Client::new(EngineProgram::new("/bin/cat".into(), Vec::new()))
        .with_patience(Duration::from_millis(50));
    let found = client.think(&game, Duration::ZERO, &AtomicBool::new(false));
    let Err(NoMove::Failed(cause)) = found else { panic!("{found:?}") };
    assert_eq!(cause.to_string(), "the engine did not answer \"boardsize 13\" in time");
}

#[test]
fn an_engine_is_told_only_the_new_moves_until_one_is_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    let heard = folder.path().join("heard");
    let script = r#"while read -r line; do echo "$line" >> "$0"; printf '= pass\n\n'; done"#;
    let arguments = ["-c", script, &heard.to_string_lossy()].map(str::to_owned).to_vec();
    let mut client = Client::new(EngineProgram::new("/bin/sh".into(), arguments));
    let start = Settings { handicap: 2, ..settings(13, [Player::Human; 2]) }.start().unwrap();
    let mut later = start.clone();
    later.play(Move(None));
    later.play(Move(start.board().named("A1")));
    for game in [&start, &later, &start] {
        client.think(game, Duration::ZERO, &AtomicBool::new(false)).unwrap();
    }
    let set_up = "boardsize 13\nclear_board\nkomi 0.5\nplay black D4\nplay black K10\n";
    let ask = "time_settings 0 1 1\ngenmove white\n";
    let expected = [set_up, ask, "play black A1\n", ask, set_up, ask].concat();
    assert_eq!(std::fs::read_to_string(heard).unwrap(), expected);
}
