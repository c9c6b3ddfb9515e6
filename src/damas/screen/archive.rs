//! Opens and saves PDN files.

use super::game_list::{GameList, replay};
use super::seats::Seats;
use crate::damas::Side;
use crate::damas::pdn::{self, Bookmark, Reader, Record};
use crate::files::{self, FileError};
use std::path::Path;

pub enum Opened {
    One(Record),
    Many(Box<GameList>),
}

pub fn open(path: &Path) -> Result<Opened, FileError> {
    let text = files::read_lenient_text(path, pdn::MAX_FILE_BYTES)?;
    let mut reader = Reader::new(&text);
    let games: Vec<Bookmark> =
        std::iter::from_fn(|| Some(reader.bookmark()).filter(|_| reader.next().is_some()))
            .collect();
    match games[..] {
        [] => Err(FileError::new(path, pdn::NO_GAME)),
        [only] => replay(&text, only).map(Opened::One).map_err(|fault| fault.in_file(path)),
        _ => Ok(Opened::Many(Box::new(GameList::new(text, games)))),
    }
}

/// Players that the record does not name are named after their seats.
pub fn save(path: &Path, record: &Record, seats: Seats) -> Result<(), FileError> {
    let mut record = record.clone();
    let names = Side::BOTH.map(|side| (side.name(), seats.name(side)));
    for (tag, value) in [("Event", "Casual game".to_owned())].into_iter().chain(names) {
        if record.tags.get(tag).is_none() {
            record.tags.set(tag, &value);
        }
    }
    files::save(path, record.to_string().as_bytes())
}
