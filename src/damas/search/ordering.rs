//! Which move to try first: the hash table's, and then by the network's rating and the history of
//! refutations.

use super::MAX_PLY;
use crate::damas::network::{Evaluator, Rating};
use crate::damas::rules::Position;
use crate::damas::rules::movegen::Move;
use std::ops::Range;

/// By side, kind of piece, origin and direction.
const STEPS: usize = 2 * 2 * ORIGINS as usize * 4;
const ORIGINS: u32 = 54;
const CEILING: i32 = 1 << 14;
const KILLER_BONUS: i32 = 4000;
/// What a point of rating is worth in points of history.
const RATING_WEIGHT: i32 = 20;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub played: Move,
    /// Its place in the order of generation.
    pub index: u8,
    /// Its place in the history tables.
    step: u16,
    is_put_off: bool,
    promise: i32,
    /// How far it is rated below the best step, once the steps are rated.
    pub doubt: Rating,
}

pub struct Ordering {
    /// The moves of every position on the line.
    candidates: Vec<Candidate>,
    /// How often each step refuted a position.
    history: [i16; STEPS],
    /// The same, by the move that it answered.
    answers: Vec<[i16; STEPS]>,
    /// The step that last refuted a position, by ply.
    killers: [u16; MAX_PLY + 1],
    /// The move that led to each ply.
    arrivals: [u16; MAX_PLY + 2],
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            candidates: Vec::new(),
            history: [0; STEPS],
            answers: vec![[0; STEPS]; STEPS],
            killers: [0; MAX_PLY + 1],
            arrivals: [0; MAX_PLY + 2],
        }
    }

    /// Forgets the line of a search that was cut short.
    pub fn begin_pass(&mut self) {
        self.candidates.clear();
    }

    /// Notes the moves of `position` until `release`, and tells their places for `pick`.
    #[inline]
    pub fn list(&mut self, position: Position, ply: usize, best: Option<u8>) -> Range<usize> {
        let first = self.candidates.len();
        let answers = &self.answers[usize::from(self.arrivals[ply])];
        position.for_each_move(|played| {
            let index = (self.candidates.len() - first) as u8;
            let step = step(position, played);
            let promise = match played.captured {
                _ if best == Some(index) => i32::MAX,
                0 => {
                    i32::from(self.history[usize::from(step)])
                        + i32::from(answers[usize::from(step)])
                        + KILLER_BONUS * i32::from(self.killers[ply] == step)
                }
                captured => {
                    (3 * captured.count_ones() + (captured & position.board().kings).count_ones())
                        as i32
                }
            };
            self.candidates.push(Candidate {
                played,
                index,
                step,
                is_put_off: false,
                promise,
                doubt: 0,
            });
        });
        first..self.candidates.len()
    }

    /// Adds the network's opinion of the `listed` steps.
    #[inline]
    pub fn rate(&mut self, listed: Range<usize>, position: Position, network: &mut Evaluator<'_>) {
        let listed = &mut self.candidates[listed];
        network.rate(position, listed.iter_mut().map(|step| (step.played, &mut step.doubt)));
        let top = listed.iter().map(|step| step.doubt).max().unwrap_or(0);
        for step in listed {
            step.doubt = top - step.doubt;
            step.promise -= RATING_WEIGHT * step.doubt;
        }
    }

    /// Brings the most promising of the `untried` moves to their first place, and gives it.
    #[inline]
    pub fn pick(&mut self, untried: Range<usize>, ply: usize) -> Candidate {
        let untried = &mut self.candidates[untried];
        let mut best = 0;
        let mut promise = i32::MIN;
        for (place, candidate) in untried.iter().enumerate() {
            best = std::hint::select_unpredictable(candidate.promise > promise, place, best);
            promise = promise.max(candidate.promise);
        }
        untried.swap(0, best);
        self.arrivals[ply + 1] = untried[0].step;
        untried[0]
    }

    /// Lists the move at `place` once more, after all others. It counts as tried only there.
    pub fn put_off(&mut self, place: usize) {
        self.candidates.push(self.candidates[place]);
        self.candidates[place].is_put_off = true;
    }

    /// For a move that was not picked from a list.
    #[inline]
    pub fn note_arrival(&mut self, position: Position, played: Move, ply: usize) {
        self.arrivals[ply + 1] = step(position, played);
    }

    #[inline]
    pub fn release(&mut self, listed: Range<usize>) {
        self.candidates.truncate(listed.start);
    }

    /// Raises the last of the steps `tried`, which refuted the position, and lowers the others.
    pub fn reward(&mut self, tried: Range<usize>, ply: usize, depth: i32) {
        let bonus = (32 * depth * depth).min(2000);
        let answers = &mut self.answers[usize::from(self.arrivals[ply])];
        for place in tried.clone().filter(|&place| !self.candidates[place].is_put_off) {
            let step = usize::from(self.candidates[place].step);
            let change = if place + 1 == tried.end { bonus } else { -bonus };
            for entry in [&mut self.history[step], &mut answers[step]] {
                *entry += (change - i32::from(*entry) * bonus / CEILING) as i16;
            }
        }
        self.killers[ply] = self.candidates[tried.end - 1].step;
    }
}

/// Tells all steps apart. A capture shares its number with a step from the same square.
#[inline(always)]
fn step(position: Position, played: Move) -> u16 {
    let from = played.from.trailing_zeros();
    let to = played.to.trailing_zeros();
    let kind = 2 * position.side() as u32 + u32::from(played.from & position.board().kings != 0);
    ((kind * ORIGINS + from) * 4 + 2 * u32::from(to > from) + (from ^ to) % 2) as u16
}
