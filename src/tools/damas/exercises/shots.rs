//! A quick look for a sacrifice that wins material. It follows only moves that force a capture.

use crate::damas::exercises::gain;
use crate::damas::rules::Position;
use crate::damas::rules::movegen::Move;

/// The fewest moves, up to `most`, in which the side to move wins a man's worth by force.
pub fn shortest_shot(start: Position, most: usize) -> Option<usize> {
    if !solver_gains(start, start, most) {
        return None;
    }
    (1..=most).find(|&moves| solver_gains(start, start, moves))
}

/// Whether this first move wins a man's worth by force, within so many `moves`.
pub fn is_shot(start: Position, first: Move, moves: usize) -> bool {
    defender_loses(start, start.after(first), moves - 1)
}

fn solver_gains(start: Position, position: Position, moves: usize) -> bool {
    if !position.must_capture() && gain(start, position) >= 100 {
        return true;
    }
    let mut gains = false;
    if moves > 0 {
        position.for_each_move(|played| {
            gains = gains || defender_loses(start, position.after(played), moves - 1);
        });
    }
    gains
}

fn defender_loses(start: Position, position: Position, moves: usize) -> bool {
    if !position.must_capture() {
        let has_taken = position.board().own.count_ones() < start.board().enemy.count_ones();
        return has_taken && (gain(start, position) >= 100 || !position.can_move());
    }
    let mut loses = true;
    position.for_each_move(|played| {
        loses = loses && solver_gains(start, position.after(played), moves);
    });
    loses
}
