//! The levels. Those with a sign play some of their moves as the whole level below would, and the
//! rest as the one above.

use crate::chance::Chance;

choices! {
    pub enum Level: "go-level" {
        One = "1",
        OnePlus = "1+",
        TwoMinus = "2-",
        Two = "2",
        TwoPlus = "2+",
        ThreeMinus = "3-",
        Three = "3",
        ThreePlus = "3+",
        FourMinus = "4-",
        Four = "4",
        FourPlus = "4+",
        FiveMinus = "5-",
        Five = "5",
    }
}

/// For the steps between each two whole levels, the share of the upper one's moves.
const SHARES: [[f64; 2]; 4] = [[0.27, 0.66], [0.5, 0.82], [0.25, 0.6], [0.35, 0.7]];

impl Level {
    /// The whole level, 1 to 5, that makes this move.
    pub(super) fn for_one_move(self, chance: &mut Chance) -> u8 {
        let below = self as usize / 3;
        let step = self as usize % 3;
        let plays_up = step > 0 && chance.happens(SHARES[below][step - 1]);
        let lower_level = below as u8 + 1;
        if plays_up { lower_level + 1 } else { lower_level }
    }
}
