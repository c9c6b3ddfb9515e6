//! `damas print` and `nogo -print`.

use crate::support::{DAMAS, NOGO, run};
use std::fs;
use std::path::Path;
use std::process::Command;

fn pages(pdf: &Path) -> Vec<String> {
    let read = Command::new("pdftotext").arg(pdf).arg("-").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&read.stderr), "");
    String::from_utf8(read.stdout).unwrap().split_terminator('\u{c}').map(str::to_owned).collect()
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
#[ignore = "needs pdftotext"]
fn a_book_has_real_text_and_a_broken_game_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let [games, pdf] = ["club.pdn", "club.pdf"].map(|name| folder.path().join(name));
    let text = "[Black \"Zoë\"] 1. 11-15 {Хороший ход} *\n\n[Black \"Bo\"] 1. 11-19 *\n\n\
        [Black \"Cy\"] 1. 9-13 *\n";
    fs::write(&games, text).unwrap();
    let finished = run(DAMAS, &["print", name(&games), name(&pdf)]);
    assert_eq!(finished.code, Some(1));
    assert!(finished.err.contains("club.pdn:3: game 2"), "{}", finished.err);
    let page = pages(&pdf).concat();
    for words in ["1. Zoë", "11-15", "Хороший ход", "3. Cy"] {
        assert!(page.contains(words), "{words} in {page}");
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn problems_get_worksheets_with_their_solutions_overleaf() {
    let folder = tempfile::tempdir().unwrap();
    let [games, pdf] = ["problems.pdn", "out.pdf"].map(|name| folder.path().join(name));
    fs::write(&games, "[FEN \"W:W31,27,19:B17,12,5\"] 1... 19-16 0-1\n\n".repeat(13)).unwrap();
    let finished = run(DAMAS, &["print", "-lang", "de", name(&games), name(&pdf)]);
    assert_eq!((finished.code, finished.err.as_str()), (Some(0), ""));
    let count =
        |page: &String| ["zieht und gewinnt", "19-16"].map(|words| page.matches(words).count());
    assert_eq!(Vec::from_iter(pages(&pdf).iter().map(count)), [[12, 0], [0, 12], [1, 0], [0, 1]]);
}

#[test]
fn the_input_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let [games, link, pdf] = ["go.sgf", "link.pdf", "go.pdf"].map(|name| folder.path().join(name));
    fs::write(&games, "(;SZ[9];B[cc])").unwrap();
    fs::hard_link(&games, &link).unwrap();
    assert_eq!(run(NOGO, &["-print", name(&pdf), name(&games)]).code, Some(0));
    for (out, input) in [(&games, &games), (&link, &games), (&games, &pdf)] {
        let refused = run(NOGO, &["-print", name(out), name(input)]);
        assert!(refused.code == Some(1) && refused.err.contains("not replaced"), "{}", refused.err);
    }
    assert_eq!(fs::read_to_string(&games).unwrap(), "(;SZ[9];B[cc])");
}
