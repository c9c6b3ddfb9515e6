use super::reader::Entry;
use super::*;
use crate::chance::Chance;
use crate::damas::rules::route::tests::any_position;
use crate::damas::rules::{Game, Route, Rules};
use crate::mutation::fuzz;
use crate::record::{Record, Visit};
use crate::session::Playable;

const CLEAN: &str = "[Event \"Club night\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n\n1. 9-14 22-18 2. 5-9 18-15 3. 11x18 1-0\n\n";

/// Each game as clean PDN, or its fault.
fn read(text: &str) -> Vec<String> {
    let describe = |entry: Entry<'_>| {
        entry.replay(Rules::English).map_or_else(
            |fault| format!("{}: {}", fault.line.unwrap(), fault.cause),
            |record| write_main_line(&record),
        )
    };
    Reader::new(text).map(describe).collect()
}

fn whole(text: &str) -> Vec<String> {
    Reader::new(text).map(|entry| write_whole(&entry.replay(Rules::English).unwrap())).collect()
}

#[test]
fn notes_marks_variations_and_unknown_tags_are_kept() {
    let text = "[Result \"*\"]\n[GameType \"21\"]\n[Weather \"wet\"]\n\n{First} 1. 9-14!? $14 {Why?} ({Or} 1. 11-15 23-19 (1... 22-18 {a swap})) 22-18\n/FEN \"B:W9:B1\"/ 2. 1-6 *\n\n";
    assert_eq!(whole(text), [text]);
    assert!(
        whole("1. 9-14 (1. 11-15 23-14 2. 8-11) 22-18 *")[0].contains("(1. 11-15 {23-14 2. 8-11})")
    );
}

#[test]
fn files_of_other_programs_and_of_people_are_read() {
    for (text, part) in [
        ("1. b6-c5 c3-d4 *", "1. 9-14 22-18 *"),
        ("1. 9-14 [a new idea] 22-18 *", "9-14 {a new idea} 22-18"),
        ("[Result \"0-0\"] 1. 9-14 0-0", "9-14 0-0"),
        ("1. 9-14 ½-½", "[Result \"1/2-1/2\"]"),
        ("[FEN \"B:W3:B29\"] 1. 29-25 *", "B:WK3:BK29"),
        ("[White \"Di\"]\n[Site \"x\"]\n[Site \"y\"]\n1. 9-14 *", "[Site \"y\"]\n[White \"Di\"]"),
    ] {
        let games = whole(text);
        assert!(games.len() == 1 && games[0].contains(part), "{games:?}");
    }
}

#[test]
fn the_game_type_or_else_the_option_gives_the_rules() {
    for (assumed, text, end) in [
        (
            Rules::English,
            "[GameType \"20\"] 1. 32-28 19-23 2. 28:19 1-0",
            "[Result \"2-0\"]\n[GameType \"20\"]\n\n1. 32-28 19-23 2. 28x19 2-0",
        ),
        (Rules::International, "1. 33-29 1-1", "[GameType \"20\"]\n\n1. 33-29 1-1"),
        (
            Rules::Italian,
            "[GameType \"25,W,8,8,A0,0\"] 1. c3d4 11-15 2. d4xf6 0-2",
            "1. c3-d4 f6-e5 2. d4:f6 0-1",
        ),
        (Rules::Russian, "[FEN \"B:W22:B11\"] 1... f6-g5 *", "[FEN \"B:Wc3:Bf6\"]\n\n1... f6-g5 *"),
        (Rules::English, "[GameType \"23\"] 1. 11-15 *", "1. 11-15 *"),
        (Rules::English, "[GameType \"23,W,8,8,A0\"] 1. c3-d4 *", "1. c3-d4 *"),
        (
            Rules::English,
            "[GameType \"22,W,8,8,A0,1\"] 1. b3-a4 *",
            "[GameType \"22,W,8,8,N2,1\"]\n\n1. 21-17 *",
        ),
        (Rules::Spanish, "1. 10-14 23-19 *", "[GameType \"24\"]\n\n1. 10-14 23-19 *"),
    ] {
        let written = write_whole(&Reader::new(text).next().unwrap().replay(assumed).unwrap());
        assert!(
            written.trim_end().ends_with(end) && whole(&written) == [written.clone()],
            "{written}"
        );
    }
    assert!(read("1. 33-29 *")[0].ends_with("was read as English draughts"));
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
        ("5-9", "5—9"),
        ("18 1-0", "18 1–0"),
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
        ["A/0", "EBC/2", "/1", "/1", "D/0"]
    );
}

