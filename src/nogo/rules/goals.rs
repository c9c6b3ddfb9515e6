//! How many stones each side must capture to win.

use super::board::BoardError;
use std::fmt::{self, Display};
use std::str::FromStr;

/// Indexed by `Stone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goals(pub [u32; 2]);

impl Goals {
    pub const FIRST_CAPTURE: Self = Self([1; 2]);
    pub const MOST: u32 = 99;
}

impl Display for Goals {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self([black, white]) = self;
        if black == white { write!(out, "{black}") } else { write!(out, "{black},{white}") }
    }
}

impl FromStr for Goals {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (black, white) = text.split_once([',', ':']).unwrap_or((text, text));
        let goal = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|goal| (1..=Self::MOST).contains(goal))
                .ok_or(BoardError::Goals)
        };
        Ok(Self([goal(black)?, goal(white)?]))
    }
}
