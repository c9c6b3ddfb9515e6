//! Who plays each side, and how well the computer does.

use crate::damas::rules::Side;
use crate::damas::search::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Computer,
}

impl Seat {
    pub const ALL: [(Self, &str); 2] = [(Self::Human, "Human"), (Self::Computer, "Computer")];

    pub fn label(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

impl std::str::FromStr for Seat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|(_, label)| label.eq_ignore_ascii_case(text))
            .map(|(seat, _)| seat)
            .ok_or("expected human or computer")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    /// Indexed by `Side`.
    pub sides: [Seat; 2],
    pub level: Level,
    /// The master's time for a move.
    pub milliseconds: u32,
}

impl Seats {
    pub fn is_computer(self, side: Side) -> bool {
        self.sides[side as usize] == Seat::Computer
    }

    /// The side of the only human, if there is just one.
    pub fn lone_human(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| !self.is_computer(side) && self.is_computer(side.other()))
    }

    pub fn name(self, side: Side) -> String {
        if self.is_computer(side) {
            format!("Computer, {}", self.level.label().to_lowercase())
        } else {
            Seat::Human.label().to_owned()
        }
    }

    /// As the game log gives them.
    pub fn fields(self) -> String {
        let [black, white] = self.sides.map(|seat| seat.label().to_lowercase());
        format!(
            "black={black} white={white} level={} time={}",
            self.level.word(),
            self.milliseconds
        )
    }
}
