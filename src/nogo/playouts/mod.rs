//! The opponent of the counted game, a Monte-Carlo tree search, and the proposal of dead stones.

mod decision;
mod effort;
mod good_shapes;
mod grid;
mod playout;
mod points;
mod priors;
mod shapes;
mod survey;
mod tactics;
#[cfg(test)]
mod tests;
mod tree;

use super::opponent::Level;
use super::rules::{Board, Move, Spot, Stone};
use decision::Decision;
use grid::{Grid, words_for};
use points::Points;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use survey::Survey;

/// The opponent plays boards that are at most this high and wide.
pub const LARGEST_SIDE: usize = 9;

const SMALL: usize = words_for(LARGEST_SIDE);
type SmallGrid = Grid<SMALL>;
type SmallPoints = Points<SMALL>;

/// A position in which to find a move.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// Without the stones that were captured.
    pub board: &'a Board,
    pub mover: Stone,
    /// What White adds to its area.
    pub komi: f32,
    /// The empty points on which the mover would repeat a position, a simple ko included.
    pub forbidden: &'a [Spot],
    pub opponent_passed: bool,
    /// The stone that the other side has just played.
    pub last: Option<Spot>,
    pub level: Level,
    /// The most time that the move may take.
    pub time: Duration,
    /// Once this is set, the answer comes at once.
    pub stop: &'a AtomicBool,
    /// Below level 5, it alone decides the move if the time is enough.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// A legal stone, or a pass.
    pub played: Move,
    /// The mover's chance to win, from 0 to 1. Like the lead, it is rough at the gentle levels.
    pub winning_share: f32,
    /// By how many points the mover expects to win, komi included.
    pub lead: f32,
}

pub fn plays_on(board: &Board) -> bool {
    board.height().max(board.width()) <= LARGEST_SIDE
}

/// On a board that it does not play on, the opponent passes and has no opinion.
pub fn choose(task: &Task) -> Choice {
    if !plays_on(task.board) {
        return Choice { played: Move(None), winning_share: 0.5, lead: 0.0 };
    }
    let mut grid = SmallGrid::new(task.board, task.mover);
    if let Some(last) = task.last
        && task.board.contains(last)
        && task.board.at(last) == Some(task.mover.other())
    {
        grid.last = Some(grid.point(last));
    }
    let finding = Decision::new(task, &grid).best_move();
    let played = Move(finding.point.map(|point| grid.spot(point)));
    let lead = finding.lead - task.komi;
    match task.mover {
        Stone::Black => Choice { played, winning_share: finding.winning_share, lead },
        Stone::White => Choice { played, winning_share: 1.0 - finding.winning_share, lead: -lead },
    }
}

/// Every stone of the strings that seem dead at the end of a game, row by row. Stones in seki live.
/// Life does not depend on the komi.
pub fn dead_stones(board: &Board, _komi: f32, seed: u64) -> Vec<Spot> {
    match board.height().max(board.width()) {
        ..=LARGEST_SIDE => dead_by_playouts::<SMALL>(board, 1_000, seed),
        10..=19 => dead_by_playouts::<{ words_for(19) }>(board, 400, seed),
        20..=52 => dead_by_playouts::<{ words_for(52) }>(board, 40, seed),
        _ => stones_in_atari(board),
    }
}

fn dead_by_playouts<const WORDS: usize>(board: &Board, games: usize, seed: u64) -> Vec<Spot> {
    let grid = Grid::<WORDS>::new(board, Stone::Black);
    let dead = Survey::new(&grid, games, seed).dead_stones(&grid);
    dead.iter().map(|point| grid.spot(point)).collect()
}

fn stones_in_atari(board: &Board) -> Vec<Spot> {
    let stones = board.stones().map(|(spot, _)| spot);
    let mut dead: Vec<Spot> = stones.filter(|&spot| board.is_in_danger(spot)).collect();
    dead.sort_unstable();
    dead
}
