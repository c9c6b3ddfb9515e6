//! Builds a move from the squares that a person chooses, one landing at a time.

use crate::damas::rules::{Objection, Position, Route, Square};
use crate::messages::Label;

#[derive(Debug, PartialEq, Eq)]
pub enum Choice {
    /// A piece was taken up or put down.
    Changed,
    /// One jump of several was made.
    Hopped,
    /// The move is whole. So many of its hops were made before.
    Complete(Route, usize),
    Refused(Label),
    /// A rule of capture forbids it.
    Objected(Objection),
}

/// The chosen piece's square and its landings so far.
#[derive(Debug, Default)]
pub struct Selection(Vec<Square>);

impl Selection {
    pub fn path(&self) -> &[Square] {
        &self.0
    }

    /// Where the chosen piece may go next.
    pub fn targets(&self, position: Position) -> Vec<Square> {
        let mut targets: Vec<Square> =
            self.routes(position).iter().map(|route| route.squares()[self.0.len()]).collect();
        targets.dedup();
        targets
    }

    fn routes(&self, position: Position) -> Vec<Route> {
        position
            .all_routes()
            .into_iter()
            .filter(|route| !self.0.is_empty() && route.squares().starts_with(&self.0))
            .collect()
    }

    pub fn choose(&mut self, square: Option<Square>, position: Position) -> Choice {
        let routes = self.routes(position);
        let hops = self.0.len().saturating_sub(1);
        if square.is_some() && square.as_ref() == self.0.last() {
            return Choice::Changed;
        }
        if let Some(route) = routes.iter().find(|route| Some(route.squares()[hops + 1]) == square) {
            self.0.extend(square);
            return if route.squares() == self.0 {
                Choice::Complete(position.usual_route(route.clone()), hops)
            } else {
                Choice::Hopped
            };
        }
        let mut ending: Vec<&Route> =
            routes.iter().filter(|route| Some(route.to()) == square).collect();
        ending.dedup_by_key(|route| route.effect());
        let is_free = |&square: &Square| position.piece(square).is_none();
        let tried = square
            .filter(is_free)
            .filter(|_| !self.0.is_empty())
            .map(|square| [&self.0[..], &[square]].concat());
        match (&ending[..], square.and_then(|square| position.piece(square))) {
            ([route], _) => Choice::Complete(position.usual_route((*route).clone()), hops),
            ([_, _, ..], _) => Choice::Refused(Label("choose-several-ways")),
            _ if let Some(why) = tried.and_then(|path| position.objection(&path)) => {
                Choice::Objected(why)
            }
            _ if hops > 0 => Choice::Refused(Label("choose-finish")),
            (_, Some(piece)) if piece.side == position.side() => {
                self.0 = Vec::from_iter(square);
                if !self.routes(position).is_empty() {
                    return Choice::Changed;
                }
                if let Some(why) = position.objection(&std::mem::take(&mut self.0)) {
                    return Choice::Objected(why);
                }
                Choice::Refused(if position.must_capture() {
                    Label("choose-capture")
                } else {
                    Label("choose-blocked")
                })
            }
            _ => {
                let was_chosen = !std::mem::take(&mut self.0).is_empty();
                if was_chosen && square.is_some() {
                    Choice::Refused(Label("choose-elsewhere"))
                } else {
                    Choice::Changed
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::damas::rules::Rules;

    fn last_choice(fen: &str, squares: &[u32]) -> String {
        let position = fen.parse().unwrap();
        let mut selection = Selection::default();
        let choices: Vec<Choice> = squares
            .iter()
            .map(|&number| selection.choose(Rules::English.numbered(number), position))
            .collect();
        match &choices[choices.len() - 1] {
            Choice::Complete(route, hops) => format!("{route} after {hops}"),
            Choice::Refused(reason) => reason.to_string(),
            _ => format!(
                "{:?}",
                selection.targets(position).into_iter().map(Square::number).collect::<Vec<_>>()
            ),
        }
    }

    #[test]
    fn squares_make_a_move_or_get_a_reason() {
        let fork = "B:W6,7,14,15:B2,4";
        for (fen, squares, expected) in [
            ("start", &[11][..], "[15, 16]"),
            ("start", &[11, 9, 9, 13], "9-13 after 0"),
            ("start", &[1], "That piece cannot move."),
            ("start", &[11, 19], "The piece cannot go there."),
            ("B:W6,14:B2", &[2, 18], "2x9x18 after 0"),
            (fork, &[4], "You must capture"),
            (fork, &[2, 18], "More than one way"),
            (fork, &[2, 18, 11], "[18]"),
            (fork, &[2, 11, 4], "Finish the jump"),
            (fork, &[2, 11, 18], "2x11x18 after 1"),
            ("B:W6,7,14,15:BK2", &[2, 9, 18, 11, 2], "2x9x18x11x2 after 3"),
        ] {
            assert!(
                last_choice(fen, squares).starts_with(expected),
                "{squares:?}: {}",
                last_choice(fen, squares)
            );
        }
    }
}
