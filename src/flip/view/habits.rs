//! Finds the habits in a player's guesses.

use crate::flip::rules::Flip;

/// How many standard deviations from an even split make a habit.
const TELLING: f64 = 2.0;
const MOST_TOLD: usize = 3;

/// Whether the flips so far end in some situation.
type Situation = fn(&[Flip]) -> bool;

/// Each with the name that its message selects on.
const SITUATIONS: [(&str, Situation); 10] = [
    ("always", |_| true),
    ("heads", |flips| ends_with(flips, &[true])),
    ("tails", |flips| ends_with(flips, &[false])),
    ("two-heads", |flips| ends_with(flips, &[true; 2])),
    ("two-tails", |flips| ends_with(flips, &[false; 2])),
    ("two-alike", |flips| ends_with(flips, &[true; 2]) || ends_with(flips, &[false; 2])),
    ("three-alike", |flips| ends_with(flips, &[true; 3]) || ends_with(flips, &[false; 3])),
    ("switch", |flips| ends_with(flips, &[true, false]) || ends_with(flips, &[false, true])),
    ("hit", |flips| flips.last().is_some_and(|flip| flip.is_hit())),
    ("miss", |flips| flips.last().is_some_and(|flip| !flip.is_hit())),
];

fn ends_with(flips: &[Flip], guesses: &[bool]) -> bool {
    flips.len() >= guesses.len()
        && flips.iter().rev().zip(guesses.iter().rev()).all(|(flip, &guess)| flip.guess == guess)
}

/// The strongest habits in words. One that only repeats a stronger is left out.
pub fn habits(flips: &[Flip]) -> Vec<String> {
    let heads = flips.iter().filter(|flip| flip.guess).count();
    let (is_heads, total) = (2 * heads > flips.len(), flips.len());
    let mut found = vec![(
        strength(heads, total),
        tr!("flip-habit-side", is_heads, times = heads.max(total - heads), total),
        Vec::new(),
    )];
    for (situation, applies) in SITUATIONS {
        let turns: Vec<usize> = (1..flips.len()).filter(|&turn| applies(&flips[..turn])).collect();
        let switches =
            turns.iter().filter(|&&turn| flips[turn].guess != flips[turn - 1].guess).count();
        let (is_switch, total) = (2 * switches > turns.len(), turns.len());
        let times = switches.max(total - switches);
        found.push((
            strength(switches, total),
            tr!("flip-habit", situation, is_switch, times, total),
            turns,
        ));
    }
    found.retain(|(strength, ..)| *strength >= TELLING);
    found.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut is_told = vec![false; flips.len()];
    found.retain(|(.., turns)| {
        let is_new = 2 * turns.iter().filter(|&&turn| is_told[turn]).count() <= turns.len();
        turns.iter().for_each(|&turn| is_told[turn] |= is_new);
        is_new
    });
    found.into_iter().take(MOST_TOLD).map(|(_, words, _)| words).collect()
}

fn strength(count: usize, total: usize) -> f64 {
    (2 * count).abs_diff(total) as f64 / (total.max(1) as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn habits_of(guesses: &str) -> Vec<String> {
        habits(
            &guesses
                .chars()
                .map(|letter| Flip { guess: letter == 'Y', coin: true })
                .collect::<Vec<_>>(),
        )
    }

    #[test]
    fn habits_are_counted_truly_and_told_once() {
        assert_eq!(
            habits_of(&"YN".repeat(10)),
            ["From one guess to the next you switched 19 times in 19."]
        );
        assert_eq!(
            habits_of(&"YYNN".repeat(6)),
            [
                "After two alike you switched 11 times in 11.",
                "Just after switching you stayed 11 times in 11."
            ]
        );
        assert!(habits_of(&"N".repeat(9)).contains(&"You said tails 9 times in 9.".to_owned()));
        assert!(habits_of("YYYNYNNNYY").is_empty() && habits_of("").is_empty());
    }
}
