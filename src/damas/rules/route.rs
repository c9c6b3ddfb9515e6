//! A legal move as people see it: every square that the piece touches.

use super::generator::Capture;
use super::geometry::Bits;
use super::movegen::Move;
use super::position::Position;
use super::square::Square;
use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    squares: Vec<Square>,
    effect: Move,
    /// Whether another legal move has the same start and the same end.
    shares_its_ends: bool,
}

/// A route that displays with only its ends, unless those fit another move too.
pub struct ShortRoute<'a>(&'a Route);

impl Route {
    fn new(squares: Vec<Square>, effect: Move) -> Self {
        Self { squares, effect, shares_its_ends: false }
    }

    /// Two or more, from the start to the end.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn from(&self) -> Square {
        self.squares[0]
    }

    pub fn to(&self) -> Square {
        self.squares[self.squares.len() - 1]
    }

    /// The squares of the pieces taken, in their order.
    pub fn prey(&self) -> impl Iterator<Item = Square> {
        self.squares.windows(2).filter_map(|hop| {
            hop[0].between(hop[1]).find(|square| square.bit() & self.effect.captured != 0)
        })
    }

    pub fn effect(&self) -> Move {
        self.effect
    }

    /// As books write it.
    pub fn short(&self) -> ShortRoute<'_> {
        ShortRoute(self)
    }

    fn separator(&self) -> char {
        if self.effect.captured == 0 { '-' } else { self.from().rules().set().capture_sign }
    }
}

impl Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = self.separator();
        write!(out, "{}", self.squares[0])?;
        for square in &self.squares[1..] {
            write!(out, "{separator}{square}")?;
        }
        Ok(())
    }
}

impl Display for ShortRoute<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(route) = self;
        if route.shares_its_ends {
            return route.fmt(out);
        }
        write!(out, "{}{}{}", route.from(), route.separator(), route.to())
    }
}

impl Position {
    /// The legal move between two squares that captures nothing, if there is one.
    pub fn step(self, from: Square, to: Square) -> Option<Route> {
        let effect = Move { from: from.bit(), to: to.bit(), captured: 0 };
        let mut is_legal = false;
        self.for_each_move(|legal| is_legal |= legal == effect);
        if is_legal { Some(Route::new(vec![from, to], effect)) } else { None }
    }

    /// Every legal move, in the order of their squares. Only English draughts tells apart routes
    /// with one effect. Elsewhere the shortest way stands for them all.
    pub fn routes(self) -> Vec<Route> {
        let mut routes = self.all_routes();
        if !self.is_english() && self.must_capture() {
            let length = |route: &Route| {
                route
                    .squares
                    .windows(2)
                    .map(|hop| hop[0].between(hop[1]).count())
                    .collect::<Vec<_>>()
            };
            routes.sort_by_cached_key(|route| {
                (route.effect.from, route.effect.to, route.effect.captured, length(route))
            });
            routes.dedup_by_key(|route| route.effect);
            routes.sort_by(|one, other| one.squares.cmp(&other.squares));
        }
        routes
    }

    /// Every way to make each legal move.
    pub fn all_routes(self) -> Vec<Route> {
        let mut routes = Vec::new();
        if self.must_capture() {
            let captures = self.ranked_captures();
            let best = captures.iter().map(|&(rank, _)| rank).max();
            for (rank, route) in captures {
                if Some(rank) == best {
                    routes.push(route);
                }
            }
            self.mark_shared_ends(&mut routes);
        } else {
            self.for_each_move(|effect| {
                let squares = [effect.from, effect.to].map(|bit| self.rules().lowest(bit));
                routes.push(Route::new(squares.into(), effect))
            });
        }
        routes.sort_by(|one, other| one.squares.cmp(&other.squares));
        routes
    }

    fn mark_shared_ends(self, captures: &mut [Route]) {
        let ends = |route: &Route| (route.effect.from, route.effect.to);
        captures.sort_by_key(ends);
        for group in captures.chunk_by_mut(|one, other| ends(one) == ends(other)) {
            let are_several_moves = if self.is_english() {
                group.len() > 1
            } else {
                group.iter().any(|route| route.effect != group[0].effect)
            };
            for route in group {
                route.shares_its_ends = are_several_moves;
            }
        }
    }

    /// The one of `routes` that stands for one of `all_routes`.
    pub fn usual_route(self, route: Route) -> Route {
        if self.is_english() || route.squares.len() == 2 {
            return route;
        }
        self.routes().into_iter().find(|usual| usual.effect == route.effect).unwrap_or(route)
    }

    /// Also those that a better capture rules out.
    pub(super) fn ranked_captures(self) -> Vec<(u64, Route)> {
        let route = |(Capture { effect, rank }, landings): (Capture, Vec<Bits>)| {
            let squares = [effect.from]
                .into_iter()
                .chain(landings)
                .map(|bit| self.rules().lowest(bit))
                .collect();
            (rank, Route::new(squares, effect))
        };
        (self.generator().paths)(self.board()).into_iter().map(route).collect()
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
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::damas::rules::Rules;
    use crate::damas::rules::perft::perft;
    use crate::damas::rules::position::Piece;
    use crate::side::Side;

    /// Any mix of men and kings, sparse or crowded.
    pub fn any_position(chance: &mut Chance) -> Position {
        any_position_in(Rules::English, chance)
    }

    pub fn any_position_in(rules: Rules, chance: &mut Chance) -> Position {
        let sparseness = 2 + chance.below(6);
        let king_odds = chance.below(3);
        let mut pieces = Vec::new();
        for square in rules.squares() {
            if let Some(&side) = Side::BOTH.get(chance.below(1 + sparseness)) {
                let is_king = chance.below(4) < king_odds;
                if is_king || square.bit() & rules.crowning_row(side) == 0 {
                    pieces.push((square, Piece { side, is_king }));
                }
            }
        }
        Position::set_up(rules, Side::BOTH[chance.below(2)], &pieces).unwrap()
    }

    /// The same position for the other colour.
    pub fn turned(position: Position) -> Position {
        let turn = |(square, piece): (Square, Piece)| {
            let square = position
                .rules()
                .numbered(position.rules().square_count() + 1 - square.number())
                .unwrap();
            (square, Piece { side: piece.side.other(), ..piece })
        };
        let pieces: Vec<_> = position.pieces().map(turn).collect();
        Position::set_up(position.rules(), position.side().other(), &pieces).unwrap()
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
            let routes = position.routes();
            let mut moves = Vec::new();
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
