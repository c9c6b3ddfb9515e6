//! `flip` in the terminal, and `xflip` in a real window.

use crate::support::{Desktop, FLIP, XFLIP, field, run_with_input};

/// What follows the explanation, and whether each flip in the log was a hit.
fn flip(flips: &str, input: &str) -> (String, Vec<bool>) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let finished = run_with_input(
        FLIP,
        &["-flips", flips, "-seed", "3", "-log", log.path().to_str().unwrap()],
        input.as_bytes(),
    );
    assert_eq!(finished.code, Some(0));
    let hits = std::fs::read_to_string(log)
        .unwrap()
        .lines()
        .filter(|line| line.starts_with("flip "))
        .map(|line| field(line, "result") == "hit")
        .collect();
    (finished.out.split_once("\n\n").unwrap().1.to_owned(), hits)
}

#[test]
fn each_prompt_marks_the_guess_before_it() {
    let (dialogue, hits) = flip("12", &format!("maybe\n\n{}", "y\r\nN\n Y \n".repeat(5)));
    let marks: Vec<&str> = hits.iter().map(|&is_hit| if is_hit { "*" } else { " " }).collect();
    let score = hits.iter().filter(|&&is_hit| is_hit).count();
    assert!((1..12).contains(&score));
    assert_eq!(
        dialogue,
        format!(" ?  ?  ? {}\nYou got {score} out of 12 correct.\n", marks.join("? "))
    );
}

#[test]
fn the_end_of_input_gives_the_score_so_far() {
    assert_eq!(flip("50", "").0, " ? \nYou got 0 out of 0 correct.\n");
    assert!(flip("50", "y\nn").0.ends_with(" out of 2 correct.\n"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_played_by_buttons_and_keys_in_a_real_window() {
    let desktop = Desktop::start();
    let game =
        desktop.launch(XFLIP, &["-flips", "6", "-coin", "oracle", "-seed", "1", "-log", "-"]);
    assert_eq!(game.line(), "game seed=1 coin=oracle flips=6");
    let window = desktop.window("Flip");
    desktop.click_label(window, "Heads");
    desktop.click_label(window, "Tails");
    desktop.write("tHnY");
    let guesses: String = (0..6).map(|_| field(&game.line(), "guess").to_owned()).collect();
    assert!(guesses == "YNNYNY" && game.line().starts_with("end flips=6 score="), "{guesses}");
    desktop.click_label(window, "Play again");
    assert_eq!(game.line(), "game seed=2 coin=oracle flips=6");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_lit_cup_lifts_from_the_coin_and_comes_down_as_it_was() {
    let is_red = |color: u32| color >> 16 > 0x70 && color >> 8 & 0xff < 0x50;
    let desktop = Desktop::start();
    let game = desktop.launch(XFLIP, &["-log", "-"]);
    let window = desktop.window("Flip");
    game.line();
    let cup = desktop.locate(window, "the cup", |shot| shot.patches(is_red).pop());
    let first = desktop.shot(window).part(cup);
    assert!(first != desktop.screenshot(XFLIP, &["-look", "classic"]).part(cup));
    desktop.click_label(window, "Heads");
    desktop.wait_until(window, "the coin", |shot| shot.part(cup).patches(is_red).is_empty());
    desktop.wait_until(window, "the cup again", |shot| shot.part(cup) == first);
}

#[test]
fn a_log_on_standard_output_follows_the_explanation() {
    let out = run_with_input(FLIP, &["-seed", "3", "-log", "-"], b"").out;
    assert!(out.contains("was right.\n\ngame seed=3 "), "{out}");
}

#[test]
fn the_judge_gives_a_line_for_each_sequence_and_names_a_bad_one() {
    let text = format!(
        "\u{feff}# Class 4b\r\n{}\r\n\r\nhtq\r\n1 1 0 1\t0 0 0 1 1 1 1 0\r\n",
        "ht".repeat(25)
    );
    let finished = run_with_input(FLIP, &["-judge", "-"], text.as_bytes());
    let lines: Vec<&str> = finished.out.lines().collect();
    assert_eq!(
        lines.iter().map(|line| field(line, "verdict")).collect::<Vec<_>>(),
        ["patterned", "random"]
    );
    assert!(
        field(lines[0], "p").parse::<f64>().unwrap() < 1e-6
            && lines[0].contains("longest run is only 1")
    );
    assert!(
        finished.code == Some(1) && finished.err.contains("standard input:4: \"q\" is no flip"),
        "{}",
        finished.err
    );
}

#[test]
fn the_judge_names_the_pupil_of_each_column() {
    let finished = run_with_input(FLIP, &["-judge", "-"], b"Ann;Ben\nH;T\nT;T\nH;H\n");
    let lines: Vec<&str> = finished.out.lines().collect();
    assert_eq!((finished.code, lines.len()), (Some(0), 2));
    assert!(lines[0].starts_with("flips=3 ") && lines[0].ends_with(" name=\"Ann\""), "{lines:?}");
}
