//! The coins to choose from.

use crate::chance::Chance;
use crate::flip::oracle::Oracle;

/// A coin learns of a guess only together with the coin that it was a guess at.
pub trait Coin {
    /// For the next flip.
    fn chance_of_yes(&self) -> f64;

    /// How likely it thinks that the next guess is Y, if it goes by that.
    fn forecast(&self) -> f64 {
        0.5
    }

    fn observe(&mut self, guess: bool, coin: bool);
}

/// The coin of John S. James's Flip, from 1977.
#[derive(Clone, Debug)]
struct Classic {
    /// The chance that the player says Y, by the last two guesses and the last two coins.
    estimates: [f64; 16],
    guesses: usize,
    coins: usize,
}

impl Classic {
    fn new(chance: &mut Chance) -> Self {
        Self { estimates: [0.5; 16], guesses: chance.below(4), coins: chance.below(4) }
    }

    fn situation(&self) -> usize {
        self.guesses << 2 | self.coins
    }
}

impl Coin for Classic {
    fn chance_of_yes(&self) -> f64 {
        let estimate = self.forecast();
        let chance_of_no = match estimate.total_cmp(&0.5) {
            std::cmp::Ordering::Less => 0.3 * estimate,
            std::cmp::Ordering::Equal => 0.5,
            std::cmp::Ordering::Greater => 0.3 * estimate + 0.7,
        };
        1.0 - chance_of_no
    }

    fn forecast(&self) -> f64 {
        self.estimates[self.situation()]
    }

    fn observe(&mut self, guess: bool, coin: bool) {
        let estimate = &mut self.estimates[self.situation()];
        *estimate = 0.8 * *estimate + 0.2 * f64::from(guess);
        self.guesses = (self.guesses << 1 | usize::from(guess)) % 4;
        self.coins = (self.coins << 1 | usize::from(coin)) % 4;
    }
}

impl Coin for Oracle {
    fn chance_of_yes(&self) -> f64 {
        Oracle::chance_of_yes(self)
    }

    fn forecast(&self) -> f64 {
        if self.has_turned_fair() { 0.5 } else { Oracle::forecast(self) }
    }

    fn observe(&mut self, guess: bool, coin: bool) {
        Oracle::observe(self, guess, coin);
    }
}

struct Fair;

impl Coin for Fair {
    fn chance_of_yes(&self) -> f64 {
        0.5
    }

    fn observe(&mut self, _guess: bool, _coin: bool) {}
}

choices! {
    pub enum CoinKind: "flip-coin" {
        Classic = "classic",
        Oracle = "oracle",
        Fair = "fair",
    }
}

impl CoinKind {
    /// Only the oracle heeds the player's `earlier` guesses.
    pub fn mint(self, chance: &mut Chance, earlier: &[bool]) -> Box<dyn Coin> {
        match self {
            Self::Classic => Box::new(Classic::new(chance)),
            Self::Oracle => Box::new(Oracle::shipped(earlier)),
            Self::Fair => Box::new(Fair),
        }
    }
}
