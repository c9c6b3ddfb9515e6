//! The count on the board. Black's points have a square and White's a diamond, and a dead stone fades.

use super::tile::{self, LINE, Mark, Tile};
use crate::gfx::{Canvas, Color, Rect};
use crate::nogo::rules::Stone;

const SQUARE: [(f32, f32); 6] =
    [(0.435, 0.435), (0.565, 0.435), (0.565, 0.565), (0.435, 0.565), (0.435, 0.435), (0.5, 0.5)];
const DIAMOND: [(f32, f32); 6] =
    [(0.5, 0.39), (0.61, 0.5), (0.5, 0.61), (0.39, 0.5), (0.5, 0.39), (0.5, 0.55)];
/// A line so wide fills either shape.
const FILLING: f32 = 0.13;
const EDGE: f32 = 0.025;

/// The `tile` of a point that counts for `owner`.
pub fn owned(tile: Tile, owner: Stone) -> Tile {
    let ghost = tile.stone.or(tile.ghost);
    Tile { stone: None, ghost, mark: Some(Mark::Territory(owner)), is_last: false, ..tile }
}

/// `place` is a whole tile.
pub fn paint(canvas: &mut Canvas, place: Rect, owner: Stone) {
    let (shape, edge) = match owner {
        Stone::Black => (SQUARE, Color::WHITE),
        Stone::White => (DIAMOND, LINE),
    };
    canvas.line(place, &shape, FILLING + 2.0 * EDGE, edge);
    canvas.line(place, &shape, FILLING, tile::color(owner));
}
