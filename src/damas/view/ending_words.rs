//! What the page says while an ending is played out.

use crate::damas::endgame::GameValue;
use crate::damas::exercises::{MOVES_TO_HOLD, standard_endings};
use crate::damas::rules::Game;
use crate::messages::Choice;

/// The tables `promise` this result to the learner, who is to move.
pub fn task(game: &Game, promise: GameValue) -> String {
    let side = game.position().side();
    let moves_made = game.ply() / 2;
    match promise {
        GameValue::Win if moves_made > 0 => tr!("ending-still-won"),
        GameValue::Win => tr!("checkers-lesson-win", side),
        GameValue::Draw => {
            tr!("ending-hold", side, moves = MOVES_TO_HOLD.saturating_sub(moves_made))
        }
        GameValue::Loss => tr!("ending-resist", side),
    }
}

/// Only a standard ending that is played from its own side has any.
pub fn advice(game: &Game, promise: GameValue) -> String {
    let is_own_side = game.start().side() == game.position().side();
    for ending in standard_endings(game.rules()) {
        if is_own_side && ending.position == game.start() && ending.value == promise {
            return ending.idea.label();
        }
    }
    String::new()
}
