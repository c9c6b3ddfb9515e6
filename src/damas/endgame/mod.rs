//! Exact results of the positions with few pieces.

pub mod cache;
mod forward;
mod large;
mod material;
pub mod queue;
mod small;
#[cfg(test)]
pub mod tests;
mod value;

pub use large::{BuildCost, BuildError, Effort, LargeTables};
pub use material::{MAX_PIECES, Material};
pub use small::{Ruling, SmallTables};
pub use value::{Census, Fate, GameValue};

use super::rules::{Game, Position, Route, Rules};
use crate::chance::Chance;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A check takes about so many positions of the small tables in all.
const SMALL_SAMPLES: usize = 2000;
/// It takes so many of each material in the large tables.
const LARGE_SAMPLES: usize = 100;

/// A build was told to stop.
#[derive(Debug, thiserror::Error)]
#[error("the build was stopped")]
pub struct Stopped;

impl Stopped {
    fn unless_running(stop: &AtomicBool) -> Result<(), Self> {
        if stop.load(Ordering::Relaxed) { Err(Self) } else { Ok(()) }
    }
}

/// All tables of one rule set that are at hand.
pub struct Tables {
    small: Arc<SmallTables>,
    large: Option<LargeTables>,
}

impl From<SmallTables> for Tables {
    fn from(small: SmallTables) -> Self {
        Self::new(Arc::new(small), None)
    }
}

impl Tables {
    /// Small tables of so many pieces are quick enough to be built unasked.
    pub const USUAL_PIECES: u32 = 4;

    pub fn new(small: Arc<SmallTables>, large: Option<LargeTables>) -> Self {
        Self { small, large }
    }

    /// Small tables alone, which are not kept.
    #[cfg(test)]
    pub fn build(rules: Rules, pieces: u32, report: &mut dyn FnMut(f64)) -> Self {
        SmallTables::build(rules, pieces, report).into()
    }

    /// The most pieces for which large tables can be built.
    pub fn most_pieces(rules: Rules) -> u32 {
        if rules.is_large() { MAX_PIECES - 1 } else { MAX_PIECES }
    }

    pub fn rules(&self) -> Rules {
        self.small.rules()
    }

    pub fn pieces(&self) -> u32 {
        self.large().map_or(self.small.pieces(), LargeTables::pieces)
    }

    pub fn small(&self) -> &SmallTables {
        &self.small
    }

    pub fn large(&self) -> Option<&LargeTables> {
        self.large.as_ref()
    }

    /// Whether a question has gone unanswered because of a bad file.
    pub fn is_damaged(&self) -> bool {
        self.large().is_some_and(LargeTables::is_damaged)
    }

    /// The result with its distance, which only the small tables know.
    #[inline]
    pub fn fate(&self, position: Position) -> Option<Fate> {
        self.small.fate(position)
    }

    /// For the side to move, with no regard to the draw rules.
    pub fn value(&self, position: Position) -> Option<GameValue> {
        match self.fate(position) {
            Some(fate) => Some(fate.into()),
            None => self.large()?.value(position),
        }
    }

    /// For the side to move. In the small tables, a win that a draw rule would cut short is a draw.
    /// To prove that may take a second, and `stop` gives it up. The best defence, and the best try
    /// to win, are the moves of a master that has these tables.
    pub fn verdict(&self, game: &Game, stop: &AtomicBool) -> Option<GameValue> {
        let value = self.value(game.position())?;
        if game.outcome().is_some() {
            return Some(if game.position().can_move() {
                GameValue::Draw
            } else {
                GameValue::Loss
            });
        }
        let ruling = self.small.ruling(game, &mut || stop.load(Ordering::Relaxed));
        Some(ruling.map_or(value, |ruling| ruling.fate.into()))
    }

    /// The `verdict` for the side that plays `route`.
    pub fn verdict_of_move(
        &self,
        game: &Game,
        route: &Route,
        stop: &AtomicBool,
    ) -> Option<GameValue> {
        let mut later = game.clone();
        later.play(route.clone());
        Some(self.verdict(&later, stop)?.reversed())
    }

    /// The best `value` that one of the `routes` brings, and all that bring it. Gives nothing unless
    /// the tables know them all.
    pub fn best_among(
        &self,
        position: Position,
        routes: &[Route],
    ) -> Option<(GameValue, Vec<Route>)> {
        let mut best = (GameValue::Loss, Vec::new());
        for route in routes {
            let value = self.value(position.after(route.effect()))?.reversed();
            if value > best.0 {
                best = (value, Vec::new());
            }
            if value == best.0 {
                best.1.push(route.clone());
            }
        }
        Some(best)
    }

    /// A position of which the tables are wrong, if a forward search finds one among random samples.
    pub fn refuted(&self, chance: &mut Chance) -> Option<Position> {
        let in_small = self.small.refuted(SMALL_SAMPLES, chance);
        in_small.or_else(|| self.large()?.refuted(&self.small, LARGE_SAMPLES, chance))
    }

    /// By the number of pieces of the side to move and of the other. Gives nothing if a file is damaged.
    pub fn census(&self) -> Option<BTreeMap<[usize; 2], Census>> {
        let mut rows = BTreeMap::<_, Census>::new();
        for material in Material::up_to(self.pieces()) {
            let census = if material.pieces() <= self.small.pieces() {
                self.small.census(material)
            } else {
                self.large()?.census(material)?
            };
            rows.entry(material.sides()).or_default().add(census);
        }
        Some(rows)
    }
}
