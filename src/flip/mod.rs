//! Flip: guess the coin, which is not fair. Throughout, `true` is Y, or heads.

mod habits;
mod oracle;
pub mod record;
pub mod rules;
pub mod saved;
pub mod study;
mod verdict;
pub mod view;
