//! Plays a game while keeping its log.

use super::rules::{Flip, Game};
use crate::game_log::GameLog;

pub fn start(log: &GameLog, game: &Game) {
    log.write(|| {
        format!(
            "game seed={} coin={} flips={}",
            game.seed(),
            game.rules().coin.word(),
            game.rules().flips
        )
    });
}

pub fn guess(log: &GameLog, game: &mut Game, guess: bool) -> Option<Flip> {
    let flip = game.guess(guess)?;
    let ([guess, coin], count) =
        ([flip.guess, flip.coin].map(|side| if side { 'Y' } else { 'N' }), game.flips().len());
    log.write(|| {
        format!(
            "flip {count} guess={guess} coin={coin} result={}",
            if flip.is_hit() { "hit" } else { "miss" }
        )
    });
    if game.is_over() {
        log.write(|| format!("end flips={count} score={}", game.score()));
    }
    Some(flip)
}
