//! Positions and moves as Hub writes them. Squares are always numbers.

use super::message::Message;
use crate::damas::rules::{Game, Piece, Position, Route, Rules, Square};
use crate::messages::excerpt;
use crate::side::Side;

errors! {
    pub enum BadHub {
        "hub-bad-position" => Position { squares: u32 },
        "hub-illegal-move" => Move { text: String },
    }
}

/// Indexed by `Side`: a man, and a king.
const LETTERS: [[char; 2]; 2] = [['b', 'B'], ['w', 'W']];

/// The value of the parameter `variant`.
pub fn variant_name(rules: Rules) -> String {
    if rules == Rules::International { "normal".to_owned() } else { rules.to_string() }
}

pub fn write_position(position: Position) -> String {
    let letter = |square: Square| {
        position
            .piece(square)
            .map_or('e', |piece| LETTERS[piece.side as usize][usize::from(piece.is_king)])
    };
    position.side().tag().chars().take(1).chain(position.rules().squares().map(letter)).collect()
}

fn read_position(text: &str, rules: Rules) -> Option<Position> {
    let (side, letters) = text
        .split_at_checked(1)
        .filter(|(_, letters)| letters.len() == rules.square_count() as usize)?;
    let side = Side::BOTH.into_iter().find(|own| own.tag()[..1].eq_ignore_ascii_case(side))?;
    let piece = |letter: char| {
        Side::BOTH.into_iter().find_map(|side| {
            Some(Piece {
                side,
                is_king: LETTERS[side as usize].iter().position(|&own| own == letter)? == 1,
            })
        })
    };
    let pieces: Option<Vec<_>> = rules
        .squares()
        .zip(letters.chars())
        .filter(|&(_, letter)| letter != 'e')
        .map(|(square, letter)| Some((square, piece(letter)?)))
        .collect();
    Position::set_up(rules, side, &pieces?).ok()
}

/// A capture is its two ends, and then the pieces taken.
pub fn write_move(route: &Route) -> String {
    let mut prey: Vec<Square> = route.prey().collect();
    prey.sort();
    let numbers: Vec<String> = [route.from(), route.to()]
        .iter()
        .chain(&prey)
        .map(|square| square.number().to_string())
        .collect();
    numbers.join(if prey.is_empty() { "-" } else { "x" })
}

/// The pieces taken may be left out where the ends are enough.
pub fn read_move(text: &str, position: Position) -> Result<Route, BadHub> {
    let read = || {
        let squares: Vec<Square> = text
            .split(['-', 'x'])
            .map(|name| position.rules().named(name))
            .collect::<Option<_>>()?;
        let ([from, to], prey) = squares.split_first_chunk()?;
        let captured = prey.iter().fold(0, |bits, square| bits | square.bit());
        let mut routes = position.routes();
        routes.retain(|route| {
            (route.from(), route.to()) == (*from, *to)
                && (prey.is_empty() || route.effect().captured == captured)
        });
        routes.dedup_by_key(|route| route.effect());
        routes.pop().filter(|_| routes.is_empty())
    };
    read().ok_or_else(|| BadHub::Move { text: excerpt(text) })
}

/// From the fields of `pos`.
pub fn read_game(message: &Message, rules: Rules) -> Result<Game, BadHub> {
    let start = message.get("pos").map_or(Some(rules.start()), |text| read_position(text, rules));
    let mut game = Game::new(start.ok_or(BadHub::Position { squares: rules.square_count() })?);
    for text in message.get("moves").unwrap_or_default().split_whitespace() {
        game.play(read_move(text, game.position())?);
    }
    Ok(game)
}
