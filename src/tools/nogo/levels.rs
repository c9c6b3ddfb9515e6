//! Plays each level of the opponent against the one below it.

use crate::chance::Chance;
use crate::messages::Choice;
use crate::nogo::Strength;
use crate::nogo::opponent::{self, Level};
use crate::nogo::rules::{Board, Game, Goals, Move, Spot, Stone};
use std::sync::atomic::AtomicBool;

const SIDE: usize = 9;
const GAMES: u64 = 100;
const MILLISECONDS: u32 = 50;

/// Prints each level's wins on 9x9, at first capture and at five. Each pair of games has two random
/// opening stones, and swaps colours.
pub fn go_levels() {
    for pair in Level::ALL.windows(2) {
        let [first, five] = [Goals::FIRST_CAPTURE, Goals([5; 2])].map(|goals| {
            (0..GAMES)
                .filter(|game| {
                    wins([pair[0], pair[1]], goals, Stone::BOTH[*game as usize % 2], game / 2)
                })
                .count()
        });
        println!("level {} against level {}: won {first} and {five} of {GAMES}", pair[1], pair[0]);
    }
}

/// Whether the second of the `levels` wins as `side`.
fn wins(levels: [Level; 2], goals: Goals, side: Stone, seed: u64) -> bool {
    let start = Board::new(SIDE, SIDE).and_then(|board| Game::new(board, Stone::Black));
    let mut game = start.expect("the size is in range").played_to(goals);
    let mut chance = Chance::new(seed);
    let mut opening: Vec<Move> = (0..25)
        .map(|index| Move(Some(Spot { row: 2 + index / 5, column: 2 + index % 5 })))
        .collect();
    chance.shuffle(&mut opening);
    opening.truncate(2);
    while !game.is_over() {
        let [weak, strong] = levels;
        let level = if game.mover() == side { strong } else { weak };
        let strength = Strength { level, milliseconds: MILLISECONDS };
        let choose = || {
            opponent::choose(
                &game,
                strength.level,
                strength.deadline(),
                &AtomicBool::new(false),
                &mut chance,
            )
        };
        game.play(opening.pop().unwrap_or_else(choose));
    }
    game.winner() == Some(side)
}
