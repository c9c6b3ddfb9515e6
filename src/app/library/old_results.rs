//! The results, records, progress and guesses of earlier releases.

use super::upgrade::OldText;
use crate::files::InputError;
use crate::flip::rules::letters;
use crate::flip::sequences::Spellings;
use crate::library::{Attempt, Change, GameResult, Kind, PairTry, People, Who, name_key};
use crate::pexeso::session::players::Players;

errors! {
    pub enum BadResult {
        "results-bad-line" => Line { number: usize },
    }
}

/// Each line of `text` is one result.
fn results_in(
    old: &OldText,
    text: &str,
    read: fn(&str) -> Option<GameResult>,
    changes: &mut Vec<Change>,
) {
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        match read(line) {
            Some(result) => {
                let id = old.id(changes.len());
                changes.push(Change::AddResult(GameResult { id, ..result }));
            }
            None => old.warn(InputError::new(BadResult::Line { number })),
        }
    }
}

fn flip_result(line: &str) -> Option<GameResult> {
    let [name, date, coin, guesses, coins] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let spellings = Spellings::new(Vec::new());
    let guesses = spellings.read(guesses).ok()?;
    let coins = spellings.read(coins).ok()?;
    if guesses.len() != coins.len() {
        return None;
    }
    Some(GameResult {
        date: date.to_owned(),
        size: guesses.len(),
        moves: guesses.len(),
        score: guesses.iter().zip(&coins).filter(|(guess, coin)| guess == coin).count(),
        guesses: letters(guesses),
        coins: letters(coins),
        is_ranked: true,
        ..GameResult::new(Kind::Flip, Who::named(name), &coin.to_lowercase())
    })
}

pub fn flip_class(old: &OldText, _: &People) -> Vec<Change> {
    let mut changes = Vec::new();
    results_in(old, old.fields().text("games").unwrap_or_default(), flip_result, &mut changes);
    changes
}

fn pexeso_result(line: &str) -> Option<GameResult> {
    let cells: Vec<&str> = line.split('\t').collect();
    let (&[name, date, set, cards, moves, pairs, chances], missed) = cells.split_first_chunk()?;
    let who = match name.parse::<Players>() {
        Ok(players) if players.len() == 1 => players[0].who()?,
        _ => Who::named(name),
    };
    let miss = |&pair: &&str| PairTry { pair: pair.to_owned(), is_right: false };
    let number = |cell: &str| cell.trim().parse::<u32>().ok().map(|number| number as usize);
    Some(GameResult {
        date: date.to_owned(),
        size: number(cards)?,
        moves: number(moves)?,
        score: number(pairs)?,
        chances: number(chances)?,
        tries: missed.iter().map(miss).collect(),
        ..GameResult::new(Kind::Pexeso, who, set)
    })
}

pub fn pexeso_results(old: &OldText, _: &People) -> Vec<Change> {
    let fields = old.fields();
    let mut changes = Vec::new();
    for key in fields.keys() {
        results_in(old, fields.text(key).unwrap_or_default(), pexeso_result, &mut changes);
    }
    changes
}

pub fn pexeso_records(old: &OldText, _: &People) -> Vec<Change> {
    let fields = old.fields();
    let mut changes = Vec::new();
    for key in fields.keys() {
        let cards = key.strip_prefix("best-of-").and_then(|rest| rest.strip_suffix("-cards"));
        let Some(cards) = cards.and_then(|cards| cards.parse::<u16>().ok()) else { continue };
        match fields.number(key, 1..=u32::MAX as usize) {
            Ok(moves) => changes.push(Change::AddOldBest { cards: cards.into(), moves }),
            Err(error) => old.warn(error),
        }
    }
    changes
}

/// A key has a name in lower case, which will do if nothing has it better.
fn person_of_key(key: &str, people: &People) -> Who {
    if let Some(person) = people.with_name(key) {
        return person.into();
    }
    let capitalised = |word: &str| {
        let (initial, rest) = word.split_at(word.ceil_char_boundary(1));
        initial.to_uppercase() + rest
    };
    let who = Who::named(&key.split('_').map(capitalised).collect::<Vec<_>>().join(" "));
    // Some letters have no capital that leads back to them.
    if name_key(&who.name) == name_key(key) { who } else { Who::named(key) }
}

pub fn go_progress(old: &OldText, people: &People) -> Vec<Change> {
    let fields = old.fields();
    let last_learner = Who::named(fields.text("name").unwrap_or_default());
    let is_last = |name: &str| name_key(name) == name_key(&last_learner.name);
    let mut lists: Vec<(&str, &str)> = Vec::new();
    for key in fields.keys() {
        lists.extend(key.strip_prefix("solved-by-").zip(fields.text(key)));
    }
    // The lessons open for whoever has the latest attempt.
    lists.sort_by_key(|(name, _)| is_last(name));
    let mut changes = Vec::new();
    for (name, solved) in lists {
        let who = if is_last(name) { last_learner.clone() } else { person_of_key(name, people) };
        for exercise in solved.split_whitespace() {
            changes.push(Change::AddAttempt(Attempt {
                id: old.id(changes.len()),
                kind: Kind::Go,
                who: who.clone(),
                rules: String::new(),
                exercise: exercise.to_owned(),
                rating: None,
                is_right: true,
            }));
        }
    }
    changes
}

pub fn oracles_memory(old: &OldText, people: &People) -> Vec<Change> {
    let fields = old.fields();
    let mut changes = Vec::new();
    for key in fields.keys() {
        let Some(name) = key.strip_prefix("guesses-of-") else { continue };
        let text = fields.text(key).unwrap_or_default().to_uppercase();
        changes.push(Change::AddGuesses {
            id: old.id(changes.len()),
            who: person_of_key(name, people),
            letters: text.matches(['Y', 'N']).collect(),
        });
    }
    changes
}
