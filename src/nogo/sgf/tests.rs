use super::*;
use crate::files::InputError;
use crate::mutation::fuzz;
use crate::nogo::save_file;
use crate::record::{BoardMark, Figure, Pen, Place, ROOT};

const CLEAN: &str = "(;GM[1]FF[4]CA[UTF-8]SZ[6:4]RU[First capture]PL[W]PB[Human]PW[Computer]\nAB[aa][ba]\n;W[fd];B[cc])\n";

fn rewritten(text: &str) -> Result<String, InputError> {
    let (mut record, lines) =
        read(&text[split(text).first().ok_or(InputError::new(SgfError::NoGame))?.clone()], 1)?;
    check(&mut record, &lines).map(|_| write(&record, "UTF-8"))
}

/// The last position's rows, and who is to move.
fn reached(text: &str) -> String {
    let (mut record, lines) = read(text, 1).unwrap();
    let game = check(&mut record, &lines).unwrap();
    format!("{} {}", Vec::from_iter(save_file::rows(game.board())).join("/"), game.mover())
}

#[test]
fn a_game_reads_the_same_however_it_was_written() {
    for (from, to) in [
        ("\n", "\r\n\r\n"),
        ("(;GM", "My game (2nd)\n( ;gm"),
        ("(;GM", "(\nGM"),
        ("AB[aa][ba]", "AddBlack [aa] [ba]"),
        ("B[cc]", "B[CC]"),
        (")", ""),
    ] {
        assert_eq!(rewritten(&CLEAN.replace(from, to)).unwrap(), CLEAN, "{to}");
    }
}

#[test]
fn nothing_is_lost() {
    let rich = "(;CA[UTF-8]SZ[5]PB[A \\] b\\\\]XY[a\\:b][c]C[Two\nlines]\n;B[bb]BM[2]TR[aa][ab]LB[cc:é]\n(;W[]C[a ) (;b\\]];PL[W]\nAE[bb])\n(;W[cc]DO[]\n(;B[dd])\n(;B[ee])))\n";
    assert_eq!(rewritten(rich).unwrap(), rich);
    let chat = rewritten("(;SZ[5];B[bb]C[jo [3d]: bye :)];W[dd])").unwrap();
    assert!(chat.ends_with(";B[bb]C[jo [3d\\]: bye :)];W[dd])\n"), "{chat}");
    // Full Go goes on after a capture.
    assert!(rewritten("(;B[ba];W[aa];B[ab];W[dd];B[aa])").unwrap().ends_with(";W[dd];B[aa])\n"));
}

#[test]
fn passes_set_ups_and_moves_out_of_turn_are_followed() {
    for (moves, position) in [
        (";W[aa];W[ba]", "XX../..../..../.... black"),
        (";B[aa];W[tt];B[ba]", "00../..../..../.... white"),
        (";B[aa];AW[ac:bd]AE[aa]", "..../..../XX../XX.. white"),
        (";B[aa];PL[B]", "0.../..../..../.... black"),
        ("HA[2]AB[bb][cc]", "..../.0../..0./.... white"),
    ] {
        assert_eq!(reached(&format!("(;SZ[4]{moves})")), position);
    }
}

#[test]
fn a_fault_names_its_line() {
    for (from, to, words) in [
        ("GM[1]", "GM[3]", "line 1: this is not a game of Go"),
        ("6:4", "big", "line 1: SZ[big] is not a size"),
        ("[ba]", "[be]", "line 2: [be] is not a point"),
        ("B[cc]", "B[aa]", "line 3: B[aa]: that place is taken"),
        ("[ba]", &"[aa:fd]".repeat(10_000), "line 2: more set-up values"),
        ("cc])", "cc", "line 3: a ] is missing"),
        ("W[fd]", "W[fd]C[a] :) b]", "line 3: moves follow"),
    ] {
        let fault = rewritten(&CLEAN.replace(from, to)).unwrap_err();
        assert!(fault.to_string().starts_with(words), "{fault}");
    }
}

