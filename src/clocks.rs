//! The two clocks of a game, with an increment.

use crate::settings::Setting;
use crate::side::Side;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

const MOST_MINUTES: u32 = 600;
const MOST_INCREMENT: u32 = 600;
/// The computer plans as if so many moves were always left.
const MOVES_AHEAD: u32 = 25;
const LONGEST_THOUGHT: Duration = Duration::from_secs(20);
/// A clock warns in the last tenth of its time, within these bounds.
const SHORTEST_WARNING: Duration = Duration::from_secs(10);
const LONGEST_WARNING: Duration = Duration::from_secs(60);

pub const CLOCK: Setting<TimeControl> = Setting::new("clock", TimeControl::default)
    .option("MIN+SEC", "Each side's minutes, and the seconds that a move adds, such as 5+3");

errors! {
    pub enum BadClock {
        "clock-unreadable"(most = MOST_MINUTES) => Unreadable,
    }
}

/// Written as minutes + seconds, such as `5+3`, or as `off`. The default is no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeControl {
    pub seconds: u32,
    /// The seconds that each move gives back.
    pub increment: u32,
}

impl TimeControl {
    pub const MINUTES: RangeInclusive<u32> = 0..=MOST_MINUTES;
    pub const INCREMENTS: RangeInclusive<u32> = 0..=MOST_INCREMENT;

    pub fn clocks(self) -> Option<Clocks> {
        if self.seconds == 0 {
            return None;
        }
        let left = Duration::from_secs(self.seconds.into());
        let increment = Duration::from_secs(self.increment.into());
        let warning = (left / 10).clamp(SHORTEST_WARNING, LONGEST_WARNING);
        Some(Clocks { left: [left; 2], increment, warning })
    }
}

impl Display for TimeControl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.seconds {
            0 => out.write_str("off"),
            seconds => write!(out, "{}+{}", f64::from(seconds) / 60.0, self.increment),
        }
    }
}

impl FromStr for TimeControl {
    type Err = BadClock;

    fn from_str(text: &str) -> Result<Self, BadClock> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(Self::default());
        }
        let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
        let minutes: f64 = minutes.trim().parse().or(Err(BadClock::Unreadable))?;
        let increment: u32 = increment.trim().parse().or(Err(BadClock::Unreadable))?;
        if !(0.0..=f64::from(MOST_MINUTES)).contains(&minutes) || increment > MOST_INCREMENT {
            return Err(BadClock::Unreadable);
        }
        Ok(Self { seconds: (minutes * 60.0).round() as u32, increment })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Clocks {
    /// Indexed by `Side`.
    pub left: [Duration; 2],
    increment: Duration,
    warning: Duration,
}

impl Clocks {
    /// Returns whether the time is up.
    pub fn charge(&mut self, side: Side, time: Duration) -> bool {
        let left = &mut self.left[side as usize];
        *left = left.saturating_sub(time);
        left.is_zero()
    }

    pub fn reward(&mut self, side: Side) {
        self.left[side as usize] += self.increment;
    }

    pub fn is_running_out(self, side: Side) -> bool {
        self.left[side as usize] <= self.warning
    }

    /// What the computer may spend on one move.
    pub fn budget(self, side: Side) -> Duration {
        let left = self.left[side as usize];
        let share = left / MOVES_AHEAD + self.increment * 3 / 4;
        share.min(left / 3).min(LONGEST_THOUGHT)
    }

    /// Until `face` changes.
    pub fn next_tick(self, side: Side) -> Duration {
        let nanoseconds = self.left[side as usize].subsec_nanos();
        if nanoseconds == 0 {
            Duration::from_secs(1)
        } else {
            Duration::from_nanos(nanoseconds.into())
        }
    }

    pub fn face(self, side: Side) -> String {
        let seconds = self.left[side as usize].as_nanos().div_ceil(1_000_000_000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_reads_back_or_is_refused() {
        for (text, written) in
            [("5+3", "5+3"), (" 10 ", "10+0"), ("0.5 + 1", "0.5+1"), ("OFF", "off"), ("0", "off")]
        {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), written);
        }
        assert!(
            ["", "5+", "-1", "nan", "601", "5+601"]
                .iter()
                .all(|text| text.parse::<TimeControl>().is_err())
        );
    }

    #[test]
    fn the_computer_never_plans_to_run_out() {
        for control in ["1", "0.05+5", "90+30"] {
            let mut clocks = control.parse::<TimeControl>().unwrap().clocks().unwrap();
            for _ in 0..100 {
                assert!(
                    !clocks
                        .charge(Side::White, clocks.budget(Side::White) + Duration::from_millis(5)),
                    "{control}"
                );
                clocks.reward(Side::White);
            }
        }
    }
}
