//! What the Settings dialog and its options set, with the original's defaults.

use super::players::Players;
use crate::messages::Label;
use crate::pexeso::computer::choice::Strategy;
use crate::pexeso::computer::memory::Capacity;
use crate::pexeso::computer::talk::Talk;

pub const MAX_REMEMBERED_MOVES: u32 = 1_000_000;
/// In tenths of a second, as are all delays.
pub const MAX_DELAY: u32 = 9_999;

/// How one type of computer player thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mind {
    pub capacity: Capacity,
    pub strategy: Strategy,
}

impl Mind {
    pub const DEFAULT_EXACT: u32 = 3;
    pub const DEFAULT_TOTAL: u32 = 10;

    /// From the gentlest opponent to the strongest.
    pub fn presets() -> [(Self, Label); 5] {
        [
            (Self::new(0, 1, Strategy::Open), Label("mind-toddler")),
            (Self::new(1, 4, Strategy::Open), Label("mind-easy")),
            (
                Self::new(Self::DEFAULT_EXACT, Self::DEFAULT_TOTAL, Strategy::Open),
                Label("mind-normal"),
            ),
            (Self::new(8, 20, Strategy::Spiteful), Label("mind-hard")),
            (Self::new(9999, 9999, Strategy::Expert), Label("mind-perfect")),
        ]
    }

    pub fn new(exact: u32, total: u32, strategy: Strategy) -> Self {
        Self { capacity: Capacity::new(exact, total), strategy }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub players: Players,
    /// Indexed by `Computer`.
    pub minds: [Mind; 2],
    /// Before a computer's first card (the original's pretimewait).
    pub before_move: u32,
    /// Between its two cards, up and back (timewait).
    pub between_cards: u32,
    /// While both are shown (longtimewait).
    pub showing_both: u32,
    pub talk: Talk,
    pub keeps_pairs_on_table: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            players: Players::default(),
            minds: [Mind::new(Mind::DEFAULT_EXACT, Mind::DEFAULT_TOTAL, Strategy::Open); 2],
            before_move: 8,
            between_cards: 4,
            showing_both: 35,
            talk: Talk::Silent,
            keeps_pairs_on_table: false,
        }
    }
}
