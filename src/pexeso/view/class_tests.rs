//! What small children and teachers do at the window.

use super::tests::{pairs, session, settings, start, start_with, turn};
use super::*;
use crate::game_log::GameLog;
use crate::gfx::{Picture, Point};
use crate::library::{Library, Purpose, Saved};
use crate::pexeso::session::contest::Contest;
use crate::pexeso::session::records::Records;
use crate::pexeso::session::results;
use crate::pexeso::settings::{Settings, TurningBack};
use crate::session::{Seat, Session, run_out};
use std::fs;

#[test]
fn a_miss_turns_back_as_the_settings_say() {
    let [[a, _], [b, _]] = pairs(4)[..] else { panic!("four cards hold two pairs") };
    for (turning_back, expected) in [
        (TurningBack::Both, [false; 2]),
        (TurningBack::Click, [false, true]),
        (TurningBack::Wait, [true; 2]),
    ] {
        let is_over = [false, true].map(|clicks| {
            let (mut robot, _) = start("4x1", Settings { turning_back, ..settings("Eva Jan") });
            turn(&mut robot, &[a, b]);
            if clicks {
                robot.click_at(Point::new(3, 200))
            } else {
                robot.wait(3500)
            }
            robot.text().contains("Jan's turn")
        });
        assert_eq!(is_over, expected, "{turning_back}");
    }
}

