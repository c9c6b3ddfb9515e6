//! A class's pupils against the sets that they have played, and the pairs that they find hardest.

use super::results::{missed, remembered};
use crate::library::{GameResult, Kind, Library, Person, PersonId, Reading, by_class};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// So many of a pupil's latest games with a set count, so that the table shows how things are now.
pub const RECENT_GAMES: usize = 5;

pub struct ClassTable {
    /// Nothing for the table of everybody.
    pub class: Option<String>,
    /// The titles of the results, the latest played first.
    pub sets: Vec<String>,
    pub pupils: Vec<PupilRow>,
    pub hardest: Vec<HardPair>,
}

pub struct PupilRow {
    pub name: String,
    /// By set, the share of chances that were taken.
    pub percents: Vec<Option<usize>>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct HardPair {
    pub set: String,
    pub pair: String,
    /// How many have missed it.
    pub pupils: usize,
    pub misses: usize,
}

/// The games that count, by pupil and then by set.
type RecentGames<'a> = HashMap<PersonId, BTreeMap<&'a str, Vec<&'a GameResult>>>;

/// The table of everybody, and then one for each class.
pub fn read(library: &Library) -> Reading<Vec<ClassTable>> {
    library.read(|database| Ok(tables(&database.people()?.all, &database.results(Kind::Pexeso)?)))
}

/// The oldest of the `results` comes first.
fn tables(people: &[Person], results: &[GameResult]) -> Vec<ClassTable> {
    let mut recent = RecentGames::new();
    for game in results.iter().rev().filter(|game| game.chances > 0) {
        let Some(pupil) = game.who.id else { continue };
        let games = recent.entry(pupil).or_default().entry(&game.title).or_default();
        if games.len() < RECENT_GAMES {
            games.push(game);
        }
    }
    let mut tables = Vec::new();
    for (class, pupils) in by_class(people) {
        tables.push(ClassTable::new(class, &pupils, &recent));
    }
    tables
}

impl ClassTable {
    fn new(class: Option<String>, pupils: &[&Person], recent: &RecentGames<'_>) -> Self {
        let mut games: Vec<&GameResult> = Vec::new();
        for own in pupils.iter().filter_map(|pupil| recent.get(&pupil.id)) {
            games.extend(own.values().flatten());
        }
        games.sort_by_key(|&game| Reverse((&game.date, game.id)));
        let mut sets: Vec<String> = Vec::new();
        for game in &games {
            if !sets.contains(&game.title) {
                sets.push(game.title.clone());
            }
        }
        let mut rows = Vec::new();
        for pupil in pupils {
            let percent_of =
                |set: &String| Some(percent(recent.get(&pupil.id)?.get(set.as_str())?));
            let percents = sets.iter().map(percent_of).collect();
            rows.push(PupilRow { name: pupil.name.clone(), percents });
        }
        Self { class, sets, pupils: rows, hardest: hardest(&games) }
    }

    /// By set, the mean of the pupils who have played it.
    pub fn means(&self) -> Vec<Option<usize>> {
        let mean = |set: usize| {
            let percents = Vec::from_iter(self.pupils.iter().filter_map(|row| row.percents[set]));
            (percents.iter().sum::<usize>() + percents.len() / 2).checked_div(percents.len())
        };
        (0..self.sets.len()).map(mean).collect()
    }
}

/// The `games` must have had a chance.
fn percent(games: &[&GameResult]) -> usize {
    let chances: usize = games.iter().map(|game| game.chances).sum();
    let taken: usize = games.iter().map(|game| remembered(game)).sum();
    (100 * taken + chances / 2) / chances
}

/// First the pairs that most pupils have missed, so that one pupil's bad day does not lead.
fn hardest(games: &[&GameResult]) -> Vec<HardPair> {
    let mut missers = BTreeMap::<(&str, &str), Vec<Option<PersonId>>>::new();
    for game in games {
        for pair in missed(game) {
            missers.entry((&game.title, pair)).or_default().push(game.who.id);
        }
    }
    let mut pairs = Vec::new();
    for ((set, pair), missers) in missers {
        let pupils = BTreeSet::from_iter(&missers).len();
        let misses = missers.len();
        pairs.push(HardPair { set: set.to_owned(), pair: pair.to_owned(), pupils, misses });
    }
    pairs.sort_by_key(|pair| Reverse((pair.pupils, pair.misses)));
    pairs
}
