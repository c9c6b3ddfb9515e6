//! A game in time, with no window and no words: what all four have in common, and the match that
//! checkers and Go share.

mod board_game;
mod contract;
mod two_sided_match;

pub use board_game::{BoardGame, Pace, Standing, Task};
#[cfg(test)]
pub use contract::run_out;
pub use contract::{Refusal, Seat, Session};
pub use two_sided_match::{Match, MatchAction, MatchHappening};