#[test]
fn the_teddy_keeps_the_names_and_asks_if_any_game_is_under_way() {
    let (mut robot, log) = start("8x8", settings("@Hal Eva Jan"));
    robot.write("g");
    assert_eq!(log.last(), r#"game seed=8 cards=4x3 set="Animals" players="@Hal Eva Jan""#);
    let (mut robot, _) = start("4x3", settings("Eva"));
    robot.write(" g");
    robot.expect("will wait in My games");
}

#[test]
fn new_game_offers_the_players_that_the_teddy_changed() {
    let (mut robot, _) = start("8x8", settings("Eva @Hal"));
    robot.write("g");
    robot.click("New game");
    robot.expect("Hal Robot: Normal");
}

#[test]
fn seats_are_added_named_and_taken_away() {
    let (mut robot, log) = start("8x8", settings("Eva @Hal"));
    for label in ["New game", "Add a player", "Friend"] {
        robot.click(label);
    }
    robot.press(&[Key::Control('a')]);
    robot.write("Jan K");
    for label in ["Person", "Start"] {
        robot.click(label);
    }
    assert!(log.last().ends_with(r#"players="@Eva @Hal Jan_K""#));
    robot.click("New game");
    robot.expect("Eva Robot: Toddler × Hal Robot: Normal");
}

#[test]
fn a_word_list_in_halves_is_played_by_computers_and_resumed_after_it_has_grown() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("sums.csv");
    fs::write(&list, "2+2;4\n1+3;4\n1,5 l;1500 ml\nx;y").unwrap();
    let sets = SetList::open(Some(&list)).unwrap();
    let mut play = session(
        &sets,
        "4x2",
        Settings { has_halves: true, ..settings("@A *B") },
        GameLog::default(),
    );
    while play.contest().game().moves() < 2 {
        play.advance(play.deadline().unwrap());
    }
    let titles = |play: &PexesoSession| {
        Vec::from_iter(
            play.contest().game().faces().iter().map(|&face| play.set().faces[face].title.clone()),
        )
    };
    let kept = play.games(()).remove(0).game;
    let before = titles(&play);
    fs::write(&list, "new;neu\n1+3;4\nx;y\n2+2;4\n1,5 l;1500 ml").unwrap();
    play.resume(&kept, Purpose::AsItWasLeft, &mut ()).unwrap();
    assert_eq!((titles(&play), play.contest().game().spread().has_answer_at(2)), (before, true));
    run_out(&mut play);
    assert!(play.is_played_out());
}

#[test]
fn a_game_that_has_dealt_a_header_is_resumed_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("words.csv");
    fs::write(&list, "en;de\ncow;Kuh").unwrap();
    let mut sets = SetList::open(Some(&list)).unwrap();
    sets.reading(0).has_header = Some(false);
    let mut play = session(&sets, "4x1", settings("Eva"), GameLog::default());
    play.act(Seat::Shared, PexesoAction::Touch(0)).unwrap();
    let mut kept = play.games(()).remove(0).game;
    assert!(kept.fields.take("game-set-reading").is_some());
    play.resume(&kept, Purpose::AsItWasLeft, &mut ()).unwrap();
    assert_eq!(play.set().pair_title(0), "en → de");
}

#[test]
fn a_range_is_chosen_for_a_lesson() {
    let (mut robot, log) = start_with(SetList::open(None).unwrap(), "8x8", settings("Eva"));
    robot.click("New game");
    robot.press(&[Key::Down, Key::Down, Key::Right, Key::Right]);
    robot.expect("Times tables");
    robot.click("2-10");
    robot.press(&[Key::Control('a')]);
    robot.write("2");
    robot.click("Start");
    assert_eq!(log.last(), r#"game seed=8 cards=5x4 set="Times tables" players="Eva""#);
}

#[test]
fn missed_pairs_are_noted_by_name_and_come_back_in_practice() {
    let library = Library::default();
    let records = || Records::new(&library);
    let set = Rc::new(SetList::open(None).unwrap().load(0).unwrap());
    let contest = Contest::new(7, "6x1".parse().unwrap(), &set.deck(), settings("=Eva"));
    let mut play =
        PexesoSession::new(contest, set.clone(), records(), GameLog::default(), Instant::now());
    let [[a, a2], [b, b2], [c, c2]] = pairs(6)[..] else { panic!("six cards hold three pairs") };
    let missed = play.contest().game().faces()[a];
    for place in [a, b, a, b, a2, c, a2, c, a, a2, b2, b, c2, c] {
        play.act(Seat::Shared, PexesoAction::Touch(place)).unwrap();
    }
    let table =
        String::from_utf8(results::table(results::by_person(&library).answer().unwrap())).unwrap();
    assert!(
        table.contains("\n\"'=Eva\",")
            && table.ends_with(&format!(",6,5,3,4,3,\"{}\"\n", set.pair_title(missed))),
        "{table}"
    );
    let due =
        |name: &str| records().deck(&set, &Settings { practises: true, ..settings(name) }).due;
    assert_eq!([due("=EVA"), due("Jan")], [vec![missed], vec![]]);
}

#[test]
fn a_list_of_words_is_typed_with_tab_and_enter() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("set");
    let (mut robot, _) = start("8x8", settings("Eva"));
    robot.choose("More", "Make a set");
    for (word, key) in
        [("dog", Key::Tab), ("pes", Key::Enter), ("owl", Key::Tab), ("sova", Key::Enter)]
    {
        robot.write(word);
        robot.press(&[key]);
    }
    robot.press(&[Key::Enter]);
    robot.write(saved.to_str().unwrap());
    robot.press(&[Key::Enter]);
    let set = SetList::open(Some(&saved)).unwrap().load(0).unwrap();
    assert_eq!([0, 1].map(|pair| set.pair_title(pair)), ["dog → pes", "owl → sova"]);
    assert_eq!(set.faces.len(), 4);
}

#[test]
fn the_editor_saves_a_cropped_photo_with_a_word_and_leaves_the_original_alone() {
    let folder = tempfile::tempdir().unwrap();
    let photo = folder.path().join("flag.xpm");
    let saved = folder.path().join("set");
    let xpm = r#""2 1 2 1" "a c red" "b c blue" "ab""#;
    fs::write(&photo, xpm).unwrap();
    let (mut robot, log) = start("8x8", settings("Eva"));
    robot.choose("More", "Make a set");
    assert!(!robot.text().contains("is empty"));
    robot.click("Save");
    robot.expect("Pair 1 is empty");
    robot.write("=red");
    robot.press(&[Key::Tab, Key::Tab, Key::Tab, Key::Tab, Key::SPACE]);
    robot.write(photo.to_str().unwrap());
    robot.press(&[Key::Enter]);
    robot.click("↻");
    let card = robot.find("Its mate").centre() + Point::new(0, 150);
    robot.click_at(card);
    robot.press(&[Key::Down; 20]);
    robot.click("Save");
    robot.write(saved.to_str().unwrap());
    robot.press(&[Key::Enter]);
    assert_eq!(log.last(), r#"game seed=8 cards=2x1 set="set" players="Eva""#);
    let set = SetList::open(Some(&saved)).unwrap().load(0).unwrap();
    let is_red = |picture: &Picture| {
        picture
            .to_argb(Size::square(4))
            .iter()
            .all(|pixel| pixel & 0xff_00ff > 0xe0_0000 && pixel & 0xff < 0x20)
    };
    assert_eq!(
        (set.pair_title(0).as_str(), is_red(set.faces[1].picture().unwrap())),
        ("=red → flag", true)
    );
    assert_eq!(fs::read_to_string(photo).unwrap(), xpm);
}
