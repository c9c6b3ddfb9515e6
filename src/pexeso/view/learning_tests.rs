//! The face-up game, practice, the class's table, and the teddy's game.

use super::tests::{pairs, session, settings, start, start_with, turn};
use super::*;
use crate::game_log::GameLog;
use crate::library::{self, Change, GameResult, Id, Library, PairTry, Person, Purpose, Saved, Who};
use crate::pexeso::rules::Grid;
use crate::pexeso::session::class_table;
use crate::pexeso::session::records::Records;
use crate::pexeso::settings::{Mode, Settings};
use crate::session::{Seat, Session};
use std::time::Duration;

fn in_mode(mode: Mode, players: &str) -> Settings {
    Settings { mode, ..settings(players) }
}

fn touch(play: &mut PexesoSession, places: &[usize]) {
    for &place in places {
        play.act(Seat::Shared, PexesoAction::Touch(place)).unwrap();
    }
}

fn add_result(library: &Library, name: &str, title: &str, date: &str, tries: &[(&str, bool)]) {
    let tried = |&(pair, is_right): &(&str, bool)| PairTry { pair: pair.to_owned(), is_right };
    let today = GameResult::new(library::Kind::Pexeso, Who::named(name), title);
    library.change(Change::AddResult(GameResult {
        date: if date.is_empty() { today.date.clone() } else { date.to_owned() },
        chances: tries.len(),
        tries: tries.iter().map(tried).collect(),
        ..today
    }));
}

#[test]
fn a_timed_game_starts_at_the_first_pick_and_charges_for_a_miss() {
    let [[a, a2], [b, b2]] = pairs(4)[..] else { panic!("four cards hold two pairs") };
    let (mut robot, log) = start("4x1", in_mode(Mode::Timed, "Eva @Hal"));
    robot.wait(5000);
    robot.expect("Time: 0:00");
    turn(&mut robot, &[b, b, a]);
    robot.wait(2000);
    robot.expect("Time: 0:02");
    turn(&mut robot, &[b]);
    robot.expect("Time: 0:05");
    turn(&mut robot, &[a, a2, b, b2]);
    robot.wait(9000);
    robot.expect("2 pairs in 3 moves. Time: 0:05");
    assert_eq!(log.last(), "end moves=3 Eva=2");
    assert_eq!(robot.driver.deadline(), None);
}

#[test]
fn a_face_up_game_is_resumed_with_its_picks_and_its_time() {
    let [[a, a2], [b, _], [c, _]] = pairs(6)[..] else { panic!("six cards hold three pairs") };
    let sets = SetList::open(None).unwrap();
    let mut play = session(&sets, "6x1", in_mode(Mode::Timed, "Eva"), GameLog::default());
    touch(&mut play, &[c, c, a, b, a, a2, b]);
    let kept = play.games(()).remove(0).game;
    let mut other = session(&sets, "4x1", settings("Jan"), GameLog::default());
    other.resume(&kept, Purpose::AsItWasLeft, &mut ()).unwrap();
    assert_eq!(other.time(), Some(Duration::from_secs(3)));
    assert_eq!(other.contest().acts(), play.contest().acts());
    assert_eq!(other.contest().chances().len(), 2);
    assert!(other.contest().game().visible_face(c).is_some());
}

#[test]
fn practice_deals_what_is_due_by_the_dates_in_the_library() {
    let library = Library::default();
    let set = SetList::open(None).unwrap().load(0).unwrap();
    let [old, fresh, missed] = [0, 1, 2].map(|pair| set.pair_title(pair));
    add_result(&library, "Eva", "Animals", "2020-01-01 09:00", &[(&old, true)]);
    let tries = [(fresh.as_str(), true), (&missed, false), (&missed, true)];
    add_result(&library, "Eva", "Animals (face up)", "", &tries);
    let deck = Records::new(&library).deck(&set, &Settings { practises: true, ..settings("Eva") });
    assert_eq!(deck.due, [2, 0]);
    assert_eq!(deck.resting, [1]);
}

