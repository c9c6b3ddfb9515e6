//! Puts a game into a file that may already hold others.

use super::format::{Change, Spelling};
use super::{Collection, Format, Source};
use crate::files::{self, FileError, FileErrorKind};
use encoding_rs::{Encoding, UTF_8};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// There is no file, or nothing in it.
    Empty,
    /// The game came from this index of the file.
    Own(usize, Change),
    /// The game came from it, and has been changed or removed there since.
    ChangedOnDisk,
    OtherGames,
    /// It holds something to which no game can be added.
    Foreign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Update(usize),
    Add,
    ReplaceAll,
}

pub struct SavePlan<F> {
    pub old: Collection<F>,
    pub situation: Situation,
    /// The game's text for each place that it may go to, since it names its encoding.
    in_place: String,
    at_end: String,
    alone: String,
}

impl<F: Format> SavePlan<F> {
    pub fn new(path: &Path, game: &F::Game, source: Option<&Source>) -> Result<Self, FileError> {
        let is_same_file =
            |source: &&Source| source.path.canonicalize().ok() == path.canonicalize().ok();
        let source = source.filter(is_same_file);
        let named_encoding = source.and_then(|source| source.encoding);
        let rules = source.map_or("", |source| &source.rules);
        let old =
            Collection::<F>::of(path, present_bytes::<F>(path)?, named_encoding).assuming(rules);
        let place = source.and_then(|source| source.game);
        let own_index = place.and_then(|place| old.find_again(place));
        let holds_many = old.holds_many();
        let write = |encoding: &'static Encoding| {
            let spelling = Spelling { holds_many, encoding: encoding.output_encoding() };
            F::write(game, spelling).map_err(|error| error.in_file(path))
        };
        let own_game = own_index.and_then(|index| old.games.get(index));
        let own_start = own_game.map_or(0, |game| game.part.start);
        let in_place = write(old.section_at(own_start).encoding)?;
        let at_end = write(old.section_at(old.text.len()).encoding)?;
        let alone = write(UTF_8)?;
        let situation = if old.text.trim().is_empty() {
            Situation::Empty
        } else if place.is_some() && own_index.is_none() {
            Situation::ChangedOnDisk
        } else if let Some(index) = own_index
            && let Ok(entry) = old.entry(index)
        {
            let has_bad_letters = files::bad_letters(entry.text).is_some();
            let change = if has_bad_letters { Change::DropsNotes } else { F::change(entry, game) };
            Situation::Own(index, change)
        } else if holds_many && old.len() > 0 {
            Situation::OtherGames
        } else {
            Situation::Foreign
        };
        Ok(Self { old, situation, in_place, at_end, alone })
    }

    pub fn path(&self) -> &Path {
        &self.old.path
    }

    /// The way that loses nothing and needs no thought, if there is one.
    pub fn usual_way(&self) -> Option<Way> {
        match self.situation {
            Situation::Empty => Some(Way::ReplaceAll),
            Situation::Own(index, Change::Nothing | Change::Adds) => Some(Way::Update(index)),
            Situation::ChangedOnDisk => None,
            _ if self.can_add() => Some(Way::Add),
            _ => None,
        }
    }

    /// All but `ReplaceAll`, which is always possible.
    pub fn ways(&self) -> Vec<Way> {
        let mut ways = Vec::new();
        if let Situation::Own(index, change) = self.situation
            && change != Change::DropsNotes
        {
            ways.push(Way::Update(index));
        }
        if self.can_add() {
            ways.push(Way::Add);
        }
        ways
    }

    fn can_add(&self) -> bool {
        self.old.holds_many() && self.old.len() > 0
    }

    pub fn carry_out(&self, way: Way) -> Result<Source, FileError> {
        let old = &self.old;
        let path = self.path();
        let refusal = |cause: FileErrorKind| Err(FileError::new(path, cause));
        if present_bytes::<F>(path)? != old.bytes() {
            return refusal(FileErrorKind::JustChanged);
        }
        let (bytes, index) = match way {
            Way::Update(index) if self.situation == Situation::Own(index, Change::Nothing) => {
                return Ok(old.source(Some(index)));
            }
            Way::Update(index) if old.holds_many() => {
                let part = old.games[index].part.clone();
                (old.spliced(part, self.in_place.trim_end())?, index)
            }
            Way::Add => (old.appended(&self.at_end)?, old.len()),
            _ => (self.alone.clone().into_bytes(), 0),
        };
        if bytes.len() as u64 > F::MAX_BYTES {
            return refusal(FileErrorKind::WouldOutgrow);
        }
        let keeps_others = way != Way::ReplaceAll;
        let named_encoding = if keeps_others { old.named_encoding } else { None };
        let new = Collection::<F>::of(path, bytes, named_encoding).assuming(&old.rules);
        if keeps_others && !differs_only_in(index, old, &new) {
            return refusal(FileErrorKind::OpenGame);
        }
        files::save(path, new.bytes())?;
        Ok(new.source(Some(index)))
    }
}

/// Whether all games but the one at `index` read as before. One that was left open would run into it.
fn differs_only_in<F: Format>(index: usize, old: &Collection<F>, new: &Collection<F>) -> bool {
    let is_unchanged = |other: usize| {
        let old_text = old.entry(other).map(|entry| entry.text.trim_end());
        let new_text = new.entry(other).map(|entry| entry.text.trim_end());
        old_text == new_text
    };
    let mut others = (0..old.len()).filter(|&other| other != index);
    new.len() == old.len().max(index + 1) && others.all(is_unchanged)
}

/// A pipe or a device holds nothing that could be lost.
pub(super) fn present_bytes<F: Format>(path: &Path) -> Result<Vec<u8>, FileError> {
    if path.is_file() { files::read(path, F::MAX_BYTES) } else { Ok(Vec::new()) }
}
