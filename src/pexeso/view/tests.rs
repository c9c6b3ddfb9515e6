//! Plays the window through its events, with a made-up clock.

use super::*;
use crate::chance::Chance;
use crate::game_log::GameLog;
use crate::game_log::tests::Notebook;
use crate::messages::Choice;
use crate::pexeso::computer::talk::Talk;
use crate::pexeso::rules::Grid;
use crate::pexeso::session::contest::Contest;
use crate::pexeso::session::play::Look;
use crate::pexeso::session::records::Records;
use crate::pexeso::settings::Settings;
use crate::session::{Seat, Session, run_out};
use crate::ui::shell::robot::{Robot, two_seats};
use crate::ui::{Key, Program};
use crate::worker::mishaps::with_held_workers;
use std::time::Duration;

const SEED: u64 = 7;

pub(super) fn settings(players: &str) -> Settings {
    Settings { players: players.parse().unwrap(), ..Settings::default() }
}

pub(super) fn session(
    sets: &SetList,
    cards: &str,
    settings: Settings,
    log: GameLog,
) -> PexesoSession {
    let set = Rc::new(sets.load(0).unwrap());
    let contest = Contest::new(SEED, cards.parse().unwrap(), &set.deck(), settings);
    PexesoSession::new(contest, set, Records::default(), log, Instant::now())
}

fn bare_session(cards: &str, settings: Settings) -> PexesoSession {
    session(&SetList::open(None).unwrap(), cards, settings, GameLog::default())
}

pub(super) fn start_with(sets: SetList, cards: &str, settings: Settings) -> (Robot, Notebook) {
    let log = Notebook::default();
    let session = session(&sets, cards, settings, GameLog::to(log.clone()));
    (Robot::new(session, PexesoView::new(sets, None), ()), log)
}

pub(super) fn start(cards: &str, settings: Settings) -> (Robot, Notebook) {
    start_with(SetList::open(None).unwrap(), cards, settings)
}

/// The places of the pairs that `SEED` deals into one row.
pub(super) fn pairs(cards: usize) -> Vec<[usize; 2]> {
    let deal = Contest::new(
        SEED,
        Grid::new(cards, 1).unwrap(),
        &crate::pexeso::rules::Deck::of_twins(64),
        settings("A"),
    )
    .game()
    .clone();
    let is_pair = |&[one, other]: &[usize; 2]| {
        let mut game = deal.clone();
        game.touch(one);
        game.touch(other);
        game.scores()[0].pairs == 1
    };
    (0..cards)
        .flat_map(|one| (one + 1..cards).map(move |other| [one, other]))
        .filter(is_pair)
        .collect()
}

/// Turns cards of a single row by the keyboard.
pub(super) fn turn(robot: &mut Robot<impl Program>, places: &[usize]) {
    for &place in places {
        robot.press(&[Key::Left; 8]);
        robot.press(&vec![Key::Right; place]);
        robot.press(&[Key::SPACE]);
    }
}

