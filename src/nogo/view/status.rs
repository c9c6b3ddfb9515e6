//! The game in words.

use super::play::Play;
use crate::nogo::Player;
use crate::nogo::rules::Stone;

pub const USUAL_WORDS: &str =
    "Black White is thinking… You can capture! Atari! Your marked stones have one liberty left.";

/// A headline and its reason.
pub fn result(play: &Play) -> Option<(String, String)> {
    let (game, winner) = (play.game(), play.game().winner()?);
    let is_human = |stone: Stone| play.players()[stone as usize] == Player::Human;
    let headline = if is_human(winner) && !is_human(winner.other()) {
        "You win!".to_owned()
    } else {
        format!("{} wins", winner.name())
    };
    let (winner_name, loser) = (winner.name(), winner.other().name());
    Some((
        headline,
        if game.mover() == winner {
            format!("{loser} took its own last liberty.")
        } else {
            format!("{winner_name} made the first capture.")
        },
    ))
}

pub fn prompt(play: &Play, warns_of_atari: bool) -> String {
    let (game, mover) = (play.game(), play.game().mover().name());
    if let Some((headline, reason)) = result(play) {
        return format!("{}. {reason}", headline.trim_end_matches('!'));
    }
    match play.hint() {
        _ if !play.awaits_person() => format!("{mover} is thinking…"),
        _ if play.is_thinking() => "Looking for a good move…".to_owned(),
        Some(spot) => format!("Try the ring at row {}, column {}.", spot.row, spot.column),
        None if game.can_redo() => {
            format!("{mover} to move. Redo goes on, and a new move replaces the rest.")
        }
        None => {
            let ataris = if warns_of_atari { game.board().ataris() } else { Vec::new() };
            let warning = match ataris.iter().map(|atari| atari.stone != game.mover()).max() {
                Some(true) => " You can capture!",
                Some(false) => " Atari! Your marked stones have one liberty left.",
                None => "",
            };
            format!("{mover} to move.{warning}")
        }
    }
}
