//! The latest guesses of each person who has played the oracle by name.

use crate::flip::rules::letters;
use crate::keep::{Document, Fields, Home, name_key};

/// Older ones have faded from the oracle's tallies.
const KEPT_GUESSES: usize = 2000;
const KEY_PREFIX: &str = "guesses-of-";

#[derive(Clone, Default)]
pub struct Memory(Document);

impl Memory {
    pub fn of(home: &Home) -> Self {
        Self(home.state("xflip.memory"))
    }
    /// The oldest first. The file is not looked at for an empty name.
    pub fn guesses(&self, name: &str) -> Vec<bool> {
        let file = Some(&self.0).filter(|_| !name.is_empty());
        file.and_then(|file| file.read(|fields| Ok(guesses(&fields, name)))).unwrap_or_default()
    }

    pub fn add(&self, name: &str, game: impl Iterator<Item = bool>) {
        self.0.update(|fields| {
            let all: Vec<bool> = guesses(&fields, name).into_iter().chain(game).collect();
            let latest = &all[all.len().saturating_sub(KEPT_GUESSES)..];
            fields.with(&name_key(KEY_PREFIX, name), letters(latest.iter().copied()))
        });
    }

    pub fn forget(&self, name: &str) {
        self.0.update(|fields| fields.only(|key| key != name_key(KEY_PREFIX, name)));
    }
}

fn guesses(fields: &Fields, name: &str) -> Vec<bool> {
    let text = fields.text(&name_key(KEY_PREFIX, name)).unwrap_or_default().to_uppercase();
    text.matches(['Y', 'N']).map(|letter| letter == "Y").collect()
}
