//! Heads and tails as each language writes them.

use crate::flip::sequences::{Spelling, Spellings};
use crate::messages::Language;

/// The letter that the window shows for a side.
pub fn letter(is_heads: bool) -> char {
    tr!("flip-letter", is_heads).chars().next().unwrap_or_default()
}

/// The letters and words of every language, with those of the present one first.
pub fn spellings() -> Spellings {
    let mut languages: Vec<Language> = Language::all().collect();
    languages.sort_by_key(|&language| language != Language::present());
    Spellings::new(languages.into_iter().map(|language| language.speaking(spelling)).collect())
}

fn spelling() -> Spelling {
    let heads = letter(true).to_string();
    let tails = letter(false).to_string();
    Spelling::new(&[&tr!("flip-heads"), &heads], &[&tr!("flip-tails"), &tails])
}
