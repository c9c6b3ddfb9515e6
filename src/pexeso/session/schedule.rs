//! Which pairs are due for practice: each right answer that was due lengthens a pair's rest.

use crate::pexeso::rules::Deck;
use std::collections::{BTreeMap, BTreeSet};

/// In days, by the right answers in a row.
const RESTS: [i64; 8] = [0, 1, 3, 7, 14, 30, 60, 120];

#[derive(Clone, Copy, Default)]
struct Standing {
    /// An index into `RESTS`.
    streak: usize,
    due_day: i64,
}

/// One person's, for one set. Days are counted from any day, as long as it is always the same.
#[derive(Default)]
pub struct Schedule {
    /// Only the pairs that have been tried.
    standings: BTreeMap<usize, Standing>,
}

impl Schedule {
    /// How a pair went in one game. The games must come in their order.
    pub fn note(&mut self, pair: usize, day: i64, is_right: bool) {
        let new = Standing { streak: 0, due_day: day };
        let standing = self.standings.entry(pair).or_insert(new);
        if !is_right {
            *standing = new;
        } else if day >= standing.due_day {
            standing.streak = (standing.streak + 1).min(RESTS.len() - 1);
            standing.due_day = day + RESTS[standing.streak];
        }
    }

    /// The least known come first, and of those the longest due.
    fn due(&self, today: i64) -> Vec<usize> {
        let mut due = Vec::from_iter(&self.standings);
        due.retain(|(_, standing)| standing.due_day <= today);
        due.sort_by_key(|(_, standing)| (standing.streak, standing.due_day));
        due.into_iter().map(|(&pair, _)| pair).collect()
    }
}

/// Puts first the pairs that are due, for each person in turn. Those that are new to somebody
/// follow, and then the others as they will fall due.
pub fn arrange(deck: &mut Deck, schedules: &[Schedule], today: i64) {
    let queues: Vec<Vec<usize>> = schedules.iter().map(|schedule| schedule.due(today)).collect();
    let mut taken = BTreeSet::new();
    for rank in 0..queues.iter().map(Vec::len).max().unwrap_or(0) {
        for &pair in queues.iter().filter_map(|queue| queue.get(rank)) {
            if taken.insert(pair) {
                deck.due.push(pair);
            }
        }
    }
    let mut resting = Vec::new();
    for pair in (0..deck.pairs).filter(|pair| !taken.contains(pair)) {
        let due_day = |schedule: &Schedule| Some(schedule.standings.get(&pair)?.due_day);
        let days: Option<Vec<i64>> = schedules.iter().map(due_day).collect();
        if let Some(soonest) = days.and_then(|days| days.into_iter().min()) {
            resting.push((soonest, pair));
        }
    }
    resting.sort_unstable();
    deck.resting = resting.into_iter().map(|(_, pair)| pair).collect();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rests_grow_only_with_answers_that_were_due_and_end_with_a_miss() {
        let mut schedule = Schedule::default();
        let answers = [(0, true), (0, true), (1, true), (2, true), (5, true), (6, false)];
        let due_days = answers.map(|(day, is_right)| {
            schedule.note(0, day, is_right);
            schedule.standings[&0].due_day
        });
        assert_eq!(due_days, [1, 1, 4, 4, 12, 6]);
    }

    #[test]
    fn players_share_a_deal_in_turn() {
        let schedules = [[0, 1, 2], [3, 0, 4]].map(|missed| {
            let mut schedule = Schedule::default();
            for (day, pair) in (0..).zip(missed) {
                schedule.note(pair, day, false);
            }
            schedule.note(5, 3, true);
            schedule
        });
        let mut deck = Deck::of_twins(7);
        arrange(&mut deck, &schedules, 3);
        assert_eq!(deck.due, [0, 3, 1, 2, 4]);
        assert_eq!(deck.resting, [5]);
    }
}
