//! Exercises as bytes, one after another.
//!
//! An exercise is its theme, its rating in tens, the side to move, its pieces and its moves. Each of
//! these is a byte, and each list follows its length. A piece is the number of its square with two
//! flags, and a move is its place among `Position::routes`.

use super::exercise::Exercise;
use super::theme::Theme;
use crate::damas::rules::{Piece, Position, Rules, Side};
use crate::messages::Choice;

const KING: u8 = 1 << 6;
const WHITE: u8 = 1 << 7;

/// The solution must be legal.
#[cfg(feature = "tools")]
pub fn pack(exercise: &Exercise) -> Vec<u8> {
    let mut position = exercise.position;
    let mut bytes = vec![exercise.theme as u8, (exercise.rating / 10) as u8, position.side() as u8];
    bytes.push(position.board().piece_count() as u8);
    for (square, piece) in position.pieces() {
        let king = if piece.is_king { KING } else { 0 };
        let white = if piece.side == Side::White { WHITE } else { 0 };
        bytes.push(square.number() as u8 | king | white);
    }
    bytes.push(exercise.solution.len() as u8);
    for route in &exercise.solution {
        let place = position.routes().iter().position(|legal| legal == route);
        bytes.push(place.expect("the solution is legal") as u8);
        position = position.after(route.effect());
    }
    bytes
}

/// Gives nothing if the bytes are damaged.
pub fn unpack(rules: Rules, mut bytes: &[u8]) -> Option<Vec<Exercise>> {
    let mut exercises = Vec::new();
    while !bytes.is_empty() {
        exercises.push(take_exercise(rules, &mut bytes)?);
    }
    Some(exercises)
}

fn take_exercise(rules: Rules, bytes: &mut &[u8]) -> Option<Exercise> {
    let theme = *Theme::ALL.get(take_number(bytes)?)?;
    let rating = 10 * take_number(bytes)? as u16;
    let side = *Side::BOTH.get(take_number(bytes)?)?;
    let mut pieces = Vec::new();
    for &byte in take_list(bytes)? {
        let square = rules.numbered(u32::from(byte & !(KING | WHITE)))?;
        let side = if byte & WHITE == 0 { Side::Black } else { Side::White };
        pieces.push((square, Piece { side, is_king: byte & KING != 0 }));
    }
    let start = Position::set_up(rules, side, &pieces).ok()?;
    let mut position = start;
    let mut solution = Vec::new();
    for &place in take_list(bytes)? {
        let route = position.routes().into_iter().nth(place.into())?;
        position = position.after(route.effect());
        solution.push(route);
    }
    Some(Exercise { position: start, solution, theme, rating })
}

fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    Some(usize::from(*bytes.split_off_first()?))
}

fn take_list<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_number(bytes)?;
    bytes.split_off(..length)
}
