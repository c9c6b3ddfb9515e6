//! Moves made without looking ahead: all of level 1, and the last resort of the others.

use super::clock::Clock;
use super::ladder::Reader;
use crate::chance::Chance;
use crate::nogo::rules::{Board, Game, Move, Spot, Stone};

/// A beginner notices one atari in this many.
const NOTICE_ODDS: usize = 4;
const NEARBY_TRIES: usize = 12;
const SPOTS_PER_CLOCK_CHECK: usize = 256;

/// Plays near the last stone, and mostly overlooks ataris.
pub fn beginner_move(board: &Board, mover: Stone, clock: Clock, chance: &mut Chance) -> Spot {
    if chance.below(NOTICE_ODDS) == 0
        && let Some(atari) = chance.pick(&board.ataris())
        && board.winner_after(atari.liberty, mover) != Some(mover.other())
    {
        return atari.liberty;
    }
    let last = last_or_centre(board);
    let mut near = |middle: usize| (middle + chance.below(3) + chance.below(3)).wrapping_sub(2);
    for _ in 0..NEARBY_TRIES {
        let spot = Spot { row: near(last.row), column: near(last.column) };
        if board.contains(spot)
            && board.at(spot).is_none()
            && board.winner_after(spot, mover).is_none()
        {
            return spot;
        }
    }
    any_move(board, mover, clock, chance)
}

pub fn last_or_centre(board: &Board) -> Spot {
    let centre = Spot { row: board.height() / 2, column: board.width() / 2 };
    board.stones().next_back().map_or(centre, |(spot, _)| spot)
}

/// Where captured stones leave the board. It passes only if it must.
pub fn any_legal_move(game: &Game, clock: Clock, chance: &mut Chance) -> Move {
    let spot = any_move(game.board(), game.mover(), clock, chance);
    if game.check(spot).is_ok() { Move(Some(spot)) } else { Move(game.legal_spots().next()) }
}

/// A safe move if there is one, or else one that at least does not capture itself.
pub fn any_move(board: &Board, mover: Stone, clock: Clock, chance: &mut Chance) -> Spot {
    let start = chance.below(board.height());
    let rows = (start..board.height()).chain(0..start);
    let spots = rows.flat_map(|row| (0..board.width()).map(move |column| Spot { row, column }));
    let mut reader = Reader::new(board, clock);
    let mut self_atari = None;
    let mut self_capture = None;
    for (count, spot) in spots.filter(|&spot| board.at(spot).is_none()).enumerate() {
        if board.winner_after(spot, mover) == Some(mover.other()) {
            self_capture = Some(spot);
            if (count + 1).is_multiple_of(SPOTS_PER_CLOCK_CHECK) && clock.is_up() {
                break;
            }
        } else if reader.is_safe(spot, mover) || clock.is_up() {
            return spot;
        } else {
            self_atari = Some(spot);
        }
    }
    self_atari.or(self_capture).expect("a game that is not over has an empty spot")
}
