//! Atari Go: the first capture wins.

pub mod archive;
mod board;
mod game;
mod gtp;
mod kept;
pub mod levels;
pub mod opponent;
mod player;
pub mod save_file;
pub mod screen;
mod sgf;
pub mod solver;
mod walk;

pub use board::{Board, Spot, Stone};
pub use game::Game;
pub use gtp::Gtp;
pub use player::{MAX_MILLISECONDS, Player, Strength};
pub use walk::Walk;
