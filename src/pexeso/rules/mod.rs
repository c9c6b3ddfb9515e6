//! The deal, whose turn it is, and what touching a card does.

pub mod deck;
pub mod game;
pub mod grid;

pub use deck::{Deck, Face, Kin};
pub use grid::Grid;
