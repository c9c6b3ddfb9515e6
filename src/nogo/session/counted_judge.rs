//! The opinion of a counted game, by playouts.

use crate::nogo::computer::by_playouts;
use crate::nogo::opponent::Level;
use crate::nogo::playouts;
use crate::nogo::rules::{Game, Move, Spot};
use crate::session::{Opinion, Worth};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// So long that the level alone limits the search, which then repeats.
const TIME: Duration = Duration::from_secs(3600);
const SEED: u64 = 1;

/// It has none on a board that our opponent does not play on.
pub fn best_line(
    game: &Game,
    excluded: &[Move],
    effort: u64,
    stop: &AtomicBool,
) -> Option<Opinion<Move>> {
    if !playouts::plays_on(game.board()) {
        return None;
    }
    let (level, depth) = match effort {
        ..50_000 => (Level::ThreePlus, 1),
        50_000..100_000 => (Level::Four, 2),
        100_000..1_000_000 => (Level::FourPlus, 3),
        _ => (Level::FiveMinus, 4),
    };
    let spots: Vec<Spot> = excluded.iter().filter_map(|played| played.0).collect();
    let choice = by_playouts(game, &spots, level, TIME, stop, SEED);
    if excluded.contains(&choice.played) {
        return None;
    }
    let worth = Worth::of_prospects(2.0 * choice.winning_share - 1.0);
    Some(Opinion { line: vec![choice.played], worth, depth })
}
