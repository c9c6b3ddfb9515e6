//! Finds the games of a collection whose main line reaches a position.

use super::file::Collection;
use super::format::Format;
use crate::files::Fault;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

/// 48 bits of a position's key, a game, and the number of its next move's text.
type Occurrence = ((u32, u16), u32, u16);

pub struct PositionIndex {
    /// Sorted. Only the first time that a game reaches a position counts.
    occurrences: Vec<Occurrence>,
    moves: Vec<String>,
    results: Vec<Option<usize>>,
    /// Of the games that could not be played through, and are left out.
    pub faults: Vec<Fault>,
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
        let (mut numbers, mut own) = (HashMap::<String, u16>::new(), Vec::new());
        let mut index = Self {
            occurrences: Vec::new(),
            moves: Vec::new(),
            results: vec![None; part.start],
            faults: Vec::new(),
        };
        for game in part.take_while(|_| !stop.load(Ordering::Relaxed)) {
            let mut note = |key: u64, next: &str| {
                if only.is_some_and(|wanted| wanted != key) {
                    return;
                }
                let number = numbers.get(next).copied().unwrap_or_else(|| {
                    index.moves.push(next.to_owned());
                    *numbers.entry(next.to_owned()).or_insert((index.moves.len() - 1) as u16)
                });
                own.push((short(key), game as u32, number));
            };
            let result = games.entry(game).and_then(|entry| F::positions(entry, &mut note));
            index.results.push(result.map_err(|fault| index.faults.push(fault)).ok().flatten());
            own.sort_by_key(|&(key, ..): &Occurrence| key);
            own.dedup_by_key(|&mut (key, ..)| key);
            index.occurrences.append(&mut own);
        }
        index.occurrences.sort_unstable();
        index
    }

    pub fn find(&self, key: u64) -> Sightings {
        let first = self.occurrences.partition_point(|&(other, ..)| other < short(key));
        let (mut games, mut tallies) = (Vec::new(), BTreeMap::<u16, ([usize; 4], usize)>::new());
        for &(_, game, next) in
            self.occurrences[first..].iter().take_while(|(other, ..)| *other == short(key))
        {
            games.push(game as usize);
            tallies.entry(next).or_insert(([0; 4], game as usize)).0
                [self.results[game as usize].unwrap_or(3)] += 1;
        }
        let named = tallies.into_iter().map(|(next, (tally, example))| {
            ((self.moves[usize::from(next)].clone(), tally), example)
        });
        let mut named: Vec<_> = named.filter(|((next, _), _)| !next.is_empty()).collect();
        named.sort_by_key(|((_, tally), _)| Reverse(tally.iter().sum::<usize>()));
        let (moves, examples) = named.into_iter().unzip();
        Sightings { games, moves, examples }
    }
}

fn short(key: u64) -> (u32, u16) {
    ((key >> 32) as u32, key as u16)
}
