//! The board, capturing, and a game with its moves.

pub mod board;
pub mod coordinates;
mod count;
pub mod game;
mod goals;
pub mod handicap;
mod komi;

pub use board::{Board, BoardError, Spot, Stone};
pub use count::Count;
pub use game::{Game, Move, Rules};
pub use goals::Goals;
pub use komi::Komi;
