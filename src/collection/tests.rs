use super::*;
use crate::files::{FileErrorKind, InputError};
use crate::keep::Fields;
use std::fs;
use std::ops::Range;
use std::path::Path;

/// A game is some words in angle brackets, and `!` is a note.
struct Toy;

impl Format for Toy {
    type Game = String;
    const ENDINGS: &[&str] = &["toy"];
    const MAX_BYTES: u64 = 1000;

    fn no_game() -> InputError {
        InputError::new(FileErrorKind::NotAFile)
    }

    fn split(_: &Path, text: &str) -> Vec<Range<usize>> {
        let mut end = 0;
        let next = || {
            let start = end + text[end..].find('<')?;
            end = text[start..].find('>').map_or(text.len(), |length| start + length + 1);
            Some(start..end)
        };
        std::iter::from_fn(next).collect()
    }

    fn read(entry: Entry<'_>) -> Result<String, InputError> {
        Ok(entry.text.replace(['<', '>', '!'], ""))
    }

    fn details(_: Entry<'_>) -> Details {
        Details::default()
    }

    fn write(game: &String, _: Spelling) -> Result<String, InputError> {
        Ok(format!("<{game}>\n"))
    }

    fn change(old: Entry<'_>, new: &String) -> Change {
        match new.strip_prefix(&Self::read(old).unwrap()) {
            _ if old.text.contains('!') => Change::DropsNotes,
            Some("") => Change::Nothing,
            Some(_) => Change::Adds,
            None => Change::DropsMoves,
        }
    }
}

/// The file after its second game has been opened, and `game` saved the usual way.
fn saved(bytes: &[u8], game: &str) -> Result<Vec<u8>, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let source = Collection::<Toy>::open(file.path(), None).unwrap().source(Some(1));
    let plan = SavePlan::<Toy>::new(file.path(), &game.to_owned(), Some(&source)).unwrap();
    plan.carry_out(plan.usual_way().unwrap()).map_err(|error| error.input_error.to_string())?;
    Ok(fs::read(&file).unwrap())
}

#[test]
fn all_but_the_game_stays_byte_for_byte_in_any_encoding() {
    let old = b"\xef\xbb\xbfJi\xf8\xed\xf0\x9f\r\n<a\xe2> <b> \xff<c>\x1a";
    let new = b"\xef\xbb\xbfJi\xf8\xed\xf0\x9f\r\n<a\xe2> <b\r\nd> \xff<c>\x1a";
    assert_eq!(saved(old, "b\nd").unwrap(), new);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        assert_eq!(saved(&wide("\u{feff}<🂡><b><ž>"), "bř").unwrap(), wide("\u{feff}<🂡><bř><ž>"));
    }
}

#[test]
fn a_save_that_would_drop_anything_adds_a_game() {
    for (old, game) in [(&b"<a><b!>"[..], "bc"), (b"<a><bc>", "bd"), (b"<a><b\xe9>", "b\u{fffd}c")]
    {
        assert_eq!(saved(old, game).unwrap(), [old, format!("\n\n<{game}>\n").as_bytes()].concat());
    }
    assert!(saved(b"<a><b!", "bc").unwrap_err().contains("not closed"));
}

#[test]
fn a_file_that_has_changed_is_not_overwritten() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "<a>").unwrap();
    let source = Collection::<Toy>::open(file.path(), None).unwrap().source(Some(0));
    assert_eq!(Source::read(&source.add_to(Fields::default())).as_ref(), Some(&source));
    let plan = || SavePlan::<Toy>::new(file.path(), &"ab".to_owned(), Some(&source)).unwrap();
    let early = plan();
    fs::write(&file, "<z>").unwrap();
    assert!(early.carry_out(Way::Update(0)).is_err() && early.carry_out(Way::ReplaceAll).is_err());
    assert_eq!((plan().usual_way(), plan().ways()), (None, vec![Way::Add]));
    assert_eq!(fs::read(&file).unwrap(), b"<z>");
}

#[test]
fn a_named_encoding_is_kept_and_a_letter_that_it_lacks_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let save = |game: &str| {
        fs::write(&file, b"<Ji\xf8\xed><b>").unwrap();
        let games = Collection::<Toy>::open(file.path(), Some(encoding_rs::WINDOWS_1250)).unwrap();
        assert_eq!(games.game(0).unwrap(), "Jiří");
        let plan =
            SavePlan::<Toy>::new(file.path(), &game.to_owned(), Some(&games.source(Some(1))));
        plan.unwrap().carry_out(Way::Update(1)).map(|_| fs::read(&file).unwrap())
    };
    assert_eq!(save("bž").unwrap(), b"<Ji\xf8\xed><b\x9e>");
    assert!(save("bя").unwrap_err().to_string().contains("windows-1250"));
}
