//! `damas`, and what `xdamas` does without a display.

use crate::support::{
    DAMAS, FELT, XDAMAS, assert_man_page_has_every_option, run, run_with_input, screenshot,
};

#[test]
fn perft_and_moves_print_their_answers() {
    assert_eq!(run(DAMAS, &["perft", "7"]).out, "perft 7 179740\n");
    assert_eq!(run(DAMAS, &["perft", "1", "W:WK18:B1"]).out, "perft 1 4\n");
    assert_eq!(run(DAMAS, &["moves", "B:W6,7,14,15:B2"]).out, "2x9x18\n2x11x18\n");
    let refused = run(DAMAS, &["moves", "B:W33:B1"]);
    assert!(
        refused.code == Some(2) && refused.err.contains("33 is not a square"),
        "{}",
        refused.err
    );
}

#[test]
fn pdn_prints_the_sound_games_and_names_the_others() {
    let pdn = |text: &[u8]| run_with_input(DAMAS, &["pdn", "/dev/stdin"], text);
    let mixed = pdn(b"\xef\xbb\xbf1. 11-19 *\r\n\r\n[White \"B\xe9la\"]\r\n1. 09x14 0-1\r\n");
    assert_eq!(
        (mixed.code, mixed.out.as_str()),
        (Some(1), "[White \"B\u{fffd}la\"]\n[Result \"0-1\"]\n\n1. 9-14 0-1\n\n")
    );
    assert!(
        mixed.err.contains("stdin:1: game 1: move 1. 11-19 is illegal")
            && mixed.err.contains("stdin:3: this is not UTF-8"),
        "{}",
        mixed.err
    );
    assert_eq!(pdn(b"1. 9-14 *").code, Some(0));
    assert!(pdn(b"Nothing here").err.contains("holds no game"));
}

#[test]
fn the_engine_answers_each_line_but_new() {
    let input = b"new\r\n\n20 B:W26:B22\n20 B:W26:B22 22x31\n20 start 11-15 22-18\nsoon start\n5 start 11-19\n0 start\n";
    for level in ["very-easy", "master"] {
        let finished = run_with_input(DAMAS, &["engine", "-level", level], input);
        let answers: Vec<Vec<&str>> =
            finished.out.lines().map(|line| line.split(' ').collect()).collect();
        assert!(
            matches!(
                answers[0][..],
                ["move", "22x31", "depth", _, "nodes", _, "ms", _, "eval", "29999"]
            ),
            "{}",
            finished.out
        );
        let starts: Vec<String> = answers[1..5].iter().map(|words| words[..2].join(" ")).collect();
        assert_eq!(starts, ["move none", "move 15x22", "error expected", "error 11-19"]);
        assert_eq!((answers[5][0], answers.len(), finished.code), ("move", 6, Some(1)));
        assert!(finished.err.contains("standard input:7: 11-19 is illegal"), "{}", finished.err);
    }
}

/// A change in the count is a change in how the master searches.
#[test]
fn the_bench_count_is_the_checksum_of_the_search() {
    let bench = run(DAMAS, &["bench"]).out;
    assert!(bench.starts_with("6507288 nodes ") && bench.ends_with(" nodes/s\n"), "{bench}");
}

#[test]
fn xdamas_takes_a_position_a_game_a_model_and_a_background() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).into_os_string().into_string().unwrap()
    };
    let usual = screenshot(XDAMAS, &[]).0;
    assert_eq!(usual.at((3, 60)), FELT);
    assert_eq!(
        screenshot(XDAMAS, &["-background", &file("sky.xpm", r#""1 1 1 1" "a c blue" "a""#)])
            .0
            .at((3, 60)),
        0x0000ff
    );
    let tile = file(
        "tile.obj",
        "v -.3 .1 -.3\nv -.3 .1 .3\nv .3 .1 .3\nv .3 .1 -.3\ng black_man\nusemtl mark\nf 1 2 3 4",
    );
    for options in [
        &["-model", &tile][..],
        &["-fen", "B:WK1:BK32"],
        &[&file("game.pdn", "1. 9-14")],
        &["-black", "computer", "-white", "human"],
    ] {
        assert!(screenshot(XDAMAS, options).0 != usual, "{options:?}");
    }
    for (options, words) in [
        (&["-model", &file("bad.obj", "v 0 0 0\nf 1 2 3")][..], "bad.obj:2: 2 is not one of"),
        (&["-model", &file("empty.obj", "")], "in none of the groups board"),
        (&["-background", &file("bad.pcx", "text")], "bad.pcx: "),
        (&[&file("bad.pdn", "\n1. 9-15")], "bad.pdn:2: game 1: move 1. 9-15 is illegal"),
    ] {
        let finished = run(XDAMAS, options);
        assert!(finished.code == Some(1) && finished.err.contains(words), "{}", finished.err);
    }
}

#[test]
fn the_man_pages_have_every_option() {
    assert_man_page_has_every_option(XDAMAS, &[], include_str!("../../man/xdamas.6"));
    assert_man_page_has_every_option(DAMAS, &["engine"], include_str!("../../man/damas.6"));
}
