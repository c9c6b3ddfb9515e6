//! Turns cards from one look to the next over a short time.

use crate::pexeso::session::play::Look;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    from: Look,
    to: Look,
    start: Instant,
    length: Duration,
}

/// A card at one moment of a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The side that shows.
    pub look: Look,
    /// The share of the card's width that can be seen.
    pub width: f32,
}

impl Pose {
    pub fn flat(look: Look) -> Self {
        Self { look, width: 1.0 }
    }
}

impl Motion {
    pub fn still(look: Look, now: Instant) -> Self {
        Self { from: look, to: look, start: now, length: Duration::ZERO }
    }

    /// Starts turning if `look` is new. A turn under way is hurried so as to end within `length`.
    pub fn aim(&mut self, look: Look, now: Instant, length: Duration) {
        if look != self.to {
            let is_turn = !matches!((self.to, look), (Look::Face(_), Look::Won(_)));
            *self = Self {
                from: self.to,
                to: look,
                start: now,
                length: if is_turn { length } else { Duration::ZERO },
            };
        }
        self.length = self.length.min(now + length - self.start);
    }

    pub fn end(&self) -> Instant {
        self.start + self.length
    }

    pub fn pose(&self, now: Instant) -> Pose {
        if now >= self.end() {
            return Pose::flat(self.to);
        }
        let progress = (now - self.start).div_duration_f32(self.length);
        // A card that leaves has no other side, and takes the whole time to fold away.
        let half_turns = if self.to == Look::Gone { progress / 2.0 } else { progress };
        let width = (half_turns * std::f32::consts::PI).cos();
        let look = if width >= 0.0 { self.from } else { self.to };
        Pose { look, width: width.abs() }
    }
}
