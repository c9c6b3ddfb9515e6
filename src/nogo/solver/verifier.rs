//! Checks a sample of a proof with nothing but the game's own board: the solver must win every game
//! against random defenders, and plain minimax must confirm each game's ending.

use super::Solver;
use crate::chance::Chance;
use crate::nogo::rules::{Board, Spot, Stone};
use std::collections::HashMap;

/// With so few empty points, every game from there is tried.
const PLAIN_POINTS: usize = 13;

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

/// A random move among those that last longest against ataris. Most are beside the defender's stones,
/// which makes for long games.
fn defence(board: &Board, mover: Stone, chance: &mut Chance) -> Option<Spot> {
    let (mut spots, keeps_close): (Vec<Spot>, bool) =
        (board.empty_spots().collect(), chance.happens(0.8));
    chance.shuffle(&mut spots);
    spots.into_iter().max_by_key(|&spot| {
        let mut after = board.clone();
        let result = after.play(spot, mover).map(|side| side == mover);
        let liberties = after
            .stones()
            .filter(|&(_, stone)| stone == mover)
            .map(|(own, _)| after.chain(own).liberties.len())
            .min();
        (result == Some(true), liberties.map(|count| count.min(if keeps_close { 4 } else { 2 })))
    })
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
