//! Draughts: positions, moves, results, and how they are written.

mod compiled;
pub mod draws;
pub mod fen;
pub mod game;
mod generator;
pub mod geometry;
mod misstep;
pub mod movegen;
pub mod notation;
mod objection;
pub mod perft;
pub mod position;
pub mod route;
pub mod rule_set;
mod rule_sets;
pub mod square;
#[cfg(test)]
mod tests;

pub use crate::side::Side;
pub use game::{Game, Outcome};
pub use misstep::Misstep;
pub use notation::Written;
pub use objection::Objection;
pub use perft::perft;
pub use position::{Piece, Position};
pub use route::Route;
pub use rule_sets::Rules;
pub use square::{Cell, Square};
