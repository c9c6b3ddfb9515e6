use super::*;
use crate::chance::Chance;
use crate::damas::rules::route::tests::any_position;
use crate::mutation::fuzz;

const CLEAN: &str =
    "[Event \"Club night\"]\n[Result \"1-0\"]\n\n1. 9-14 22-18 2. 5-9 18-15 3. 11x18 1-0\n\n";

/// Each game as clean PDN, or its fault.
fn read(text: &str) -> Vec<String> {
    let describe = |entry: Entry<'_>| {
        entry.replay().map_or_else(
            |fault| format!("{}: {}", fault.line.unwrap(), fault.cause),
            |record| record.to_string(),
        )
    };
    Reader::new(text).map(describe).collect()
}

#[test]
fn a_game_reads_the_same_however_it_was_written() {
    for (from, to) in [
        ("", ""),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n\n"),
        ("[Event", "1998 club games, 2nd part\n[My notes]\n% escape\n[ event"),
        ("9-14", "09x14"),
        ("9-14", "9 - 14"),
        ("1. ", "1."),
        ("2. ", "2.\n"),
        ("2. ", "2) "),
        ("22-18", "{ a (note } 1... 22–18!? $3 (1... 24-20 {)} (23-19 0-1)) ; or 21-17\n"),
        ("5-9", "5-9*,"),
        ("11x18", "11X18Whiteresigns."),
        ("18 1-0", "18 2-0\nThe end, in 3 moves.\x1a"),
        ("18 1-0", "18"),
        ("\"1-0\"", "\"\""),
    ] {
        assert_eq!(read(&CLEAN.replace(from, to)), [CLEAN], "{to:?}");
    }
}

#[test]
fn games_are_told_apart_without_moves_results_or_tags() {
    let text = "[Black \"A\"]\n\n[Event \"E\"]\n[Black \"B\"]\n[Black \"C\"]\n11-15 22-18\n1. 9-13 *\n10-14\n[White \"D\"] *";
    let outline = |entry: Entry<'_>| {
        format!(
            "{}/{}",
            entry.tags.0.iter().map(|(_, value)| value.as_str()).collect::<String>(),
            entry.moves.len()
        )
    };
    assert_eq!(
        Reader::new(text).map(outline).collect::<Vec<_>>(),
        ["A/0", "EB/0", "C/2", "/1", "/1", "D/0"]
    );
}

#[test]
fn later_moves_decide_a_shortened_capture_or_it_is_said() {
    let game = |moves: &str| read(&format!("[FEN \"B:W6,7,14-15,32:B2.\"]\n{moves} *")).remove(0);
    assert!(game("1. 2x18 7-3").contains("1. 2x9x18 7-3 *"));
    assert!(game("1. 2x18 32-28 2. 18-22 6-1").contains("1. 2x11x18 32-28"));
    assert_eq!(
        game("1. 2x18 32-28"),
        "2: game 1: move 1. 2x18 is ambiguous: it could be 2x9x18 or 2x11x18, and the later moves do not decide"
    );
}

#[test]
fn a_bad_game_names_its_fault_and_hides_no_other() {
    let deep = "(".repeat(100_000);
    let (long_tag, many_moves) = ("n".repeat(10_000), "5-9 ".repeat(100_000));
    for (from, to, fault) in [
        ("18-15", "18-13", "4: game 1: move 2... 18-13 is illegal for White"),
        ("18-15", "18-51", "4: game 1: move 2... 18-51 is not a move"),
        ("18-15", "l8-15", "4: game 1: l8-15 is not a move"),
        ("11x18", "12-16", "4: game 1: move 3. 12-16 is illegal: Black must capture"),
        ("5-9", "{5-9", "4: game 1: a comment's } is missing"),
        ("5-9", "(5-9", "4: game 1: a variation's ) is missing"),
        ("5-9", &deep, "4: game 1: variations are nested deeper"),
        ("5-9", &many_moves, "4: game 1: more moves than the limit"),
        ("night", &long_tag, "1: game 1: a tag is longer than the limit"),
        ("[Result", &format!("{}[Result", "[A \"\"]".repeat(200)), "2: game 1: more tags than"),
        ("night\"", "night", "1: game 1: expected a tag"),
        ("[Result", "[FEN \"B:W40:B1\"][Result", "1: game 1: FEN: 40 is not a square"),
        ("[Result", "[GameType \"20\"][Result", "1: game 1: GameType 20 is not English"),
    ] {
        let games = read(&(CLEAN.replace(from, to) + CLEAN));
        assert!(games[0].starts_with(fault), "{}", games[0]);
        assert_eq!(games[1..], [CLEAN]);
    }
}

