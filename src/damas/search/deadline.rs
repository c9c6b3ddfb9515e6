//! When a search must end, and how the time of a game is shared among its moves.

use std::time::{Duration, Instant};

/// A move of usual difficulty begins no pass after this part of its share, and so ends near the share.
const LAST_PASS_AT: f64 = 0.8;
/// An account spends a sixth of what it has saved on each move.
const MOVES_TO_SPEND_SAVINGS: f64 = 6.0;
/// In mean times. So a share is from a third of the mean to three times the mean.
const MOST_DEBT: f64 = 4.0;
const MOST_SAVINGS: f64 = 12.0;
/// The hardest move may take so many times its share.
const MOST_SHARES: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub enum Deadline {
    /// The search goes on until then.
    Fixed(Instant),
    /// It takes about its `share` of the time: less if the move is plain, and up to `most` if not.
    Flexible { start: Instant, share: Duration, most: Duration },
}

impl Deadline {
    /// For a move on a clock, from now on. It takes no more than the clock can `spare`.
    pub fn on_clock(share: Duration, spare: Duration) -> Self {
        let most = spare.min(share * MOST_SHARES);
        Self::Flexible { start: Instant::now(), share, most }
    }

    pub fn latest(self) -> Instant {
        match self {
            Self::Fixed(end) => end,
            Self::Flexible { start, most, .. } => start + most,
        }
    }

    /// A `difficulty` of 1 is usual.
    pub(super) fn allows_another_pass(self, difficulty: f64) -> bool {
        match self {
            Self::Fixed(_) => true,
            Self::Flexible { start, share, .. } => {
                start.elapsed() < share.mul_f64(LAST_PASS_AT * difficulty)
            }
        }
    }
}

/// What the time that a client gives for a move means.
#[derive(Clone, Copy)]
pub enum Timing {
    /// No move takes longer.
    Limit,
    /// The moves of a game take that long on average.
    Average(TimeAccount),
}

impl Timing {
    pub fn new(is_average: bool) -> Self {
        if is_average { Self::Average(TimeAccount::default()) } else { Self::Limit }
    }

    pub fn begin_game(&mut self) {
        if let Self::Average(account) = self {
            *account = TimeAccount::default();
        }
    }

    /// For a move that was asked for at `start`.
    pub fn deadline(self, start: Instant, time: Duration) -> Deadline {
        match self {
            Self::Limit => Deadline::Fixed(start + time),
            Self::Average(account) => account.deadline(start, time),
        }
    }

    pub fn end_move(&mut self, start: Instant, time: Duration) {
        if let Self::Average(account) = self {
            account.settle(time, start.elapsed());
        }
    }
}

/// Keeps the mean time of a game's moves, so that what a plain move saves goes to a hard one.
#[derive(Clone, Copy, Default)]
pub struct TimeAccount {
    /// In mean times, and below zero after a long thought.
    savings: f64,
}

impl TimeAccount {
    fn deadline(self, start: Instant, mean: Duration) -> Deadline {
        let share = mean.mul_f64(1.0 + self.savings / MOVES_TO_SPEND_SAVINGS);
        Deadline::Flexible { start, share, most: share * MOST_SHARES }
    }

    fn settle(&mut self, mean: Duration, spent: Duration) {
        if mean.is_zero() {
            return;
        }
        self.savings += 1.0 - spent.div_duration_f64(mean);
        self.savings = self.savings.clamp(-MOST_DEBT, MOST_SAVINGS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    const MEAN: Duration = Duration::from_millis(50);

    fn share_of(account: TimeAccount) -> Duration {
        match account.deadline(Instant::now(), MEAN) {
            Deadline::Flexible { share, .. } => share,
            Deadline::Fixed(_) => panic!("an account's deadline is flexible"),
        }
    }

    #[test]
    fn forced_and_hard_moves_keep_the_mean_between_them() {
        let mut chance = Chance::new(1);
        let mut account = TimeAccount::default();
        let mut total = Duration::ZERO;
        for _ in 0..1000 {
            let shares = [0.0, 0.5, 1.0, 2.0][chance.below(4)];
            let spent = share_of(account).mul_f64(shares);
            account.settle(MEAN, spent);
            total += spent;
        }
        assert!((49..=51).contains(&total.as_secs()), "{total:?}");
    }

    #[test]
    fn no_savings_make_a_move_take_over_nine_times_the_mean() {
        let mut account = TimeAccount::default();
        for _ in 0..100 {
            account.settle(MEAN, Duration::ZERO);
        }
        let start = Instant::now();
        assert_eq!(account.deadline(start, MEAN).latest(), start + 9 * MEAN);
    }

    #[test]
    fn a_hard_move_gets_a_pass_that_a_plain_one_does_not() {
        let share = Duration::from_secs(100);
        let start = Instant::now() - Duration::from_secs(1);
        let deadline = Deadline::Flexible { start, share, most: share };
        assert!(deadline.allows_another_pass(1.0));
        assert!(!deadline.allows_another_pass(0.01));
    }
}
