//! Who plays each side, and how well the computer does.

use crate::clocks::TimeControl;
use crate::damas::search::Level;

choices! {
    pub enum Player: "checkers-player" {
        Human = "human",
        Computer = "computer",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players {
    /// Indexed by `Side`.
    pub sides: [Player; 2],
    pub level: Level,
    /// The master's time for a move.
    pub milliseconds: u32,
    pub clock: TimeControl,
}

impl Players {
    pub(super) fn for_log(self) -> String {
        let Self { sides: [black, white], level, milliseconds, .. } = self;
        format!("black={black} white={white} level={level} time={milliseconds}")
    }
}
