//! What the largest tables take to build, as measured on a processor of 2.8 GHz.

use super::crew::cores;
use crate::damas::rules::Rules;

pub struct BuildCost {
    /// With all of this machine's cores, and rounded up.
    pub minutes: u32,
    pub disk_megabytes: u32,
    pub memory_megabytes: u32,
}

impl BuildCost {
    /// The time is for the `share` of the work that is left.
    pub fn of(rules: Rules, share: f64) -> Self {
        let (seconds_on_one_core, disk_megabytes, memory_megabytes) = match rules {
            Rules::English => (140.0, 40, 900),
            Rules::International => (200.0, 21, 400),
            // These are scaled up from their tables of five pieces.
            Rules::Italian => (170.0, 70, 900),
            _ => (550.0, 70, 1000),
        };
        let minutes = share * seconds_on_one_core / cores() as f64 / 60.0;
        Self { minutes: minutes.ceil() as u32, disk_megabytes, memory_megabytes }
    }
}
