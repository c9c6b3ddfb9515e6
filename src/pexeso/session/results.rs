//! What each person has done in their games, by name, and the pairs that they tend to miss.

use super::contest::Contest;
use crate::files::{Fault, printable, spreadsheet};
use crate::keep::{Document, Fields, name_key};
use crate::pexeso::sets::PictureSet;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const KEY_PREFIX: &str = "player-";
/// So many of a person's latest games with a set tell what they miss.
const RECENT_GAMES: usize = 10;
const COLUMNS: [&str; 9] =
    ["name", "date", "set", "cards", "moves", "pairs", "chances", "remembered", "missed"];

errors! {
    pub enum BadResult {
        "results-bad-line" => Line { number: usize },
    }
}

/// One person's part in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub name: String,
    pub date: String,
    pub set: String,
    pub cards: usize,
    pub moves: usize,
    pub pairs: usize,
    /// The moves whose first card's mate had been shown.
    pub chances: usize,
    /// The pair of each chance that was missed.
    pub missed: Vec<String>,
}

impl Outcome {
    pub fn remembered(&self) -> usize {
        self.chances.saturating_sub(self.missed.len())
    }

    fn cells(&self) -> Vec<String> {
        let numbers =
            [self.cards, self.moves, self.pairs, self.chances].map(|number| number.to_string());
        [self.name.clone(), self.date.clone(), self.set.clone()]
            .into_iter()
            .chain(numbers)
            .collect()
    }

    fn read(line: &str) -> Option<Self> {
        let cells: Vec<String> = line.split('\t').map(str::to_owned).collect();
        let ([name, date, set, numbers @ ..], missed) = cells.split_first_chunk::<7>()?;
        let [cards, moves, pairs, chances] = numbers.each_ref().map(|number| number.parse().ok());
        let [name, date, set] = [name, date, set].map(String::clone);
        Some(Self {
            name,
            date,
            set,
            cards: cards?,
            moves: moves?,
            pairs: pairs?,
            chances: chances?,
            missed: missed.to_vec(),
        })
    }
}

/// The file is read when it is needed, since another window may add to it.
#[derive(Default)]
pub struct Results(pub Document);

impl Results {
    /// Each person's games, the oldest first. Names that differ only in their capitals are one.
    pub fn people(&self) -> Vec<Vec<Outcome>> {
        let person = |fields: &Fields, key: &str| -> Result<Vec<Outcome>, Fault> {
            fields.read(key, |text| {
                text.split('\n')
                    .zip(1..)
                    .map(|(line, number)| Outcome::read(line).ok_or(BadResult::Line { number }))
                    .collect()
            })
        };
        let all = |fields: Fields| {
            fields
                .keys()
                .filter(|key| key.starts_with(KEY_PREFIX))
                .map(|key| person(&fields, key))
                .collect()
        };
        self.0.read(all).unwrap_or_default()
    }

    /// The `contest` is over.
    pub fn note(&self, contest: &Contest, set: &PictureSet) {
        let date = jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M").to_string();
        let add = |fields: Fields, player: usize| {
            let (name, score) = (contest.name(player), contest.game().scores()[player]);
            let chances = contest.chances().iter().filter(|played| played.player == player);
            let outcome = Outcome {
                name: printable(name),
                date: date.clone(),
                set: printable(set.name()),
                cards: contest.game().spread().grid.cards(),
                moves: score.moves,
                pairs: score.pairs,
                chances: chances.clone().count(),
                missed: chances
                    .filter(|played| !played.is_hit())
                    .map(|played| set.pair_title(set.pair_of(played.first.face)))
                    .collect(),
            };
            let earlier =
                fields.text(&key(name)).map(|text| format!("{text}\n")).unwrap_or_default();
            fields
                .with(&key(name), earlier + &[outcome.cells(), outcome.missed].concat().join("\t"))
        };
        let players = &contest.settings().players;
        let people: Vec<usize> =
            (0..players.len()).filter(|&player| players[player].computer().is_none()).collect();
        if !people.is_empty() {
            self.0.update(|fields| people.into_iter().fold(fields, add));
        }
    }

    pub fn forget(&self, name: &str) {
        self.0.update(|fields| fields.only(|other| other != key(name)));
    }

    /// The pairs of the `set` that any of these people have lately missed, each with how often.
    pub fn troubles<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
        set: &PictureSet,
    ) -> Vec<(usize, usize)> {
        let (keys, mut people) = (names.map(key).collect::<Vec<_>>(), self.people());
        people.retain(|games| keys.contains(&key(&games[0].name)));
        let mut counts = BTreeMap::<&str, usize>::new();
        for games in &people {
            let recent = games
                .iter()
                .rev()
                .filter(|game| game.set == printable(set.name()))
                .take(RECENT_GAMES);
            recent
                .flat_map(|game| &game.missed)
                .for_each(|pair| *counts.entry(pair).or_default() += 1);
        }
        (0..set.pairs())
            .filter_map(|pair| Some((pair, *counts.get(set.pair_title(pair).as_str())?)))
            .collect()
    }
}

fn key(name: &str) -> String {
    name_key(KEY_PREFIX, name)
}

/// The most often missed first.
pub fn most_missed(games: &[Outcome]) -> Vec<(&str, usize)> {
    let mut counts = BTreeMap::<&str, usize>::new();
    games
        .iter()
        .flat_map(|game| &game.missed)
        .for_each(|pair| *counts.entry(pair).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

pub fn table(people: &[Vec<Outcome>]) -> Vec<u8> {
    let row = |game: &Outcome| {
        [game.cells(), vec![game.remembered().to_string(), game.missed.join("; ")]].concat()
    };
    spreadsheet::write(
        [COLUMNS.map(String::from).to_vec()].into_iter().chain(people.iter().flatten().map(row)),
    )
}
