//! A guess at how hard a position is to settle. It steers the search and never decides a result.

use super::ease;
use super::grid::{Grid, Points};
use super::position::Position;

// For strips too long for the network: weights in the logarithm of the effort.
const LIBERTY: f32 = 0.36;
const SECOND_ORDER_LIBERTY: f32 = 0.24;
const LOOSE_GROUP: f32 = 0.45;
const TURN: f32 = 0.4;
const OWN_WEAKNESS: f32 = 3.0;
const ENEMY_WEAKNESS: f32 = 4.0;
const EMPTY_POINT: f32 = 0.11;

/// Proof and disproof numbers: the work left to show that the side to move wins, and that it
/// loses. Only a proof makes one of them zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    pub to_win: f32,
    pub to_lose: f32,
}

impl Effort {
    pub const WON: Self = Self { to_win: 0.0, to_lose: f32::INFINITY };
    pub const LOST: Self = Self { to_win: f32::INFINITY, to_lose: 0.0 };
    pub const UNLIMITED: Self = Self { to_win: f32::INFINITY, to_lose: f32::INFINITY };

    pub fn swapped_unless(self, keeps_turn: bool) -> Self {
        if keeps_turn { self } else { Self { to_win: self.to_lose, to_lose: self.to_win } }
    }

    pub fn is_settled(self) -> bool {
        self == Self::WON || self == Self::LOST
    }

    pub fn reaches(self, limit: Self) -> bool {
        self.to_win >= limit.to_win || self.to_lose >= limit.to_lose
    }
}

/// The effort for a quiet position. On 64 points the exponents stay far inside the range of an
/// `f32`, so a guess is never mistaken for a proof.
pub fn estimate(grid: &Grid, position: Position) -> Effort {
    if ease::can_guess(grid) {
        let ease = ease::guess(&ease::BUILT_IN, grid, position);
        let effort = |ease: f32| (ease::AT_ONCE - ease).exp();
        return Effort { to_win: effort(ease), to_lose: effort(-ease) };
    }
    let empty = position.empty(grid);
    let own = shape(grid, position.own, empty) - OWN_WEAKNESS * weakness(grid, position.own, empty);
    let enemy =
        shape(grid, position.enemy, empty) - ENEMY_WEAKNESS * weakness(grid, position.enemy, empty);
    let size = EMPTY_POINT * count(empty);
    let lead = TURN + own - enemy;
    Effort { to_win: (size - lead).exp(), to_lose: (size + lead).exp() }
}

/// Room to grow, connection and eyes, after van der Werf's Ponnuki.
fn shape(grid: &Grid, stones: Points, empty: Points) -> f32 {
    let liberties = grid.beside(stones) & empty;
    let second_order = grid.beside(liberties) & empty & !liberties;
    LIBERTY * count(liberties) + SECOND_ORDER_LIBERTY * count(second_order)
        - LOOSE_GROUP * grid.euler_number(stones) as f32
}

/// One over the fewest liberties that any string has.
fn weakness(grid: &Grid, stones: Points, empty: Points) -> f32 {
    let fewest = grid.liberties(stones, stones, empty).map(Points::count_ones).min();
    fewest.map_or(0.0, |liberties| 1.0 / liberties as f32)
}

fn count(points: Points) -> f32 {
    points.count_ones() as f32
}
