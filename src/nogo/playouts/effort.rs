//! How hard each level tries.

use crate::nogo::opponent::Level;

#[derive(Clone, Copy)]
pub struct Effort {
    /// The most playouts in the search for a move.
    pub games: u32,
    /// The share of moves that are made at a glance, with no search.
    pub carelessness: f64,
}

impl Effort {
    pub fn of(level: Level) -> Self {
        let (games, carelessness) = match level {
            Level::One => (1, 0.8),
            Level::OnePlus => (1, 0.4),
            Level::TwoMinus => (10, 0.25),
            Level::Two => (25, 0.15),
            Level::TwoPlus => (45, 0.08),
            Level::ThreeMinus => (70, 0.03),
            Level::Three => (110, 0.0),
            Level::ThreePlus => (200, 0.0),
            Level::FourMinus => (400, 0.0),
            Level::Four => (900, 0.0),
            Level::FourPlus => (2_300, 0.0),
            Level::FiveMinus => (7_000, 0.0),
            Level::Five => (10_000_000, 0.0),
        };
        Self { games, carelessness }
    }
}