#[test]
fn solitaire_counts_moves_and_offers_another_game() {
    let (mut robot, log) = start("5x1", settings("Eva"));
    let [[a, a2], [b, b2]] = pairs(5)[..] else { panic!("five cards hold two pairs") };
    turn(&mut robot, &[a, b]);
    robot.wait(60_000);
    robot.expect("Moves: 1 No match.");
    turn(&mut robot, &[b, a, a, a2, b, b2]);
    robot.wait(2000);
    robot.expect("All pairs found! 2 pairs in 3 moves.");
    assert_eq!((log.last(), robot.driver.deadline()), ("end moves=3 Eva=2".to_owned(), None));
    robot.press(&[Key::SPACE]);
    robot.click("Play again");
    assert_eq!(log.last(), r#"game seed=8 cards=5x1 set="Animals" players="Eva""#);
}

#[test]
fn the_end_names_the_winner_or_a_tie() {
    let [first, second] = pairs(4)[..] else { panic!("four cards hold two pairs") };
    for (passes, words) in [("", "Eva wins!"), ("p", "It's a tie! Eva and Jan have 1 pair each.")] {
        let (mut robot, _) = start("4x1", settings("Eva Jan"));
        turn(&mut robot, &first);
        robot.write(passes);
        turn(&mut robot, &second);
        robot.wait(2000);
        robot.expect(words);
    }
}

#[test]
fn a_player_button_passes_the_turn_or_stops_a_computer_that_has_not_begun() {
    let (mut robot, log) = start("8x8", settings("You @Computer"));
    robot.click("Computer");
    robot.wait(799);
    robot.click("You");
    assert_eq!(log.lines()[1..], ["pass player=You", "pass player=@Computer"]);
    robot.click("Computer");
    robot.wait(800);
    robot.click("You");
    robot.expect("Computer is playing.");
}

#[test]
fn a_computer_keeps_its_three_delays() {
    let mut play = bare_session("8x8", settings("@Hal Eva"));
    let mut waits = Vec::new();
    while let Some((now, wait)) = play.deadline().zip(play.wait()) {
        waits.push((wait.as_millis(), cards_up(&play)));
        play.advance(now);
    }
    assert_eq!(
        (waits, play.contest().game().turn()),
        (vec![(800, 0), (400, 1), (3500, 2), (400, 1)], 1)
    );
}

fn cards_up(play: &PexesoSession) -> usize {
    (0..play.grid().cards()).filter(|&place| matches!(play.look(place), Look::Face(_))).count()
}

#[test]
fn two_views_show_one_game_and_each_turns_cards_in_its_own_turn() {
    let view = || PexesoView::new(SetList::open(None).unwrap(), None);
    let [mut eva, mut jan] = two_seats(bare_session("4x1", settings("Eva Jan")), view, ());
    turn(&mut jan, &pairs(4)[0]);
    jan.expect("2 pairs left");
    turn(&mut eva, &pairs(4)[0]);
    jan.expect("1 pair left");
}

#[test]
fn without_delays_computers_finish_in_no_time() {
    let (mut robot, log) = start(
        "8x8",
        Settings { before_move: 0, between_cards: 0, showing_both: 0, ..settings("@A *B") },
    );
    robot.wait(0);
    assert!(log.last().starts_with("end moves="));
    robot.wait(200);
    robot.expect("Play again");
}

#[test]
fn the_game_stands_still_behind_a_dialog() {
    let (mut robot, log) = start("8x8", settings("@A Eva"));
    robot.press(&[Key::F1]);
    robot.expect("How to play");
    robot.wait(60_000);
    assert_eq!((log.lines().len(), robot.driver.deadline()), (1, None));
    robot.press(&[Key::Escape]);
    robot.wait(1200);
    assert!(log.lines()[1].starts_with("move 1 player=@A"));
}

#[test]
fn each_talk_level_adds_to_the_one_before() {
    for (level, &talk) in Talk::ALL.iter().enumerate() {
        let (mut robot, log) = start("8x8", Settings { talk, ..settings("@Hal Eva") });
        robot.wait(6000);
        let stem = log.lines()[1].split([':', ' ']).nth(4).unwrap().to_owned();
        let own = robot.text().to_lowercase();
        robot.press(&[Key::SPACE]);
        let said = [
            own.contains(&stem),
            own.contains(" hal: “i choose randomly"),
            robot.text().contains("Kibitzer: “I don't know"),
        ];
        assert_eq!(said, [level >= 1, level >= 2, level >= 3], "{own}");
    }
}

#[test]
fn found_pairs_leave_the_table_unless_told_to_stay() {
    for keeps_pairs_on_table in [false, true] {
        let mut play = bare_session("4x1", Settings { keeps_pairs_on_table, ..settings("Eva") });
        let [one, other] = pairs(4)[0];
        for place in [one, other] {
            play.act(Seat::Shared, PexesoAction::Touch(place)).unwrap();
        }
        run_out(&mut play);
        assert_eq!(matches!(play.look(one), Look::Won(_)), keeps_pairs_on_table);
        assert_eq!(play.look(other) == Look::Gone, !keeps_pairs_on_table);
    }
}

#[test]
fn new_game_refuses_a_broken_or_small_set() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("list");
    std::fs::write(
        &list,
        format!(
            "> Animals \"{}/picsets/animals\" back.svg\n> Lost ./lost back.png",
            env!("CARGO_MANIFEST_DIR")
        ),
    )
    .unwrap();
    let (mut robot, log) = start_with(SetList::open(Some(&list)).unwrap(), "8x8", settings("Eva"));
    robot.click("New game");
    robot.click("Lost");
    robot.press(&[Key::Enter]);
    robot.expect("Cannot be used");
    robot.expect("No such");
    robot.press(&[Key::Left]);
    robot.click("More options");
    robot.press(&[Key::Tab]);
    robot.write("17");
    robot.click("Start");
    robot.expect("has 64 pictures, and 17x8 cards need 68.");
    robot.press(&[Key::Down, Key::Enter]);
    assert_eq!(
        (robot.dialog(), log.last()),
        (None, r#"game seed=8 cards=16x8 set="Animals" players="Eva""#.to_owned())
    );
}

#[test]
fn settings_apply_to_the_game_under_way_unless_the_seats_change() {
    let (mut robot, log) = start("8x8", settings("You @Computer"));
    robot.click("Settings");
    robot.click("More options");
    robot.press(&[Key::Tab]);
    robot.write("Eva Jan");
    for number in ["0", "0"] {
        robot.press(&[Key::Tab]);
        robot.write(number);
    }
    robot.click("OK");
    turn(&mut robot, &[0, 1]);
    assert_eq!(
        (log.lines()[1].as_str(), log.last().as_str()),
        (r#"rename players="Eva Jan""#, "memory exact= approximate=")
    );

    let select_players = |robot: &mut Robot| {
        robot.click("Settings");
        robot.click_in_row("Players");
        robot.press(&[Key::Control('a')]);
    };
    select_players(&mut robot);
    robot.press(&[Key::Backspace, Key::Enter]);
    robot.expect("A game needs 1 to 32 players.");
    robot.write("Eva");
    robot.click("Cancel");
    robot.expect("Jan");
    select_players(&mut robot);
    robot.write("Eva");
    robot.expect("a new game begins");
    robot.press(&[Key::Enter]);
    assert!(log.last().starts_with("game seed=8"));
}

#[test]
fn frantic_clicking_never_shows_a_third_card_or_leaves_one_stuck() {
    let mut chance = Chance::new(1);
    let mut now = Instant::now();
    let mut play = bare_session("4x3", Settings { showing_both: 2, ..settings("Eva @Hal Jan") });
    for _ in 0..100_000 {
        play.act(Seat::Shared, PexesoAction::Touch(chance.below(12))).ok();
        now += Duration::from_millis(chance.below(60) as u64);
        play.advance(now);
        assert!(cards_up(&play) <= 2);
    }
    assert!((0..12).all(|place| play.look(place) == Look::Gone));
}

#[test]
fn presets_set_the_board_and_the_computers_mind() {
    let (mut robot, log) = start("8x8", settings("Eva @Hal"));
    for label in
        ["New game", "Toys", "8x8", "4x3", "Robot: Normal", "Robot: Hard", "Start", "Settings"]
            .iter()
    {
        robot.click(label);
    }
    assert_eq!(log.last(), r#"game seed=8 cards=4x3 set="Toys" players="Eva @Hal""#);
    robot.click("More options");
    robot.expect("9999");
}

#[test]
fn the_best_solitaire_is_shown_beside_a_perfect_memorys_average() {
    let (mut robot, _) = start("4x1", settings("Eva"));
    let [[a, a2], [b, b2]] = pairs(4)[..] else { panic!("four cards hold two pairs") };
    turn(&mut robot, &[a, b, a, b, a, a2, b, b2]);
    robot.wait(2000);
    robot.expect("Your best: 3 moves. Perfect memory averages 2.7.");
    robot.click("New game");
    robot.expect("Your best: 3 moves.");
}

#[test]
fn a_solitaire_is_a_record_only_if_it_beats_the_same_persons_earlier_one() {
    let set = SetList::open(None).unwrap().load(0).unwrap();
    let grid: Grid = "4x1".parse().unwrap();
    let [[a, a2], [b, b2]] = pairs(4)[..] else { panic!("four cards hold two pairs") };
    let mut records = Records::default();
    let is_record = |misses: usize| {
        let mut contest = Contest::new(SEED, grid, &set.deck(), settings("Eva"));
        for place in [[a, b, a, b].repeat(misses), vec![a, a2, b, b2]].concat() {
            contest.touch(place).unwrap();
        }
        records.note(&contest, &set)
    };
    assert_eq!([2, 2, 1, 3].map(is_record), [false, false, true, false]);
    assert_eq!(["Eva", "Jan"].map(|name| records.best(&settings(name), grid)), [Some(3), None]);
}

#[test]
fn a_folder_is_chosen_and_a_large_damaged_picture_is_dealt_away() {
    let folder = tempfile::tempdir().unwrap();
    for (name, color) in [("a.xpm", "red"), ("b.xpm", "blue"), ("c.xpm", "green"), ("d.xpm", "red")]
    {
        std::fs::write(folder.path().join(name), format!(r#""1 1 1 1" "a c {color}" "a""#))
            .unwrap();
    }
    std::fs::write(folder.path().join("torn.png"), vec![0; 1 << 20]).unwrap();
    let (mut robot, log) = start("8x8", settings("Eva"));
    robot.click("New game");
    for label in ["My sets", "Add a set", "Your own pictures…"] {
        robot.click(label);
    }
    robot.write(folder.path().to_str().unwrap());
    robot.press(&[Key::Enter]);
    robot.click("Choose");
    // The loader might else find the damage before the first deal has been seen.
    with_held_workers(|| {
        robot.click("Start");
        assert!(log.last().starts_with("game seed=8 cards=4x2 "), "{}", log.last());
        robot.expect("Loading pictures");
    });
    robot.finish_work();
    assert!(log.last().starts_with("game seed=8 cards=3x2 "));
    robot.expect("2 pictures left out: torn.png (damaged), d.xpm (a copy)");
}
