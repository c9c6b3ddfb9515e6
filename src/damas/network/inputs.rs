//! What the network is told about a position.

use crate::damas::layout::pack;
use crate::damas::rules::geometry::{Bits, Geometry};
use crate::damas::rules::movegen::Move;
use crate::damas::rules::{Position, Rules, Side};
use crate::damas::search::Score;

pub const PHASES: usize = 4;
/// From two pieces behind to two ahead.
const LEADS: usize = 5;
const MAN: Score = 100;
const SHORT_KING: Score = 130;
const FLYING_KING: Score = 200;
/// Puts the large board in the middle of a word, so that turning it is an xor of its indices.
const LARGE_MARGIN: u32 = 5;

/// The board that a network is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Small,
    Large,
}

impl Shape {
    #[inline(always)]
    pub fn of(rules: Rules) -> Self {
        if rules.is_large() { Self::Large } else { Self::Small }
    }

    /// Not all of the large board's are squares.
    const fn places(self) -> usize {
        32 << self as usize
    }

    /// Four sets of places for each side: men, kings, and the pieces with a safe step along each
    /// diagonal.
    pub const fn features(self) -> usize {
        8 * self.places()
    }

    /// Four from each place.
    pub const fn steps(self) -> usize {
        4 * self.places()
    }

    const fn most_pieces(self) -> usize {
        [24, 40][self as usize]
    }

    pub const fn contexts(self) -> usize {
        (self.most_pieces() + 1) * LEADS * 2
    }
}

/// A bit for each feature: the pieces, and then their safe steps.
pub type Features = [u128; 4];

pub struct Inputs {
    pub features: Features,
    /// Turns a bit's index into its feature, by xor, since White sees the board from the other end.
    pub turn: usize,
    /// Stands for the number of pieces, the lead, and who has the opposition. That is a parity,
    /// which a network can hardly learn from the squares.
    pub context: usize,
    pub phase: usize,
    pub material: Score,
}

impl Inputs {
    #[inline(always)]
    pub fn new(position: Position) -> Self {
        match (position.side(), Shape::of(position.rules())) {
            (Side::Black, Shape::Small) => Self::heading::<true, false>(position, Shape::Small),
            (Side::White, Shape::Small) => Self::heading::<false, true>(position, Shape::Small),
            (Side::Black, Shape::Large) => Self::heading::<true, false>(position, Shape::Large),
            (Side::White, Shape::Large) => Self::heading::<false, true>(position, Shape::Large),
        }
    }

    /// `DOWN` is always `!UP`.
    #[inline(always)]
    fn heading<const UP: bool, const DOWN: bool>(position: Position, shape: Shape) -> Self {
        const BOARDS: [Geometry; 2] =
            [Geometry::of(Rules::English.set()), Geometry::of(Rules::International.set())];
        let board = position.board();
        let set = position.rules().set();
        let Geometry { all, rows, .. } = &BOARDS[shape as usize];
        let own = board.own;
        let enemy = board.enemy;
        let kings = board.kings;
        let count = |bits: Bits| bits.count_ones() as Score;
        let total = count(own | enemy) as usize;
        let lead = count(own) - count(enemy);
        let even_rows = rows[0] | rows[2] | rows[4] | rows[6] | rows[8];
        let opposition =
            count((own | enemy) & if UP { even_rows } else { !even_rows }) as usize % 2;
        let diagonals = [4 + shape as u32, 5 + shape as u32];
        let two_way = if set.men_take_backwards { !0 } else { kings };
        let own_safe = board.safe_steppers::<UP>(*all, diagonals, two_way);
        let enemy_safe = board.swapped().safe_steppers::<DOWN>(*all, diagonals, two_way);
        let both = |own: Bits, enemy: Bits| match shape {
            Shape::Small => u128::from(pack(own)) | u128::from(pack(enemy)) << 32,
            Shape::Large => (u128::from(own) | u128::from(enemy) << 64) << LARGE_MARGIN,
        };
        let pieces = both(own, enemy);
        let crowned = both(kings, kings);
        let men = pieces & !crowned;
        let crowned = pieces & crowned;
        let left = both(own_safe[0], enemy_safe[0]);
        let right = both(own_safe[1], enemy_safe[1]);
        let king = if set.kings_fly { FLYING_KING } else { SHORT_KING };
        Self {
            features: match shape {
                Shape::Small => [men | crowned << 64, left | right << 64, 0, 0],
                Shape::Large => [men, crowned, left, right],
            },
            turn: if UP { 0 } else { shape.places() - 1 },
            context: (total.min(shape.most_pieces()) * LEADS + (lead.clamp(-2, 2) + 2) as usize)
                * 2
                + opposition,
            phase: (total.saturating_sub(4) / (shape.places() / 8)).min(PHASES - 1),
            material: MAN * lead + (king - MAN) * (count(own & kings) - count(enemy & kings)),
        }
    }
}

#[inline(always)]
pub fn for_each_feature(features: Features, mut visit: impl FnMut(usize)) {
    for (word, mut bits) in features.into_iter().enumerate() {
        while bits != 0 {
            visit(128 * word + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

/// The number of a move that captures nothing, as the mover sees the board. It goes by origin and
/// direction. A flying king's goes by where it lands, and takes the numbers that men do not need.
#[inline(always)]
pub fn step(played: Move, position: Position) -> usize {
    let from = played.from.trailing_zeros() as usize;
    let to = played.to.trailing_zeros() as usize;
    let rules = position.rules();
    let is_white = position.side() == Side::White;
    let place = |index: usize| match Shape::of(rules) {
        Shape::Small => (index - index / 9) ^ (31 * usize::from(is_white)),
        Shape::Large => (index + LARGE_MARGIN as usize) ^ (63 * usize::from(is_white)),
    };
    let backwards = usize::from((to < from) != is_white);
    if rules.set().kings_fly && played.from & position.board().kings != 0 {
        place(to) * 4 + 2 + backwards
    } else {
        place(from) * 4 + 2 * backwards + (from ^ to) % 2
    }
}
