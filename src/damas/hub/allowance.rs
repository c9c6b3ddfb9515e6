//! How long a search may go on, as the client's `level` lines have it.

use super::message::Message;
use crate::damas::search::{Deadline, MAX_MILLISECONDS, Timing};
use std::time::{Duration, Instant};

/// Without a number of moves, the clock is shared out as if so many were left.
const MOVES_AHEAD: f64 = 30.0;
/// Kept back for noticing the deadline and answering.
const SPARE_SECONDS: f64 = 0.001;

#[derive(Debug, thiserror::Error)]
#[error("{0} is not a number")]
pub struct NotANumber(&'static str);

/// The first limit that is reached ends a search. With none, it goes on until it is stopped.
/// Times are in seconds.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    move_time: Option<f64>,
    time_left: Option<f64>,
    moves_left: Option<f64>,
    increment: Option<f64>,
    depth: Option<f64>,
    nodes: Option<f64>,
}

impl Allowance {
    pub fn one_second() -> Self {
        Self { move_time: Some(1.0), ..Self::default() }
    }

    /// Adds the limits of one more `level` line. `infinite` lifts the earlier ones.
    pub fn with(self, level: &Message) -> Result<Self, NotANumber> {
        let earlier = if level.get("infinite").is_some() { Self::default() } else { self };
        Ok(Self {
            move_time: number(level, "move-time")?.or(earlier.move_time),
            time_left: number(level, "time")?.or(earlier.time_left),
            moves_left: number(level, "moves")?.or(earlier.moves_left),
            increment: number(level, "inc")?.or(earlier.increment),
            depth: number(level, "depth")?.or(earlier.depth),
            nodes: number(level, "nodes")?.or(earlier.nodes),
        })
    }

    pub fn time(self) -> Option<Duration> {
        let limits = [self.move_time, self.share_of_clock()];
        let seconds = limits.into_iter().flatten().reduce(f64::min)?;
        Some(usable(seconds))
    }

    /// On a clock, a hard move may borrow from later ones, but takes at most half of what is left.
    pub fn deadline(self, start: Instant, timing: Timing) -> Option<Deadline> {
        let time = self.time()?;
        let Some(left) = self.time_left else { return Some(timing.deadline(start, time)) };
        let spare = self.move_time.unwrap_or(f64::MAX).min(left / 2.0);
        Some(Deadline::on_clock(time, usable(spare).max(time)))
    }

    fn share_of_clock(self) -> Option<f64> {
        let left = self.time_left?;
        let moves = self.moves_left.filter(|&moves| moves >= 1.0).unwrap_or(MOVES_AHEAD);
        let increment = self.increment.unwrap_or(0.0);
        let share = left / (moves + 1.0) + 0.8 * increment;
        Some(share.min((left + increment) / 2.0))
    }

    pub fn depth(self) -> Option<u32> {
        self.depth.map(|plies| (plies as u32).max(1))
    }

    pub fn nodes(self) -> Option<u64> {
        self.nodes.map(|nodes| nodes as u64)
    }

    pub fn is_endless(self) -> bool {
        self.time().is_none() && self.depth.is_none() && self.nodes.is_none()
    }
}

fn usable(seconds: f64) -> Duration {
    let longest = f64::from(MAX_MILLISECONDS) / 1000.0;
    Duration::from_secs_f64((seconds - SPARE_SECONDS).clamp(0.0, longest))
}

fn number(level: &Message, name: &'static str) -> Result<Option<f64>, NotANumber> {
    let Some(text) = level.get(name) else { return Ok(None) };
    match text.parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(Some(number)),
        _ => Err(NotANumber(name)),
    }
}
