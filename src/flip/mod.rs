//! Flip: guess the coin, which is not fair. Throughout, `true` is Y, or heads.

mod oracle;
pub mod rules;
pub mod saved;
pub mod session;
pub mod study;
pub mod view;
