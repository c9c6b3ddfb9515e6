//! Plays a game to its end by rules of thumb.

use super::good_shapes::is_good_shape;
use super::grid::Grid;
use super::points::{Point, Points};
use super::shapes::Cell;
use crate::chance::Chance;
use crate::nogo::rules::Stone;

/// A move, and who made it.
#[derive(Clone, Copy)]
pub struct Turn {
    pub stone: Stone,
    pub point: Option<Point>,
}

pub struct Playouts {
    pub chance: Chance,
    /// The moves of the present game.
    pub turns: Vec<Turn>,
}

impl Playouts {
    pub fn new(seed: u64) -> Self {
        Self { chance: Chance::new(seed), turns: Vec::new() }
    }

    pub fn play<const WORDS: usize>(&mut self, grid: &mut Grid<WORDS>, point: Option<Point>) {
        self.turns.push(Turn { stone: grid.mover, point });
        grid.play(point);
    }

    /// Plays until both sides pass, and returns Black's lead before komi.
    pub fn finish<const WORDS: usize>(&mut self, grid: &mut Grid<WORDS>) -> i32 {
        let mut passes = 0;
        // Several kos can go round for ever.
        for _ in 0..3 * grid.area() {
            let point = self.answer(grid).or_else(|| self.anywhere(grid));
            self.play(grid, point);
            passes = if point.is_some() { 0 } else { passes + 1 };
            if passes == 2 {
                break;
            }
        }
        grid.points().map(|point| final_owner(grid, point)).sum()
    }

    /// A move that the last one calls for, or else a capture. Each rule is sometimes passed over,
    /// so that no playout is bound to the same mistake.
    fn answer<const WORDS: usize>(&mut self, grid: &Grid<WORDS>) -> Option<Point> {
        let last = grid.last?;
        self.by_rule(grid, 0.9, || atari_answers(grid, last))
            .or_else(|| self.by_rule(grid, 0.8, || vital_points(grid, last)))
            .or_else(|| self.by_rule(grid, 0.5, || liberty_fights(grid, last)))
            .or_else(|| self.by_rule(grid, 0.95, || good_shapes(grid, last)))
            .or_else(|| self.by_rule(grid, 0.5, || captures(grid)))
    }

    /// With this `probability`, any sensible one of the points that `rule` gives.
    fn by_rule<const WORDS: usize>(
        &mut self,
        grid: &Grid<WORDS>,
        probability: f64,
        rule: impl Fn() -> Points<WORDS>,
    ) -> Option<Point> {
        if !self.chance.happens(probability) {
            return None;
        }
        let mut points = rule();
        while points != Points::NONE {
            let point = points.iter().nth(self.chance.below(points.len()))?;
            if grid.is_sensible(point) {
                return Some(point);
            }
            points.remove(point);
        }
        None
    }

    fn anywhere<const WORDS: usize>(&mut self, grid: &mut Grid<WORDS>) -> Option<Point> {
        for untried in (1..=grid.empty_count()).rev() {
            let slot = self.chance.below(untried);
            let point = grid.empty_point(slot);
            if grid.is_sensible(point) {
                return Some(point);
            }
            grid.swap_empty(slot, untried - 1);
        }
        None
    }
}

/// At the end of a playout, 1 for a point of Black's, -1 for one of White's, and else 0.
pub fn final_owner<const WORDS: usize>(grid: &Grid<WORDS>, point: Point) -> i32 {
    match grid.at(point) {
        Cell::Black => 1,
        Cell::White => -1,
        _ => {
            let surroundings = grid.surroundings(point);
            i32::from(surroundings.touches(Stone::Black))
                - i32::from(surroundings.touches(Stone::White))
        }
    }
}

/// Captures the `last` stone, or saves what it has put in atari.
fn atari_answers<const WORDS: usize>(grid: &Grid<WORDS>, last: Point) -> Points<WORDS> {
    let mut answers = Points::NONE;
    if grid.is_prey(last, 1) {
        answers = grid.chain(last).liberties;
    }
    for neighbour in grid.neighbours(last) {
        if grid.has(neighbour, grid.mover) && grid.chain(neighbour).liberty_count == 1 {
            answers.insert_all(&grid.escapes(neighbour));
        }
    }
    answers
}

/// Kills an eye that the `last` stone has closed.
pub fn vital_points<const WORDS: usize>(grid: &Grid<WORDS>, last: Point) -> Points<WORDS> {
    let mut points = Points::NONE;
    for neighbour in grid.neighbours(last) {
        if grid.at(neighbour) == Cell::Empty
            && let Some(point) = grid.vital_point(neighbour)
        {
            points.insert(point);
        }
    }
    points
}

/// For the strings with two liberties at the `last` stone, the points where they would gain more.
fn liberty_fights<const WORDS: usize>(grid: &Grid<WORDS>, last: Point) -> Points<WORDS> {
    let mut points = Points::NONE;
    let own = grid.neighbours(last).into_iter().filter(|&point| grid.has(point, grid.mover));
    for member in own.chain([last]) {
        let chain = grid.chain(member);
        if chain.liberty_count != 2 {
            continue;
        }
        for liberty in chain.liberties.iter() {
            let mut liberties = chain.liberties;
            for neighbour in grid.neighbours(liberty) {
                if grid.at(neighbour) == Cell::Empty {
                    liberties.insert(neighbour);
                } else if grid.at(neighbour) == grid.at(member) {
                    liberties.insert_all(&grid.chain(neighbour).liberties);
                }
            }
            liberties.remove(liberty);
            if liberties.len() > 2 && !grid.is_self_atari(liberty) {
                points.insert(liberty);
            }
        }
    }
    points
}

fn good_shapes<const WORDS: usize>(grid: &Grid<WORDS>, last: Point) -> Points<WORDS> {
    let mut points = Points::NONE;
    for point in grid.ring(last) {
        if grid.at(point) == Cell::Empty
            && is_good_shape(grid.surroundings(point))
            && !grid.is_self_atari(point)
        {
            points.insert(point);
        }
    }
    points
}

fn captures<const WORDS: usize>(grid: &Grid<WORDS>) -> Points<WORDS> {
    let mut points = Points::NONE;
    for head in grid.ataris(grid.mover.other()) {
        points.insert_all(&grid.chain(head).liberties);
    }
    points
}
