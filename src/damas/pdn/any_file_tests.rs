//! Files as other programs and people write them, through the collection.

use super::{Pdn, new_record, start_of, write_main_line, write_whole};
use crate::chance::Chance;
use crate::collection::{Collection, Listing, save_into};
use crate::damas::rules::Rules;
use crate::messages::Choice;
use std::path::Path;

fn collection(text: &str) -> Collection<Pdn> {
    Collection::of(Path::new(""), text.into(), None)
}

fn first_game(text: &str) -> String {
    match collection(text).game(0) {
        Ok(record) => write_whole(&record),
        Err(fault) => fault.to_string(),
    }
}

/// Random play, with no `GameType`.
fn untyped_game(rules: Rules, chance: &mut Chance) -> String {
    let mut position = rules.start();
    let mut record = new_record(position);
    while record.ply() < 80 && position.can_move() {
        let mut routes = position.routes();
        let route = routes.swap_remove(chance.below(routes.len()));
        let side = position.side();
        position = position.after(route.effect());
        record.play(side, route);
    }
    write_main_line(&record).replace("[GameType", "[Round")
}

#[test]
fn a_file_gets_the_rules_under_which_its_games_replay() {
    let mut chance = Chance::new(1);
    for &rules in Rules::ALL {
        let text: String = (0..30).map(|_| untyped_game(rules, &mut chance)).collect();
        let games = collection(&text);
        // These two have the same moves.
        let expected = if rules == Rules::Portuguese { Rules::Spanish } else { rules };
        assert_eq!(games.assumed_rules(), Some(&*expected.to_string()));
        assert!((0..games.len()).all(|index| games.game(index).is_ok()), "{rules}");
    }
}

#[test]
fn a_choice_among_rules_that_fit_is_told_and_can_be_overruled() {
    let games = collection("1. c3-d4 f6-g5 *");
    assert_eq!(
        games.doubt_about_rules().unwrap().to_string(),
        "no rules are named, so Russian draughts was taken; Brazilian, Czech or Unified pool would fit too"
    );
    let games = games.assuming("czech");
    assert_eq!(start_of(&games.game(0).unwrap()).rules(), Rules::Czech);
    assert_eq!(games.doubt_about_rules(), None);
    for sure in ["1. 11-15 23-19 *", "1. 32-28 *", "[GameType \"25\"] 1. c3-d4 *"] {
        assert_eq!(collection(sure).doubt_about_rules(), None, "{sure}");
    }
}

#[test]
fn one_untyped_game_is_found_among_many_others() {
    let typed = "[GameType \"21\"]\n1. 11-15 *\n".repeat(500);
    assert_eq!(collection(&typed).assumed_rules(), None);
    let games = collection(&format!("{typed}[Event \"\"]\n1. 32-28 *\n{typed}"));
    assert_eq!(games.assumed_rules(), Some("international"));
}

#[test]
fn a_mistyped_game_does_not_change_the_rules_of_its_file() {
    let games = collection("1. 11-15 22-18 2. 15x22 25x18 *\n1. 22-18 *\n");
    assert_eq!(
        games.game(1).unwrap_err().to_string(),
        "line 2: game 2: move 1. 22-18 is illegal for Black; the game names no rules, and was read as English draughts"
    );
}

#[test]
fn russian_notation_is_read() {
    for moves in [
        "1. cd4 fe5 (1... ba5) 2. d:f6 g:e5",
        "1.c3d4 fe5 (ba5) 2.dxf6 ge5",
        "1. \u{441}3—d4 f6–\u{435}5 (b6-\u{430}5) 2. d4\u{445}f6 g:\u{435}5",
    ] {
        let game = first_game(&format!("{moves} *"));
        assert!(game.contains("1. c3-d4 f6-e5 (1... b6-a5) 2. d4:f6 g7:e5 *"), "{game}");
    }
}

#[test]
fn the_games_of_lidraughts_and_playstrategy_are_read() {
    let tags = "[P1 \"Ann\"] [P2 \"Bo\"] [Variant";
    for (text, part) in [
        ("[GameType \"99\"] [FEN \"W:W32:B9\"] 1. 32-27".to_owned(), "[GameType \"20"),
        (format!("{tags} \"Brazilian\"] 1. c3-d4"), "[Black \"Bo\"]\n[White \"Ann\"]"),
        (format!("{tags} \"Pool\"] 1. c3-d4"), "[GameType \"23,W,8,8,A0,0\"]"),
        (format!("{tags} \"Spanish\"] 1. c3-d4 b6-a5"), "1. 10-14 21-17"),
        (format!("{tags} \"American/English\"] 1. c3-d4"), "[Black \"Ann\"]\n[White \"Bo\"]"),
        (format!("{tags} \"English\"] 1. c3-d4 (1. a3-b4) b6-a5"), "1. 11-15 (1. 12-16) 24-20"),
        (format!("{tags} \"English\"] 1. f6-e5"), "1. 11-15"),
        (
            format!("{tags} \"English\"] [FEN \"W:Wc3:Bd4,f6,a7\"] 1. c3xe5 {{a}} e5xg7 2. a7-b6"),
            "[FEN \"B:W15,22,28:B11\"]",
        ),
        (
            format!("{tags} \"English\"] [FEN \"W:Wc3:Bd4,f6,a7\"] 1. c3xe5 {{a}} e5xg7 2. a7-b6"),
            "1. 11x25 {a} 28-24",
        ),
        (format!("{tags} \"Antidraughts\"] 1. 32-28"), "the variant Antidraughts is no kind"),
        ("[Variant \"Old Fourteenth\"] 1. 11-15".to_owned(), "[GameType \"21\"]"),
    ] {
        let game = first_game(&text);
        assert!(game.contains(part), "{text}\n{game}");
    }
}

#[test]
fn a_capture_is_saved_short_and_printed_in_full() {
    let record = collection("[FEN \"B:W6,15,24,32:B1\"] 1. 1x10x19x28 *").game(0).unwrap();
    assert!(write_whole(&record).contains("1. 1x28 *"));
    assert!(write_main_line(&record).contains("1. 1x10x19x28 *"));
}

#[test]
fn games_that_cannot_be_read_are_named_and_outlast_every_save() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.pdn");
    let before = "[Event \"a\"]\n1. 32-28 19-23\n2. 28-22 *\n\n";
    let after =
        "\n\n[Event \"c\"]\n[FEN \"W:W77:B1\"] *\n\n[Event \"d\"]\n\n1. 33-29 {never closed\n";
    std::fs::write(&path, format!("{before}[Event \"b\"]\n1. 32-28 *{after}")).unwrap();
    let games = Collection::<Pdn>::open(&path, None).unwrap();
    let mut record = games.game(1).unwrap();
    let here = record.here();
    record[here].note = "Mine".to_owned();
    let saved = save_into::<Pdn>(&path, &record, Some(&games.source(Some(1)))).unwrap();
    save_into::<Pdn>(&path, &record, None).unwrap();

    let text = std::fs::read_to_string(&path).unwrap();
    assert!(text.starts_with(before) && text.contains(after), "{text}");
    let games = Listing::<Pdn>::of(&saved.source).unwrap().games;
    let line_of = |part: &str| text.lines().position(|line| line.contains(part)).map(|at| at + 1);
    let faults: Vec<_> = (0..games.len()).map(|index| games.game(index).err()?.line).collect();
    assert_eq!(faults, [line_of("28-22"), None, line_of("W77"), line_of("never"), None]);
}
