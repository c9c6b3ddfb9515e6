//! The levels. The original's three look a fixed way ahead. The others err as people do, and never
//! at random: they miss a shot that lies further than they see, or than they took the trouble to look.

use crate::chance::Chance;

choices! {
    pub enum Level: "checkers-level" {
        Beginner = "beginner",
        Novice = "novice",
        VeryEasy = "very-easy",
        Light = "light",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Harder = "harder",
        Club = "club",
        Strong = "strong",
        County = "county",
        Expert = "expert",
        Champion = "champion",
        Master = "master",
    }
}

/// How one move is found.
#[derive(Clone, Copy)]
pub enum Sight {
    /// By the original's search, to so many plies.
    Plies(u32),
    /// By the master's, with no endgame tables, among about so many positions.
    Positions(u64),
    /// By the master, against the clock.
    Full,
}

impl Level {
    pub(super) fn sight(self, chance: &mut Chance) -> Sight {
        use Sight::{Full, Plies, Positions};
        let mut now_and_then = |odds: f64, lapse: Sight, usual: Sight| {
            if chance.happens(odds) { lapse } else { usual }
        };
        match self {
            Self::Beginner => now_and_then(0.24, Plies(1), Plies(2)),
            Self::Novice => now_and_then(0.1, Plies(1), Plies(2)),
            Self::VeryEasy => Plies(2),
            Self::Light => now_and_then(0.62, Plies(2), Plies(3)),
            Self::Easy => Plies(3),
            Self::Medium => now_and_then(0.5, Plies(3), Plies(5)),
            Self::Hard => Plies(5),
            Self::Harder => now_and_then(0.22, Plies(5), Positions(1)),
            Self::Club => Positions(16),
            Self::Strong => Positions(90),
            Self::County => Positions(350),
            Self::Expert => Positions(1400),
            Self::Champion => Positions(7000),
            Self::Master => Full,
        }
    }
}
