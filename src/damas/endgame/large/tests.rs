use super::diagonals::Diagonals;
use super::layout::Layout;
use super::solved::Solved;
use super::*;
use crate::chance::Chance;
use crate::damas::endgame::SmallTables;
use crate::damas::endgame::tests::THREE_PIECES;
use crate::damas::rules::geometry::single_bits;
use crate::messages::Choice;
use std::collections::BTreeMap;
use std::fs;

static NEVER: AtomicBool = AtomicBool::new(false);
static CREW: Crew<'_> = Crew { threads: 3, stop: &NEVER };

fn built(folder: &Path, rules: Rules, pieces: u32) -> LargeTables {
    build(folder, rules, pieces, CREW, &mut |_| {}).unwrap();
    LargeTables::open(folder, rules, pieces).unwrap()
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_name().unwrap().into(), fs::read(path).unwrap())).collect()
}

#[test]
fn frames_are_found_at_their_indices_and_their_captures_are_those_of_the_rules() {
    let mut chance = Chance::new(1);
    for &rules in Rules::ALL {
        for material in Material::tables_up_to(crate::damas::endgame::Tables::most_pieces(rules)) {
            let layout = Layout::new(rules, material);
            let first = chance.below(layout.words);
            for (frame, index) in layout.frames_from(first).zip(first..first + 12) {
                assert_eq!(layout.index(frame), index, "{material:?}");
                for mover in Side::BOTH {
                    let captures = Diagonals::of(rules).captures(&layout, frame, mover);
                    for square in single_bits(layout.rover_squares(frame)) {
                        let position = layout.position(frame, square, mover);
                        assert_eq!(captures & square != 0, position.must_capture(), "{position}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_large_tables_of_every_rule_set_agree_with_the_small_ones_and_with_a_search() {
    for &rules in Rules::ALL {
        let folder = tempfile::tempdir().unwrap();
        let large = built(folder.path(), rules, 3);
        let small = SmallTables::build(rules, 3, &mut |_| {});
        for material in Material::up_to(3) {
            let expected = Census { longest_win: None, ..small.census(material) };
            assert_eq!(large.census(material), Some(expected), "{rules} {material:?}");
        }
        assert_eq!(large.refuted(&small, 10, &mut Chance::new(1)), None, "{rules}");
    }
}

/// The figures are those of Rein Halbersma's egdb-draughts.
#[test]
fn three_international_kings_against_one_have_the_published_census() {
    let mut solved = Solved::new();
    for kings in 1..=3 {
        let layout = Layout::new(Rules::International, Material([0, 0, kings, 1]));
        solved.insert(solver::solve(layout, &solved, CREW, &mut |_| {}).unwrap());
    }
    let table = solved.table(Material([0, 0, 3, 1])).unwrap();
    let counts = Side::BOTH
        .map(|mover| file::count_results(table, mover))
        .map(|census| [census.wins, census.draws, census.losses]);
    assert_eq!(counts, [[486_444, 434_756, 0], [16_812, 863_802, 40_586]]);
}

#[test]
fn a_build_that_is_stopped_again_and_again_gives_the_same_files() {
    let [whole, pieced] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let tables = built(whole.path(), Rules::English, 4);
    let mut two_against_two = Census::default();
    for material in Material::up_to(4).filter(|material| material.sides() == [2, 2]) {
        two_against_two.add(tables.census(material).unwrap());
    }
    // The small tables count the same.
    assert_eq!((two_against_two.wins, two_against_two.losses), (793_856, 174_168));
    for last_share in [0.2, 0.5, 0.8] {
        let stop = &AtomicBool::new(false);
        let report = &mut |share: f64| stop.store(share > last_share, Relaxed);
        let outcome = build(pieced.path(), Rules::English, 4, Crew { threads: 1, stop }, report);
        assert_eq!(outcome, Err(BuildError::Stopped));
        let share = share_built(pieced.path(), Rules::English, 4);
        assert!((last_share - 0.3..=last_share).contains(&share), "{share}");
        assert_eq!(LargeTables::open(pieced.path(), Rules::English, 4).unwrap().pieces(), 3);
    }
    built(pieced.path(), Rules::English, 4);
    assert!(files_in(pieced.path()) == files_in(whole.path()));
}

#[test]
fn damage_anywhere_is_never_believed_and_is_mended() {
    let folder = tempfile::tempdir().unwrap();
    built(folder.path(), Rules::English, 3);
    let material = Material([1, 0, 1, 1]);
    let path = file::path_of(folder.path(), material);
    let whole = fs::read(&path).unwrap();
    let layout = Layout::new(Rules::English, material);
    let mut chance = Chance::new(1);
    // Most of so small a file is its head.
    let places = (0..whole.len()).step_by(1500).chain((whole.len() - 400..whole.len()).step_by(23));
    for place in places {
        let mut changed = whole.clone();
        changed[place] ^= 1 << chance.below(8);
        for bytes in [&changed, &whole[..place]] {
            fs::write(&path, bytes).unwrap();
            let tables = LargeTables::open(folder.path(), Rules::English, 3).unwrap();
            for frame in layout.frames_from(0).step_by(31) {
                for square in single_bits(layout.rover_squares(frame)).step_by(5) {
                    for position in Side::BOTH.map(|mover| layout.position(frame, square, mover)) {
                        let value = tables.value(position);
                        assert!(
                            value.is_none() || value == THREE_PIECES.value(position),
                            "{place}"
                        );
                    }
                }
            }
            assert!(tables.is_damaged(), "{place}");
        }
        assert!(!built(folder.path(), Rules::English, 3).is_damaged());
        assert!(fs::read(&path).unwrap() == whole, "{place}");
    }
}

#[test]
fn the_tables_of_other_rules_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    built(folder.path(), Rules::Russian, 2);
    let tables = LargeTables::open(folder.path(), Rules::English, 2).unwrap();
    assert_eq!(tables.value("B:WK32:BK1".parse().unwrap()), None);
}

#[test]
fn a_file_of_version_1_is_read() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kept/tables-1");
    let file = TableFile::open(&folder, Rules::English, Material([1, 0, 1, 1])).unwrap();
    let mut block = [Word::default(); BLOCK_WORDS];
    for mover in Side::BOTH {
        for (index, frame) in file.layout.frames_from(0).enumerate() {
            if index % BLOCK_WORDS == 0 {
                file.read_block(mover, index / BLOCK_WORDS, &mut block).unwrap();
            }
            for square in single_bits(block::stored_squares(&file.layout, frame, mover)) {
                let truth = THREE_PIECES.value(file.layout.position(frame, square, mover));
                assert_eq!(Some(block[index % BLOCK_WORDS].value(square)), truth);
            }
        }
    }
}
