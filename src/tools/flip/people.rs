//! Reads people's guesses: a line of Y and N for each person.

use crate::files::{self, InputError};

pub const GAME_LENGTH: usize = 50;

/// A person's games, each its guesses.
pub type Person = Vec<Vec<bool>>;

#[derive(Debug, thiserror::Error)]
enum BadGuesses {
    #[error("{0:?} is neither Y nor N")]
    Letter(char),
    #[error("expected two or more lines of at least {GAME_LENGTH} letters Y and N")]
    TooFew,
}

/// Cuts each line into whole games, and drops what is left over.
pub fn read(text: &str) -> Result<Vec<Person>, InputError> {
    let person = |(line, number): (&str, usize)| -> Result<Person, InputError> {
        let guess = |letter: char| match letter.to_ascii_uppercase() {
            'Y' => Ok(true),
            'N' => Ok(false),
            _ => Err(InputError::on_line(number, BadGuesses::Letter(letter))),
        };
        let guesses: Vec<bool> = line
            .chars()
            .filter(|letter| !letter.is_whitespace())
            .map(guess)
            .collect::<Result<_, _>>()?;
        Ok(guesses.chunks_exact(GAME_LENGTH).map(Vec::from).collect())
    };
    let mut people: Vec<Person> =
        files::lines(text).zip(1..).map(person).collect::<Result<_, _>>()?;
    people.retain(|games| !games.is_empty());
    if people.len() < 2 { Err(InputError::new(BadGuesses::TooFew)) } else { Ok(people) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_become_whole_games() {
        let people = read(&format!("{}\r\n\r\n{}", "y n ".repeat(60), "N".repeat(50))).unwrap();
        assert_eq!(
            (people[0].len(), &people[0][1][..2], &people[1][..]),
            (2, &[true, false][..], &[vec![false; 50]][..])
        );
        assert_eq!(read("YN\nYes").unwrap_err().to_string(), "line 2: 'e' is neither Y nor N");
    }
}
