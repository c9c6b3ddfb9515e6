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
pub struct Selection {
    path: Vec<Square>,
}

impl Selection {
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// Where the chosen piece may go next.
    pub fn targets(&self, position: Position) -> Vec<Square> {
        let mut targets: Vec<Square> =
            self.routes(position).iter().map(|route| route.squares()[self.path.len()]).collect();
        targets.dedup();
        targets
    }

    fn routes(&self, position: Position) -> Vec<Route> {
        if self.path.is_empty() {
            return Vec::new();
        }
        position
            .all_routes()
            .into_iter()
            .filter(|route| route.squares().starts_with(&self.path))
            .collect()
    }

    pub fn choose(&mut self, square: Option<Square>, position: Position) -> Choice {
        let routes = self.routes(position);
        let hops = self.path.len().saturating_sub(1);
        let Some(square) = square else { return self.put_down(Choice::Changed) };
        if self.path.last() == Some(&square) {
            return Choice::Changed;
        }
        if let Some(route) = routes.iter().find(|route| route.squares()[hops + 1] == square) {
            self.path.push(square);
            if route.squares() != self.path {
                return Choice::Hopped;
            }
            return Choice::Complete(position.usual_route(route.clone()), hops);
        }
        let mut ending: Vec<&Route> = routes.iter().filter(|route| route.to() == square).collect();
        ending.dedup_by_key(|route| route.effect());
        match ending[..] {
            [] => {}
            [route] => return Choice::Complete(position.usual_route(route.clone()), hops),
            _ => return Choice::Refused(Label("choose-several-ways")),
        }
        let piece = position.piece(square);
        if piece.is_none() && !self.path.is_empty() {
            let mut tried = self.path.clone();
            tried.push(square);
            if let Some(why) = position.objection(&tried) {
                return Choice::Objected(why);
            }
        }
        if hops == 0 && piece.is_some_and(|piece| piece.side == position.side()) {
            return self.take_up(square, position);
        }
        if self.path.is_empty() && piece.is_some() {
            return Choice::Refused(Label("choose-own-piece"));
        }
        if self.path.is_empty() {
            return Choice::Changed;
        }
        self.put_down(Choice::Refused(Label("choose-elsewhere")))
    }

    /// Drops the chosen piece and gives `answer`, unless the piece has jumped and must go on.
    fn put_down(&mut self, answer: Choice) -> Choice {
        if self.path.len() > 1 {
            return Choice::Refused(Label("choose-finish"));
        }
        self.path.clear();
        answer
    }

    fn take_up(&mut self, square: Square, position: Position) -> Choice {
        self.path = vec![square];
        if !self.routes(position).is_empty() {
            return Choice::Changed;
        }
        self.path.clear();
        match position.objection(&[square]) {
            Some(why) => Choice::Objected(why),
            None if position.must_capture() => Choice::Refused(Label("choose-capture")),
            None => Choice::Refused(Label("choose-blocked")),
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
            ("start", &[22], "That piece belongs to the other side."),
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
