//! A collection with the index of its positions.

use super::index::{Cached, IndexCache, PositionIndex, Stamp};
use super::{Collection, Format};
use crate::files::{self, Decoded, FileError, InputError};
use encoding_rs::Encoding;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct IndexedGames<F> {
    pub games: Arc<Collection<F>>,
    pub index: PositionIndex,
    /// Why the first game that is left out of the index cannot be read.
    pub first_fault: Option<InputError>,
}

/// A file that has been read for searching.
pub enum Searchable<F> {
    Indexed(Arc<IndexedGames<F>>),
    /// The cache has no index for it.
    Unindexed(Arc<Collection<F>>),
}

impl<F: Format> IndexedGames<F> {
    /// Takes the index from the `cache`, or else builds it and keeps it there. It gives up once
    /// `stop` is set.
    pub fn of(games: Arc<Collection<F>>, cache: &IndexCache, stop: &AtomicBool) -> Self {
        if let Some(index) = cache.index_of(&games) {
            return Self::new(games, index);
        }
        let index = PositionIndex::of(&games, stop);
        if !stop.load(Ordering::Relaxed) {
            cache.keep(&games, &index);
        }
        Self::new(games, index)
    }

    fn new(games: Arc<Collection<F>>, index: PositionIndex) -> Self {
        let first_fault = index.faults(&games).next();
        // This sums the whole file, once, which the choice of a game would else do in the event loop.
        games.source(Some(0));
        Self { games, index, first_fault }
    }
}

impl<F: Format> Searchable<F> {
    /// The `cache` also knows where the games lie, which is most of the work of opening a file.
    pub fn open(
        path: &Path,
        encoding: Option<&'static Encoding>,
        rules: &str,
        cache: &IndexCache,
    ) -> Result<Decoded<Self>, FileError> {
        files::check_is_file(path)?;
        let bytes = files::read(path, F::MAX_BYTES)?;
        let (places, kept) = match cache.load(&Stamp::of::<F>(path, &bytes, encoding)) {
            Some(Cached { places, rules, index }) => (Some(places), Some((rules, index))),
            None => (None, None),
        };
        let games =
            Arc::new(Collection::<F>::laid_out(path, bytes, encoding, places).assuming(rules));
        if games.len() == 0 {
            return Err(F::no_game().in_file(path));
        }
        if encoding.is_none() && games.bad_letters().is_some() {
            return Ok(Decoded::in_other_encoding(games.bytes()));
        }
        if let Some((rules, index)) = kept
            && rules == games.rules
        {
            return Ok(Decoded::Read(Self::Indexed(Arc::new(IndexedGames::new(games, index)))));
        }
        Ok(Decoded::Read(Self::Unindexed(games)))
    }

    pub fn games(&self) -> &Arc<Collection<F>> {
        match self {
            Self::Indexed(indexed) => &indexed.games,
            Self::Unindexed(games) => games,
        }
    }
}
