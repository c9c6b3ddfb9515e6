//! The fewest moves in which one person has cleared each size of board.

use super::{players::Player, results::Results, settings::Settings};
use crate::keep::{Document, Fields};
use crate::pexeso::rules::{Deck, Grid};
use crate::pexeso::sets::PictureSet;

#[derive(Default)]
pub struct Records {
    file: Document,
    /// Also holds this run's records when the file cannot.
    best: Fields,
    pub results: Results,
}

impl Records {
    pub fn new(file: Document, results: Document) -> Self {
        Self { best: file.read(Ok).unwrap_or_default(), file, results: Results(results) }
    }

    /// The `set`'s deck, which in practice favours the pairs that these players have missed.
    pub fn deck(&self, set: &PictureSet, settings: &Settings) -> Deck {
        let troubles = settings
            .practises
            .then(|| self.results.troubles(settings.players.iter().map(Player::name), set));
        Deck { favourites: troubles.unwrap_or_default(), ..set.deck() }
    }

    /// Returns whether it beats an earlier record.
    pub fn note(&mut self, grid: Grid, moves: usize) -> bool {
        let improve = |fields: Fields| {
            let fewest = best(&fields, grid).map_or(moves, |best| best.min(moves));
            fields.with(&key(grid), fewest)
        };
        // Another window may have set one meanwhile.
        let known = self.best.clone().under(&self.file.read(Ok).unwrap_or_default());
        let is_beaten = best(&known, grid).is_some_and(|best| moves < best);
        self.best = improve(known);
        self.file.update(improve);
        is_beaten
    }

    pub fn best(&self, grid: Grid) -> Option<usize> {
        best(&self.best, grid)
    }
}

/// 4x3 and 3x4 are one size.
fn key(grid: Grid) -> String {
    format!("best-of-{}-cards", grid.cards())
}

fn best(fields: &Fields, grid: Grid) -> Option<usize> {
    fields.get(&key(grid)).ok()
}
