//! What earlier releases stored comes in whole, and once.

use crate::damas::session::CheckersMatch;
use crate::keep::Home;
use crate::library::{Database, Kind, Library, Result, Saved, Shelf, StoredGame, Who};
use crate::nogo::session::GoMatch;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A home with these folders of `tests/kept` in it.
fn old_home(samples: &[&str]) -> (TempDir, PathBuf) {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("xparlor");
    fs::create_dir(&folder).unwrap();
    for sample in samples {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kept").join(sample);
        for entry in sample.read_dir().unwrap().map(std::result::Result::unwrap) {
            fs::copy(entry.path(), folder.join(entry.file_name())).unwrap();
        }
    }
    (root, folder)
}

fn open(root: &Path) -> Library {
    super::open(&Home::at(root), Library::TERMINALS_PATIENCE)
}

fn read<T: Clone + Send + Sync + 'static>(
    root: &Path,
    ask: impl Fn(&Database) -> Result<T> + Send + 'static,
) -> T {
    super::read(&open(root), ask).unwrap()
}

fn games(root: &Path, kind: Kind) -> Vec<StoredGame> {
    read(root, move |database| {
        let ids = database.games_to_export(kind)?;
        ids.into_iter().map(|id| Ok(database.game(id)?.unwrap())).collect()
    })
}

fn exported<S: Saved>(root: &Path) -> String {
    let text = |stored: &StoredGame| S::export(&stored.game.fields).unwrap();
    String::from_utf8(games(root, S::KIND).iter().flat_map(text).collect()).unwrap()
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let old = paths.filter(|path| path.is_file() && !path.to_string_lossy().contains("/library."));
    old.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn all_comes_in_once_though_two_programs_start_together_and_the_old_files_stay() {
    let (root, folder) = old_home(&["format-1", "format-3", "my-games-1"]);
    let before = contents(&folder);
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| open(root.path()).refresh_people());
        }
    });
    expect_the_samples(root.path());
    assert_eq!(contents(&folder), before);
}

fn sample_library(version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/kept/library-{version}.sqlite"))
}

#[test]
fn a_library_of_each_version_opens_whole_and_can_be_brought_in() {
    for version in [1, 2] {
        let (root, folder) = old_home(&[]);
        fs::copy(sample_library(version), folder.join("library.sqlite")).unwrap();
        expect_the_samples(root.path());

        let (other_root, _) = old_home(&[]);
        let library = open(other_root.path());
        library.bring_in(library.other_files().read(&sample_library(version)).unwrap());
        drop(library);
        for root in [root.path(), other_root.path()] {
            let solved = read(root, |database| database.attempts_of(Kind::Go, &Who::named("Zoë")));
            assert!(solved[0].is_right && solved[0].rating.is_none());
            let tries = read(root, |database| database.attempts(Kind::Checkers));
            let rated = Vec::from_iter(tries.iter().map(|tried| (&*tried.rules, tried.rating)));
            let own = read(root, |database| {
                database.own_exercises(Kind::Checkers, "english", &Who::named("Ben"))
            });
            if version == 1 {
                assert_eq!((rated, own), (vec![], vec![]));
            } else {
                assert_eq!(rated, [("english", Some(900))]);
                assert!(own[0].text.contains("W:W22,26,30:B1,14,16"));
            }
        }
    }
}

fn expect_the_samples(root: &Path) {
    let counts =
        [Kind::Pexeso, Kind::Checkers, Kind::Go, Kind::Flip].map(|kind| games(root, kind).len());
    assert_eq!(counts, [1, 3, 2, 1]);
    let people = open(root).refresh_people();
    assert_eq!(Vec::from_iter(people.all.iter().map(|person| &person.name)), ["Ben", "Zoë"]);
    let zoe = people.with_name("Zoë").unwrap().id;
    assert_eq!(read(root, move |database| database.results_of(Some(zoe))).len(), 2);
    assert_eq!(read(root, move |database| database.tally_of(Some(zoe))), (1, 1));
    assert_eq!(read(root, |database| database.remembered_guesses(&Who::named("ZOË"), 9)), "YYNYN");
    assert_eq!(
        read(root, |database| database.best_solitaires(&Who::named("Ben"))),
        [(12, 9)].into()
    );
    let noted = read(root, |database| database.find_games(Kind::Checkers, Shelf::All, "{old} way"));
    assert_eq!(noted.len(), 1);
    assert!(exported::<CheckersMatch>(root).contains("1. 11-15 22-18 2. 15x22 1-0"));
    assert!(exported::<GoMatch>(root).contains(";B[aa];W[ba];B[bc];W[ab])"));
}

#[test]
fn a_damaged_line_costs_only_itself_also_in_a_file_that_was_set_aside_for_it() {
    let (root, folder) = old_home(&[]);
    let class =
        r#"games "Ann\t2026-01-01 09:00\tfair\tYN\tYY\nbad\line\nBo\t2026-01-01 09:01\tfair\tN\tN"#;
    fs::write(folder.join("xflip.class.aside-1"), format!("xparlor 1\r\n{class}\r\n")).unwrap();
    let results = "player-cy \"Cy\\td\\tToys\\t4\\tmany\\t2\\t0\\nCy\\td\\tToys\\t4\\t3\\t2\\t0\"";
    let junk = b"xparlor 1\n\xff\xfe junk\n";
    fs::write(folder.join("xpexeso.results"), [junk, results.as_bytes()].concat()).unwrap();
    let names = |kind: Kind| -> Vec<String> {
        let results = read(root.path(), move |database| database.results(kind));
        results.into_iter().map(|result| result.who.name).collect()
    };
    assert_eq!(names(Kind::Flip), ["Ann", "Bo"]);
    assert_eq!(names(Kind::Pexeso), ["Cy"]);
}

#[test]
fn a_lost_bracket_costs_no_other_game() {
    let (root, folder) = old_home(&[]);
    let sgf =
        ["(;CA[UTF-8]SZ[5];B[aa]", "(;CA[UTF-8]SZ[5];B[bb)", "(;CA[UTF-8]SZ[5];B[cc]C[last])"];
    fs::write(folder.join("my-games.sgf"), sgf.join("\n\n")).unwrap();
    let pdn = "[Event \"a\"]\n\n1. 11-15 {open *\n\n[Event \"b\"]\n\n1. 9-14 {last} *\n\n";
    fs::write(folder.join("my-games.pdn"), pdn).unwrap();
    let sgf = exported::<GoMatch>(root.path());
    assert_eq!(crate::nogo::sgf::split(&sgf).len(), 3, "{sgf}");
    assert!(sgf.ends_with(";B[cc]C[last])\n"), "{sgf}");
    let pdn = exported::<CheckersMatch>(root.path());
    assert!(pdn.contains("11-15 {open") && pdn.ends_with("1. 9-14 {last} *\n\n"), "{pdn}");
}

#[test]
fn a_journal_whose_last_change_is_damaged_gives_the_state_before() {
    let (root, folder) = old_home(&["format-3"]);
    let file = folder.join("xflip-1.game");
    fs::write(&file, fs::read_to_string(&file).unwrap() + "moves+8 \" Q?\"\nend\n").unwrap();
    assert_eq!(games(root.path(), Kind::Flip)[0].game.summary.moves, 3);
}
