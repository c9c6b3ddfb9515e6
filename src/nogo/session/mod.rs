//! Atari Go as a match.

mod atari_go;
mod playable;

pub use atari_go::{AtariGo, GoMatch};
