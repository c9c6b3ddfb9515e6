//! The files of games: SGF by its content or the ending `.sgf`, and else the original's format.

use super::player::Player;
use super::rules::{Game, Move};
use super::save_file::{self, Mistake};
use super::sgf::{self, SgfError};
use crate::collection::{Change, Details, Entry, Format, Spelling};
use crate::files::{self, InputError, printable};
use crate::messages::excerpt;
use crate::record::{PropertyKinds, Record};
use encoding_rs::Encoding;
use std::ops::Range;
use std::path::Path;

const PROPERTY_KINDS: PropertyKinds = PropertyKinds {
    set_up: &["AB", "AW", "AE"],
    technical: &["AP", "CA", "FF", "GM", "PL", "ST", "SZ"],
    repeatable: &["AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TB", "TR", "TW"],
};

pub struct GoFile;

/// Like `GoFile::read`, with the last position, and with the kind of any mistake.
pub fn read(entry: Entry<'_>) -> Result<(Record<Move>, Game), (Mistake, InputError)> {
    if !GoFile::holds_many(entry.path, entry.text) {
        let (game, players) = save_file::read(entry.text)?;
        return Ok((sgf::new_record(&game, players), game));
    }
    let bad_value = |error: InputError| (Mistake::Value, error);
    let (mut record, lines) = read_unplayed(entry).map_err(bad_value)?;
    let game = sgf::check(&mut record, &lines).map_err(bad_value)?;
    Ok((record, game))
}

/// SGF as it is, though it be no game of Atari Go, and the lines of its nodes.
fn read_unplayed(entry: Entry<'_>) -> Result<(Record<Move>, Vec<usize>), InputError> {
    let (record, lines) = sgf::read(entry.text, entry.line)?;
    if !sgf::can_hold(record.tags()) {
        let size = excerpt(record.tags().get("SZ").unwrap_or_default());
        return Err(InputError::on_line(entry.line, SgfError::BadSize { size }));
    }
    Ok((record, lines))
}

/// Any game of Go keeps all its moves, whatever they capture.
pub fn whole_sgf(entry: Entry<'_>) -> Result<String, InputError> {
    let record = if GoFile::holds_many(entry.path, entry.text) {
        read_unplayed(entry)?.0
    } else {
        GoFile::read(entry)?
    };
    if let Some(remark) = record.remark {
        log::warn!("{}: line {}: {remark}", printable(&entry.path.to_string_lossy()), entry.line);
    }
    GoFile::write(&record, Spelling::USUAL)
}

/// The position at the cursor.
fn present(record: &Record<Move>) -> Result<Game, InputError> {
    let mut game = sgf::start(record).map_err(InputError::new)?;
    for &id in &record.line()[1..=record.ply()] {
        sgf::enter(&mut game, &record[id]).map_err(InputError::new)?;
    }
    Ok(game)
}

impl Format for GoFile {
    type Game = Record<Move>;
    const ENDINGS: &[&str] = &[".sgf", ".nogo", ".gm"];
    const MAX_BYTES: u64 = save_file::MAX_FILE_BYTES;

    fn no_game() -> InputError {
        InputError::new(SgfError::NoGame)
    }

    fn holds_many(path: &Path, text: &str) -> bool {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sgf"))
            || (text.contains('[') && !sgf::split(text).is_empty())
    }

    fn stated_encodings(bytes: &[u8]) -> Vec<(usize, Option<&'static Encoding>)> {
        sgf::stated_encodings(bytes)
    }

    fn split(path: &Path, text: &str) -> Vec<Range<usize>> {
        if Self::holds_many(path, text) {
            sgf::split(text)
        } else {
            std::iter::once(0..text.len()).collect()
        }
    }

    fn read(entry: Entry<'_>) -> Result<Record<Move>, InputError> {
        read(entry).map(|(record, _)| record).map_err(|(_, error)| error)
    }

    fn details(entry: Entry<'_>) -> Details {
        sgf::details(entry.text)
    }

    fn write(record: &Record<Move>, spelling: Spelling) -> Result<String, InputError> {
        if spelling.holds_many {
            if !sgf::can_hold(record.tags()) {
                return Err(InputError::new(SgfError::BoardTooLarge));
            }
            return Ok(sgf::write(record, spelling.encoding.name()));
        }
        let game = present(record)?;
        save_file::check(&game).map_err(InputError::new)?;
        Ok(save_file::write(&game, sgf::players(record, [Player::Human; 2])))
    }

    fn moves(game: &Record<Move>) -> Option<String> {
        let line = game.main_line_text(&PROPERTY_KINDS, |Move(spot)| format!("{spot:?}"));
        if line.is_empty() {
            return None;
        }
        Some(format!("{}{line}", sgf::start(game).ok()?.key()))
    }

    fn absorb(game: &mut Record<Move>, duplicate: &Record<Move>) -> bool {
        game.absorb(duplicate, &PROPERTY_KINDS)
    }

    fn change(entry: Entry<'_>, new: &Record<Move>) -> Change {
        if Self::holds_many(entry.path, entry.text) {
            return Change::between::<Move, Self>(entry, new);
        }
        let lines = files::lines(entry.text).filter(|line| !line.trim().is_empty()).count();
        let has_no_title = read(entry).is_ok_and(|(_, game)| lines <= 1 + game.board().height());
        if has_no_title { Change::Adds } else { Change::DropsNotes }
    }

    fn positions(
        entry: Entry<'_>,
        note: &mut dyn FnMut(u64, &str),
    ) -> Result<Option<usize>, InputError> {
        let record = Self::read(entry)?;
        let mut game = sgf::start(&record).map_err(InputError::new)?;
        for node in record.line()[1..=record.ply()].iter().map(|&id| &record[id]) {
            if let Some((_, played)) = &node.step {
                note(game.key(), &game.spell(played));
            }
            sgf::enter(&mut game, node).map_err(InputError::new)?;
        }
        note(game.key(), "");
        let result = record.tags().get("RE").unwrap_or_default().to_ascii_uppercase();
        Ok(["B+", "W+", "0", "DRAW"]
            .iter()
            .position(|start| result.starts_with(start))
            .map(|index| index.min(2)))
    }
}
