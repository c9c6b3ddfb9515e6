//! A legal move as people see it: every square that the piece touches.

use super::movegen::Move;
use super::position::Position;
use super::square::Square;
use crate::side::Side;
use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    squares: Vec<Square>,
    effect: Move,
}

impl Route {
    /// Two or more, from the start to the end.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn from(&self) -> Square {
        Square::lowest(self.effect.from)
    }

    pub fn to(&self) -> Square {
        Square::lowest(self.effect.to)
    }

    pub fn effect(&self) -> Move {
        self.effect
    }
}

impl Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.effect.captured == 0 { '-' } else { 'x' };
        write!(out, "{}", self.squares[0])?;
        self.squares[1..].iter().try_for_each(|square| write!(out, "{separator}{square}"))
    }
}

impl Position {
    /// The legal move between two squares that captures nothing, if there is one.
    pub fn step(self, from: Square, to: Square) -> Option<Route> {
        let (effect, mut is_legal) = (Move { from: from.bit(), to: to.bit(), captured: 0 }, false);
        self.for_each_move(|legal| is_legal |= legal == effect);
        is_legal.then(|| Route { squares: vec![from, to], effect })
    }

    /// Every legal move, in the order of their squares.
    pub fn routes(self) -> Vec<Route> {
        let mut routes = Vec::new();
        if self.must_capture() {
            for from in Square::each(self.bits(self.side())) {
                self.extend(
                    Route {
                        squares: vec![from],
                        effect: Move { from: from.bit(), to: from.bit(), captured: 0 },
                    },
                    &mut routes,
                );
            }
        } else {
            self.for_each_move(|effect| {
                routes.push(Route {
                    squares: [effect.from, effect.to].map(Square::lowest).into(),
                    effect,
                })
            });
        }
        routes.sort_by(|one, other| one.squares.cmp(&other.squares));
        routes
    }

    /// The routes of a sequence of moves, as far as they are legal.
    pub fn routes_along(mut self, moves: &[Move]) -> Vec<Route> {
        let follow = |&played: &Move| {
            let route = self.routes().into_iter().find(|route| route.effect == played)?;
            self = self.after(played);
            Some(route)
        };
        moves.iter().map_while(follow).collect()
    }

    fn extend(self, so_far: Route, routes: &mut Vec<Route>) {
        let found = routes.len();
        let further = |effect: Move| {
            let squares = [&so_far.squares[..], &[Square::lowest(effect.to)]].concat();
            self.extend(Route { squares, effect }, routes);
        };
        match self.side() {
            Side::Black => self.board().for_each_jump::<true>(so_far.effect, further),
            Side::White => self.board().for_each_jump::<false>(so_far.effect, further),
        }
        if routes.len() == found && so_far.effect.captured != 0 {
            routes.push(so_far);
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::damas::rules::perft::perft;
    use crate::damas::rules::position::Piece;
    use crate::damas::rules::square::ALL_SQUARES;

    /// Any mix of men and kings, sparse or crowded.
    pub fn any_position(chance: &mut Chance) -> Position {
        let (sparseness, king_odds) = (2 + chance.below(6), chance.below(3));
        let mut pieces = Vec::new();
        for square in Square::each(ALL_SQUARES) {
            if let Some(&side) = Side::BOTH.get(chance.below(1 + sparseness)) {
                let is_king = chance.below(4) < king_odds;
                if is_king || square.bit() & side.crowning_row() == 0 {
                    pieces.push((square, Piece { side, is_king }));
                }
            }
        }
        Position::set_up(Side::BOTH[chance.below(2)], &pieces).unwrap()
    }

    /// The same position for the other colour.
    pub fn turned(position: Position) -> Position {
        let turn = |(square, piece): (Square, Piece)| {
            let square = Square::numbered(33 - square.number()).unwrap();
            (square, Piece { side: piece.side.other(), ..piece })
        };
        let pieces: Vec<_> = position.pieces().map(turn).collect();
        Position::set_up(position.side().other(), &pieces).unwrap()
    }

    #[test]
    fn the_corners_of_the_rules_hold() {
        for (case, fen, moves) in [
            ("crowning ends the move", "B:W26,27:B22", "22x31"),
            ("two captures with the same ends", "B:W6,7,14,15:B2", "2x9x18 2x11x18"),
            ("a king may land where it started", "B:W6,7,14,15:BK2", "2x9x18x11x2 2x11x18x9x2"),
            ("a man never captures backwards", "B:W14:B18", "18-22 18-23"),
            ("any capture will do, but one must", "B:W6,15,16,24:B1,12", "1x10x19x28 12x19x28"),
            ("a king steps one square", "W:WK18:B1", "18-14 18-15 18-22 18-23"),
            ("a blocked side has no move", "B:W32:B28", ""),
        ] {
            let routes: Vec<String> =
                fen.parse::<Position>().unwrap().routes().iter().map(Route::to_string).collect();
            assert_eq!(routes.join(" "), moves, "{case}");
        }
    }

    #[test]
    fn routes_moves_and_their_count_agree() {
        let mut chance = Chance::new(1);
        for _ in 0..20_000 {
            let position = any_position(&mut chance);
            let (routes, mut moves) = (position.routes(), Vec::new());
            position.for_each_move(|played| moves.push(played));
            assert_eq!(
                (moves.len(), perft(position, 1) as usize),
                (routes.len(), routes.len()),
                "{position}"
            );
            assert_eq!(position.can_move(), !moves.is_empty(), "{position}");
            assert!(routes.iter().all(|route| moves.contains(&route.effect())), "{position}");
        }
    }
}
