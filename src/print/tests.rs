use super::paragraph::without_commands;
use super::*;
use crate::collection::{Collection, Format};
use crate::damas::session::Checkers;
use crate::gfx::Typeface;
use crate::gfx::pdf::Paper;
use crate::nogo::session::AtariGo;
use crate::record::Record;
use crate::session::Playable;
use std::fs;
use std::path::Path;
use std::sync::Arc;

fn record<G: Printable>(text: &str) -> Record<G::Move> {
    let name = format!("games{}", G::File::ENDINGS[0]);
    Collection::<G::File>::of(Path::new(&name), text.into(), None).game(0).unwrap()
}

fn words(paragraph: &Paragraph) -> String {
    let words: Vec<&str> = paragraph.words.iter().map(|word| word.text.as_str()).collect();
    words.join(" ").replace('\u{202f}', " ")
}

/// A line for each block. A variation has a `>` for each indent, and captions stand in brackets.
fn chapter<G: Printable>(text: &str) -> Vec<String> {
    let record = record::<G>(text);
    let mut lines = Vec::new();
    for block in G::chapter(&record, G::Position::first(&record).unwrap()) {
        lines.push(match block {
            Block::Text(paragraph) => match paragraph.role {
                Role::Variation { depth } => ">".repeat(depth) + &words(&paragraph),
                _ => words(&paragraph),
            },
            Block::Illustration(illustration) => {
                let captions: Vec<String> = illustration.captions.iter().map(words).collect();
                format!("[{}]", captions.join(" ").trim())
            }
        });
    }
    lines
}

#[test]
fn draughts_has_notes_indented_variations_and_diagrams_at_the_marked_moves() {
    let game = "{Intro} 1. 11-15 $1 $220 $16 {Best. [%clk 0:01:00]} 23-19 \
        ({Or} 1... 22-18 2. 15x22 25x18 (2... 26x17 3. 8-11 (3. 9-13) 30-26) 3. 8-11) \
        (1... 24-20) 2. 8-11 {[#]} 1/2-1/2";
    let expected = [
        "Intro",
        "1. 11-15! ±",
        "[After 1. 11-15! ±]",
        "Best.",
        "1… 23-19",
        ">a) Or 1… 22-18 2. 15x22 25x18",
        ">>2… 26x17 3. 8-11 (3. 9-13) 3… 30-26",
        ">3. 8-11",
        ">b) 1… 24-20",
        "2. 8-11",
        "[After 2. 8-11]",
        "½–½",
    ];
    assert_eq!(chapter::<Checkers>(game), expected);
}

#[test]
fn go_has_numbered_figures_and_goes_on_after_a_capture() {
    let game = "(;SZ[9]RE[B+R];B[ba];W[aa];B[ab]C[Taken.](;W[];B[aa];W[ee]FG[];B[ff]LB[cc:A];W[gg])\
        (;W[dd];B[de]TE[1]))";
    let expected = [
        "[Figure 1 (1–5) 4 passes, 5 at 2]",
        "Black 3: Taken.",
        "[Dia. 1 instead of 4 in Figure 1]",
        "Black 2!",
        "[Figure 2 (6–7)]",
        "[Figure 3 (8)]",
        "Result: B+R",
    ];
    assert_eq!(chapter::<AtariGo>(game), expected);
}

#[test]
fn a_go_problem_is_solved_by_the_line_that_is_marked_right() {
    let written = record::<AtariGo>("(;SZ[9]AB[cc]AW[dd](;B[aa]C[No])(;B[bb]C[RIGHT]))");
    let reordered = AtariGo::with_solution_first(&written).unwrap();
    let solution = moves::solution(&Problem::<AtariGo>::of(&reordered).unwrap());
    assert_eq!(words(&solution), "1. B8 RIGHT (1. A9 No)");
}

fn solutions<G: Printable>(text: &str) -> Vec<String> {
    let game = record::<G>(text);
    let problems = Problem::<G>::at_marks(&game).unwrap();
    problems.iter().map(|problem| words(&moves::solution(problem))).collect()
}

