//! Selections, duplicates and the cache, with the real formats.

use super::*;
use crate::chance::Chance;
use crate::damas::pdn::Pdn;
use crate::damas::rules::Position;
use crate::files::{Decoded, FileError};
use crate::nogo::archive::GoFile;
use encoding_rs::{Encoding, WINDOWS_1250};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use tempfile::TempDir;

const ANN: &str = "[Black \"Ann\"]\n1.  9-13 22-18 1-0\n\n";
const FAULTY: &str = "[Black \"Bad\"]\n1. 9-20 *\n\n";
const JIRI: &str = "[Black \"Jiří\"]\n1. 11-15 {Šance} 23-19 0-1\n\n";

/// A folder with one file, and the path of another that is not there yet.
struct Desk {
    folder: TempDir,
    own: PathBuf,
    other: PathBuf,
}

impl Desk {
    fn with(bytes: impl AsRef<[u8]>, ending: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let [own, other] =
            ["own", "other"].map(|name| folder.path().join(format!("{name}{ending}")));
        fs::write(&own, bytes).unwrap();
        Self { folder, own, other }
    }

    fn select<F: Format>(
        &self,
        chosen: &[usize],
        encoding: Option<&'static Encoding>,
    ) -> Selection<F> {
        let games = Arc::new(Collection::open(&self.own, encoding).unwrap());
        Selection::of(&games, chosen, |_| {}).unwrap()
    }

