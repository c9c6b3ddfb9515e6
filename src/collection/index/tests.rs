use super::*;
use crate::collection::{Change, Details, Entry, Spelling};
use crate::files::FileErrorKind;
use std::path::Path;

/// A game is a line with the key of its one position, in hexadecimal, and the move from it.
struct Keys;

impl Format for Keys {
    type Game = ();
    const ENDINGS: &[&str] = &[".keys"];
    const MAX_BYTES: u64 = 0;

    fn no_game() -> InputError {
        InputError::new(FileErrorKind::NotAFile)
    }

    fn split(_: &Path, text: &str) -> Vec<Range<usize>> {
        let mut games = Vec::new();
        let mut start = 0;
        for line in text.lines() {
            games.push(start..start + line.len());
            start += line.len() + 1;
        }
        games
    }

    fn read(_: Entry<'_>) -> Result<(), InputError> {
        Ok(())
    }

    fn details(_: Entry<'_>) -> Details {
        Details::default()
    }

    fn write(_: &(), _: Spelling) -> Result<String, InputError> {
        Ok(String::new())
    }

    fn change(_: Entry<'_>, _: &()) -> Change {
        Change::Nothing
    }

    fn positions(
        entry: Entry<'_>,
        note: &mut dyn FnMut(u64, &str),
    ) -> Result<Option<usize>, InputError> {
        let (key, next) = entry.text.split_once(' ').unwrap();
        note(u64::from_str_radix(key, 16).unwrap(), next);
        if next == "illegal" { Err(Self::no_game()) } else { Ok(None) }
    }
}

fn index(text: &str) -> PositionIndex {
    let games = Collection::<Keys>::of(Path::new(""), text.into(), None);
    PositionIndex::of(&games, &AtomicBool::new(false))
}

#[test]
fn every_bit_of_a_key_counts() {
    let text: String = (0..64).map(|bit| format!("{:x} a\n", 1u64 << bit)).collect();
    let index = index(&text);
    for bit in 0..64 {
        assert_eq!(index.find(1 << bit).games, [bit]);
    }
}

#[test]
fn a_hit_that_is_not_confirmed_is_neither_listed_nor_counted() {
    let found = index("7 a\n7 b\n7 a").find_confirmed(7, |game| game == 2);
    assert_eq!(found.games, [2]);
    assert_eq!(found.moves, [("a".to_owned(), [0, 0, 0, 1])]);
    assert_eq!(found.examples, [2]);
}

#[test]
fn a_faulty_game_is_left_out_whole() {
    let index = index("7 illegal\n7 a");
    assert_eq!(index.find(7).games, [1]);
    assert_eq!(index.left_out, [0]);
}

#[test]
fn a_move_keeps_its_text_among_very_many() {
    let text: String = (0..70_000).map(|key| format!("{key:x} move{key}\n")).collect();
    assert_eq!(index(&text).find(69_999).moves[0].0, "move69999");
}
