//! Proves that a side reaches its goal within so many moves, against every answer. The defender may
//! also pass, at no cost. Beyond 11x10, only the part of the board round the stones is read.

use super::window::{Cells, Position, Window, each, spread};
use crate::nogo::rules::{Game, Move, Spot};
use std::cmp::Ordering;
use std::collections::HashMap;

/// The proof would take more positions than were allowed.
#[derive(Debug, PartialEq, Eq)]
pub struct TooHard;

pub struct Prover {
    /// By the keys of the attacker's positions.
    known: HashMap<u64, Known>,
    pub positions_left: u64,
}

/// What has been proved of one position.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The most moves that are too few to win.
    fails_in: u32,
    /// The fewest moves that have been found to win.
    wins_in: Option<u32>,
}

fn window(game: &Game) -> Window {
    let spots = || game.board().stones().map(|(spot, _)| spot);
    let middle = |line: fn(Spot) -> usize| {
        spots().map(line).min().unwrap_or(0).midpoint(spots().map(line).max().unwrap_or(0))
    };
    Window::counting(
        game,
        Spot { row: middle(|spot| spot.row), column: middle(|spot| spot.column) },
    )
}

impl Prover {
    pub fn new(positions_left: u64) -> Self {
        Self { known: HashMap::new(), positions_left }
    }

    /// The fewest moves, up to `most`, in which the mover wins, and a first one.
    pub fn quickest(&mut self, game: &Game, most: u32) -> Result<Option<(u32, Move)>, TooHard> {
        let window = window(game);
        for moves in 1..=most {
            if let Some(cell) = self.winning_cell(&window.position, moves)? {
                return Ok(Some((moves, window.as_move(cell))));
            }
        }
        Ok(None)
    }

    /// The mover's answer that puts the other side's win off longest, and whether it holds out for
    /// all the `moves`. Among equals it is the one with which a person would answer.
    pub fn best_defence(&mut self, game: &Game, moves: u32) -> Result<(Move, bool), TooHard> {
        let window = window(game);
        let mut best = Move(None);
        let mut longest = 0;
        for (cell, next) in ranked(&window.position) {
            if next.tally.and_then(|tally| tally.result()).is_some() {
                return Ok((window.as_move(cell), true));
            }
            let mut lasts = longest;
            while lasts <= moves && !self.wins(&next, lasts)? {
                lasts += 1;
            }
            if lasts > longest {
                best = window.as_move(cell);
                longest = lasts;
            }
        }
        let holds_out = longest > moves || !self.wins(&window.position.after_pass(), moves)?;
        Ok((best, holds_out))
    }

    fn wins(&mut self, position: &Position, moves: u32) -> Result<bool, TooHard> {
        let key = position.key();
        let mut known = self.known.get(&key).copied().unwrap_or_default();
        if moves <= known.fails_in {
            return Ok(false);
        }
        if known.wins_in.is_some_and(|enough| moves >= enough) {
            return Ok(true);
        }
        let wins = self.winning_cell(position, moves)?.is_some();
        if moves > 1 {
            if wins {
                known.wins_in = Some(moves);
            } else {
                known.fails_in = moves;
            }
            self.known.insert(key, known);
        }
        Ok(wins)
    }

    fn winning_cell(&mut self, position: &Position, moves: u32) -> Result<Option<Cells>, TooHard> {
        self.positions_left = self.positions_left.checked_sub(1).ok_or(TooHard)?;
        // If the defender only passes, each move takes at most one liberty of a string.
        let mut prey = 0;
        let mut needed = 0;
        let mut near = 0;
        for string in position
            .waiter
            .strings(position.waiter.stones)
            .filter(|string| string & position.waiter.exits == 0)
        {
            let liberties = spread(string) & position.empty;
            if liberties.count_ones() <= moves {
                prey += string.count_ones();
                near |= liberties;
                needed |= if liberties.count_ones() == moves { liberties } else { position.empty };
            }
        }
        if position.tally.is_some_and(|tally| i32::from(tally.needs[0]) > prey as i32) {
            return Ok(None);
        }
        for cell in each(near).chain(each(needed & !near)) {
            if let Some(next) = position.after(cell)
                && self.is_lost(&next, moves - 1)?
            {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Whether the mover cannot keep the other side from winning in so many `moves`.
    fn is_lost(&mut self, position: &Position, moves: u32) -> Result<bool, TooHard> {
        if let Some(result) = position.tally.and_then(|tally| tally.result()) {
            return Ok(result == Ordering::Less);
        }
        if !self.wins(&position.after_pass(), moves.min(1))?
            && !self.wins(&position.after_pass(), moves)?
        {
            return Ok(false);
        }
        for (_, next) in ranked(position) {
            let has_won = next.tally.and_then(|tally| tally.result()).is_some();
            if has_won || !(self.wins(&next, 1)? || self.wins(&next, moves)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The legal moves, those that touch strings short of liberties first.
fn ranked(position: &Position) -> impl Iterator<Item = (Cells, Position)> {
    let mut classes = [0; 8];
    for (rank, side) in [position.mover, position.waiter].into_iter().enumerate() {
        for liberties in side.strings(side.stones).map(|string| spread(string) & position.empty) {
            let shortage = (liberties.count_ones() as usize).clamp(1, 4) - 1;
            classes[2 * shortage + rank] |= liberties;
        }
    }
    let mut left = position.empty;
    let unseen = classes.into_iter().chain([position.empty]).map(move |class| {
        let cells = left & class;
        left ^= cells;
        cells
    });
    unseen.flat_map(each).filter_map(|cell| Some((cell, position.after(cell)?)))
}
