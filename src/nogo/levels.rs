//! Plays each level of the opponent against the one below it.

use super::Strength;
use super::opponent::{self, LEVELS};
use super::rules::{Board, Spot, Stone};
use crate::chance::Chance;
use std::sync::atomic::AtomicBool;

const SIDE: usize = 9;
const GAMES: u64 = 100;
const MILLISECONDS: u32 = 50;

/// Prints each level's wins on 9x9. Each pair of games has two random opening stones, and swaps colours.
pub fn go_levels() {
    for level in LEVELS.skip(1) {
        let wins = (0..GAMES)
            .filter(|game| wins(level, Stone::BOTH[*game as usize % 2], game / 2))
            .count();
        println!("level {level} against level {}: won {wins} of {GAMES}", level - 1);
    }
}

fn wins(level: u8, side: Stone, seed: u64) -> bool {
    let (mut board, mut chance) =
        (Board::new(SIDE, SIDE).expect("the size is in range"), Chance::new(seed));
    let mut opening: Vec<Spot> =
        (0..25).map(|index| Spot { row: 2 + index / 5, column: 2 + index % 5 }).collect();
    chance.shuffle(&mut opening);
    opening.truncate(2);
    let winner = Stone::BOTH.into_iter().cycle().find_map(|mover| {
        let strength =
            Strength { level: level - u8::from(mover != side), milliseconds: MILLISECONDS };
        let choose = || {
            opponent::choose(
                &board,
                mover,
                strength.level,
                strength.deadline(),
                &AtomicBool::new(false),
                &mut chance,
            )
        };
        let spot = opening.pop().unwrap_or_else(choose);
        board.play(spot, mover)
    });
    winner == Some(side)
}
