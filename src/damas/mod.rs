//! English draughts. The original's three parts are here: the logic is everything outside
//! `screen`, the view is `screen::scene` on the polygon engine, and the rest of `screen` is the
//! interaction.

mod fen;
mod game;
mod movegen;
mod notation;
pub mod pdn;
mod perft;
mod position;
mod route;
pub mod screen;
pub mod search;
mod square;

pub use game::{Game, Outcome};
pub use notation::Written;
pub use perft::perft;
pub use position::{Piece, Position, Side};
pub use route::Route;
pub use square::Square;
