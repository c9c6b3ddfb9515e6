//! The games that have been finished by name since the class began.

use super::rules::{CoinKind, Flip, Game, MAX_FLIPS, letters};
use super::statistics::{luck, sequence};
use crate::files::{Fault, printable, spreadsheet};
use crate::keep::{Document, Fields};

const KEY: &str = "games";
const COLUMNS: [&str; 9] =
    ["name", "date", "coin", "flips", "score", "switches", "longest run", "guesses", "coins"];
/// So that its file stays well within what can be read.
const MOST_FLIPS: usize = 200 * MAX_FLIPS as usize;

errors! {
    pub enum BadClass {
        "results-bad-line" => Line { number: usize },
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub name: String,
    date: String,
    coin: CoinKind,
    pub flips: Vec<Flip>,
}

impl Played {
    pub fn guesses(&self) -> Vec<bool> {
        self.flips.iter().map(|flip| flip.guess).collect()
    }

    pub fn score(&self) -> usize {
        self.flips.iter().filter(|flip| flip.is_hit()).count()
    }

    fn cells(&self) -> [String; 5] {
        let coins = letters(self.flips.iter().map(|flip| flip.coin));
        [
            self.name.clone(),
            self.date.clone(),
            self.coin.to_string(),
            letters(self.guesses()),
            coins,
        ]
    }

    fn read(line: &str) -> Option<Self> {
        let [name, date, coin, guesses, coins] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (guesses, coins) = (sequence::read(guesses).ok()?, sequence::read(coins).ok()?);
        (guesses.len() == coins.len()).then_some(())?;
        let flips =
            guesses.into_iter().zip(coins).map(|(guess, coin)| Flip { guess, coin }).collect();
        Some(Self { name: name.to_owned(), date: date.to_owned(), coin: coin.parse().ok()?, flips })
    }
}

#[derive(Default)]
pub struct Class {
    file: Document,
    /// The oldest first. It also holds this run's games when the file cannot.
    games: Vec<Played>,
}

impl Class {
    pub fn new(file: Document) -> Self {
        Self { games: file.read(|fields| read(&fields)).unwrap_or_default(), file }
    }

    pub fn games(&self) -> &[Played] {
        &self.games
    }

    pub fn is_full(&self) -> bool {
        self.games.iter().map(|played| played.flips.len().max(100)).sum::<usize>() >= MOST_FLIPS
    }

    pub fn add(&mut self, name: &str, game: &Game) {
        let date = jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M").to_string();
        let played = Played {
            name: printable(name),
            date,
            coin: game.rules().coin,
            flips: game.flips().to_vec(),
        };
        // Another window may have added to the file meanwhile.
        self.file.update(|fields| {
            let lines = fields.text(KEY).unwrap_or_default().lines().map(str::to_owned);
            let lines: Vec<String> = lines.chain([played.cells().join("\t")]).collect();
            fields.with(KEY, lines.join("\n"))
        });
        self.games.push(played);
    }

    pub fn clear(&mut self) {
        self.file.update(|fields| fields.with(KEY, ""));
        self.games.clear();
    }

    /// A spreadsheet with a row for each game.
    pub fn table(&self) -> Vec<u8> {
        let row = |played: &Played| {
            let ([name, date, coin, guesses, coins], sides) = (played.cells(), played.guesses());
            let numbers = [
                sides.len(),
                played.score(),
                luck::switches(&sides),
                luck::run_lengths(&sides).max().unwrap_or(0),
            ];
            [name, date, coin]
                .into_iter()
                .chain(numbers.map(|number| number.to_string()))
                .chain([guesses, coins])
                .collect()
        };
        spreadsheet::write(
            [COLUMNS.map(String::from).to_vec()].into_iter().chain(self.games.iter().map(row)),
        )
    }
}

fn read(fields: &Fields) -> Result<Vec<Played>, Fault> {
    fields.read(KEY, |text| {
        text.lines()
            .zip(1..)
            .map(|(line, number)| Played::read(line).ok_or(BadClass::Line { number }))
            .collect()
    })
}
