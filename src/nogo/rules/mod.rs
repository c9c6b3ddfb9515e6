//! The board, first capture, and a game with its moves.

pub mod board;
pub mod game;

pub use board::{Board, BoardError, Spot, Stone};
pub use game::{Game, Move};
