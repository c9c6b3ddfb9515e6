//! Gathers a collection, game by game.

use super::deeds::Deeds;
use super::examiner::{Examiner, MOST_MOVES};
use super::games::candidates;
use super::rating::first_rating;
use crate::damas::endgame::Tables;
use crate::damas::exercises::{Exercise, Theme};
use crate::damas::rules::{Position, Route, Rules, Side, Square};
use crate::tools::damas::training::player::chance_of_game;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// By the solver's moves, the percentage of a collection that such exercises may fill. Short ones
/// are found much more often, and would crowd out the others.
const MOST_PERCENT: [usize; MOST_MOVES + 1] = [0, 0, 28, 42, 26, 100];
/// The percentage that one theme may fill with exercises of one length, for the same reason.
const MOST_PERCENT_OF_A_KIND: [usize; MOST_MOVES + 1] = [0, 0, 9, 15, 100, 100];
/// So many exercises may have the same moves as their solution.
const MOST_ALIKE: usize = 2;

pub struct Finder<'a> {
    rules: Rules,
    seed: u64,
    wanted: usize,
    examiner: Examiner<'a>,
    exercises: Vec<Exercise>,
    /// Upright, so that a mirror image counts as a repeat.
    positions: HashSet<Position>,
    by_solution: HashMap<Vec<u32>, usize>,
    by_moves: [usize; MOST_MOVES + 1],
    by_kind: HashMap<(usize, Theme), usize>,
}

impl<'a> Finder<'a> {
    pub fn new(rules: Rules, seed: u64, wanted: usize, tables: &'a Tables) -> Self {
        Self {
            rules,
            seed,
            wanted,
            examiner: Examiner::new(rules, tables),
            exercises: Vec::new(),
            positions: HashSet::new(),
            by_solution: HashMap::new(),
            by_moves: [0; _],
            by_kind: HashMap::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.exercises.len() >= self.wanted
    }

    /// From the lowest rating to the highest.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    pub fn add(&mut self, exercise: Exercise) {
        self.positions.insert(exercise.position.upright());
        *self.by_solution.entry(pattern(exercise.position, &exercise.solution)).or_default() += 1;
        self.by_moves[exercise.moves().min(MOST_MOVES)] += 1;
        *self.by_kind.entry((exercise.moves(), exercise.theme)).or_default() += 1;
        let place = self.exercises.partition_point(|other| other.rating <= exercise.rating);
        self.exercises.insert(place, exercise);
    }

    /// A game gives at most one exercise, since its positions are much alike. It tries the longest first.
    pub fn search_game(&mut self, number: usize) {
        // Rule sets that are played alike shall not get the same games.
        let seed = self.seed << 8 | self.rules as u64;
        self.examiner.forget();
        let mut found =
            candidates(self.rules, &mut self.examiner, &mut chance_of_game(seed, number));
        found.retain(|candidate| candidate.moves.is_none_or(|moves| self.has_room(moves)));
        found.sort_by_key(|candidate| Reverse(candidate.moves));
        for candidate in found {
            if let Some(exercise) = self.exercise_at(candidate.position) {
                return self.add(exercise);
            }
        }
    }

    fn has_room(&self, moves: usize) -> bool {
        100 * self.by_moves[moves] < MOST_PERCENT[moves] * self.wanted
    }

    fn is_welcome(&self, exercise: &Exercise) -> bool {
        let moves = exercise.moves();
        let alike = self.by_solution.get(&pattern(exercise.position, &exercise.solution));
        let of_its_kind = self.by_kind.get(&(moves, exercise.theme)).unwrap_or(&0);
        self.has_room(moves)
            && alike.is_none_or(|&count| count < MOST_ALIKE)
            && 100 * of_its_kind < MOST_PERCENT_OF_A_KIND[moves] * self.wanted
    }

    fn exercise_at(&mut self, position: Position) -> Option<Exercise> {
        if self.positions.contains(&position.upright()) {
            return None;
        }
        let solution = self.examiner.solution(position)?;
        let theme = Deeds::of(position, &solution).theme();
        let rating = first_rating(position, &solution);
        let exercise = Exercise { position, solution, theme, rating };
        if !self.is_welcome(&exercise) {
            return None;
        }
        if self.examiner.confirms(position, &exercise.solution) { Some(exercise) } else { None }
    }
}

/// The squares on which the moves start and end, numbered from the solver's side.
fn pattern(start: Position, solution: &[Route]) -> Vec<u32> {
    let last = start.rules().square_count();
    let number = |square: Square| match start.side() {
        Side::Black => square.number(),
        Side::White => last + 1 - square.number(),
    };
    solution.iter().flat_map(|route| [route.from(), route.to()]).map(number).collect()
}
