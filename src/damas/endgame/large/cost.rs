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
            Rules::English | Rules::Italian => (120.0, 50, 1000),
            Rules::International => (120.0, 50, 1000),
            _ => (120.0, 50, 1000),
        };
        let minutes = share * seconds_on_one_core / cores() as f64 / 60.0;
        Self { minutes: minutes.ceil() as u32, disk_megabytes, memory_megabytes }
    }
}
