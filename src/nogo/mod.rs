//! Atari Go: the first to capture so many stones wins.

pub mod archive;
pub mod computer;
pub mod gtp;
pub mod lessons;
pub mod opponent;
mod player;
pub mod playouts;
pub mod rules;
pub mod save_file;
pub mod saved;
pub mod session;
pub mod settings;
pub mod sgf;
pub mod solver;
pub mod view;
mod walk;

pub use gtp::Gtp;
pub use player::{MAX_MILLISECONDS, Player, Strength};
pub use walk::Walk;
