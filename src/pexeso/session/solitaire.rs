//! How many moves it takes to clear the table alone with a perfect memory.

use crate::pexeso::rules::Grid;

/// The mean, for a player who takes known pairs and otherwise turns new cards.
pub fn perfect_average(grid: Grid) -> f64 {
    let pairs = grid.pairs();
    let lone = grid.cards() % 2;
    // By unseen lone cards, pairs with neither card seen, and pairs with one.
    let mut moves = vec![vec![vec![0.0; pairs + 1]; pairs + 1]; lone + 1];
    for lone in 0..=lone {
        for unseen in 0..=pairs {
            for half in (0..=pairs - unseen).filter(|half| unseen + half > 0) {
                // So many ways to a state, each costing so many moves on the way.
                let ways = |count: usize, cost: f64, [lone, unseen, half]: [usize; 3]| {
                    if count == 0 { 0.0 } else { count as f64 * (cost + moves[lone][unseen][half]) }
                };
                let one_less = unseen.saturating_sub(1);
                let half_less = half.saturating_sub(1);
                let cards = 2 * unseen + half + lone;
                let after_new = ways(unseen.min(1), 1.0, [lone, one_less, half])
                    + ways(half * unseen.min(1), 2.0, [lone, one_less, half])
                    + ways(2 * one_less, 1.0, [lone, unseen.saturating_sub(2), half + 2])
                    + ways(lone * unseen.min(1), 1.0, [0, one_less, half + 1]);
                let after_lone = ways(lone * half, 2.0, [0, unseen, half_less])
                    + ways(lone * 2 * unseen, 1.0, [0, one_less, half + 1]);
                let after_unmatched =
                    (2.0 * unseen as f64 * after_new + after_lone) / (cards - 1).max(1) as f64;
                moves[lone][unseen][half] =
                    (ways(half, 1.0, [lone, unseen, half_less]) + after_unmatched) / cards as f64;
            }
        }
    }
    moves[lone][pairs][0]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pexeso::computer::choice::Strategy;
    use crate::pexeso::rules::Deck;
    use crate::pexeso::session::contest::Contest;
    use crate::pexeso::settings::{Mind, Settings};

    #[test]
    fn the_average_is_what_an_expert_alone_needs() {
        assert!((perfect_average(Grid::default()) - 51.126).abs() < 0.001);
        let settings = Settings {
            players: "@Solo".parse().unwrap(),
            minds: [Mind::new(99, 99, Strategy::Expert); 2],
            ..Settings::default()
        };
        for grid in ["2x1", "3x1", "3x3", "4x3"].map(|text| text.parse::<Grid>().unwrap()) {
            let moves = |seed: u64| {
                let mut contest = Contest::new(seed, grid, &Deck::of_twins(9), settings.clone());
                while contest.step_computer().is_some() {}
                contest.game().moves() as f64
            };
            let mean = (0..5000).map(moves).sum::<f64>() / 5000.0;
            assert!((mean - perfect_average(grid)).abs() < 0.04, "{grid}: {mean}");
        }
    }
}
