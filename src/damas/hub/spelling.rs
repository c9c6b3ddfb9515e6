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

const EMPTY: char = 'e';

/// The value of the parameter `variant`.
pub fn variant_name(rules: Rules) -> String {
    if rules == Rules::International { "normal".to_owned() } else { rules.to_string() }
}

fn side_of(letter: char) -> Option<Side> {
    match letter {
        'b' | 'B' => Some(Side::Black),
        'w' | 'W' => Some(Side::White),
        _ => None,
    }
}

pub fn write_position(position: Position) -> String {
    let mut text = position.side().tag()[..1].to_owned();
    for square in position.rules().squares() {
        text.push(position.piece(square).map_or(EMPTY, Piece::letter));
    }
    text
}

fn read_position(text: &str, rules: Rules) -> Option<Position> {
    let mut letters = text.chars();
    let mover = side_of(letters.next()?)?;
    if letters.as_str().len() != rules.square_count() as usize {
        return None;
    }
    let mut pieces = Vec::new();
    for (square, letter) in rules.squares().zip(letters) {
        if letter != EMPTY {
            pieces.push((square, Piece { side: side_of(letter)?, is_king: letter.is_uppercase() }));
        }
    }
    Position::set_up(rules, mover, &pieces).ok()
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
            route.from() == *from
                && route.to() == *to
                && (prey.is_empty() || route.effect().captured == captured)
        });
        routes.dedup_by_key(|route| route.effect());
        if routes.len() == 1 { routes.pop() } else { None }
    };
    read().ok_or_else(|| BadHub::Move { text: excerpt(text) })
}

/// Reads a game from the fields of `pos`.
pub fn read_game(message: &Message, rules: Rules) -> Result<Game, BadHub> {
    let start = message.get("pos").map_or(Some(rules.start()), |text| read_position(text, rules));
    let mut game = Game::new(start.ok_or(BadHub::Position { squares: rules.square_count() })?);
    for text in message.get("moves").unwrap_or_default().split_whitespace() {
        game.play(read_move(text, game.position())?);
    }
    Ok(game)
}
