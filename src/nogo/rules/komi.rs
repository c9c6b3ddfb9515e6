//! The points that White gets for moving second.

use super::board::BoardError;
use std::fmt::{self, Display};
use std::str::FromStr;

/// A number of whole or half points. A negative one goes to Black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Komi {
    halves: i32,
}

impl Komi {
    pub const USUAL: Self = Self::of_halves(15);
    /// In a game with a handicap, it only prevents a draw.
    pub const HALF: Self = Self::of_halves(1);
    pub const MOST: i32 = 150;

    pub const fn of_halves(halves: i32) -> Self {
        Self { halves }
    }

    /// Any fraction becomes a half, which gives every game the same winner.
    pub fn near(points: f32) -> Option<Self> {
        if !points.is_finite() || points.abs() > Self::MOST as f32 {
            return None;
        }
        Some(Self::of_halves((points.floor() + points.ceil()) as i32))
    }

    pub fn points(self) -> f32 {
        self.halves as f32 / 2.0
    }
}

impl Display for Komi {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(out)
    }
}

impl FromStr for Komi {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let points: f32 = text.trim().replace(',', ".").parse().map_err(|_| BoardError::Komi)?;
        match Self::near(points) {
            Some(komi) if komi.points() == points => Ok(komi),
            _ => Err(BoardError::Komi),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_komi_is_whole_or_half_points() {
        for (text, written) in [("6.5", "6.5"), ("7.00", "7"), (" -0,5", "-0.5"), ("-0", "0")] {
            assert_eq!(text.parse::<Komi>().unwrap().to_string(), written);
        }
        for text in ["", "6.3", "NaN", "inf", "151", "six"] {
            assert_eq!(text.parse::<Komi>(), Err(BoardError::Komi), "{text}");
        }
        assert_eq!(Komi::near(2.75), Some(Komi::of_halves(5)));
    }
}
