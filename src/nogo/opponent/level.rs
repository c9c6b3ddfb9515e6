//! The levels, and how each of them plays. The numbers are chosen so that each level wins about
//! seven games in ten against the one below.

use super::network::Network;
use super::search::Skill;

choices! {
    pub enum Level: "go-level" {
        One = "1",
        OnePlus = "1+",
        TwoMinus = "2-",
        Two = "2",
        TwoPlus = "2+",
        ThreeMinus = "3-",
        Three = "3",
        ThreePlus = "3+",
        FourMinus = "4-",
        Four = "4",
        FourPlus = "4+",
        FiveMinus = "5-",
        Five = "5",
    }
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The share of its moves that it makes as a beginner would, with no search.
    pub lapses: f64,
    /// The share of its moves that it makes with the `careless` skill.
    pub slips: f64,
    pub skill: Skill<'static>,
    /// It takes one of so many parts of its time.
    pub haste: u32,
}

impl Level {
    pub(super) fn style(self, is_first_capture: bool) -> Style {
        let full = Skill::full(Some(Network::built_in(is_first_capture)));
        let glance = Skill { depth: 1, nodes: 1_000, ..full };
        let reading = Skill { nodes: 1_500, ..full };
        // The two shares of slips are for first capture and for games to several captures.
        let style = |[at_first, at_several]: [f64; 2], skill: Skill<'static>| {
            let slips = if is_first_capture { at_first } else { at_several };
            Style { lapses: 0.0, slips, skill, haste: 1 }
        };
        let level_two = style([0.0, 0.0], careless(is_first_capture));
        match self {
            Self::One => Style { lapses: 1.0, ..level_two },
            Self::OnePlus => Style { lapses: 0.77, ..level_two },
            Self::TwoMinus => Style { lapses: 0.43, ..level_two },
            Self::Two => level_two,
            Self::TwoPlus => style([0.8, 0.87], glance),
            Self::ThreeMinus => style([0.57, 0.71], glance),
            Self::Three => style([0.38, 0.53], glance),
            Self::ThreePlus => style([0.23, 0.36], glance),
            Self::FourMinus => style([0.15, 0.35], reading),
            Self::Four => style([0.07, 0.225], reading),
            Self::FourPlus => style([0.015, 0.08], reading),
            Self::FiveMinus => Style { haste: 4, ..style([0.01, 0.02], full) },
            Self::Five => style([0.0, 0.0], full),
        }
    }
}

/// It captures and escapes, and judges any other move only roughly.
pub(super) fn careless(is_first_capture: bool) -> Skill<'static> {
    let network = if is_first_capture { None } else { Some(Network::built_in(false)) };
    let blur = if is_first_capture { 2_000 } else { 4_000 };
    Skill { network, depth: 1, nodes: 1_000, blur, reads_ladders: false }
}
