//! A learned guess at how small a position's proof is. It is a network like the opponent's.

use super::grid::{Grid, Points};
use super::position::Position;
use crate::nogo::opponent::clues::Clues;
use crate::nogo::opponent::judge::Survey;
use crate::nogo::opponent::network::{Network, chance_of};
use crate::nogo::opponent::window::{self, Cells, MAX_HEIGHT, MAX_WIDTH, STRIDE, Side};
use std::sync::LazyLock;

/// The ease of a won position is this, less the logarithm of the size of its proof. That of a lost
/// one is negative, and doubt brings either towards 0.
pub const AT_ONCE: f32 = 24.0;
/// Leaves room for the network to reach `AT_ONCE`.
const RANGE: f32 = 2.2 * AT_ONCE;

pub static BUILT_IN: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("../../../weights/go-solver.bin")));

pub fn can_guess(grid: &Grid) -> bool {
    grid.height <= MAX_HEIGHT && grid.width <= MAX_WIDTH
}

pub fn guess(network: &Network, grid: &Grid, position: Position) -> f32 {
    (chance_of(network.logit(&clues(grid, position))) - 0.5) * RANGE
}

/// What the network is taught for an `ease`.
#[cfg(feature = "tools")]
pub fn as_value(ease: f32) -> f32 {
    ease.clamp(-AT_ONCE, AT_ONCE) / RANGE + 0.5
}

pub fn clues(grid: &Grid, position: Position) -> Clues {
    let cells = |points: Points| -> Cells {
        let row = |row: usize| points >> (row * grid.width) & ((1 << grid.width) - 1);
        (0..grid.height).map(|number| Cells::from(row(number)) << (number * STRIDE)).sum()
    };
    let side = |points: Points| Side { stones: cells(points), exits: 0 };
    let mover = side(position.own);
    let waiter = side(position.enemy);
    let empty = cells(position.empty(grid));
    let position = window::Position { mover, waiter, empty, forced: 0, tally: None };
    Clues::of(&position, &Survey::both(&position))
}
