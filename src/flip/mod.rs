//! Flip: guess the coin, which is not fair. Throughout, `true` is Y, or heads.

mod classic;
mod coin;
mod game;
mod habits;
pub mod kept;
mod oracle;
pub mod record;
pub mod screen;
pub mod study;
mod verdict;

pub use coin::CoinKind;
pub use game::{Flip, Game, MAX_FLIPS, Rules};
