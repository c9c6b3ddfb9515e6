//! Who can play, and how strong the real opponent is.

use super::opponent::Level;

pub const MAX_MILLISECONDS: u32 = 3_600_000;

choices! {
    pub enum Player: "go-player" {
        Human = "h",
        Engine = "e",
        /// The original's computer, which follows a fixed walk.
        Original = "c",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    pub level: Level,
    /// The time for one move.
    pub milliseconds: u32,
}

impl Strength {
    pub fn deadline(self) -> std::time::Instant {
        std::time::Instant::now() + std::time::Duration::from_millis(self.milliseconds.into())
    }
}