#[test]
fn the_largest_board_uses_capitals_and_nesting_has_no_limit() {
    let large = CLEAN.replace("6:4", "52:30").replace("fd", "ZA");
    assert_eq!(rewritten(&large).unwrap(), large);
    let deep = format!("(;SZ[4]{};B[aa]{}", "(;".repeat(100_000), ")".repeat(100_001));
    assert!(reached(&deep).starts_with("0..."));
}

#[test]
fn a_mark_is_put_on_and_taken_off() {
    let (mut record, _) = read("(;SZ[4]TR[aa:ca][zz]LB[dd:A]AR[aa:cc])", 1).unwrap();
    let drawing = &mut record[ROOT].drawing;
    let at = |column: usize, figure: Figure| BoardMark {
        place: Place { row: 0, column },
        figure,
        pen: Pen::Green,
    };
    drawing.toggle(at(1, Figure::Text(drawing.free_label())));
    drawing.toggle(at(0, Figure::Triangle));
    assert_eq!(write(&record, "UTF-8"), "(;SZ[4]TR[zz][ca]CA[UTF-8]LB[dd:A][ba:B]AR[aa:cc])\n");
}

#[test]
fn a_kept_games_drawing_and_review_are_read() {
    let text = include_str!("../../../tests/kept/drawn-1.sgf");
    let (mut record, _) = read(text, 1).unwrap();
    assert_eq!(record[ROOT].drawing.0.len(), 7);
    assert_eq!(write(&record, "UTF-8"), text);
    record.delete_engine_work();
    assert!(write(&record, "UTF-8").ends_with("\n;B[aa])\n"));
}

#[test]
fn fuzzed_games_read_back_or_are_refused() {
    let rich = "(;SZ[5]HA[2]AW[aa:bb]AE[ab]C[\\]]AR[aa:bb]LB[cc:x](;B[ca]TE[1]XE[mark];W[ee];B[cb];W[dd];B[bc];W[])(;B[tt]))";
    fuzz(&[CLEAN, rich], |text| {
        if let Ok(once) = rewritten(text) {
            assert_eq!(rewritten(&once).unwrap(), once);
        }
    });
}

#[test]
fn a_game_of_go_goes_to_its_end_and_one_of_first_capture_does_not() {
    let moves = ";B[ba];W[aa];B[ab];W[dd])";
    for root in ["", "KM[6.50]", "RU[Japanese]", "KM[what]"] {
        assert_eq!(reached(&format!("(;SZ[4]{root}{moves}")), ".0../0.../..../...X black");
    }
    for root in ["RU[First capture]", "RU[Atari Go]KM[0]"] {
        assert_eq!(reached(&format!("(;SZ[4]{root}{moves}")), "X0../0.../..../.... white");
    }
    assert_eq!(reached("(;SZ[4];B[ba];W[aa];B[ab])"), "X0../0.../..../.... white");
}

#[test]
fn what_other_rules_of_go_allow_is_followed() {
    for (moves, position) in [
        (";B[ba];W[];B[ab];W[aa]", ".0../0.../..../.... black"),
        (";B[ab];W[bb];B[ba];W[ca];B[];W[aa];B[ba]", ".0X./0X../..../.... white"),
        (";B[];W[]TB[aa];B[];W[cc]", "..../..../..X./.... black"),
    ] {
        assert_eq!(reached(&format!("(;SZ[4]RU[NZ]{moves})")), position);
    }
}

#[test]
fn territory_marks_give_the_dead_stones() {
    let text = "(;SZ[4]KM[2]AB[ba:bd]AW[ca:cd][aa];B[];W[]TB[aa:ad][zz]TW[da:dd][ca])";
    let (mut record, lines) = read(text, 1).unwrap();
    let game = check(&mut record, &lines).unwrap();
    let count = game.count().unwrap();
    assert_eq!((count.dead().len(), count.to_string()), (1, "W+2".to_owned()));
}
