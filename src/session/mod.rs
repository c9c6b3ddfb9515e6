//! A game in time, with no window and no words: what all four have in common, and the match that
//! checkers and Go share.

mod action;
mod analysis;
mod beginning;
mod board_game;
mod computer;
mod contract;
mod counting;
mod draw_offer;
mod editing;
mod finishing;
mod judge;
mod keeping;
mod match_state;
mod moves;
mod permissions;
mod playable;
mod playing;
mod review;
mod sharing;
mod summary;
mod timing;
mod two_sided_match;

pub use crate::engine::{Found, NoMove};
pub use action::{CountAction, Edit, MatchAction, MatchHappening, Origin};
pub use analysis::{Analysis, LINES};
pub use board_game::{BoardGame, Pace, Standing, Task};
#[cfg(test)]
pub use contract::run_out;
pub use contract::{Refusal, Seat, Session};
pub use judge::{Judge, Opinion, Worth};
pub use keeping::KeptGame;
pub use playable::{Ending, Playable, Reason};
pub use review::{Findings, Mistake, last_chance, review};
pub use sharing::{ConsentTopic, Occupant, Permission, Place};
pub use summary::{game_of_record, summary_of_details};
pub use two_sided_match::{Match, UNNAMED_PERSON};
