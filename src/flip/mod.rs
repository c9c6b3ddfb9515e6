//! Flip: guess the coin, which is not fair. Throughout, `true` is Y, or heads.

pub mod class;
pub mod oracle;
pub mod rules;
pub mod saved;
pub mod sequences;
pub mod session;
pub mod settings;
pub mod statistics;
pub mod view;
