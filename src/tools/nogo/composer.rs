//! Makes the exercises: finds tactics in seeded games of weak players, and takes away the stones
//! that have no part in them.

use crate::chance::Chance;
use crate::nogo::opponent::proof::{Prover, TooHard};
use crate::nogo::opponent::{self, Level};
use crate::nogo::rules::{Board, Game, Move, Spot, Stone};
use crate::nogo::save_file;
use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// A kind of exercise.
#[derive(Clone, Copy)]
struct Grade {
    /// Whether the task is to hold out, and not to capture.
    holds: bool,
    moves: u32,
    /// How many such exercises are wanted.
    wanted: usize,
}

const GRADES: [Grade; 8] = [
    Grade { holds: false, moves: 1, wanted: 15 },
    Grade { holds: false, moves: 2, wanted: 30 },
    Grade { holds: false, moves: 3, wanted: 35 },
    Grade { holds: false, moves: 4, wanted: 30 },
    Grade { holds: false, moves: 5, wanted: 20 },
    Grade { holds: true, moves: 1, wanted: 5 },
    Grade { holds: true, moves: 2, wanted: 12 },
    Grade { holds: true, moves: 3, wanted: 13 },
];
/// So that every answer is judged in a moment.
const POSITIONS: u64 = 150_000;
const MOST_ANSWERS: usize = 2;
const FEWEST_STONES: usize = 7;

/// The lines of `exercises.txt`.
pub fn go_exercises() -> String {
    let chance = &mut Chance::new(1);
    let mut seen = HashSet::new();
    let mut found: [Vec<Board>; GRADES.len()] = Default::default();
    while found.iter().zip(GRADES).any(|(boards, grade)| boards.len() < grade.wanted) {
        let mut boards = game_of_beginners(chance);
        chance.shuffle(&mut boards);
        let mut open =
            (0..GRADES.len()).rev().filter(|&grade| found[grade].len() < GRADES[grade].wanted);
        let tactic = open.find_map(|grade| {
            boards.iter().find_map(|board| Some((grade, board, answers(board, grade)?)))
        });
        if let Some((grade, board, right_moves)) = tactic {
            let board = thinned(board.clone(), grade, &right_moves, chance);
            if seen.insert(look(&board)) {
                found[grade].push(board);
            }
        }
    }
    let mut text = String::new();
    for (mut boards, Grade { holds, moves, .. }) in found.into_iter().zip(GRADES) {
        boards.sort_by_key(|board| board.stones().len());
        let line = |board: &Board| {
            format!(
                "{} {moves} {}\n",
                if holds { "hold" } else { "take" },
                save_file::rows(board).collect::<Vec<_>>().join("/")
            )
        };
        text.extend(boards.iter().map(line));
    }
    text
}

/// Its positions, each with the colours chosen so that Black is to move.
fn game_of_beginners(chance: &mut Chance) -> Vec<Board> {
    let side = 5 + chance.below(3);
    let empty = Board::new(side, side).expect("the size is in range");
    let mut game = Game::new(empty.clone(), Stone::Black).expect("it is empty");
    let mut boards = Vec::new();
    while !game.is_over() {
        let mut board = empty.clone();
        for (spot, stone) in game.board().stones() {
            board.play(spot, if stone == game.mover() { Stone::Black } else { Stone::White });
        }
        if board.stones().len() >= FEWEST_STONES {
            boards.push(board);
        }
        let level = Level::TwoMinus;
        let deadline = Instant::now() + Duration::from_secs(600);
        game.play(opponent::choose(&game, level, deadline, &AtomicBool::new(false), chance));
    }
    boards
}

/// The right first moves, if the board is an exercise of this `grade`.
fn answers(board: &Board, grade: usize) -> Option<Vec<Spot>> {
    let Grade { holds, moves, .. } = GRADES[grade];
    let prover = &mut Prover::new(POSITIONS);
    let game = Game::new(board.clone(), Stone::Black).ok()?;
    let mut attacker = game.clone();
    attacker.give_move_to(if holds { Stone::White } else { Stone::Black });
    // In a longer proof, the first move must not be a mere escape.
    if moves > 1 && !board.ataris().is_empty() {
        return None;
    }
    let (quickest, _) = prover.quickest(&attacker, moves).ok()??;
    if quickest != moves {
        return None;
    }
    if holds && prover.quickest(&game, moves).ok()?.is_some() {
        return None;
    }
    let mut is_right = |spot: Spot| -> Result<bool, TooHard> {
        let mut after = game.clone();
        after.play(Move(Some(spot)));
        Ok(match after.winner() {
            Some(winner) => winner == Stone::Black,
            None if holds => prover.quickest(&after, moves + 1)?.is_none(),
            None => !prover.best_defence(&after, moves - 1)?.1,
        })
    };
    let mut right_moves = Vec::new();
    for spot in board.empty_spots() {
        if is_right(spot).ok()? {
            right_moves.push(spot);
        }
    }
    let most = if holds { MOST_ANSWERS + 1 } else { MOST_ANSWERS };
    if (1..=most).contains(&right_moves.len()) { Some(right_moves) } else { None }
}

/// Both colours stay on the board in about equal numbers.
fn thinned(mut board: Board, grade: usize, right_moves: &[Spot], chance: &mut Chance) -> Board {
    let mut stones: Vec<(Spot, Stone)> = board.stones().collect();
    chance.shuffle(&mut stones);
    for (spot, stone) in stones {
        let fewer = board.without(&[spot]);
        let own = fewer.stones().filter(|&(_, other)| other == stone).count();
        if fewer.stones().len() >= FEWEST_STONES
            && 5 * own >= 2 * fewer.stones().len()
            && answers(&fewer, grade).as_deref() == Some(right_moves)
        {
            board = fewer;
        }
    }
    board
}

/// The same for a board and its mirror images.
fn look(board: &Board) -> Vec<(usize, usize, Stone)> {
    let image = |symmetry: usize| {
        let mirrored = |line: usize, bit: usize| {
            if symmetry & bit == 0 { line } else { board.width() - 1 - line }
        };
        let place = |(Spot { row, column }, stone): (Spot, Stone)| match symmetry & 4 {
            0 => (mirrored(row, 1), mirrored(column, 2), stone),
            _ => (mirrored(column, 2), mirrored(row, 1), stone),
        };
        let mut stones: Vec<_> = board.stones().map(place).collect();
        stones.sort();
        stones
    };
    (0..8).map(image).min().unwrap_or_default()
}
