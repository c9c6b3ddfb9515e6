//! Checks a sample of a proof with nothing but the game's own board: the solver must win every game
//! against varied defenders, and plain minimax must confirm each game's ending.

use super::Solver;
use crate::chance::Chance;
use crate::nogo::opponent::{self, Level};
use crate::nogo::rules::{Board, Game, Spot, Stone};
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// With so few empty points, every game from there is tried.
const PLAIN_POINTS: usize = 13;
/// So many of the defender's moves are chosen loosely, which makes the games differ.
const LOOSE_SHARE: f64 = 0.25;
/// The defender's search ends by its nodes, so a seed repeats the games.
const AMPLE_TIME: Duration = Duration::from_secs(60);

/// Plays so many `games` from `start`, of which the solver says that `winner` wins it. Gives how
/// many reached minimax, or a position in which the claim has failed.
pub fn verify(
    solver: &Solver,
    start: &Board,
    first: Stone,
    winner: Stone,
    games: usize,
    chance: &mut Chance,
) -> Result<usize, Board> {
    let mut confirmed = 0;
    for _ in 0..games {
        let (mut board, mut mover) = (start.clone(), first);
        loop {
            if board.empty_spots().count() <= PLAIN_POINTS {
                (Minimax::default().wins(&board, mover) == (mover == winner))
                    .then(|| confirmed += 1)
                    .ok_or(board)?;
                break;
            }
            let claimed = || solver.solve(&board, mover, &mut |_| {}).ok()?.winning_move;
            let spot = if mover == winner { claimed() } else { defence(&board, mover, chance) };
            match spot.filter(|&spot| board.at(spot).is_none()).map(|spot| board.play(spot, mover))
            {
                Some(None) => mover = mover.other(),
                Some(Some(side)) if side == winner => break,
                _ => return Err(board),
            }
        }
    }
    Ok(confirmed)
}

/// Mostly a move of level 4, since a stubborn defence makes games long enough to reach minimax.
fn defence(board: &Board, mover: Stone, chance: &mut Chance) -> Option<Spot> {
    let level = if chance.happens(LOOSE_SHARE) { Level::Two } else { Level::Four };
    let (game, deadline) = (Game::new(board.clone(), mover).ok()?, Instant::now() + AMPLE_TIME);
    opponent::choose(&game, level, deadline, &AtomicBool::new(false), chance).0
}

/// It serves one starting position and mover.
#[derive(Default)]
pub struct Minimax {
    known: HashMap<[u64; 2], bool>,
}

impl Minimax {
    pub fn wins(&mut self, board: &Board, mover: Stone) -> bool {
        let mut key = [0; 2];
        for (spot, stone) in board.stones() {
            key[stone as usize] |= 1 << (spot.row * board.width() + spot.column);
        }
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
