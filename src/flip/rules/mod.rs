//! The coins, and a run of flips.

pub mod coin;
pub mod game;

pub use coin::CoinKind;
pub use game::{Flip, Game, MAX_FLIPS, Rules, letters};