#[test]
fn a_class_is_exported_in_the_windows_language() {
    let library = Library::default();
    for (name, class) in [("Eva", "2A"), ("Jan", "2A"), ("Ola", "2A"), ("Max", "3B")] {
        let person = Person { id: Id::fresh(), name: name.into(), face: 0, class: class.into() };
        library.change(Change::AddPerson(person));
    }
    let title = "Sums (face up)";
    add_result(
        &library,
        "Eva",
        title,
        "",
        &[("a", false), ("a", false), ("a", false), ("b", false)],
    );
    add_result(&library, "Jan", title, "", &[("a", true), ("b", false)]);
    add_result(&library, "Max", "Letters", "", &[("c", false)]);
    let tables = class_table::read(&library);
    let german: Language = "de".parse().unwrap();
    let csv = german.speaking(|| class_dialog::export(&tables.answer().unwrap()[1]));
    let text = String::from_utf8(csv).unwrap().replace(['"', '\u{feff}'], "");
    let expected = [
        "Name,Plusaufgaben (aufgedeckt) [%]",
        "Eva,0",
        "Jan,50",
        "Ola,",
        "Mittelwert,25",
        "",
        "Schwierigste Paare,Set,Kinder,Fehler",
        "b,Plusaufgaben (aufgedeckt),2,2",
        "a,Plusaufgaben (aufgedeckt),1,3",
    ];
    assert_eq!(Vec::from_iter(text.lines()), expected);
}

#[test]
fn the_teddys_board_grows_after_a_win() {
    let sets = SetList::open(None).unwrap();
    let mut play = session(&sets, "4x3", settings("Eva").gentle(), GameLog::default());
    assert_eq!(gentle::next_board(&play), Grid::GENTLE[0]);
    touch(&mut play, &pairs(12).concat());
    assert_eq!(play.contest().pile(0).len(), 6);
    assert_eq!(gentle::next_board(&play), Grid::GENTLE[1]);
}

#[test]
fn a_click_on_a_face_takes_no_turn_in_the_teddys_game() {
    let (mut robot, log) = start("8x8", settings("Eva Jan"));
    robot.write("g");
    robot.click("Jan");
    robot.expect("Eva's turn");
    assert!(log.last().starts_with("game "));
}

#[test]
fn no_two_seats_share_a_face() {
    let settings = Settings { portraits: vec![3, 3, 0, 3], ..settings("A B C D E") };
    assert_eq!([0, 1, 2, 3, 4].map(|seat| settings.portrait(seat)), [3, 1, 0, 2, 4]);
}

#[test]
fn the_sample_of_a_timed_game_opens() {
    let fields: Fields = include_str!("../../../tests/kept/timed-game-1.game").parse().unwrap();
    let summary = PexesoSession::summarise(&fields).unwrap();
    let mut play = session(&SetList::open(None).unwrap(), "4x1", settings("A"), GameLog::default());
    play.resume(&library::Game { fields, summary }, Purpose::AsItWasLeft, &mut ()).unwrap();
    assert_eq!(play.time(), Some(Duration::from_millis(64_250)));
    assert_eq!(play.contest().pile(0).len(), 1);
    assert_eq!(play.set().origin.reading.to_string(), "range=2-3,5,10 step=30 alphabet=cs");
}

