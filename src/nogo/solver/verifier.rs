//! Checks a sample of a proof with nothing but the game's own board: the solver must win every game
//! against varied defenders, and each game's ending must hold against every defence.

use super::Solver;
use crate::chance::Chance;
use crate::nogo::opponent::{self, Level};
use crate::nogo::rules::{Board, Game, Spot, Stone};
use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// With so few empty points, every game from there is tried.
const PLAIN_POINTS: usize = 13;
/// A game is walked back from its end until so many more positions are proved.
const WALKED_POSITIONS: usize = 5000;
/// This keeps those of all games in under a gigabyte.
const MOST_WALKED: usize = 25_000_000;
/// So many of the defender's moves are chosen loosely, which makes the games differ.
const LOOSE_SHARE: f64 = 0.25;
/// The defender's search ends by its nodes, so a seed repeats the games.
const AMPLE_TIME: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub struct Sample {
    /// The games that reached minimax.
    pub confirmed: usize,
    /// The positions in which every defence was refuted, and the most empty points that one had.
    pub positions: usize,
    pub most_empty: usize,
}

/// Plays so many `games` from `start`, of which the solver says that `winner` wins it. The error
/// is a position in which that claim has failed.
pub fn verify(
    solver: &Solver,
    start: &Board,
    first: Stone,
    winner: Stone,
    games: usize,
    chance: &mut Chance,
) -> Result<Sample, Board> {
    let mut sample = Sample::default();
    let mut walk = Walk { solver, winner, won: HashSet::new() };
    for _ in 0..games {
        let mut board = start.clone();
        let mut mover = first;
        let mut defended = Vec::new();
        loop {
            if board.empty_spots().count() <= PLAIN_POINTS {
                let mover_wins = Minimax::default().wins(&board, mover);
                if mover_wins != (mover == winner) {
                    return Err(board);
                }
                sample.confirmed += 1;
                break;
            }
            if mover != winner {
                defended.push(board.clone());
            }
            let spot = if mover == winner {
                walk.claimed_move(&board)
            } else {
                defence(&board, mover, chance)
            };
            if walk.is_won_by(&mut board, spot, mover)? {
                break;
            }
            mover = mover.other();
        }
        let limit = (walk.won.len() + WALKED_POSITIONS).min(MOST_WALKED);
        for board in defended.iter().rev() {
            if !walk.refutes_all(board, limit)? {
                break;
            }
            sample.most_empty = sample.most_empty.max(board.empty_spots().count());
        }
    }
    Ok(Sample { positions: walk.won.len(), ..sample })
}

/// Follows a proof through every defence. The solver only names the winner's moves, so a wrong
/// cut of its own cannot pass.
struct Walk<'a> {
    solver: &'a Solver,
    winner: Stone,
    /// The positions that are proved won, each with the loser to move.
    won: HashSet<[u64; 2]>,
}

impl Walk<'_> {
    fn claimed_move(&self, board: &Board) -> Option<Spot> {
        self.solver.solve(board, self.winner, &mut |_| {}).ok()?.winning_move
    }

    /// Plays the move, which fails the claim if there is none or the wrong side wins.
    fn is_won_by(
        &self,
        board: &mut Board,
        spot: Option<Spot>,
        mover: Stone,
    ) -> Result<bool, Board> {
        match spot.filter(|&spot| board.at(spot).is_none()).map(|spot| board.play(spot, mover)) {
            Some(None) => Ok(false),
            Some(Some(side)) if side == self.winner => Ok(true),
            _ => Err(board.clone()),
        }
    }

    /// False if that would take more than `limit` won positions in all.
    fn refutes_all(&mut self, board: &Board, limit: usize) -> Result<bool, Board> {
        if self.won.contains(&key(board)) {
            return Ok(true);
        }
        for spot in board.empty_spots() {
            let mut after = board.clone();
            if self.is_won_by(&mut after, Some(spot), self.winner.other())? {
                continue;
            }
            let answer = self.claimed_move(&after);
            if !self.is_won_by(&mut after, answer, self.winner)?
                && (self.won.len() >= limit || !self.refutes_all(&after, limit)?)
            {
                return Ok(false);
            }
        }
        self.won.insert(key(board));
        Ok(true)
    }
}

fn key(board: &Board) -> [u64; 2] {
    let mut key = [0; 2];
    for (spot, stone) in board.stones() {
        key[stone as usize] |= 1 << (spot.row * board.width() + spot.column);
    }
    key
}

/// Mostly a move of level 4, since a stubborn defence makes games long enough to reach minimax.
fn defence(board: &Board, mover: Stone, chance: &mut Chance) -> Option<Spot> {
    let level = if chance.happens(LOOSE_SHARE) { Level::Two } else { Level::Four };
    let game = Game::new(board.clone(), mover).ok()?;
    let deadline = Instant::now() + AMPLE_TIME;
    opponent::choose(&game, level, deadline, &AtomicBool::new(false), chance).0
}

/// It serves one starting position and mover.
#[derive(Default)]
pub struct Minimax {
    known: HashMap<[u64; 2], bool>,
}

impl Minimax {
    pub fn wins(&mut self, board: &Board, mover: Stone) -> bool {
        let key = key(board);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let wins = board.empty_spots().any(|spot| board.winner_after(spot, mover) == Some(mover))
            || board.empty_spots().any(|spot| self.wins_with(board, spot, mover));
        self.known.insert(key, wins);
        wins
    }

    pub fn wins_with(&mut self, board: &Board, spot: Spot, mover: Stone) -> bool {
        let mut after = board.clone();
        match after.play(spot, mover) {
            Some(winner) => winner == mover,
            None => !self.wins(&after, mover.other()),
        }
    }
}
