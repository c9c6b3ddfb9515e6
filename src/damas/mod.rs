//! English draughts. The original's three parts are here: the logic is everything outside
//! `screen`, the view is `screen::scene` on the polygon engine, and the rest of `screen` is the
//! interaction.

pub mod endgame;
mod layout;
pub mod network;
pub mod pdn;
mod review;
pub mod rules;
pub mod saved;
pub mod search;
pub mod training;
pub mod view;
