//! Chooses the quality of pictures while the camera moves, by how long they take.

use super::scene::Quality;
use std::time::Duration;

/// A picture that takes longer than this makes the pointer feel late.
const SLOW: Duration = Duration::from_millis(22);
/// So many pictures in a row decide, since one may just have been unlucky.
const SLOW_PICTURES: u32 = 3;
const QUICK_PICTURES: u32 = 20;

#[derive(Debug)]
pub struct Pace {
    pub quality: Quality,
    slow_in_a_row: u32,
    quick_in_a_row: u32,
}

impl Default for Pace {
    fn default() -> Self {
        Self::at(Quality::Full)
    }
}

impl Pace {
    fn at(quality: Quality) -> Self {
        Self { quality, slow_in_a_row: 0, quick_in_a_row: 0 }
    }

    /// A whole picture of the present quality has taken this `time`.
    pub fn note(&mut self, time: Duration) {
        let (lower, higher, quick) = match self.quality {
            Quality::Full => (Quality::Draft, Quality::Full, Duration::ZERO),
            Quality::Draft => (Quality::Coarse, Quality::Full, SLOW / 2),
            Quality::Coarse => (Quality::Coarse, Quality::Draft, SLOW / 4),
        };
        self.slow_in_a_row = if time > SLOW { self.slow_in_a_row + 1 } else { 0 };
        self.quick_in_a_row = if time < quick { self.quick_in_a_row + 1 } else { 0 };
        if self.slow_in_a_row == SLOW_PICTURES {
            *self = Self::at(lower);
        } else if self.quick_in_a_row == QUICK_PICTURES {
            *self = Self::at(higher);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quality_falls_after_a_few_slow_pictures_and_returns_after_many_quick_ones() {
        let mut pace = Pace::default();
        let mut after = |count: usize, milliseconds: u64| {
            for _ in 0..count {
                pace.note(Duration::from_millis(milliseconds));
            }
            pace.quality
        };
        assert_eq!([after(2, 90), after(1, 9), after(2, 90)], [Quality::Full; 3]);
        assert_eq!([after(1, 90), after(99, 15)], [Quality::Draft; 2]);
        assert_eq!([after(9, 90), after(99, 8), after(19, 2)], [Quality::Coarse; 3]);
        assert_eq!([after(1, 2), after(20, 8)], [Quality::Draft, Quality::Full]);
    }
}
