//! An open collection, as the user has searched and sorted it.

use super::file::Collection;
use super::format::Format;
use super::source::Source;
use crate::files::{self, FileError};
use std::sync::Arc;

pub struct Listing<F> {
    pub games: Arc<Collection<F>>,
    /// Indices in `games`.
    pub order: Vec<usize>,
}

impl<F> Clone for Listing<F> {
    fn clone(&self) -> Self {
        Self { games: self.games.clone(), order: self.order.clone() }
    }
}

impl<F: Format> Listing<F> {
    pub fn new(games: Arc<Collection<F>>) -> Self {
        Self { order: (0..games.len()).collect(), games }
    }

    pub fn of(source: &Source) -> Result<Self, FileError> {
        files::check_is_file(&source.path)?;
        let games = source.open()?;
        Ok(Self::new(Arc::new(games)))
    }

    pub fn is_of(&self, source: &Source) -> bool {
        let own = self.games.source(None);
        // A source with no rules leaves them to the guess.
        let has_same_rules = source.rules.is_empty() || source.rules == own.rules;
        own.path == source.path && own.encoding == source.encoding && has_same_rules
    }

    /// The `source` with its game's present place, since others may have been removed or put back.
    pub fn follow(&self, source: Source) -> Source {
        if self.is_of(&source)
            && let Some(place) = source.game
            && let Some(index) = self.games.find_again(place)
        {
            return self.games.source(Some(index));
        }
        source
    }

    /// After a save to `source`, which may have added a game.
    pub fn read_again(self, source: &Source) -> Option<Self> {
        if !self.is_of(source) {
            return None;
        }
        let games = Self::of(source).ok()?.games;
        let mut order = self.order;
        order.retain(|&index| index < games.len());
        order.extend(self.games.len()..games.len());
        Some(Self { games, order })
    }

    /// The game that is listed so many places after the `present` one.
    pub fn neighbour(&self, present: Option<usize>, by: isize) -> Option<usize> {
        let place = self.order.iter().position(|&index| Some(index) == present);
        let wanted = match place {
            Some(place) => place.checked_add_signed(by)?,
            None => 0,
        };
        self.order.get(wanted).copied()
    }
}
