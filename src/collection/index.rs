//! Finds the games of a collection whose main line reaches a position.

mod cache;

pub use cache::IndexCache;
pub(super) use cache::{Cached, Stamp};

use super::file::Collection;
use super::format::Format;
use crate::files::InputError;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

/// One game's visit to one position: the position's key, and then the game above the index of its
/// next move's text. They are plain numbers, so that the cache can read millions of them at once.
type Occurrence = [u64; 2];

const MOVE_BITS: u32 = 32;

/// The place in a tally of the games that have no result.
const UNFINISHED: usize = 3;

pub struct PositionIndex {
    /// Sorted. Only the first time that a game reaches a position counts.
    occurrences: Vec<Occurrence>,
    moves: Vec<String>,
    results: Vec<Option<usize>>,
    /// The games that could not be played through.
    pub left_out: Vec<usize>,
}

#[derive(Default)]
pub struct Sightings {
    /// Indices in the collection.
    pub games: Vec<usize>,
    /// The most played first, each with its games won by Black, won by White, drawn and unfinished.
    pub moves: Vec<(String, [usize; 4])>,
    /// For each of those moves, a game that has it.
    pub examples: Vec<usize>,
}

impl PositionIndex {
    /// Gives up once `stop` is set.
    pub fn of<F: Format>(games: &Collection<F>, stop: &AtomicBool) -> Self {
        Self::of_part(games, 0..games.len(), None, stop)
    }

    /// For one search, it need hold `only` that key.
    pub fn of_part<F: Format>(
        games: &Collection<F>,
        part: Range<usize>,
        only: Option<u64>,
        stop: &AtomicBool,
    ) -> Self {
        let mut numbers = HashMap::<String, u32>::new();
        let mut own = Vec::new();
        let mut index = Self {
            occurrences: Vec::new(),
            moves: Vec::new(),
            results: vec![None; part.start],
            left_out: Vec::new(),
        };
        for game in part {
            if stop.load(Ordering::Relaxed) {
                break;
            }
            let mut note = |key: u64, next: &str| {
                if only.is_some_and(|wanted| wanted != key) {
                    return;
                }
                let next_move = numbers.get(next).copied().unwrap_or_else(|| {
                    let number = index.moves.len() as u32;
                    index.moves.push(next.to_owned());
                    numbers.insert(next.to_owned(), number);
                    number
                });
                own.push([key, (game as u64) << MOVE_BITS | u64::from(next_move)]);
            };
            match games.entry(game).and_then(|entry| F::positions(entry, &mut note)) {
                Ok(result) => index.results.push(result),
                Err(_) => {
                    index.results.push(None);
                    index.left_out.push(game);
                    own.clear();
                }
            }
            own.sort_by_key(|&[key, _]| key);
            own.dedup_by_key(|&mut [key, _]| key);
            index.occurrences.append(&mut own);
        }
        index.occurrences.sort_unstable();
        index
    }

    /// What is wrong with each of the `games` that it has left out.
    pub fn faults<F: Format>(&self, games: &Collection<F>) -> impl Iterator<Item = InputError> {
        let play = |game: usize| F::positions(games.entry(game)?, &mut |_, _| {});
        self.left_out.iter().filter_map(move |&game| play(game).err())
    }

    /// The games that have a position with this whole key.
    pub fn find(&self, key: u64) -> Sightings {
        self.find_confirmed(key, |_| true)
    }

    /// A key is only a hash, so each game that has it is asked whether it `reaches` the position.
    pub fn find_confirmed(&self, key: u64, mut reaches: impl FnMut(usize) -> bool) -> Sightings {
        let first = self.occurrences.partition_point(|&[other, _]| other < key);
        let hits = self.occurrences[first..].iter().take_while(|&&[other, _]| other == key);
        let mut found = Sightings::default();
        // For each move, its tally and its first game.
        let mut tallies = BTreeMap::<u32, ([usize; 4], usize)>::new();
        for &[_, visit] in hits {
            let game = (visit >> MOVE_BITS) as usize;
            let next_move = visit as u32;
            if !reaches(game) {
                continue;
            }
            found.games.push(game);
            let (tally, _) = tallies.entry(next_move).or_insert(([0; 4], game));
            tally[self.results[game].unwrap_or(UNFINISHED)] += 1;
        }
        let mut tallies = Vec::from_iter(tallies);
        tallies.sort_by_key(|(_, (tally, _))| Reverse(tally.iter().sum::<usize>()));
        for (number, (tally, example)) in tallies {
            let text = &self.moves[number as usize];
            if !text.is_empty() {
                found.moves.push((text.clone(), tally));
                found.examples.push(example);
            }
        }
        found
    }
}

#[cfg(test)]
mod tests;
