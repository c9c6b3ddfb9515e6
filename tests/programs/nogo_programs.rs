//! `nogo` in the terminal, and `xnogo` in a real window.

use crate::support::{
    Area, Desktop, Finished, NOGO, XNOGO, command, field, is_near, run, run_with_input,
};
use rustix::pty::{OpenptFlags, openpt, ptsname, unlockpt};
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use xkeysym::Keysym;

fn nogo(arguments: &str, input: &str) -> Finished {
    run_with_input(NOGO, &arguments.split_whitespace().collect::<Vec<_>>(), input.as_bytes())
}

fn board(rows: &str) -> String {
    format!("/----\\\n|{}|\n\\----/\n\n", rows.replace('/', "|\n|"))
}

#[test]
fn the_dialogue_is_the_originals() {
    let finished = nogo("H h 4 4", "0 1\r\n0 1\n\n9 9\nhere\nw/no/such/folder\n0,0\n1\t0\n");
    let one = board(".0../..../..../....");
    let two = board("X0../..../..../....");
    let three = board("X0../0.../..../....");
    let expected = [
        format!("Welcome to nogo!\n\n{}", board("..../..../..../....")),
        format!("Player 0> {one}{}{two}", "Player X> ".repeat(6)),
        format!("Player 0> {three}{three}Player 0 wins!\n\nThank you for playing nogo!\n\n"),
    ];
    assert_eq!((finished.code, finished.out), (Some(0), expected.concat()));
    let reasons = ["is taken", "expected a row", "off the board", "expected a row", "cannot save"];
    assert!(
        finished.err.lines().count() == 5
            && finished.err.lines().zip(reasons).all(|(line, reason)| line.contains(reason)),
        "{}",
        finished.err
    );
}

#[test]
fn a_counted_game_ends_with_a_count_that_can_be_corrected_or_left() {
    let walls = "0 1\n0 2\n1 1\n1 2\n2 1\n2 2\n3 1\n3 2\npass\n0 0\npass\npass\n";
    let finished =
        nogo("-counted -komi -1 h h 4 4", &format!("{walls}play\n1 0\npass\npass\n0 2\ndone\n"));
    assert!(finished.out.contains("|x0X-|\n|+0X-|"), "{}", finished.out);
    assert!(finished.out.contains("Count> Result: B+17\nPlayer 0 wins!\n"), "{}", finished.out);
    let refused = nogo("-counted h e 13 13", "");
    assert!(refused.code == Some(3) && refused.err.contains("-engine"), "{}", refused.err);
}

#[test]
fn the_originals_computer_takes_its_walk() {
    let moves = |size: &str| -> Vec<String> {
        nogo(&format!("-quiet c c {size}"), "")
            .out
            .lines()
            .filter_map(|line| Some(line.split_once(": ")?.1.to_owned()))
            .collect()
    };
    assert_eq!(
        moves("7 5").join(","),
        "2 0,3 1,4 1,5 2,5 1,6 2,0 3,6 3,1 4,0 2,3 0,1 3,4 0,3 4,2 4,4 4,2 3,6 1,1 2"
    );
    assert_eq!(moves("1000 1000").len(), 212_637);
}

#[test]
fn a_saved_game_goes_on_and_its_last_board_shows_once_for_the_second_mover() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game").into_os_string().into_string().unwrap();
    let saved = nogo("h h 4 4", &format!("0 1\nW{path}\n"));
    assert!(saved.code == Some(0) && saved.out.ends_with(&format!("X> \nFinished saving current game state to file {path}\n\nThank you for playing nogo!\n\n")));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "4 4 h h X\n.0..\n....\n....\n....\n");
    let resumed = run_with_input(NOGO, &[&path], b"0 0\n1 0").out;
    assert!(
        resumed.starts_with("Welcome to nogo again!\n\n/")
            && resumed.matches(&board("X0../0.../..../....")).count() == 1,
        "{resumed}"
    );
}

#[test]
fn each_mistake_has_the_originals_exit_status() {
    for (arguments, input, code, words) in [
        ("", "", 1, "expected P1 P2"),
        ("h c 5", "", 1, "expected P1 P2"),
        ("h q 5 5", "", 2, "q is not a player"),
        ("h c -15 5", "", 2, "-15 is not a size"),
        ("h c 3 5", "", 3, "4 to 1000"),
        ("h c 5 5", "", 6, "the input ended"),
        ("/no/game", "", 8, "/no/game: No such file"),
        ("/dev/stdin", "5 5 h c\n", 9, "stdin:1: expected the header"),
        ("-solve 9 9", "", 1, "up to 64 points"),
    ] {
        let finished = nogo(arguments, input);
        assert!(
            finished.code == Some(code) && finished.err.contains(words),
            "{arguments}: {}",
            finished.err
        );
    }
}

#[test]
fn the_solver_gives_the_known_results() {
    for (size, start) in [
        ("4 4", "second player wins\n"),
        ("5 5", "first player wins\nwinning move: 2 2\n"),
        ("6 6 -crosscut", "first player wins\n"),
    ] {
        let answer = nogo(&format!("-solve {size}"), "").out;
        assert!(answer.starts_with(start) && answer.contains(" nodes in "), "{answer}");
    }
}

