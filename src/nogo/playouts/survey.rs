//! Who owns what, going by plain playouts, and the count that follows from it.

use super::grid::Grid;
use super::playout::{Playouts, final_owner};
use super::points::{Point, Points};
use super::shapes::Cell;
use crate::nogo::rules::Stone;

/// A string is dead if its points go to the other side this much more often than to its own.
const DEAD: f32 = 0.3;

pub struct Survey {
    /// For each point, from 1 if it always ended as Black's to -1 if always as White's.
    owners: Vec<f32>,
    /// Black's lead before komi in each playout, from the least.
    pub leads: Vec<i32>,
}

/// The board as it would be counted now.
pub struct Count<const WORDS: usize> {
    /// Black's, before komi.
    pub lead: i32,
    /// The empty points that reach both sides, or neither.
    pub neutral: Points<WORDS>,
}

impl Survey {
    /// The sides take turns to begin.
    pub fn new<const WORDS: usize>(start: &Grid<WORDS>, games: usize, seed: u64) -> Self {
        let mut playouts = Playouts::new(seed);
        let mut owners = vec![0.0; start.length()];
        let mut leads = Vec::new();
        for game in 0..games {
            let mut grid = start.clone();
            if game % 2 == 1 {
                grid.play(None);
            }
            playouts.turns.clear();
            leads.push(playouts.finish(&mut grid));
            for point in grid.points() {
                owners[point] += final_owner(&grid, point) as f32 / games as f32;
            }
        }
        leads.sort_unstable();
        Self { owners, leads }
    }

    /// From 1 if `point` always ended as that of `stone`, to -1.
    pub fn hold(&self, point: Point, stone: Stone) -> f32 {
        if stone == Stone::Black { self.owners[point] } else { -self.owners[point] }
    }

    /// How many points went to one side about as often as to the other.
    pub fn doubtful_points<const WORDS: usize>(&self, grid: &Grid<WORDS>) -> usize {
        grid.points().filter(|&point| self.owners[point].abs() < 0.5).count()
    }

    /// Whole strings.
    pub fn dead_stones<const WORDS: usize>(&self, grid: &Grid<WORDS>) -> Points<WORDS> {
        let mut dead = Points::NONE;
        for stone in Stone::BOTH {
            for head in grid.heads().filter(|&head| grid.has(head, stone)) {
                let chain = grid.chain(head);
                let hold: f32 = chain.stones.iter().map(|point| self.hold(point, stone)).sum();
                if hold < -DEAD * chain.size as f32 {
                    dead.insert_all(&chain.stones);
                }
            }
        }
        dead
    }

    /// By area, with the dead stones taken off.
    pub fn count<const WORDS: usize>(&self, start: &Grid<WORDS>) -> Count<WORDS> {
        let mut grid = start.clone();
        for point in self.dead_stones(start).iter() {
            if grid.has_stone(point) {
                grid.take_off(point);
            }
        }
        let [black, white] = Stone::BOTH.map(|stone| reach(&grid, stone));
        let mut neutral = Points::NONE;
        for point in grid.points() {
            if black.contains(point) == white.contains(point) {
                neutral.insert(point);
            }
        }
        Count { lead: black.len() as i32 - white.len() as i32, neutral }
    }
}

/// The stones of one side, and the empty points to which a way leads from them.
fn reach<const WORDS: usize>(grid: &Grid<WORDS>, stone: Stone) -> Points<WORDS> {
    let mut reached = Points::NONE;
    let mut waiting: Vec<Point> = grid.points().filter(|&point| grid.has(point, stone)).collect();
    while let Some(point) = waiting.pop() {
        if !reached.contains(point) {
            reached.insert(point);
            let neighbours = grid.neighbours(point).into_iter();
            waiting.extend(neighbours.filter(|&next| grid.at(next) == Cell::Empty));
        }
    }
    reached
}
