//! The optimal two-player strategy of Zwick and Paterson (1993).

/// How many new cards a move turns, unless the first one's mate is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewCards {
    Zero,
    One,
    Two,
}

/// For so many `pairs` on the table and `known` single cards, with no pair known.
pub fn best_move(pairs: usize, known: usize) -> NewCards {
    let is_odd = (pairs + known) % 2 == 1;
    if is_odd && 3 * known >= 2 * (pairs + 1) {
        NewCards::Zero
    } else if (known >= 1 && !is_odd) || (pairs, known) == (6, 1) {
        NewCards::One
    } else {
        NewCards::Two
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOST_PAIRS: usize = 40;

    /// The expected lead of the player to move after each kind of move that is possible, given
    /// the `lead` with fewer pairs or more cards known.
    fn outcomes(lead: &[Vec<f64>], n: usize, k: usize) -> Vec<(NewCards, f64)> {
        let unknown = (2 * n - k) as f64;
        let known = k as f64;
        let matched = if k > 0 { known / unknown * (1.0 + lead[n - 1][k - 1]) } else { 0.0 };
        if k == n {
            return vec![(NewCards::One, matched), (NewCards::Two, matched)];
        }
        let unmatched = 1.0 - known / unknown;
        // The second card is the mate, or gives the other player a known pair, or is new.
        let new = if k + 2 <= n { (unknown - known - 2.0) * lead[n][k + 2] } else { 0.0 };
        let two = ((1.0 - known) * (1.0 + lead[n - 1][k]) - new) / (unknown - 1.0);
        let mut all = vec![(NewCards::Two, matched + unmatched * two)];
        all.extend((k >= 1).then(|| (NewCards::One, matched - unmatched * lead[n][k + 1])));
        // If standing still is best for one player it is for both, and nobody gains.
        all.extend((k >= 2).then_some((NewCards::Zero, 0.0)));
        all
    }

    #[test]
    fn solving_the_game_finds_no_better_move() {
        let mut lead = vec![vec![0.0; MOST_PAIRS + 1]; MOST_PAIRS + 1];
        for n in 1..=MOST_PAIRS {
            for k in (0..=n).rev() {
                let all = outcomes(&lead, n, k);
                lead[n][k] = all.iter().map(|&(_, value)| value).fold(f64::MIN, f64::max);
                let ours = all.iter().find(|&&(kind, _)| kind == best_move(n, k)).unwrap().1;
                assert!(lead[n][k] - ours < 1e-9, "n={n} k={k} {all:?}");
            }
        }
        for (n, known) in (1..).zip([1.0, -2.0 / 3.0, -1.0 / 5.0, -4.0 / 35.0, -1.0 / 35.0]) {
            assert!((lead[n][0] - known).abs() < 1e-12, "n={n}");
        }
    }
}
