//! `damas`, and what `xdamas` does without a display.

use crate::support::{
    DAMAS, FELT, NOGO, XDAMAS, command, field, run, run_with_cache, run_with_input, screenshot,
    start_with_cache, wait_for,
};
use rustix::pty::{self, OpenptFlags};
use std::fs::File;
use std::io::{Read, Write};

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
fn exercises_are_printed_as_sound_pdn_and_can_be_chosen() {
    let choice = ["-theme", "combination", "-difficulty", "hard", "-count", "5", "-seed", "1"];
    let sheet = run(DAMAS, &[&["exercises", "-rules", "russian"], &choice[..]].concat()).out;
    for tag in ["[GameType \"25\"]", "[FEN \"", "[Theme \"combination\"]"] {
        assert_eq!(sheet.matches(tag).count(), 5, "{sheet}");
    }
    assert_eq!(run_with_input(DAMAS, &["pdn", "/dev/stdin"], sheet.as_bytes()).out, sheet);
    assert!(run(DAMAS, &["exercises"]).out.matches("[FEN ").count() >= 1000);
    assert_eq!(run(DAMAS, &["exercises", "-theme", "fork"]).code, Some(2));
    let none = run(DAMAS, &["exercises", "-theme", "two-for-one", "-difficulty", "hard"]);
    assert!(none.code == Some(1) && none.err.contains("no exercise"), "{}", none.err);
}

