//! Who plays each side, and how well the computer does.

use crate::damas::search::Level;
use crate::side::Side;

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
}

impl Players {
    /// The value of the side's tag in PDN.
    pub fn tag(self, side: Side) -> String {
        match self.sides[side as usize] {
            Player::Human => "Human".to_owned(),
            Player::Computer => format!("Computer, {}", self.level).replace('-', " "),
        }
    }

    pub(super) fn for_log(self) -> String {
        let Self { sides: [black, white], level, milliseconds } = self;
        format!("black={black} white={white} level={level} time={milliseconds}")
    }
}