#[test]
fn new_game_starts_a_face_up_game_without_the_robot() {
    let (mut robot, log) = start("4x3", settings("Eva @Hal"));
    robot.click("New game");
    robot.pick("Game", &tr!("pexeso-mode", choice = "timed"));
    robot.expect("Robots sit out");
    robot.click("Start");
    assert!(log.last().ends_with(r#"players="Eva""#));
    robot.expect("Time: 0:00");
}

#[test]
fn new_game_offers_the_alphabet_of_the_windows_language() {
    let russian: Language = "ru".parse().unwrap();
    russian.speaking(|| {
        let sets = SetList::open(None).unwrap();
        let letters = sets.names().iter().position(|&name| name == "Letters").unwrap();
        let only_letters = sets.only(letters);
        let (mut robot, log) = start_with(only_letters, "2x1", settings("Eva"));
        robot.press(&[Key::Control('n')]);
        robot.click(&tr!("dialog-start"));
        turn(&mut robot, &[0, 1]);
        assert!(log.lines().concat().contains(|letter| ('а'..='ё').contains(&letter)));
    });
}

#[test]
fn face_up_the_turn_passes_after_a_hit_and_a_click_after_a_miss_counts_for_the_next() {
    let [[a, a2], [b, b2], [c, _]] = pairs(6)[..] else { panic!("six cards hold three pairs") };
    let sets = SetList::open(None).unwrap();
    let mut play = session(&sets, "6x1", in_mode(Mode::FaceUp, "Eva Jan"), GameLog::default());
    touch(&mut play, &[a, a2, b, c, b, b2]);
    let moves = Vec::from_iter(play.contest().game().scores().iter().map(|score| score.moves));
    assert_eq!((moves, play.contest().pile(0).len()), (vec![2, 1], 2));

    let kept = play.games(()).remove(0).game;
    play.resume(&kept, Purpose::AsItWasLeft, &mut ()).unwrap();
    assert_eq!(play.games(()).remove(0).game, kept);
    assert_eq!(play.contest().game().turn(), 1);
}

#[test]
fn a_guest_picks_a_card_while_the_others_miss_is_still_marked() {
    let [[a, _], [b, _]] = pairs(4)[..] else { panic!("four cards hold two pairs") };
    let sets = SetList::open(None).unwrap();
    let mut play = session(&sets, "4x1", in_mode(Mode::FaceUp, "Eva Jan"), GameLog::default());
    touch(&mut play, &[a, b]);
    play.act(Seat::Player(1), PexesoAction::Touch(b)).unwrap();
    let game = play.contest().game();
    assert_eq!((game.turn(), game.is_up(a), game.is_up(b)), (1, false, true));
}

#[test]
fn a_kept_face_up_game_goes_on_by_the_rule_that_it_began_with() {
    let sample = include_str!("../../../tests/kept/face-up-game-1.game");
    let turn = |text: &str| {
        let (contest, _) = crate::pexeso::saved::read_game(&text.parse().unwrap()).unwrap();
        contest.game().turn()
    };
    assert_eq!([turn(sample), turn(&sample.replace("game-hit-passes true", ""))], [1, 0]);
}

#[test]
fn a_timed_game_is_kept_with_the_time_at_which_it_was_left() {
    let sets = SetList::open(None).unwrap();
    let mut play = session(&sets, "4x1", in_mode(Mode::Timed, "Eva"), GameLog::default());
    let start = Instant::now();
    play.advance(start);
    touch(&mut play, &[0]);
    play.advance(start + Duration::from_secs(40));
    play.take_happenings();
    play.set_paused(true);
    assert_eq!(play.take_happenings(), [PexesoHappening::Changed]);
    assert_eq!(play.games(())[0].game.fields.text("game-milliseconds"), Some("40000"));
}

#[test]
fn a_renamed_set_leaves_a_built_in_namesake_its_results() {
    let library = Library::default();
    add_result(&library, "Eva", "Animals", "", &[("Ant", true)]);
    add_result(&library, "Eva", "Animals (face up)", "", &[("dog → pes", true)]);
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kept/my-set-1");
    let renamed = OpenedSets::open(&folder, None).unwrap().first;
    crate::pexeso::session::results::follow_renaming(&library, "Animals", &renamed);
    let mut titles = class_table::read(&library).answer().unwrap()[0].sets.clone();
    titles.sort();
    assert_eq!(titles, ["Animals", "my-set-1 (face up)"]);
}
