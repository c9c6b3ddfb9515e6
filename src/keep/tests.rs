use super::*;
use crate::chance::Chance;
use crate::files::{Fault, FileTrouble};
use std::fs;
use tempfile::TempDir;

fn home() -> (TempDir, Home) {
    let root = tempfile::tempdir().unwrap();
    let home = Home::at(root.path());
    (root, home)
}

fn settings(level: u32, time: u32) -> Fields {
    Fields::default().with("level", level).with("time", time)
}

fn game(moves: u32) -> Option<Fields> {
    Some(Fields::default().with("moves", moves))
}

/// A window whose defaults are level 1 and time 1, and the level and time that it starts with.
fn window(home: &Home, level_option: Option<u32>, display: &str) -> (Keeper, [u32; 2]) {
    let read = |fields: &Fields| Ok([fields.number("level", 1..=9)?, fields.get("time")?]);
    let is_given = |key: &str| key == "level" && level_option.is_some();
    let (keeper, [level, time]) =
        Keeper::open(home, "x", &settings(level_option.unwrap_or(1), 1), is_given, read).unwrap();
    let mut keeper = keeper.on_display(display);
    keeper.begin(settings(level, time), None);
    (keeper, [level, time])
}

fn describe(game: &Fields) -> Result<String, ResumeError> {
    Ok(game.get::<u32>("moves")?.to_string())
}

fn offered(keeper: &mut Keeper) -> Option<String> {
    keeper.offer(describe).map(|offer| offer.description)
}

#[test]
fn any_text_comes_back_as_it_was_written() {
    let mut chance = Chance::new(1);
    let letters: Vec<char> = "a \"\\\n\r\t\u{7}\u{85}\u{a0}\u{fffd}\u{feff}#{}už".chars().collect();
    for _ in 0..5000 {
        let text: String = (0..chance.below(6)).filter_map(|_| chance.pick(&letters)).collect();
        let fields: Fields = Fields::default().with("key", &text).to_string().parse().unwrap();
        assert_eq!(fields.text("key"), Some(text.as_str()));
    }
}

#[test]
fn a_sheet_reads_the_same_however_it_was_typed() {
    let fields: Fields =
        "xparlor settings\r\n\r\n  XParlor\t1 \r\n# mine\r\nLEVEL\t 3\r\nEnd\r\ntime \"4\""
            .parse()
            .unwrap();
    assert_eq!(fields.to_string(), settings(3, 4).to_string());
}

