//! Draughts. The original's three parts are here: its logic is `rules` and `search`, its
//! view is `view::scene` on the polygon engine, and the rest of `view` is its interaction.

pub mod ballots;
pub mod endgame;
pub mod exercises;
pub mod hub;
pub mod layout;
pub mod lessons;
pub mod network;
pub mod pdn;
pub mod rules;
pub mod saved;
pub mod search;
pub mod session;
pub mod settings;
pub mod view;
