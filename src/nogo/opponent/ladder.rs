//! Ladders of any length, read on the whole board by sketching stones over it.

use super::clock::Clock;
use crate::nogo::rules::board::Chain;
use crate::nogo::rules::{Board, Spot, Stone};
use std::collections::{HashMap, HashSet};

/// A longer string is taken to be safe, so that no single look at one takes long.
const LONGEST_STRING: usize = 2_500;
/// Enough to cross the largest board, with a wrong turn at each step.
const MOST_ATARIS: usize = 5_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Stone(Stone),
    /// A stone that has been chased already: it has no liberty to add, so it is not walked again.
    Chased,
}

/// A step of a ladder that is still to be read.
struct Step {
    opening: Spot,
    atari: Spot,
    escape: Spot,
    /// How much of the trail leads up to it.
    trail_length: usize,
}

/// No string on its board may be in atari.
pub struct Reader<'a> {
    board: &'a Board,
    clock: Clock<'a>,
    marks: HashMap<Spot, Mark>,
    /// Each marked spot and the mark that it had before.
    trail: Vec<(Spot, Option<Mark>)>,
}

impl<'a> Reader<'a> {
    pub fn new(board: &'a Board, clock: Clock<'a>) -> Self {
        Self { board, clock, marks: HashMap::new(), trail: Vec::new() }
    }

    /// The atari that starts a winning ladder against the string on `prey`.
    pub fn ladder(&mut self, prey: Spot) -> Option<Spot> {
        let Some(Mark::Stone(stone)) = self.at(prey) else { return None };
        let start = self.trail.len();
        let opening = self.chase(prey, stone);
        self.rewind(start);
        opening
    }

    /// Whether `stone` on `spot` keeps itself and the strings on `wards` out of ladders.
    pub fn is_sound(&mut self, spot: Spot, stone: Stone, wards: &[Spot]) -> bool {
        self.mark(spot, Mark::Stone(stone));
        let is_sound = self.weak_string(spot, 1).is_none()
            && wards.iter().chain([&spot]).all(|&ward| self.ladder(ward).is_none());
        self.rewind(0);
        is_sound
    }

    /// Whether `stone` on `spot` would have two liberties or more.
    pub fn is_safe(&mut self, spot: Spot, stone: Stone) -> bool {
        self.mark(spot, Mark::Stone(stone));
        let is_safe = self.weak_string(spot, 1).is_none();
        self.rewind(0);
        is_safe
    }

    fn chase(&mut self, prey: Spot, stone: Stone) -> Option<Spot> {
        let mut steps = Vec::new();
        let string = self.weak_string(prey, 2)?;
        self.plan(&string, stone, None, &mut steps);
        for _ in 0..MOST_ATARIS {
            let step = steps.pop()?;
            if self.clock.is_up() {
                return None;
            }
            self.rewind(step.trail_length);
            self.mark(step.atari, Mark::Stone(stone.other()));
            if self.weak_string(step.atari, 1).is_some() {
                continue;
            }
            self.mark(step.escape, Mark::Stone(stone));
            match self.weak_string(step.escape, 2) {
                Some(string) if string.liberties.len() < 2 => return Some(step.opening),
                Some(string) => self.plan(&string, stone, Some(step.opening), &mut steps),
                None => {}
            }
        }
        None
    }

    /// Adds the ataris on `string`, whose first stone is its newest, that the hunter can afford.
    fn plan(&mut self, string: &Chain, stone: Stone, opening: Option<Spot>, steps: &mut Vec<Step>) {
        let &[one, other] = &string.liberties[..] else { return };
        let rescues: Vec<Spot> = (self.board.neighbours(string.stones[0]))
            .filter(|&spot| self.at(spot) == Some(Mark::Stone(stone.other())))
            .filter_map(|hunter| self.weak_string(hunter, 1))
            .flat_map(|hunter| hunter.liberties)
            .collect();
        for &member in &string.stones {
            self.mark(member, Mark::Chased);
        }
        for (atari, escape) in [(one, other), (other, one)] {
            if rescues.iter().all(|&rescue| rescue == atari) {
                let opening = opening.unwrap_or(atari);
                let trail_length = self.trail.len();
                steps.push(Step { opening, atari, escape, trail_length });
            }
        }
    }

    /// The string on `spot`, if it has at most `limit` liberties.
    fn weak_string(&self, spot: Spot, limit: usize) -> Option<Chain> {
        let own = self.at(spot);
        let mut string = Chain { stones: vec![spot], liberties: Vec::new() };
        let mut joined = HashSet::new();
        let mut next = 0;
        while let Some(&member) = string.stones.get(next) {
            next += 1;
            for neighbour in self.board.neighbours(member).filter(|&neighbour| neighbour != spot) {
                let mark = self.at(neighbour);
                if mark.is_none() && !string.liberties.contains(&neighbour) {
                    string.liberties.push(neighbour);
                } else if mark == own && joined.insert(neighbour) {
                    string.stones.push(neighbour);
                }
            }
            if string.liberties.len() > limit || next > LONGEST_STRING {
                return None;
            }
        }
        Some(string)
    }

    fn at(&self, spot: Spot) -> Option<Mark> {
        self.marks.get(&spot).copied().or_else(|| self.board.at(spot).map(Mark::Stone))
    }

    fn mark(&mut self, spot: Spot, mark: Mark) {
        self.trail.push((spot, self.marks.insert(spot, mark)));
    }

    fn rewind(&mut self, trail_length: usize) {
        for (spot, earlier) in self.trail.drain(trail_length..).rev() {
            match earlier {
                Some(mark) => self.marks.insert(spot, mark),
                None => self.marks.remove(&spot),
            };
        }
    }
}
