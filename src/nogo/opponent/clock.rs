//! When to stop thinking.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Clock<'a> {
    end: Instant,
    stop: &'a AtomicBool,
}

impl<'a> Clock<'a> {
    /// Runs out a little before `deadline`, which leaves time to answer.
    pub fn new(deadline: Instant, stop: &'a AtomicBool) -> Self {
        let now = Instant::now();
        let time = deadline.saturating_duration_since(now);
        let margin = (time / 4).min(Duration::from_millis(6));
        Self { end: now + (time - margin), stop }
    }

    /// A clock with one of so many `parts` of the time that is left.
    pub fn divided(self, parts: u32) -> Self {
        let left = self.end.saturating_duration_since(Instant::now());
        Self { end: self.end - (left - left / parts), ..self }
    }

    pub fn is_up(self) -> bool {
        self.stop.load(Ordering::Relaxed) || Instant::now() >= self.end
    }
}
