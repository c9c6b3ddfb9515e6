//! A file of many games. Those that are not touched are written back byte for byte.

mod saving;
#[cfg(test)]
mod tests;

pub use saving::{Change, SavePlan, Situation, Way};

use crate::files::{self, Fault, FileError};
use crate::keep::Fields;
use std::marker::PhantomData;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// How one game's files are spelled. The `path` chooses among its formats.
pub trait Format {
    type Game: Clone;
    /// The first is the usual one.
    const ENDINGS: &[&str];
    const MAX_BYTES: u64;

    /// What is wrong with a file in which `split` finds nothing.
    fn no_game() -> Fault;
    fn holds_many(path: &Path) -> bool;

    /// Where the games lie in `text`, sound or not.
    fn split(path: &Path, text: &str) -> Vec<Range<usize>>;

    fn read(entry: Entry<'_>) -> Result<Self::Game, Fault>;

    /// The players, the result and the like, without playing the game through.
    fn summary(entry: Entry<'_>) -> String;

    fn write(path: &Path, game: &Self::Game) -> Result<String, Fault>;

    /// What writing `new` in the place of `old` would do.
    fn change(old: Entry<'_>, new: &Self::Game) -> Change;
}

/// One game as it stands in its file.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    /// Both count from 1.
    pub line: usize,
    pub number: usize,
}

pub struct Collection<F> {
    path: PathBuf,
    bytes: Vec<u8>,
    text: String,
    /// Each game's part of the text, and its first line.
    games: Vec<(Range<usize>, usize)>,
    format: PhantomData<F>,
}

impl<F: Format> Collection<F> {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Ok(Self::of(path, files::read(path, F::MAX_BYTES)?))
    }

    fn of(path: &Path, bytes: Vec<u8>) -> Self {
        let (text, mut line, mut counted) = (files::text(&bytes), 1, 0);
        let with_line = |part: Range<usize>| {
            line +=
                text[std::mem::replace(&mut counted, part.start)..part.start].matches('\n').count();
            (part, line)
        };
        let games = F::split(path, &text).into_iter().map(with_line).collect();
        Self { path: path.to_owned(), bytes, text, games, format: PhantomData }
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn entry(&self, index: usize) -> Result<Entry<'_>, Fault> {
        let (part, line) = self.games.get(index).ok_or_else(F::no_game)?;
        Ok(Entry {
            path: &self.path,
            text: &self.text[part.clone()],
            line: *line,
            number: index + 1,
        })
    }

    pub fn game(&self, index: usize) -> Result<F::Game, Fault> {
        F::read(self.entry(index)?)
    }

    pub fn bad_letters(&self) -> Option<Fault> {
        files::bad_letters(&self.text)
    }

    pub fn source(&self, index: Option<usize>) -> Source {
        let path = std::path::absolute(&self.path).unwrap_or(self.path.clone());
        Source { path, game: index.map(|index| (index, self.checksum())) }
    }

    fn checksum(&self) -> u64 {
        let mut sum = flate2::Crc::new();
        sum.update(&self.bytes);
        u64::from(sum.amount()) << 32 | u64::from(sum.sum())
    }
}

/// The file that was last opened or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    /// If the present game is in it: its index, and the file's checksum at that time.
    game: Option<(usize, u64)>,
}

impl Source {
    /// For another game.
    pub fn file_only(self) -> Self {
        Self { game: None, ..self }
    }

    pub fn add_to(&self, fields: Fields) -> Fields {
        let fields = fields.with("file", files::path_to_text(&self.path));
        self.game.iter().fold(fields, |fields, (index, checksum)| {
            fields.with("file-index", index).with("file-checksum", checksum)
        })
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        let game = fields.get("file-index").ok().zip(fields.get("file-checksum").ok());
        Some(Self { path: files::path_from_text(fields.text("file")?), game })
    }
}
