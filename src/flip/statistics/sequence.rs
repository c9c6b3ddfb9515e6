//! Reads a sequence of flips as people type it.

pub const LONGEST: usize = 100_000;
/// Each pair is heads and tails.
const SPELLINGS: [[char; 2]; 3] = [['H', 'T'], ['Y', 'N'], ['1', '0']];
/// What a spreadsheet or a person puts between flips, besides space.
const SEPARATORS: &str = ",;\"-";

errors! {
    pub enum BadSequence {
        "judge-bad-letter" => Letter { letter: String },
        "judge-mixed" => Mixed { letter: String, heads: char, tails: char },
        "judge-too-long"(limit = LONGEST) => TooLong,
    }
}

/// The first letter settles the spelling. The letters of the window's language count too.
pub fn read(text: &str) -> Result<Vec<bool>, BadSequence> {
    let own = [true, false]
        .map(|is_heads| tr!("flip-letter", is_heads).chars().next().unwrap_or_default());
    let spelling_of =
        |letter: char| [own].into_iter().chain(SPELLINGS).find(|pair| pair.contains(&letter));
    let letters =
        text.chars().filter(|&letter| !letter.is_whitespace() && !SEPARATORS.contains(letter));
    let mut sides = Vec::new();
    let mut spelling = None;
    for typed in letters {
        let letter = typed.to_uppercase().next().unwrap_or(typed);
        let shown = || typed.escape_debug().to_string();
        if spelling.is_none() {
            spelling = spelling_of(letter);
        }
        let Some([heads, tails]) = spelling else {
            return Err(BadSequence::Letter { letter: shown() });
        };
        if letter != heads && letter != tails {
            return Err(match spelling_of(letter) {
                Some(_) => BadSequence::Mixed { letter: shown(), heads, tails },
                None => BadSequence::Letter { letter: shown() },
            });
        }
        if sides.len() == LONGEST {
            return Err(BadSequence::TooLong);
        }
        sides.push(letter == heads);
    }
    Ok(sides)
}