#[test]
fn any_game_with_any_names_reads_back() {
    let mut chance = Chance::new(1);
    for _ in 0..200 {
        let mut record = Record::new(any_position(&mut chance));
        record.tags.set("Black", "Jiří \"]\\\" [White \"x\\");
        for _ in 0..chance.below(90) {
            let mut routes = record.game.position().routes();
            chance.shuffle(&mut routes);
            routes.into_iter().take(1).for_each(|route| record.game.play(route));
        }
        let text = record.to_string();
        let again = Reader::new(&text).next().unwrap().replay().unwrap();
        assert_eq!(
            (&again.game, again.tags.get("Black")),
            (&record.game, record.tags.get("Black"))
        );
        assert!(text.lines().skip(4).all(|line| line.len() < 80));
    }
}

#[test]
fn a_game_without_tags_may_begin_with_a_long_comment() {
    let text = format!("1998 (a title\n1. {{{}}} 9-14 *", "and so on\n".repeat(50));
    assert_eq!(read(&text), ["[Result \"*\"]\n\n1. 9-14 *\n\n"]);
}

#[test]
fn reading_stops_after_a_million_games() {
    let text = "9-14 *\n".repeat(1_000_005);
    let fault = Reader::new(&text).last().unwrap().replay().unwrap_err();
    assert_eq!(fault.cause.to_string(), "game 1000001: more games than the limit of 1000000");
}

#[test]
fn fuzzed_games_read_back_and_never_hide_the_next() {
    let rich = "A title\n[FEN \"B:W6,7,14-15,32:B2\"]\n[White \"a \\\"b\\\"\"]\n1. 2x18 {c} 7-3! $1 (32-28) ; d\n*";
    fuzz(&[CLEAN, rich], |damaged| {
        let text = format!("{damaged}\n\n{CLEAN}");
        assert_eq!(Reader::new(&text).last().unwrap().moves.len(), 5);
        for entry in Reader::new(&text) {
            match entry.replay() {
                Ok(record) => assert_eq!(read(&record.to_string()), [record.to_string()]),
                Err(fault) => assert!(fault.line.is_some()),
            }
        }
    });
}

#[test]
fn a_game_is_found_in_its_file_and_known_to_have_notes() {
    use crate::collection::{self, Change, Format};
    let path = std::path::Path::new("");
    let longer =
        Reader::new(&CLEAN.replace("18 1-0", "18 21-17")).next().unwrap().replay().unwrap();
    for (from, to, change) in [
        ("", "", Change::Adds),
        ("18 1-0", "18 21-17", Change::Nothing),
        ("3. 11x18", "3. 10x19", Change::DropsMoves),
        ("night", "day", Change::DropsMoves),
        ("5-9", "5-9 {good}", Change::DropsNotes),
        ("5-9", "5-9 (6-9)", Change::DropsNotes),
        ("5-9", "5-9!", Change::DropsNotes),
        ("5-9", "5-9 $2", Change::DropsNotes),
        ("5-9", "5-9 book", Change::DropsNotes),
    ] {
        let game = CLEAN.replace(from, to);
        let text = format!("A title\n{{and a word}} {game}{CLEAN}");
        let part = &text[Pdn::split(path, &text)[0].clone()];
        let entry = collection::Entry { path, text: part, line: 1, number: 1 };
        assert_eq!((part, Pdn::change(entry, &longer)), (game.trim_end(), change));
    }
}
