//! PDN as the format of a collection.

use super::error::PdnError;
use super::lexer::{Lexer, Token};
use super::{MAX_FILE_BYTES, Reader, Record};
use crate::collection::{Change, Entry, Format};
use crate::damas::rules::Side;
use crate::files::Fault;
use std::ops::Range;
use std::path::Path;

pub struct Pdn;

impl Format for Pdn {
    type Game = Record;
    const ENDINGS: &[&str] = &[".pdn"];
    const MAX_BYTES: u64 = MAX_FILE_BYTES;

    fn no_game() -> Fault {
        Fault::new(PdnError::NoGame)
    }

    fn holds_many(_: &Path) -> bool {
        true
    }

    fn split(_: &Path, text: &str) -> Vec<Range<usize>> {
        Reader::split(text)
    }

    fn read(entry: Entry<'_>) -> Result<Record, Fault> {
        written(entry).replay()
    }

    fn summary(entry: Entry<'_>) -> String {
        let game = written(entry);
        let [black, white] = Side::BOTH.map(|side| game.tags.get(side.tag()).unwrap_or("?"));
        let details = [game.result(), game.tags.get("Event"), game.tags.get("Date")];
        let details: String =
            details.into_iter().flatten().map(|detail| format!(",  {detail:.80}")).collect();
        format!("{black:.80} – {white:.80}{details}")
    }

    fn write(_: &Path, game: &Record) -> Result<String, Fault> {
        Ok(game.to_string())
    }

    fn change(old: Entry<'_>, new: &Record) -> Change {
        let Some(old) = Self::read(old).ok().filter(|_| !has_notes(old.text)) else {
            return Change::DropsNotes;
        };
        let is_kept = |(name, value): &(String, String)| {
            let is_blank = matches!(value.trim(), "" | "?" | "*");
            is_blank
                || value.starts_with("Computer, ")
                || value == "Human"
                || new.tags.get(name) == Some(value)
        };
        match new.game.routes().strip_prefix(old.game.routes()) {
            Some(added) if old.tags.0.iter().all(is_kept) => {
                if added.is_empty() {
                    Change::Nothing
                } else {
                    Change::Adds
                }
            }
            _ => Change::DropsMoves,
        }
    }
}

fn written(Entry { text, line, number, .. }: Entry<'_>) -> super::Entry<'_> {
    Reader::within_file(text, line, number).next().unwrap_or_default()
}

fn has_notes(text: &str) -> bool {
    let mut lexer = Lexer::new(text, 1);
    let has_words =
        std::iter::from_fn(|| lexer.next()).any(|(token, _)| matches!(token, Token::Word(_)));
    has_words || lexer.has_skipped_notes
}