#[test]
fn exercises_are_piped_into_worksheets() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.pdf");
    let sheet = run(DAMAS, &["exercises", "-count", "6"]).out;
    let printing = run_with_input(DAMAS, &["print", "-", path.to_str().unwrap()], sheet.as_bytes());
    assert_eq!(printing.code, Some(0), "{}", printing.err);
    assert!(std::fs::read(path).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn pdn_prints_the_sound_games_and_names_the_others() {
    let pdn = |text: &[u8]| run_with_input(DAMAS, &["pdn", "/dev/stdin"], text);
    let mixed = pdn(b"\xef\xbb\xbf1. 11-19 *\r\n\r\n[White \"B\xe9la\"]\r\n1. 09x14 0-1\r\n");
    assert_eq!(
        (mixed.code, mixed.out.as_str()),
        (
            Some(1),
            "[White \"B\u{fffd}la\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n\n1. 9-14 0-1\n\n"
        )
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
fn pdn_takes_an_encoding_and_a_game_and_can_keep_the_notes() {
    let text = b"1. 9-13 *\n[Black \"\xc8\xe2\xe0\xed\"] 1. 9-14 {so} (1. 10-14) *";
    let pdn =
        |options: &[&str]| run_with_input(DAMAS, &[&["pdn", "/dev/stdin"], options].concat(), text);
    let second = pdn(&["-full", "-game", "2", "-encoding", "windows-1251"]);
    assert!(
        second.out.starts_with("[Black \"Иван\"]")
            && second.out.ends_with("1. 9-14 {so} (1. 10-14) *\n\n")
            && second.err.is_empty()
    );
    assert!(
        pdn(&[]).err.contains("-encoding")
            && pdn(&["-game", "3"]).err.contains("there is no game 3")
    );
    assert_eq!(pdn(&["-encoding", "morse"]).code, Some(2));
}

#[test]
fn find_lists_the_main_lines_that_reach_a_position_in_any_order() {
    let text = b"[Black \"Ann\"] 1. 9-13 24-20 2. 5-9 22-18 1-0\n1. 9-14 (1. 9-13 24-20 2. 5-9) *\n[FEN \"B:W20-23,25-32:B1-8,10-13\"] 1. 5-9 22-18 0-1";
    let found =
        run_with_input(DAMAS, &["find", "W:W20-23,25-32:B1-4,6-13", "/dev/stdin"], text).out;
    assert_eq!(
        found,
        "game 1\tAnn\t?\t1-0\t?\t?\ngame 3\t?\t?\t0-1\t?\t?\nmove 22-18\tplayed 2\tblack 1\tdrawn 0\twhite 1\tother 0\n2 games\n"
    );
}

#[test]
fn diagram_saves_svg_and_png() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str| {
        let file = folder.path().join(name);
        run(DAMAS, &["diagram", "W:WK9:B1,2", file.to_str().unwrap()]);
        std::fs::read(file).ok()
    };
    assert_eq!(String::from_utf8(save("a.SVG").unwrap()).unwrap().matches("<circle").count(), 6);
    assert!(save("a.png").unwrap().starts_with(b"\x89PNG") && save("a.jpg").is_none());
}

#[test]
fn a_game_is_played_in_the_terminal() {
    let played = run_with_input(
        DAMAS,
        &["play", "-no-tables", "-fen", "B:W21:B9"],
        b"9-5\r\n9 13\nundo\n9-13\n\n13 x 22\n",
    );
    assert!(
        played.err.contains("9-5 is illegal")
            && played.out.matches("White plays 21-17").count() == 2,
        "{}",
        played.out
    );
    assert!(played.out.ends_with("Black wins, 1-0 (no move)\n") && played.code == Some(0));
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

#[test]
fn the_engine_refuses_an_endless_line() {
    let zeros = std::fs::File::open("/dev/zero").unwrap();
    let output = command(DAMAS, &["engine"]).stdin(zeros).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("longer than the limit of 1 MB"));
}

const FOUR_PIECES: &str = "\
mover\topponent\tpositions\twin\tloss\tdraw\tlongest_win_plies
1\t1\t3488\t716\t402\t2370\t13
1\t2\t98016\t2510\t87290\t8216\t13
1\t3\t1773192\t7279\t1742913\t23000\t13
2\t1\t98016\t97740\t15\t261\t61
2\t2\t2662932\t793856\t174168\t1694908\t109
3\t1\t1773192\t1773169\t9\t14\t59
";
/// Black wins, but too slowly for a short search to see.
const LONG_WIN: &str = "B:WK32:BK1,K2";

#[test]
fn the_tables_are_built_in_the_background_kept_and_rebuilt_when_damaged() {
    let cache = tempfile::tempdir().unwrap();
    let file = cache.path().join("xparlor/damas-endgames-4.gz");
    let (engine, mut input) = start_with_cache(DAMAS, &["engine"], cache.path());
    wait_for("an answer from the tables", || {
        writeln!(input, "1 {LONG_WIN}").unwrap();
        engine.line().contains(" nodes 0 ").then_some(())
    });
    let whole = std::fs::read(&file).unwrap();
    let analysis = run_with_cache(DAMAS, &["analyse", "1", LONG_WIN], cache.path());
    assert!(analysis.out.contains(" win ") && analysis.err.is_empty(), "{}", analysis.out);

    std::fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    let rebuilt = run_with_cache(DAMAS, &["tables", "4"], cache.path());
    assert_eq!((rebuilt.code, rebuilt.out.as_str()), (Some(0), FOUR_PIECES));
    assert!(rebuilt.err.contains("damas-endgames-4.gz: damaged"), "{}", rebuilt.err);
    assert!(std::fs::read(&file).unwrap() == whole);
}

#[test]
fn a_cache_that_cannot_be_written_is_one_warning() {
    let finished = run_with_cache(DAMAS, &["tables", "4"], "/dev/null".as_ref());
    assert_eq!((finished.code, finished.out.as_str()), (Some(0), FOUR_PIECES));
    assert!(finished.err.contains("going on without saving") && finished.err.lines().count() == 1);
}

#[test]
fn analysis_without_tables_prints_each_depth_and_keeps_no_file() {
    let cache = tempfile::tempdir().unwrap();
    let analyse = |fen: &str| {
        run_with_cache(DAMAS, &["analyse", "6", fen, "-no-tables", "-threads", "2"], cache.path())
            .out
    };
    let lines = analyse(LONG_WIN);
    assert_eq!(lines.lines().filter(|line| line.contains(" eval ")).count(), 6, "{lines}");
    assert!(analyse("B:W26:B22").ends_with(" win 1 line 22x31\n"));
    assert_eq!(analyse("B:W32:B28"), "depth 0 nodes 0 loss 0 line\n");
    assert_eq!(cache.path().read_dir().unwrap().count(), 0);
}

#[test]
fn numbers_out_of_range_are_refused() {
    for arguments in [&["tables", "7"][..], &["analyse", "0"], &["engine", "-threads", "0"]] {
        let finished = run(DAMAS, arguments);
        assert!(finished.code == Some(2) && finished.err.contains("is not in"), "{}", finished.err);
    }
}

/// A change in the count is a change in how the master searches.
#[test]
fn the_bench_count_is_the_checksum_of_the_search() {
    let bench = run(DAMAS, &["bench"]).out;
    assert!(bench.starts_with("1505310 nodes ") && bench.ends_with(" nodes/s\n"), "{bench}");
    for (rules, count) in [
        ("international", 1_318_227),
        ("brazilian", 199_621),
        ("russian", 227_967),
        ("pool", 213_548),
        ("unified-pool", 223_695),
        ("czech", 185_116),
        ("italian", 144_686),
        ("spanish", 186_435),
        ("portuguese", 186_435),
    ] {
        let bench = run(DAMAS, &["bench", "-rules", rules]).out;
        assert!(bench.starts_with(&format!("{count} nodes ")), "{rules}: {bench}");
    }
}

#[test]
fn xdamas_takes_a_position_a_game_a_model_and_a_background() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).into_os_string().into_string().unwrap()
    };
    let usual = screenshot(XDAMAS, &[]).0;
    assert_eq!(screenshot(XDAMAS, &["-look", "classic"]).0.ground(), FELT);
    assert_eq!(
        screenshot(XDAMAS, &["-background", &file("sky.xpm", r#""1 1 1 1" "a c blue" "a""#)])
            .0
            .ground(),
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
fn the_tools_play_by_the_rules_that_are_named() {
    assert_eq!(run(DAMAS, &["perft", "-rules", "russian", "8", "start"]).out, "perft 8 929899\n");
    assert_eq!(
        run(DAMAS, &["moves", "-rules", "Russian", "W:Wb6:B6,f6"]).out,
        "b6:d8:g5\nb6:d8:h4\n"
    );
    let pdn = |options: &[&str]| {
        run_with_input(DAMAS, &[&["pdn", "/dev/stdin"], options].concat(), b"1. 32-28 2-0")
    };
    assert!(pdn(&[]).out.ends_with("1. 32-28 2-0\n\n"));
    assert!(pdn(&["-rules", "english"]).err.contains("was read as English draughts"));
    assert!(
        run_with_input(DAMAS, &["engine", "-rules", "czech"], b"10 W:WKa3,h2:Be7,g3\n")
            .out
            .starts_with("move a3xf8 ")
    );
}

#[test]
fn hub_answers_each_search_once_and_survives_bad_lines() {
    let position = format!("W{}b{}w{}", "e".repeat(27), "e".repeat(3), "e".repeat(18));
    let input = format!(
        "hub\ninit\nnonsense\npos pos=W\ngo think\npos pos={position}\nlevel depth=3\ngo think\nping\nlevel infinite\npos start\ngo analyze\n"
    );
    let finished = run_with_input(DAMAS, &["hub"], input.as_bytes());
    let lines: Vec<&str> = finished
        .out
        .lines()
        .filter(|line| !["info", "param", "pong"].iter().any(|word| line.starts_with(word)))
        .collect();
    let words: Vec<&str> = lines.iter().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(
        (words, lines[5]),
        (vec!["id", "wait", "ready", "error", "error", "done", "done"], "done move=32x23x28")
    );
}

#[test]
fn hub_adds_up_the_levels_of_one_search_and_forgets_them_for_the_next() {
    let cache = tempfile::tempdir().unwrap();
    let (engine, mut input) = start_with_cache(DAMAS, &["hub", "-no-tables"], cache.path());
    let mut last_info = |lines: &str| {
        writeln!(input, "{lines}\ngo think").unwrap();
        let answers = std::iter::repeat_with(|| engine.line());
        answers.take_while(|line| !line.starts_with("done")).last().unwrap()
    };
    assert_eq!(field(&last_info("level depth=3\nlevel move-time=600"), "depth"), "3");
    assert_eq!(field(&last_info("pos start"), "depth"), "3");
    let depth: u32 = field(&last_info("level nodes=20000"), "depth").parse().unwrap();
    assert!(depth > 3);
    let last_capture = format!("pos pos=W{}beeew{}", "e".repeat(27), "e".repeat(18));
    assert_eq!(field(&last_info(&last_capture), "score"), "99.99");
}

#[test]
fn hub_stops_any_search_when_its_input_closes() {
    let cache = tempfile::tempdir().unwrap();
    for level in ["move-time=3000", "depth=99", "nodes=1e15"] {
        let (mut engine, mut input) = start_with_cache(DAMAS, &["hub", "-no-tables"], cache.path());
        writeln!(input, "level {level}\ngo think").unwrap();
        assert!(engine.line().starts_with("info "));
        drop(input);
        assert_eq!(engine.exit_code(), Some(0), "{level}");
    }
}

#[test]
fn help_names_each_commands_own_default_rules() {
    for (name, default) in [("hub", "international"), ("perft", "english"), ("find", "those of")] {
        let help = run(DAMAS, &[name, "-help"]).out;
        let words = Vec::from_iter(help.split_whitespace()).join(" ");
        assert!(words.contains(&format!("unified-pool [default: {default}")), "{help}");
    }
}

#[test]
fn find_names_the_players_in_the_order_of_the_score() {
    let text = b"[GameType \"20\"][Black \"Loser\"][White \"Winner\"] 1. 33-29 2-0";
    let found = run_with_input(DAMAS, &["find", "start", "/dev/stdin"], text).out;
    assert!(found.starts_with("game 1\tWinner\tLoser\t2-0\t"), "{found}");
}

#[test]
fn a_game_that_was_recorded_as_drawn_stays_so_where_the_rules_play_on() {
    let fen = "W:WKc1,Ke1:BKh4,Kb8";
    let text = format!("[GameType \"26\"][FEN \"{fen}\"] 1. c1-a3 b8-a7 1/2-1/2");
    let printed = run_with_input(DAMAS, &["pdn", "/dev/stdin"], text.as_bytes()).out;
    assert!(printed.starts_with("[Result \"1/2-1/2\"]"), "{printed}");
    let found = run_with_input(DAMAS, &["find", fen, "/dev/stdin"], text.as_bytes()).out;
    assert!(found.contains("\tdrawn 1\t"), "{found}");
}

/// What a program sends to a terminal. It must fit into the terminal's buffer.
fn shown_on_a_terminal(program: &str, arguments: &[&str]) -> String {
    let terminal = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC);
    let terminal = terminal.unwrap();
    pty::grantpt(&terminal).unwrap();
    pty::unlockpt(&terminal).unwrap();
    let name = pty::ptsname(&terminal, Vec::new()).unwrap();
    let screen = File::options().write(true).open(name.to_str().unwrap()).unwrap();
    assert!(command(program, arguments).stdout(screen).status().unwrap().success());
    let mut shown = Vec::new();
    // A terminal tells of its end by an error.
    File::from(terminal).read_to_end(&mut shown).ok();
    String::from_utf8(shown).unwrap()
}

#[test]
fn a_notes_escape_sequences_are_spelled_out_on_a_terminal_and_whole_in_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let note = "plain\x1b[1mbold\u{9b}0m\x07end";
    for (program, options, name, text) in [
        (DAMAS, &["pdn", "-full"][..], "a.pdn", format!("1. 9-14 {{{note}}} *")),
        (NOGO, &["-sgf"], "a.sgf", format!("(;SZ[5]PB[{note}];B[bb]C[{note}])")),
    ] {
        let file = folder.path().join(name);
        std::fs::write(&file, text).unwrap();
        let arguments = [options, &[file.to_str().unwrap()]].concat();
        let shown = shown_on_a_terminal(program, &arguments);
        assert!(shown.contains(r"plain\u{1b}[1mbold\u{9b}0m\u{7}end"), "{shown:?}");
        assert!(!shown.contains(['\x1b', '\u{9b}', '\x07']), "{shown:?}");
        assert!(run(program, &arguments).out.contains(note));
    }
}

#[test]
fn merge_joins_files_of_different_encodings_and_names_the_faulty_games() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&old, b"1. 9-13 {Ji\xf8\xed} *\n1. 9-20 *\n").unwrap();
    std::fs::write(&new, "1. 9-13 {Zoë} *\n1. 9-14 *\n").unwrap();
    let pdn = run(DAMAS, &["merge", "-encoding", "windows-1250", &old, &new]);
    assert_eq!((pdn.code, pdn.out.matches("[GameType").count()), (Some(1), 2));
    assert!(pdn.out.contains("{Jiří\n\nZoë}") && pdn.err.contains("old:2: game 2"), "{}", pdn.err);

    std::fs::write(&old, b"(;CA[windows-1250]SZ[5];B[aa]C[Ji\xf8\xed])").unwrap();
    std::fs::write(&new, "(;SZ[5];B[aa]C[Zoë])").unwrap();
    let sgf = run(NOGO, &["-merge", &old, &new]);
    assert_eq!((sgf.code, &*sgf.out), (Some(0), "(;CA[UTF-8]SZ[5]\n;B[aa]C[Jiří\n\nZoë])\n"));
}
