//! A run of flips. The next coin always lies tossed and covered, so no guess can change it.

use super::coin::{Coin, CoinKind};
use crate::chance::Chance;

pub const MAX_FLIPS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub coin: CoinKind,
    pub flips: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flip {
    pub guess: bool,
    pub coin: bool,
}

impl Flip {
    pub fn is_hit(self) -> bool {
        self.guess == self.coin
    }
}

/// As files have them.
pub fn letters(sides: impl IntoIterator<Item = bool>) -> String {
    sides.into_iter().map(|side| if side { 'Y' } else { 'N' }).collect()
}

pub struct Game {
    rules: Rules,
    seed: u64,
    coin: Box<dyn Coin>,
    chance: Chance,
    covered: bool,
    flips: Vec<Flip>,
    /// What the coin expected at each flip.
    forecasts: Vec<f64>,
}

impl Game {
    /// For a player of whom the `earlier` guesses are remembered.
    pub fn new(rules: Rules, seed: u64, earlier: &[bool]) -> Self {
        let mut chance = Chance::new(seed);
        let coin = rules.coin.mint(&mut chance, earlier);
        let covered = chance.happens(coin.chance_of_yes());
        Self { rules, seed, coin, chance, covered, flips: Vec::new(), forecasts: Vec::new() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn flips(&self) -> &[Flip] {
        &self.flips
    }

    pub fn guesses(&self) -> Vec<bool> {
        self.flips.iter().map(|flip| flip.guess).collect()
    }

    /// Up to so many of the flips at which the coin was surest of the guess, in order, each with
    /// whether it was right.
    pub fn surest(&self, most: usize) -> Vec<(usize, bool)> {
        let sureness = |index: usize| (self.forecasts[index] - 0.5).abs();
        let mut indices: Vec<usize> =
            (0..self.flips.len()).filter(|&index| sureness(index) > 0.01).collect();
        indices.sort_by(|&one, &other| sureness(other).total_cmp(&sureness(one)));
        indices.truncate(most);
        indices.sort_unstable();
        let is_foreseen = |index: usize| (self.forecasts[index] > 0.5) == self.flips[index].guess;
        indices.into_iter().map(|index| (index, is_foreseen(index))).collect()
    }

    pub fn score(&self) -> usize {
        self.flips.iter().filter(|flip| flip.is_hit()).count()
    }

    pub fn is_over(&self) -> bool {
        self.flips.len() == self.rules.flips as usize
    }

    /// Uncovers the coin and tosses the next. Returns nothing once the game is over.
    pub fn guess(&mut self, guess: bool) -> Option<Flip> {
        self.repeat(Flip { guess, coin: self.covered })
    }

    /// Goes through a flip of a kept game again.
    pub(in crate::flip) fn repeat(&mut self, flip: Flip) -> Option<Flip> {
        if self.is_over() {
            return None;
        }
        self.flips.push(flip);
        self.forecasts.push(self.coin.forecast());
        self.coin.observe(flip.guess, flip.coin);
        self.covered = self.chance.happens(self.coin.chance_of_yes());
        Some(flip)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Choice;

    fn mean_score(coin: CoinKind, mut guess: impl FnMut(usize) -> bool) -> f64 {
        let score = |seed: u64| {
            let mut game = Game::new(Rules { coin, flips: 50 }, seed, &[]);
            while game.guess(guess(game.flips().len())).is_some() {}
            game.score() as f64
        };
        (0..5000).map(score).sum::<f64>() / 5000.0
    }

    #[test]
    fn the_classic_coin_gives_the_known_scores() {
        let mut chance = Chance::new(u64::MAX);
        let patterns = [1, 2, 3].map(|period| {
            mean_score(CoinKind::Classic, |turn| period == 1 || turn % period != period - 1)
        });
        let scores = [
            mean_score(CoinKind::Classic, |_| chance.happens(0.5)),
            patterns[0],
            patterns[1],
            patterns[2],
        ];
        assert!(
            scores
                .iter()
                .zip([25.0, 3.3, 5.8, 8.2])
                .all(|(score, known)| (score - known).abs() < 0.2),
            "{scores:?}"
        );
    }

    #[test]
    fn the_fair_coin_does_not_care() {
        assert!((mean_score(CoinKind::Fair, |_| true) - 25.0).abs() < 0.2);
    }

    #[test]
    fn a_coin_is_the_same_whatever_is_guessed_at_it() {
        for &coin in CoinKind::ALL {
            for length in 0..30 {
                let last_coin = |last: bool| {
                    let mut game = Game::new(Rules { coin, flips: 50 }, length, &[]);
                    (0..length)
                        .map(|turn| turn % 3 == 0)
                        .chain([last])
                        .filter_map(|guess| game.guess(guess))
                        .last()
                        .unwrap()
                        .coin
                };
                assert_eq!(last_coin(true), last_coin(false));
            }
        }
    }
}
