//! English draughts: positions, moves, results, and how they are written.

pub mod fen;
pub mod game;
pub mod movegen;
pub mod notation;
pub mod perft;
pub mod position;
pub mod route;
pub mod square;

pub use crate::side::Side;
pub use game::{Game, Outcome};
pub use notation::Written;
pub use perft::perft;
pub use position::{Piece, Position};
pub use route::Route;
pub use square::Square;
