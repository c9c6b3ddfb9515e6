//! Children double-click. The second click must not turn the card straight back, nor turn it up
//! again for the next player.

use crate::pexeso::rules::grid::Place;
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct DoubleClicks {
    last: Option<(Place, Instant)>,
    is_doubled: bool,
}

impl DoubleClicks {
    /// The touches that a click stands for. A quick second click on one card counts only if play
    /// goes straight on to another, which shows a fast hand and not a double click.
    pub fn touches(&mut self, place: Place, now: Instant) -> Vec<Place> {
        let recent = match self.last {
            Some((last, when)) if now - when < INTERVAL => Some(last),
            _ => None,
        };
        let was_doubled = self.is_doubled;
        self.last = Some((place, now));
        self.is_doubled = recent == Some(place);
        match recent {
            _ if self.is_doubled => Vec::new(),
            Some(last) if was_doubled => vec![last, place],
            _ => vec![place],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn touches(clicks: &[(Place, u64)]) -> Vec<Place> {
        let start = Instant::now();
        let mut filter = DoubleClicks::default();
        clicks
            .iter()
            .flat_map(|&(place, time)| filter.touches(place, start + Duration::from_millis(time)))
            .collect()
    }

    #[test]
    fn a_double_click_is_one_touch_and_fast_play_loses_none() {
        assert_eq!(touches(&[(1, 0), (1, 120), (2, 900), (2, 1020), (2, 2000)]), [1, 2, 2]);
        assert_eq!(touches(&[(1, 0), (2, 100), (2, 200), (1, 300)]), [1, 2, 2, 1]);
    }
}