#[test]
fn each_fault_is_named() {
    let crowd: String = (0..10_001).map(|key| format!("{key} 1\n")).collect();
    for (text, cause) in [
        ("", "there is no line such as"),
        ("xparlor 4\nend", "line 1: this is format 4"),
        ("xparlor 2\na ž\nend\na+1 b\nend", "line 4: a+1: the value is not so long"),
        ("xparlor 1\na 1", "cut short"),
        ("xparlor 1\na 1\nA 2\nend", "line 3: A: this is given twice"),
        ("xparlor 1\na \"1\nend", "line 2: a: the closing quote"),
        ("xparlor 1\na \"\\x\"\nend", "line 2: a: a backslash"),
        ("xparlor 1\na \u{fffd}\nend", "line 2: a: this line is not UTF-8"),
        (&format!("xparlor 1\n{crowd}end"), "past the limit"),
    ] {
        let fault = text.parse::<Fields>().unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn options_beat_saved_settings_and_do_not_overwrite_them() {
    let (_root, home) = home();
    window(&home, None, "").0.keep(settings(5, 1), None);
    let (mut keeper, at_start) = window(&home, Some(7), "");
    assert_eq!(at_start, [7, 1]);
    keeper.keep(settings(7, 30), game(1));
    assert_eq!(window(&home, None, "").1, [5, 30]);
}

#[test]
fn two_windows_keep_their_own_games_and_both_their_changes() {
    let (_root, home) = home();
    let [(mut one, _), (mut other, _)] = [(); 2].map(|()| window(&home, None, ":0"));
    one.keep(settings(2, 1), game(10));
    assert_eq!(offered(&mut other), None);
    other.keep(settings(1, 3), game(20));
    drop((one, other));
    let mut later = [(); 3].map(|()| window(&home, None, ":0"));
    let mut games = later.each_mut().map(|(keeper, _)| offered(keeper));
    games.sort();
    assert_eq!((games, later[0].1), ([None, Some("10".into()), Some("20".into())], [2, 3]));
}

#[test]
fn a_declined_or_abandoned_game_stays_until_the_next_move_and_a_finished_one_goes() {
    let (_root, home) = home();
    window(&home, None, "").0.keep(settings(1, 1), game(10));
    for (expected, states) in [
        ("10", vec![None]),
        ("10", vec![game(1)]),
        ("1", vec![game(2), None]),
        ("2", vec![game(3)]),
    ] {
        let (mut keeper, _) = window(&home, None, "");
        assert_eq!(offered(&mut keeper).unwrap(), expected);
        states.into_iter().for_each(|game| keeper.keep(settings(1, 1), game));
        if expected == "2" {
            keeper.end_game();
        }
    }
    assert_eq!(offered(&mut window(&home, None, "").0), None);
}

#[test]
fn a_game_is_taken_over_from_a_window_that_lingers_on_another_display() {
    let (_root, home) = home();
    let [(mut lingering, _), (mut keeper, _)] =
        ["localhost:10", "localhost:11"].map(|display| window(&home, None, display));
    lingering.keep(settings(1, 1), game(10));
    let offer = keeper.offer(describe).unwrap();
    keeper.take_over(offer, settings(1, 1), game(10));
    drop((lingering, keeper));
    let mut later = [(); 2].map(|()| window(&home, None, "localhost:11").0);
    assert_eq!(later.each_mut().map(offered), [Some("10".into()), None]);
}

#[test]
fn damaged_and_newer_files_are_set_aside_and_never_overwritten() {
    let (root, home) = home();
    let folder = root.path().join("xparlor");
    fs::create_dir(&folder).unwrap();
    let texts = ["xparlor 4\nend", "xparlor 1\nlevel 10\nmoves many\nend", "\0"];
    for text in texts {
        ["x.settings", "x-1.game"]
            .iter()
            .for_each(|name| fs::write(folder.join(name), text).unwrap());
        let (mut keeper, at_start) = window(&home, None, "");
        assert_eq!((at_start, offered(&mut keeper)), ([1, 1], None));
        keeper.keep(settings(2, 2), game(1));
    }
    for (text, number) in texts.into_iter().zip(1..) {
        for name in ["x.settings", "x-1.game"] {
            assert_eq!(
                fs::read_to_string(folder.join(format!("{name}.aside-{number}"))).unwrap(),
                text
            );
        }
    }
}

#[test]
fn a_game_costs_by_its_moves_and_a_cut_anywhere_loses_only_the_last() {
    let (root, home) = home();
    let (mut keeper, file) = (window(&home, None, "").0, root.path().join("xparlor/x-1.game"));
    let moves = |count: usize| "až ".repeat(count) + "*\n";
    let mut lengths = Vec::new();
    for count in 1..=3000 {
        keeper.keep(
            settings(1, 1),
            Some(Fields::default().with("moves", moves(count)).with("ply", count)),
        );
        lengths.push(file.metadata().unwrap().len() as usize);
    }
    assert!(lengths.windows(2).all(|pair| (1..50).contains(&(pair[1] - pair[0]))));
    let bytes = fs::read(&file).unwrap();
    for cut in lengths[20]..lengths[24] {
        let fields: Fields = crate::files::text(&bytes[..cut]).parse().unwrap();
        let count = lengths.partition_point(|&length| length <= cut + 1);
        assert_eq!((fields.get("ply"), fields.get("moves")), (Ok(count), Ok(moves(count))));
    }
}

#[test]
fn a_game_that_waits_is_left_alone_and_offered_first_when_it_can_go_on() {
    let (_root, home) = home();
    window(&home, None, "").0.keep(settings(1, 1), game(10));
    let (mut keeper, _) = window(&home, None, "");
    assert!(
        keeper.offer(|_| Err(ResumeError::Waiting(Fault::new(FileTrouble::NotAFile)))).is_none()
    );
    assert!(keeper.take_warning().unwrap().to_string().contains("waits"));
    keeper.keep(settings(1, 1), game(20));
    drop(keeper);
    let mut later = [(); 2].map(|()| window(&home, None, "").0);
    assert_eq!(later.each_mut().map(offered), [Some("10".into()), Some("20".into())]);
}
