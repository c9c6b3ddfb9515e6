//! Who can play, and how strong the real opponent is.

use std::str::FromStr;

pub const MAX_MILLISECONDS: u32 = 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Engine,
    /// The original's computer, which follows a fixed walk.
    Original,
}

impl Player {
    pub const ALL: [(Self, &str); 3] = [
        (Self::Human, "Human"),
        (Self::Engine, "Computer"),
        (Self::Original, "The original's computer"),
    ];

    pub fn label(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// As in arguments and saved games.
    pub fn letter(self) -> char {
        ['h', 'e', 'c'][self as usize]
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_meant = |player: &Self| text.eq_ignore_ascii_case(&player.letter().to_string());
        Self::ALL
            .into_iter()
            .map(|(player, _)| player)
            .find(is_meant)
            .ok_or(format!("{text:.20} is not a player: expected h, c or e"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    pub level: u8,
    /// The time for one move.
    pub milliseconds: u32,
}

impl Strength {
    pub fn deadline(self) -> std::time::Instant {
        std::time::Instant::now() + std::time::Duration::from_millis(self.milliseconds.into())
    }
}
