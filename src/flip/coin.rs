//! The coins to choose from.

use super::classic::Classic;
use super::oracle::{Model, Oracle};
use crate::chance::Chance;
use std::str::FromStr;

/// A coin learns of a guess only together with the coin that it was a guess at.
pub trait Coin {
    /// For the next flip.
    fn chance_of_yes(&self) -> f64;

    fn observe(&mut self, guess: bool, coin: bool);
}

impl Coin for Oracle {
    fn chance_of_yes(&self) -> f64 {
        Oracle::chance_of_yes(self)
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoinKind {
    Classic,
    Oracle,
    Fair,
}

impl CoinKind {
    pub const ALL: [(Self, &str); 3] =
        [(Self::Classic, "Classic"), (Self::Oracle, "Oracle"), (Self::Fair, "Fair")];

    /// As in options and logs.
    pub fn word(self) -> String {
        Self::ALL[self as usize].1.to_lowercase()
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Classic => "This coin is not fair: it looks for patterns in your guesses.",
            Self::Oracle => "This coin knows how people guess, and learns your ways fast.",
            Self::Fair => "This coin is fair, so only luck counts.",
        }
    }

    pub(super) fn mint(self, chance: &mut Chance) -> Box<dyn Coin> {
        match self {
            Self::Classic => Box::new(Classic::new(chance)),
            Self::Oracle => Box::new(Oracle::new(&Model::shipped())),
            Self::Fair => Box::new(Fair),
        }
    }
}

impl FromStr for CoinKind {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|(_, label)| label.eq_ignore_ascii_case(text))
            .map(|(kind, _)| kind)
            .ok_or("expected classic, oracle or fair")
    }
}
