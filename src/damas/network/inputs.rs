//! What the network is told about a position.

use crate::damas::Side;
use crate::damas::layout::Layout;
use crate::damas::search::Score;

/// Own and enemy men and kings on 32 squares.
pub const FEATURES: usize = 128;
pub const CONTEXTS: usize = (MOST_PIECES + 1) * LEADS * 2;
pub const PHASES: usize = 4;

const MOST_PIECES: usize = 24;
/// From two pieces behind to two ahead.
const LEADS: usize = 5;
const MAN: Score = 100;
const KING: Score = 130;

pub struct Inputs {
    /// A bit for each piece, by its kind and its square.
    pub pieces: u128,
    /// Turns a bit's index into a row of the first layer, by xor. Each phase has its own rows, and
    /// White sees the board from the other end.
    pub view: usize,
    /// Stands for the number of pieces, the lead, and who has the opposition. That is a parity,
    /// which a network can hardly learn from the squares.
    pub context: usize,
    pub phase: usize,
    pub material: Score,
}

impl Inputs {
    #[inline(always)]
    pub fn new(Layout { own, enemy, kings }: Layout, mover: Side) -> Self {
        let (turn, own_rows) =
            if mover == Side::Black { (0, 0x0f0f_0f0f) } else { (31, 0xf0f0_f0f0) };
        let count = |bits: u32| bits.count_ones() as Score;
        let (total, lead) = (count(own | enemy) as usize, count(own) - count(enemy));
        let opposition = count((own | enemy) & own_rows) as usize % 2;
        let both = u64::from(own) | u64::from(enemy) << 32;
        let crowned = u64::from(kings) | u64::from(kings) << 32;
        let phase = (total.saturating_sub(4) / 4).min(PHASES - 1);
        Self {
            pieces: u128::from(both & !crowned) | u128::from(both & crowned) << 64,
            view: phase * FEATURES + turn,
            context: (total.min(MOST_PIECES) * LEADS + (lead.clamp(-2, 2) + 2) as usize) * 2
                + opposition,
            phase,
            material: MAN * lead + (KING - MAN) * (count(own & kings) - count(enemy & kings)),
        }
    }
}

#[inline(always)]
pub fn bit_indices(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