    fn move_out<F: Format>(&self, selection: &Selection<F>) -> Result<Transfer, FileError> {
        match selection.transfer(&self.other, None, Originals::Go)? {
            Decoded::Read(transfer) => Ok(transfer),
            Decoded::InOtherEncoding(_) => panic!("the encoding is asked for"),
        }
    }
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn encoded(text: &str, kind: usize) -> Vec<u8> {
    match kind {
        0 => text.into(),
        1 => format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => WINDOWS_1250.encode(text).0.into(),
        _ => [b"Not UTF-8: \xe9\xf0\x9f\n", text.as_bytes()].concat(),
    }
}

#[test]
fn any_deletion_leaves_all_other_bytes_and_faulty_games_and_can_be_undone() {
    let mut chance = Chance::new(32);
    for round in 0..60 {
        let kind = round % 5;
        let mut before = "Přebor klubu\n".to_owned();
        let mut after = before.clone();
        let mut chosen = Vec::new();
        for index in 0..8 {
            let game = if index == 5 { JIRI } else { [ANN, FAULTY, JIRI][chance.below(3)] };
            let is_chosen = index == 5 || chance.below(2) == 0;
            before += game;
            if is_chosen {
                chosen.push(index);
            }
            if !is_chosen || game == FAULTY {
                after += game;
            }
        }
        let desk = Desk::with(encoded(&before, kind), ".pdn");
        let encoding = if kind == 3 { Some(WINDOWS_1250) } else { None };
        let change = desk.select::<Pdn>(&chosen, encoding).removal().unwrap().carry_out().unwrap();
        assert_eq!(fs::read(&desk.own).unwrap(), encoded(&after, kind), "round {round}");
        change.undo::<Pdn>().unwrap();
        assert_eq!(fs::read(&desk.own).unwrap(), encoded(&before, kind), "round {round}");
    }
}

#[test]
fn a_moved_game_keeps_its_text_and_rules_and_a_faulty_one_is_named_and_stays() {
    let desk = Desk::with("1. c3-d4 {Кол} f6-g5 *\n\n1. c3-c4 *\n", ".pdn");
    let games = Arc::new(Collection::<Pdn>::open(&desk.own, None).unwrap().assuming("russian"));
    let selection = Selection::of(&games, &[0, 1], |_| {}).unwrap();
    assert_eq!(Vec::from_iter(selection.faults.iter().map(|fault| fault.line)), [Some(3)]);
    let Transfer { addition, removal } = desk.move_out(&selection).unwrap();
    assert_eq!(text(&desk.own), "1. c3-c4 *\n");
    assert_eq!(text(&desk.other), "[GameType \"25\"]\n\n1. c3-d4 {Кол} f6-g5 *\n\n");
    removal.unwrap().undo::<Pdn>().unwrap();
    addition.undo::<Pdn>().unwrap();
    assert_eq!(fs::read(&desk.own).unwrap(), games.bytes());
    assert!(!desk.other.exists());
}

#[test]
fn a_move_that_cannot_be_finished_changes_neither_file() {
    let desk = Desk::with([ANN, JIRI].concat(), ".pdn");
    let selection = desk.select::<Pdn>(&[1], None);
    let refusal = |other: &str| {
        fs::write(&desk.other, other).unwrap();
        let own = text(&desk.own);
        let error = desk.move_out(&selection).err().unwrap();
        assert_eq!((text(&desk.own), text(&desk.other)), (own, other.to_owned()));
        error.to_string()
    };
    assert!(refusal("Dear Ann,").contains("holds something else"));
    let same = selection.transfer(&desk.own, None, Originals::Go).err().unwrap();
    assert!(same.to_string().contains("in this file already"));
    fs::write(&desk.own, [ANN, JIRI, ANN].concat()).unwrap();
    assert!(refusal(ANN).contains("changed by another program"));
    fs::write(&desk.own, [ANN, JIRI].concat()).unwrap();
    fs::set_permissions(&desk.own, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(refusal(ANN).contains("read-only"));
}

#[test]
fn games_leave_their_file_only_after_they_are_in_the_other() {
    let desk = Desk::with([ANN, JIRI].concat(), ".pdn");
    fs::write(&desk.other, ANN).unwrap();
    fs::set_permissions(&desk.other, fs::Permissions::from_mode(0o444)).unwrap();
    let untouched = fs::metadata(&desk.own).unwrap().modified().unwrap();
    assert!(desk.move_out(&desk.select::<Pdn>(&[1], None)).is_err());
    assert_eq!(fs::metadata(&desk.own).unwrap().modified().unwrap(), untouched);
}

#[test]
fn undo_never_writes_over_a_later_change() {
    let desk = Desk::with([ANN, JIRI].concat(), ".pdn");
    let change = desk.select::<Pdn>(&[0], None).removal().unwrap().carry_out().unwrap();
    fs::write(&desk.own, FAULTY).unwrap();
    assert!(change.undo::<Pdn>().unwrap_err().to_string().contains("changed since"));
    assert_eq!(text(&desk.own), FAULTY);
}

#[test]
fn a_copy_takes_the_encoding_of_its_new_file_or_is_refused() {
    let desk = Desk::with([JIRI, "[Black \"Яков\"] 1. 9-13 *"].concat(), ".pdn");
    let old = encoded(JIRI, 3);
    fs::write(&desk.other, &old).unwrap();
    let copy = |game: usize, encoding: Option<&'static Encoding>| {
        desk.select::<Pdn>(&[game], None).transfer(&desk.other, encoding, Originals::Stay)
    };
    assert!(matches!(copy(0, None), Ok(Decoded::InOtherEncoding(_))));
    assert!(copy(1, Some(WINDOWS_1250)).err().unwrap().to_string().contains("windows-1250"));
    assert!(copy(0, Some(WINDOWS_1250)).is_ok());
    assert_eq!(
        fs::read(&desk.other).unwrap(),
        encoded(&format!("{JIRI}[GameType \"21\"]\n{JIRI}"), 3)
    );
}

#[test]
fn sgf_games_of_different_encodings_part_and_an_open_one_swallows_none() {
    let czech = b"(;CA[windows-1250]SZ[5]PB[Ji\xf8\xed];B[aa])\n";
    let russian = b"(;CA[KOI8-R]SZ[5]PB[\xf1\xcb\xcf\xd7];B[bb])\n";
    let undecodable = b"(;SZ[5]PB[Zo\xeb];B[cc])\n";
    let desk = Desk::with([&czech[..], russian, undecodable].concat(), ".sgf");
    let selection = desk.select::<GoFile>(&[1, 2], None);
    assert_eq!(selection.faults[0].line, Some(3));
    fs::write(&desk.other, "(;SZ[5];B[aa]").unwrap();
    assert!(desk.move_out(&selection).err().unwrap().to_string().contains("not closed"));
    fs::remove_file(&desk.other).unwrap();
    desk.move_out(&selection).unwrap();
    assert_eq!(fs::read(&desk.own).unwrap(), [&czech[..], undecodable].concat());
    assert!(text(&desk.other).contains("CA[UTF-8]SZ[5]PB[Яков]"));
}

fn collection<F: Format>(text: &str) -> Collection<F> {
    Collection::of(&Path::new("games").with_extension(&F::ENDINGS[0][1..]), text.into(), None)
}

fn merge<F: Format>(texts: &[&str]) -> String {
    let files = Vec::from_iter(texts.iter().map(|text| collection::<F>(text)));
    merged(&files).map(Result::unwrap).collect()
}

#[test]
fn a_merge_keeps_all_that_any_copy_says_and_merging_again_adds_nothing() {
    let one = "[Black \"Ann\"][Event \"?\"] 1. 11-15! {Best} 22-18 (1... 23-19) 2. 15x22 *";
    let other = "[Black \"Ann B.\"][Event \"Cup\"] 1. 11-15? {Old} 22-18 $2 \
        (1... 23-19 {Safe} 2. 8-11) (1... 24-20) 2. 15x22 1-0";
    let both = merge::<Pdn>(&[one, other]);
    let words = both.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(
        words,
        "[Event \"Cup\"] [Black \"Ann\"] [Result \"1-0\"] [GameType \"21\"] {Black: Ann B.} \
         1. 11-15! {Best Old (?)} 22-18 $2 (1... 23-19 {Safe} 2. 8-11) (1... 24-20) 2. 15x22 1-0"
    );
    assert_eq!(merge::<Pdn>(&[&both, one, other, &both]), both);
}

#[test]
fn the_same_moves_by_other_players_stay_another_game_in_a_merge() {
    let one = "1. 9-13 {Edinburgh} *\n\n[Black \"Cy\"] 1. 9-14 *";
    let other = "[Black \"Ann\"] 1. 9-13 1-0\n\n[Black \"Bo\"] 1. 9-13 0-1";
    let games = collection::<Pdn>(&merge::<Pdn>(&[one, other]));
    let black = |index: usize| games.details(index)[Detail::Black as usize].clone();
    assert_eq!(Vec::from_iter((0..games.len()).map(black)), ["Ann", "Cy", "Bo"]);

    let both = merge::<GoFile>(&["(;SZ[5]PB[Ann];B[aa])", "(;SZ[5]PB[Bo];B[aa])"]);
    assert_eq!(collection::<GoFile>(&both).len(), 2);
}

#[test]
fn a_merge_keeps_arrows_and_tells_the_engines_lines_from_an_authors() {
    let one = "1. 11-15 {[%csl G15]} 22-18 (1... 23-19 {[%engine line]}) *";
    let other = "1. 11-15 {[%csl R11]} 22-18 (1... 23-19) (1... 24-20 {[%engine line]}) *";
    let both = merge::<Pdn>(&[one, other]).replace('\n', " ");
    let wanted = "1. 11-15 {[%csl G15,R11]} 22-18 (1... 23-19) (1... 24-20 {[%engine line]})";
    assert!(both.contains(wanted), "{both}");
}

#[test]
fn go_copies_are_joined_across_nodes_that_have_only_words() {
    let one = "(;SZ[5];B[aa]TR[aa];C[Think];W[bb])";
    let other = "(;SZ[5];C[Begin];B[aa]TR[cc](;W[bb]C[Good])(;W[dd]))";
    let both = merge::<GoFile>(&[one, other, "(;SZ[7];B[aa];W[bb])", "(;SZ[5]AB[ee];B[aa];W[bb])"]);
    assert_eq!(collection::<GoFile>(&both).len(), 3);
    let wanted = "(;SZ[5]CA[UTF-8]C[Begin];B[aa]TR[aa][cc](;C[Think];W[bb]C[Good])(;W[dd]))";
    assert!(both.replace('\n', "").starts_with(wanted), "{both}");
}

#[test]
fn duplicates_need_the_same_rules_start_and_moves_and_spare_ones_have_no_notes_of_their_own() {
    let games = [
        "[Black \"Tinsley, M.\"] 1. 9-13 22-18 *",
        "[Black \"MF Tinsley\"] 1. 9-13 {Edinburgh} 22-18 1-0",
        "1. 9-13 *",
        "1. 9-13 22-18 {Best} *",
        "1. 9-20 *",
        "[Black \"Cy\"] 1. 9-13 22-18 *",
        "[FEN \"B:W22:B9\"] 1. 9-13 22-18 *",
        "[Black \"No moves\"] 1-0",
        "[Black \"None either\"] 1-0",
        "[GameType \"25\"] 1. c3-d4 *",
        "[GameType \"26\"] 1. c3-d4 *",
        "1. 9-13 22-18 *",
    ];
    let survey = Survey::of(&collection::<Pdn>(&games.join("\n\n"))).unwrap();
    assert_eq!(survey.duplicates, [[0, 1, 3, 5, 11]]);
    assert_eq!((survey.spare, survey.unreadable), (vec![0, 11], vec![4]));
}

/// The games that reach the start and those left out, if the cache has an index that it believes.
fn cached(path: &Path, rules: &str, cache: &IndexCache) -> Option<(Vec<usize>, Option<usize>)> {
    match Searchable::<Pdn>::open(path, None, rules, cache).unwrap() {
        Decoded::Read(Searchable::Indexed(indexed)) => {
            let line = indexed.first_fault.as_ref().and_then(|fault| fault.line);
            Some((indexed.index.find(Position::START.key()).games, line))
        }
        _ => None,
    }
}

#[test]
fn a_cached_index_is_believed_only_if_it_is_whole_and_of_these_bytes_and_rules() {
    let desk = Desk::with([ANN, FAULTY, JIRI].concat(), ".pdn");
    let cache = IndexCache::within(Some(desk.folder.path()));
    let index = |is_stopped: bool| {
        let games = Collection::<Pdn>::open(&desk.own, None).unwrap().assuming("english");
        IndexedGames::of(Arc::new(games), &cache, &AtomicBool::new(is_stopped));
    };
    index(true);
    assert_eq!(cached(&desk.own, "english", &cache), None);
    index(false);
    assert_eq!(cached(&desk.own, "english", &cache), Some((vec![0, 2], Some(5))));
    assert_eq!(cached(&desk.own, "russian", &cache), None);

    let kept =
        desk.folder.path().join("indices").read_dir().unwrap().next().unwrap().unwrap().path();
    let sound = fs::read(&kept).unwrap();
    for at in 0..sound.len() {
        let mut damaged = sound.clone();
        damaged[at] ^= 1 << (at % 8);
        for bytes in [&damaged[..], &sound[..at]] {
            fs::write(&kept, bytes).unwrap();
            assert_eq!(cached(&desk.own, "english", &cache), None, "byte {at}");
        }
    }
    fs::write(&kept, sound).unwrap();

    let time = fs::metadata(&desk.own).unwrap().modified().unwrap();
    fs::write(&desk.own, text(&desk.own).replace("9-20", "9-14")).unwrap();
    fs::File::open(&desk.own).unwrap().set_modified(time).unwrap();
    assert_eq!(cached(&desk.own, "english", &cache), None);
    index(false);
    assert_eq!(cached(&desk.own, "english", &cache), Some((vec![0, 1, 2], None)));
}