#[test]
fn a_game_is_posed_at_each_mark_and_no_solution_gives_the_next_away() {
    let game = "1. 11-15 23-19 $220 (1... 22-18) 2. 8-11 (2. 9-13) 22-17 $220 3. 4-8 (3. 9-14) *";
    assert_eq!(solutions::<Checkers>(game), ["2. 8-11 (2. 9-13) 2… 22-17", "3. 4-8 (3. 9-14)"]);
    let game = "(;SZ[9];B[aa];W[bb]FG[];B[cc];W[dd]FG[])";
    assert_eq!(solutions::<AtariGo>(game), ["2. B8 3. C7", "4. D6"]);
}

#[test]
fn problems_are_told_from_games() {
    let is_problem = |text: &str| Layout::is_problem::<Checkers>(&record::<Checkers>(text));
    assert!(is_problem("[FEN \"W:W31,27,19:B17,12,5\"] 0-1"));
    assert!(!is_problem("[FEN \"B:W21-32:B1-12\"] 1. 11-15 *"));
    let is_problem = |text: &str| Layout::is_problem::<AtariGo>(&record::<AtariGo>(text));
    assert!(is_problem("(;SZ[9];AB[cc]AW[dd];B[aa])"));
    assert!(!is_problem("(;SZ[9]HA[2]AB[cc][gg];W[aa])"));
    assert!(!is_problem("(;SZ[9]PB[Ann]PW[Bo]AB[cc]AW[dd];B[aa])"));
}

#[test]
fn only_whole_commands_are_taken_out_of_a_note() {
    assert_eq!(without_commands("a[%clk 1][%x]b [1] 5 [% c"), "ab [1] 5 [% c");
}

#[test]
fn a_word_that_is_wider_than_its_column_is_broken() {
    let paragraph = Paragraph::of(Role::Note, Typeface::Serif, &"w".repeat(100));
    assert!((3..6).contains(&paragraph.lines(800.0, 33.0).len()));
}

#[test]
fn records_in_memory_make_sheets_and_only_a_pdf_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let [out, other] = ["sheet.pdf", "games.pdn"].map(|name| folder.path().join(name));
    let problem = Arc::new(record::<Checkers>("[FEN \"W:W31,27,19:B17,12,5\"] 1... 19-16 0-1"));
    let mut games = Vec::from_iter((0..7).map(|_| GameToPrint::InMemory(problem.clone())));
    games.push(GameToPrint::InMemory(Arc::new(record::<Checkers>("1. 11-15 *"))));
    let layout = Some(Layout::SixProblems);
    let job = PrintJob::<Checkers> { games, layout, paper: Paper::Letter, title: String::new() };
    for _ in 0..2 {
        let contents = job.save(&out, None, |error| panic!("{error}")).unwrap();
        assert_eq!(contents, Contents::Problems(7));
    }
    assert!(String::from_utf8_lossy(&fs::read(&out).unwrap()).contains("/Count 4"));

    fs::write(&other, "1. 9-13 *").unwrap();
    let refusal = job.save(&other, None, |_| {}).unwrap_err();
    assert!(refusal.to_string().contains("not a PDF"), "{refusal}");
    assert_eq!(fs::read_to_string(&other).unwrap(), "1. 9-13 *");
}

#[test]
fn games_without_a_problem_make_no_worksheet() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("sheet.pdf");
    let games = vec![GameToPrint::InMemory(Arc::new(record::<Checkers>("1. 11-15 *")))];
    let layout = Some(Layout::SixProblems);
    let job = PrintJob::<Checkers> { games, layout, paper: Paper::A4, title: String::new() };
    let refusal = job.save(&out, None, |error| panic!("{error}")).unwrap_err();
    assert!(refusal.to_string().contains("needs a set-up position or a move"), "{refusal}");
    assert!(!out.exists());
}