#[test]
fn player_e_beats_the_original_and_speaks_gtp() {
    assert!(nogo("-quiet -level 3 -seed 1 -time 60000 c e 7 7", "").out.contains("Player X wins!"));
    assert_eq!(
        nogo("-gtp", "1 play w a1\r\nplay b a2\ngenmove b\nquit\nname\n").out,
        "=1 \n\n= \n\n= B1\n\n= \n\n"
    );
}

#[test]
fn xnogo_has_nogos_exit_codes() {
    assert_eq!(run(XNOGO, &["h", "e", "2", "9"]).code, Some(3));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_won_by_clicks_and_keys_in_a_real_window() {
    const CROSS: u32 = 0xd8352a;
    let desktop = Desktop::start();
    let game = desktop.launch(XNOGO, &["h", "c", "5", "5", "-log", "-", "-look", "classic"]);
    assert!(game.line().contains("height=5 width=5 stones=0 players=h,c level=2"));
    let window = desktop.window("Atari Go");
    let crossings = desktop.crossings(window, 5);
    let click = |spot: (usize, usize)| desktop.click(window, crossings.at(spot));
    let played = || field(&game.line(), "at").to_owned();

    // The original's first stone is always on 3,1, and it never defends.
    desktop.enter(window);
    desktop.press(&[Keysym::Left]);
    desktop.press(&[Keysym::space]);
    assert_eq!([played(), played()], ["2,1", "3,1"]);
    for spot in [(3, 0), (3, 2)] {
        click(spot);
        assert_eq!(played(), format!("{},{}", spot.0, spot.1));
        played();
    }
    click((4, 1));
    assert_eq!((played(), game.line()), ("4,1".to_owned(), "end moves=7 winner=0".to_owned()));
    let captured = crossings.at((3, 1));
    desktop.wait_until(window, "the red cross", |shot| shot.at(captured) == CROSS);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_slate_stone_is_put_on_grained_wood() {
    /// The centre of the board in the usual window, and a field beside it.
    const CENTRE: (usize, usize) = (310, 357);
    const FIELD: Area = Area { left: 200, top: 250, width: 40, height: 40 };
    let desktop = Desktop::start();
    let game = desktop.launch(XNOGO, &["h", "h", "9", "9", "-log", "-"]);
    let window = desktop.window("Atari Go");
    game.line();
    desktop.wait_until(window, "the grain", |shot| {
        let shades = HashSet::<u32>::from_iter(shot.part(FIELD).pixels);
        let is_wood = shades.iter().all(|&shade| is_near(shade, 0xe8bc72, 48));
        is_wood && shades.len() > 20
    });
    desktop.click(window, CENTRE);
    assert_eq!(field(&game.line(), "at"), "4,4");
    let on_stone = (CENTRE.0 + 14, CENTRE.1 + 14);
    desktop.wait_until(window, "the stone", |shot| is_near(shot.at(on_stone), 0, 48));
}

/// Types `input` at a terminal, in `folder`.
fn at_a_terminal(folder: &Path, input: &str) -> String {
    let keyboard = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    unlockpt(&keyboard).unwrap();
    let terminal = File::open(ptsname(&keyboard, []).unwrap().into_string().unwrap()).unwrap();
    rustix::io::write(&keyboard, input.as_bytes()).unwrap();
    let output = command(NOGO, &["h", "h", "4", "4"]).current_dir(folder).stdin(terminal).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn a_person_is_asked_before_a_file_is_replaced_and_a_script_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let hat = folder.path().join("hat");
    fs::write(&hat, "precious").unwrap();
    assert!(
        at_a_terminal(folder.path(), "what\n\nwother\n")
            .contains("The file hat exists. Replace it?")
    );
    assert_eq!(fs::read_to_string(&hat).unwrap(), "precious");
    at_a_terminal(folder.path(), "what\nYes\n");
    assert!(fs::read_to_string(&hat).unwrap().starts_with("4 4 h h 0"));
    assert!(!nogo("h h 5 5", &format!("w{}\n", hat.display())).out.contains("Replace"));
    assert!(fs::read_to_string(&hat).unwrap().starts_with("5 5 h h 0"));
}

#[test]
fn a_script_adds_to_a_collection_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(OsStr::from_bytes(b"t\xf8\xedda.sgf"));
    let games = "(;B[aa])(;B[bb])";
    fs::write(&file, games).unwrap();
    run_with_input(NOGO, &["h", "h", "4", "4"], &[b"w", file.as_os_str().as_bytes()].concat());
    assert!(fs::read_to_string(&file).unwrap().starts_with(&format!("{games}\n\n(;GM[1]")));
}

#[test]
fn sgf_is_printed_whole_and_any_game_of_it_is_played() {
    let text = "(;SZ[4];B[aa])\n(;SZ[5]ZZ[?];B[bb]C[a \\] b](;W[cc])(;W[dd]))";
    let once = run_with_input(NOGO, &["-sgf", "/dev/stdin"], text.as_bytes()).out;
    assert!(once.ends_with("ZZ[?]CA[UTF-8]\n;B[bb]C[a \\] b]\n(;W[cc])\n(;W[dd]))\n"), "{once}");
    assert_eq!(run_with_input(NOGO, &["-sgf", "/dev/stdin"], once.as_bytes()).out, once);
    let second = run_with_input(NOGO, &["-game", "2", "/dev/stdin"], text.as_bytes()).out;
    assert!(second.contains("|.0...|\n|..X..|"), "{second}");
    assert_eq!(run_with_input(NOGO, &["-gt"], b"protocol_version\n").out, "= 2\n\n");
}
