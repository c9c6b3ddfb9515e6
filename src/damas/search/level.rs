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
        let (usual, lapse, lapses) = match self {
            Self::VeryEasy => return Plies(2),
            Self::Easy => return Plies(3),
            Self::Hard => return Plies(5),
            Self::Club => return Positions(16),
            Self::Strong => return Positions(90),
            Self::County => return Positions(350),
            Self::Expert => return Positions(1400),
            Self::Champion => return Positions(7000),
            Self::Master => return Full,
            Self::Beginner => (Plies(2), Plies(1), 0.24),
            Self::Novice => (Plies(2), Plies(1), 0.1),
            Self::Light => (Plies(3), Plies(2), 0.62),
            Self::Medium => (Plies(5), Plies(3), 0.5),
            Self::Harder => (Positions(1), Plies(5), 0.22),
        };
        if chance.happens(lapses) { lapse } else { usual }
    }
}
