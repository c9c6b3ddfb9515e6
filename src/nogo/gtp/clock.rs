//! GTP's time: a main time, and then periods for so many stones each.

use std::time::Duration;

/// This much is kept back for the way to the referee.
const LAG: Duration = Duration::from_millis(30);

/// A time in which so many stones must be played.
#[derive(Clone, Copy, Debug, Default)]
struct Period {
    time: Duration,
    stones: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    left: Duration,
    /// The stones to be played in that time, or 0 in the main time.
    stones: u32,
    period: Period,
}

impl Clock {
    /// Periods with time and no stones mean that there is no limit.
    pub fn new(main: u32, period: u32, stones: u32) -> Option<Self> {
        if period > 0 && stones == 0 {
            return None;
        }
        let period = Period { time: Duration::from_secs(period.into()), stones };
        let mut clock = Self { left: Duration::from_secs(main.into()), stones: 0, period };
        clock.charge(Duration::ZERO);
        Some(clock)
    }

    /// The clock as the referee has it, who may never have given the settings.
    pub fn corrected(clock: Option<Self>, seconds: u32, stones: u32) -> Self {
        let mut clock = Self {
            left: Duration::from_secs(seconds.into()),
            stones,
            period: clock.map_or(Period::default(), |clock| clock.period),
        };
        if stones == 0 {
            clock.charge(Duration::ZERO);
        }
        clock
    }

    /// The time for one move, when there may be so many `moves` more.
    pub fn share(self, moves: u32) -> Duration {
        let even = if self.stones == 0 {
            let in_a_period = self.period.time.checked_div(self.period.stones).unwrap_or_default();
            in_a_period.max(self.left / moves.max(1))
        } else {
            self.left / self.stones
        };
        (even * 9 / 10).saturating_sub(LAG)
    }

    /// Takes the time of one move off the clock.
    pub fn charge(&mut self, spent: Duration) {
        let overtime = spent.saturating_sub(self.left);
        let is_main = self.stones == 0;
        self.left = self.left.saturating_sub(spent);
        self.stones = self.stones.saturating_sub(1);
        if self.stones == 0 && (!is_main || self.left.is_zero()) {
            self.left = self.period.time;
            self.stones = self.period.stones;
            if is_main && !overtime.is_zero() && self.stones > 0 {
                self.charge(overtime);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_that_take_their_share_never_run_out_of_time() {
        for (main, period, stones) in [(60, 0, 0), (0, 1, 1), (5, 10, 5)] {
            let mut clock = Clock::new(main, period, stones).unwrap();
            let mut spent = Duration::ZERO;
            for moves in (1..=40).rev() {
                let share = clock.share(moves) + LAG;
                assert!(
                    share
                        < clock.left
                            + if clock.stones == 0 { clock.period.time } else { Duration::ZERO }
                );
                spent += share;
                clock.charge(share);
            }
            assert!(spent > Duration::from_secs(30), "{spent:?}");
        }
        assert!(
            Clock::new(0, 1, 0).is_none()
                && Clock::corrected(None, 2, 4).share(1) < Duration::from_millis(500)
        );
    }
}
