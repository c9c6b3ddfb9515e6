//! English draughts. The original's three parts are here: the logic is everything outside
//! `screen`, the view is `screen::scene` on the polygon engine, and the rest of `screen` is the
//! interaction.

pub mod endgame;
mod fen;
mod game;
mod layout;
mod movegen;
pub mod network;
mod notation;
pub mod pdn;
mod perft;
mod position;
mod review;
mod route;
pub mod screen;
pub mod search;
mod square;
pub mod training;

pub use game::{Game, Outcome};
pub use notation::Written;
pub use perft::perft;
pub use position::{Piece, Position, Side};
pub use route::Route;
pub use square::Square;
