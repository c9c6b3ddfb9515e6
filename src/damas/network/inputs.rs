//! What the network is told about a position.

use crate::damas::layout::pack;
use crate::damas::rules::movegen::{Board, Move};
use crate::damas::rules::{Position, Side};
use crate::damas::search::Score;

/// Four sets of 32 squares for each side: men, kings, and the pieces with a safe step along each
/// diagonal.
pub const FEATURES: usize = 256;
pub const CONTEXTS: usize = (MOST_PIECES + 1) * LEADS * 2;
pub const PHASES: usize = 4;
/// Four directions from each square.
pub const STEPS: usize = 32 * 4;

const MOST_PIECES: usize = 24;
/// From two pieces behind to two ahead.
const LEADS: usize = 5;
const MAN: Score = 100;
const KING: Score = 130;

/// A bit for each feature: the pieces, and then their safe steps.
pub type Features = [u128; 2];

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
        match position.side() {
            Side::Black => Self::heading::<true>(position.board()),
            Side::White => Self::heading::<false>(position.board()),
        }
    }

    #[inline(always)]
    fn heading<const UP: bool>(board: Board) -> Self {
        let (turn, own_rows) = if UP { (0, 0x0f0f_0f0f) } else { (31, 0xf0f0_f0f0) };
        let (own, enemy, kings) = (pack(board.own), pack(board.enemy), pack(board.kings));
        let count = |bits: u32| bits.count_ones() as Score;
        let (total, lead) = (count(own | enemy) as usize, count(own) - count(enemy));
        let opposition = count((own | enemy) & own_rows) as usize % 2;
        let both = |own: u32, enemy: u32| u128::from(own) | u128::from(enemy) << 32;
        let (pieces, crowned) = (both(own, enemy), both(kings, kings));
        let (own_safe, enemy_safe) = if UP {
            (board.safe_steppers::<true>(), board.swapped().safe_steppers::<false>())
        } else {
            (board.safe_steppers::<false>(), board.swapped().safe_steppers::<true>())
        };
        let safe = |diagonal: usize| both(pack(own_safe[diagonal]), pack(enemy_safe[diagonal]));
        let phase = (total.saturating_sub(4) / 4).min(PHASES - 1);
        Self {
            features: [pieces & !crowned | (pieces & crowned) << 64, safe(0) | safe(1) << 64],
            turn,
            context: (total.min(MOST_PIECES) * LEADS + (lead.clamp(-2, 2) + 2) as usize) * 2
                + opposition,
            phase,
            material: MAN * lead + (KING - MAN) * (count(own & kings) - count(enemy & kings)),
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

/// The number of a move that captures nothing, as the `mover` sees the board.
#[inline(always)]
pub fn step(played: Move, mover: Side) -> usize {
    let (from, to) = (played.from.trailing_zeros() as usize, played.to.trailing_zeros() as usize);
    let seen_by_black = (from - from / 9) * 4 + 2 * usize::from(to < from) + (from ^ to) % 2;
    // Turning the board reverses the squares and the heading, and keeps the diagonal.
    if mover == Side::Black { seen_by_black } else { seen_by_black ^ (STEPS - 2) }
}
