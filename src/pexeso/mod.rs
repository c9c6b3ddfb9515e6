//! Pexeso, the memory game.

pub mod computer;
pub mod rules;
pub mod saved;
pub mod session;
pub mod sets;
pub mod settings;
pub mod view;
