//! The deal, whose turn it is, and what touching a card does.

pub mod game;
pub mod grid;

pub use grid::Grid;
