//! The board, capturing, and a game with its moves.

pub mod board;
pub mod coordinates;
pub mod game;
mod goals;
pub mod handicap;

pub use board::{Board, BoardError, Spot, Stone};
pub use game::{Game, Move};
pub use goals::Goals;