#[test]
fn later_moves_decide_a_shortened_capture_or_it_is_said() {
    let game = |moves: &str| read(&format!("[FEN \"B:W6,7,14-15,32:B2.\"]\n{moves} *")).remove(0);
    assert!(game("1. 2x18 7-3").contains("1. 2x9x18 7-3 *"));
    assert!(game("1. 2x18 32-28 2. 18-22 6-1").contains("1. 2x11x18 32-28"));
    assert_eq!(
        game("1. 2x18 32-28"),
        "2: game 1: move 1. 2x18 is ambiguous: it could be 2x9x18 or 2x11x18, and the later moves do not decide; the game names no rules, and was read as English draughts"
    );
}

#[test]
fn a_bad_game_names_its_fault_and_hides_no_other() {
    let deep = "(".repeat(100_000);
    let long_tag = "n".repeat(10_000);
    let many_moves = "5-9 ".repeat(100_000);
    for (from, to, fault) in [
        ("18-15", "18-13", "5: game 1: move 2... 18-13 is illegal for White"),
        ("18-15", "18-51", "5: game 1: move 2... 18-51 is not a move"),
        ("18-15", "l8-15", "5: game 1: l8-15 is not a move"),
        ("11x18", "12-16", "5: game 1: move 3. 12-16 is illegal: Black must capture"),
        ("5-9", "{5-9", "5: game 1: a comment's } is missing"),
        ("5-9", "(5-9", "5: game 1: a variation's ) is missing"),
        ("5-9", &deep, "5: game 1: variations are nested deeper"),
        ("5-9", &many_moves, "5: game 1: more moves than the limit"),
        ("night", &long_tag, "1: game 1: a tag is longer than the limit"),
        ("[Result", &format!("{}[Result", "[A \"\"]".repeat(200)), "2: game 1: more tags than"),
        ("night\"", "night", "1: game 1: expected a tag"),
        ("[Result", "[FEN \"B:W40:B1\"][Result", "2: game 1: FEN: 40 is not a square"),
        ("[Result", "[GameType \"40\"][Result", "1: game 1: GameType 40 is no kind"),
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
        let mut record = new_record(any_position(&mut chance));
        let awkward = "Jiří \"]\\\" [White \"x\\ } ) {";
        record.tags_mut().set("Black", awkward);
        for _ in 0..chance.below(60) {
            let position = Game::reach(&mut record).0.position();
            let mut routes = position.routes();
            chance.shuffle(&mut routes);
            for route in routes.into_iter().take(1) {
                record.play(position.side(), route);
            }
            let here = record.here();
            if chance.happens(0.2) {
                record[here].note = format!("{awkward}\n[Event \"next\"]\n\n1. 9-14 *");
            }
            if chance.happens(0.2) {
                record.go_to(chance.below(record.ply() + 1));
            }
        }
        let again =
            Reader::new(&write_whole(&record)).next().unwrap().replay(Rules::English).unwrap();
        let outline = |record: &Record<Route>| {
            let node = |visit: Visit| {
                if let Visit::Node(id) = visit {
                    format!("{:?} {}", record[id].step, record[id].note)
                } else {
                    format!("{visit:?}")
                }
            };
            record.in_reading_order().into_iter().map(node).collect::<Vec<_>>()
        };
        assert_eq!((outline(&again), again.tags().get("Black")), (outline(&record), Some(awkward)));
    }
}

#[test]
fn a_game_without_tags_may_begin_with_a_long_comment() {
    let text = format!("1998 (a title\n1. {{{}}} 9-14 *", "and so on\n".repeat(50));
    assert_eq!(read(&text), ["[Result \"*\"]\n[GameType \"21\"]\n\n1. 9-14 *\n\n"]);
}

#[test]
fn reading_stops_after_a_million_games() {
    let text = "9-14 *\n".repeat(1_000_005);
    let fault = Reader::new(&text).last().unwrap().replay(Rules::English).unwrap_err();
    assert_eq!(fault.cause.to_string(), "game 1000001: more games than the limit of 1000000");
}

