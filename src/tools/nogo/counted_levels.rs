//! Plays each level of the counted game's opponent against the one below it.

use crate::chance::Chance;
use crate::messages::Choice;
use crate::nogo::computer::{Computer, by_playouts};
use crate::nogo::opponent::Level;
use crate::nogo::rules::{Board, Game, Komi, Rules, Stone};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

const SIDE: usize = 9;
const GAMES: u64 = 100;
/// For the two highest levels, whose games are slow.
const FEWER_GAMES: u64 = 20;
/// Only level 5 needs all of it.
const TIME: Duration = Duration::from_secs(1);

/// Prints each level's wins on 9x9, with colours alternating.
pub fn go_counted_levels() {
    for pair in Level::ALL.windows(2) {
        let is_slow = matches!(pair[1], Level::FiveMinus | Level::Five);
        let games = if is_slow { FEWER_GAMES } else { GAMES };
        let won = (0..games).filter(|&seed| wins(pair[1], pair[0], seed)).count();
        println!("level {} against level {}: won {won} of {games}", pair[1], pair[0]);
    }
}

fn wins(level: Level, other_level: Level, seed: u64) -> bool {
    let start = Board::new(SIDE, SIDE).and_then(|board| Game::new(board, Stone::Black));
    let mut game = start.expect("the size is in range").under(Rules::Counted(Komi::USUAL));
    let side = Stone::BOTH[seed as usize % 2];
    let mut chance = Chance::new(seed);
    let stop = AtomicBool::new(false);
    while !game.awaits_count() {
        let movers_level = if game.mover() == side { level } else { other_level };
        let seed = chance.below(usize::MAX) as u64;
        game.play(by_playouts(&game, &[], movers_level, TIME, &stop, seed).played);
    }
    Computer::default().propose_count(&game, &stop).winner() == Some(side)
}
