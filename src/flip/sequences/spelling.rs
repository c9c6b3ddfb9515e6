//! The letters, words and numbers that stand for heads and tails.

use super::{BadSequence, LONGEST};

/// What a spreadsheet or a person puts between flips, besides space and dashes.
const SEPARATORS: &str = ",;\"|";
/// With fewer, a name such as Lynn would pass for mistyped flips.
const FEWEST_MISTYPED: usize = 6;

/// The forms of heads and of tails that may occur together.
pub struct Spelling {
    heads: Vec<Vec<char>>,
    tails: Vec<Vec<char>>,
    /// The last form of each, for messages.
    shown: [String; 2],
}

impl Spelling {
    pub fn new(heads: &[&str], tails: &[&str]) -> Self {
        let all_folded = |forms: &[&str]| forms.iter().map(|form| folded(form)).collect();
        let shown = [heads, tails].map(|forms| forms.last().copied().unwrap_or("").to_owned());
        Self { heads: all_folded(heads), tails: all_folded(tails), shown }
    }

    /// Whether the `letters` begin with heads or with tails, and how many of them that takes.
    fn first_flip(&self, letters: &[char]) -> Option<(bool, usize)> {
        let mut longest = None;
        for (is_heads, forms) in [(true, &self.heads), (false, &self.tails)] {
            for form in forms {
                let is_longer = longest.is_none_or(|(_, length)| form.len() > length);
                if is_longer && letters.starts_with(form) {
                    longest = Some((is_heads, form.len()));
                }
            }
        }
        longest
    }

    /// The flips, or the place of the first letter that is none.
    fn read(&self, letters: &[char]) -> Result<Vec<bool>, usize> {
        let mut sides = Vec::new();
        let mut place = 0;
        while place < letters.len() {
            if let Some((side, length)) = self.first_flip(&letters[place..]) {
                sides.push(side);
                place += length;
            } else if is_separator(letters, place) {
                place += 1;
            } else {
                return Err(place);
            }
        }
        Ok(sides)
    }
}

/// All that are understood. Where several fit, the first is meant.
pub struct Spellings(Vec<Spelling>);

impl Spellings {
    /// Those of the windows' languages go before the ones that are the same everywhere.
    pub fn new(mut of_languages: Vec<Spelling>) -> Self {
        of_languages.extend([
            Spelling::new(&["heads", "head", "H"], &["tails", "tail", "T"]),
            Spelling::new(&["yes", "Y"], &["no", "N"]),
            Spelling::new(&["true", "T"], &["false", "F"]),
            Spelling::new(&["+1", "1"], &["-1"]),
            Spelling::new(&["1"], &["0"]),
        ]);
        Self(of_languages)
    }

    /// One sequence, which keeps to one spelling.
    pub fn read(&self, text: &str) -> Result<Vec<bool>, BadSequence> {
        let mut letters = folded(text);
        // In 1-1-1 the dashes only part the flips.
        if text.trim().split('-').all(|part| part == "1") {
            letters.retain(|&letter| letter != '-');
        }
        move_minus_signs_to_front(&mut letters);
        let mut furthest = 0;
        let mut likeliest = None;
        for spelling in &self.0 {
            match spelling.read(&letters) {
                Ok(sides) if sides.len() > LONGEST => return Err(BadSequence::TooLong),
                Ok(sides) => return Ok(sides),
                Err(place) if place > furthest => {
                    furthest = place;
                    likeliest = Some(spelling);
                }
                Err(_) => {}
            }
        }
        let letter = text.chars().nth(furthest).unwrap_or_default().escape_debug().to_string();
        let is_of_other =
            self.0.iter().any(|other| other.first_flip(&letters[furthest..]).is_some());
        match likeliest {
            Some(Spelling { shown: [heads, tails], .. }) if is_of_other => {
                Err(BadSequence::Mixed { letter, heads: heads.clone(), tails: tails.clone() })
            }
            _ => Err(BadSequence::Letter { letter }),
        }
    }

    /// Whether a `text` that cannot be read is mostly flips, and so is no name or title.
    pub(super) fn is_mistyped(&self, text: &str) -> bool {
        let mut letters = folded(text);
        letters.retain(|letter| letter.is_alphanumeric());
        self.0.iter().any(|spelling| {
            let mut flips = 0;
            let mut strays = 0;
            let mut place = 0;
            while place < letters.len() {
                match spelling.first_flip(&letters[place..]) {
                    Some((_, length)) => {
                        flips += 1;
                        place += length;
                    }
                    None => {
                        strays += 1;
                        place += 1;
                    }
                }
            }
            flips >= FEWEST_MISTYPED && flips >= 3 * strays
        })
    }
}

/// One letter for each of the `text`, without the differences that do not matter.
fn folded(text: &str) -> Vec<char> {
    let fold = |letter: char| match letter.to_lowercase().next().unwrap_or(letter) {
        'ё' => 'е',
        '−' | '–' => '-',
        small => small,
    };
    text.chars().map(fold).collect()
}

/// Some spreadsheets write -1 as 1-.
fn move_minus_signs_to_front(letters: &mut [char]) {
    if letters.contains(&'0') {
        return;
    }
    for place in 1..letters.len() {
        let ends_word = letters.get(place + 1).is_none_or(|next| !next.is_alphanumeric());
        if letters[place - 1..=place] == ['1', '-'] && ends_word {
            letters.swap(place - 1, place);
        }
    }
}

fn is_separator(letters: &[char], place: usize) -> bool {
    let letter = letters[place];
    if letter != '-' {
        return letter.is_whitespace() || SEPARATORS.contains(letter);
    }
    let follows_digit = place > 0 && letters[place - 1].is_ascii_digit();
    let is_minus = !follows_digit && letters.get(place + 1).is_some_and(char::is_ascii_digit);
    !is_minus
}