#[test]
fn fuzzed_games_read_back_and_never_hide_the_next() {
    let rich = "A title\n[FEN \"B:W6,7,14-15,32:B2\"]\n[White \"a \\\"b\\\"\"]\n1. 2x18 {c} 7-3! $1 (32-28) ; d\n*";
    fuzz(&[CLEAN, rich], |damaged| {
        let text = format!("{damaged}\n\n{CLEAN}");
        assert_eq!(Reader::new(&text).last().unwrap().moves.len(), 5);
        for entry in Reader::new(&text) {
            match entry.replay(Rules::English) {
                Ok(record) => assert_eq!(whole(&write_whole(&record)), [write_whole(&record)]),
                Err(fault) => assert!(fault.line.is_some()),
            }
        }
    });
}

#[test]
fn a_game_is_found_in_its_file_and_known_to_lose_moves() {
    use crate::collection::{self, Change, Format};
    let path = std::path::Path::new("");
    let longer = Reader::new(&CLEAN.replace("18 1-0", "18 21-17"))
        .next()
        .unwrap()
        .replay(Rules::English)
        .unwrap();
    for (from, to, change) in [
        ("", "", Change::Adds),
        ("18 1-0", "18 21-17", Change::Nothing),
        ("3. 11x18", "3. 10x19", Change::DropsMoves),
        ("night", "day", Change::Adds),
        ("5-9", "5-9 (6-9)", Change::DropsMoves),
        ("5-9", "5-14", Change::DropsNotes),
    ] {
        let game = CLEAN.replace(from, to);
        let text = format!("A title\n{game}{CLEAN}");
        let part = &text[Pdn::split(path, &text)[0].clone()];
        let entry = collection::Entry { path, text: part, line: 1, number: 1, rules: "" };
        assert_eq!((part, Pdn::change(entry, &longer)), (game.trim_end(), change));
    }
}

fn first_game(text: &str) -> Record<Route> {
    Reader::new(text).next().unwrap().replay(Rules::English).unwrap()
}

#[test]
fn a_command_stays_one_wherever_it_stands() {
    for (text, part) in [
        ("1. 10-14 {Quick.\n[%clock w0:04:10 B0:03:59]} *", "\n[%clock w0:04:10 B0:03:59]}"),
        ("1. 10-14 [%clk 0:04:10] *", "10-14 {[%clk 0:04:10]}"),
    ] {
        assert!(whole(text)[0].contains(part), "{:?}", whole(text));
    }
}

#[test]
fn a_mark_in_parentheses_is_a_mark() {
    let moves = "1. 10-14(?) (1. 11-15(!?) 23-19) 24-19(!) *";
    let record = first_game(moves);
    assert_eq!(record.node().mark, "(!)");
    assert_eq!(record.node().note, "");
    assert!(write_whole(&record).contains(moves), "{}", write_whole(&record));
}

#[test]
fn numbers_may_start_again_after_a_set_up() {
    let first = "1. 10-14 24-19 2. 6-10 /FEN \"B:W30:B3\"/ {Later} 1. 3-7 1... 30-26 2. 7-11";
    let games = whole(&format!("{first}\n1. 9-13 *"));
    assert_eq!(games.len(), 2, "{games:?}");
    assert!(games[0].contains("6-10 /FEN \"B:W30:B3\"/ {Later} "), "{}", games[0]);
    assert!(games[0].contains("7-11"), "{}", games[0]);
    assert_eq!(whole(&games[0]), games[..1]);
}

#[test]
fn wide_and_narrow_brackets_each_come_back_as_they_were() {
    let wide = "｛好手｝ ［一］\n［二］";
    assert_eq!(first_game(&format!("1. 9-14 {{{wide}}} *")).node().note, wide);
    for note in [wide, "{a} ｛b｝", "a\n［b]", "a\n [Site \"b\"]\n[c]", "a\n\u{2060}b"] {
        let mut record = first_game("1. 9-14 *");
        let here = record.here();
        record[here].note = note.to_owned();
        assert_eq!(first_game(&write_whole(&record)).node().note, note);
    }
}

#[test]
fn a_note_with_the_stand_ins_of_an_earlier_release_is_whole() {
    let record = first_game("1. 9-14 {See ｛this｝.\n［%clk 0:01:00]\n［Event \"Cup\"]} *");
    assert_eq!(record.node().note, "See ｛this｝.\n[%clk 0:01:00]\n[Event \"Cup\"]");
}
