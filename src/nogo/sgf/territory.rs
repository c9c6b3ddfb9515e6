//! A count, as SGF's TB and TW.

use super::points::Extent;
use crate::nogo::rules::{Board, Count, Game, Stone};
use crate::record::Properties;
use std::collections::BTreeMap;

/// Indexed by `Stone`.
const TERRITORY: [&str; 2] = ["TB", "TW"];

/// Only a counted game has one. A faulty point is passed over.
pub(super) fn read_count(properties: &Properties, game: &Game) -> Option<Count> {
    let komi = game.komi()?;
    if TERRITORY.iter().all(|name| properties.index(name).is_none()) {
        return None;
    }
    let board = game.board();
    let extent = Extent::of_board(board);
    let mut territory = BTreeMap::new();
    for (side, name) in Stone::BOTH.into_iter().zip(TERRITORY) {
        let spots = properties.all(name).flat_map(|value| extent.spots(value)).flatten();
        // A few bytes can name the whole board, again and again.
        for spot in spots.take(board.height() * board.width()) {
            territory.insert(spot, side);
        }
    }
    Some(Count::of_territory(board, territory, komi))
}

/// A node's `properties`, with this `count` in the place of any other.
pub fn with_count(properties: &Properties, board: &Board, count: &Count) -> Properties {
    let extent = Extent::of_board(board);
    let mut changed = without_count(properties);
    for (side, name) in Stone::BOTH.into_iter().zip(TERRITORY) {
        for spot in count.territory(side) {
            changed.add(name, &extent.name(spot));
        }
        if changed.index(name).is_none() {
            changed.add(name, "");
        }
    }
    changed
}

pub fn without_count(properties: &Properties) -> Properties {
    let mut rest = properties.clone();
    for name in TERRITORY {
        rest.remove(name);
    }
    rest
}
