//! Moves as people write them, which may leave out the middle of a capture.

use super::position::Position;
use super::route::Route;
use super::square::Square;
use crate::messages::{excerpt, one_of};
use crate::side::Side;
use std::str::FromStr;

pub const SEPARATORS: [char; 7] = ['-', 'x', 'X', ':', '×', '–', '−'];

errors! {
    pub enum BadMove {
        "move-unreadable" => Unreadable { text: String },
        "move-blocked" => Blocked { text: String, side: Side },
        "move-must-capture" => MustCapture { text: String, side: Side, captures: String },
        "move-illegal" => Illegal { text: String, side: Side },
        "move-ambiguous" => Ambiguous { text: String, meanings: String },
        "move-undecided" => Undecided { text: String, meanings: String },
    }
}

/// Two or more squares. Which separator stood between them is ignored, since files get it wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written(Vec<Square>);

impl FromStr for Written {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let squares: Option<Vec<Square>> = text.split(SEPARATORS).map(Square::named).collect();
        squares
            .filter(|squares| squares.len() > 1)
            .map(Self)
            .ok_or_else(|| BadMove::Unreadable { text: excerpt(text) })
    }
}

impl Written {
    /// The legal moves that this can mean, each with a different effect.
    pub fn meanings(&self, position: Position) -> Vec<Route> {
        if let [from, to] = self.0[..]
            && let Some(step) = position.step(from, to)
        {
            return vec![step];
        }
        let mut routes = position.routes();
        if let Some(exact) = routes.iter().position(|route| route.squares() == self.0) {
            return vec![routes.swap_remove(exact)];
        }
        let mut meanings: Vec<Route> = Vec::new();
        for route in routes.into_iter().filter(|route| self.abbreviates(route)) {
            if meanings.iter().all(|other| other.effect() != route.effect()) {
                meanings.push(route);
            }
        }
        meanings
    }

    fn abbreviates(&self, route: &Route) -> bool {
        let ([first, middle @ .., last], [from, between @ .., to]) = (&self.0[..], route.squares())
        else {
            return false;
        };
        let mut between = between.iter();
        (first, last) == (from, to)
            && middle.iter().all(|square| between.any(|other| other == square))
    }

    /// The one legal move that `text` means.
    pub fn read(text: &str, position: Position) -> Result<Route, BadMove> {
        match <[Route; 1]>::try_from(text.parse::<Self>()?.meanings(position)) {
            Ok([route]) => Ok(route),
            Err(none) if none.is_empty() => Err(illegal(text, position)),
            Err(several) => {
                Err(BadMove::Ambiguous { text: excerpt(text), meanings: one_of(several) })
            }
        }
    }
}

pub fn illegal(text: &str, position: Position) -> BadMove {
    let (text, side) = (excerpt(text), position.side());
    match &position.routes()[..] {
        [] => BadMove::Blocked { text, side },
        routes if position.must_capture() => {
            BadMove::MustCapture { text, side, captures: one_of(routes) }
        }
        _ => BadMove::Illegal { text, side },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutation::fuzz;

    #[test]
    fn a_move_is_read_or_the_reason_is_given() {
        let fork = "B:W6,7,14,15,22:B2,4";
        for (fen, text, reading) in [
            ("start", "09x14", Ok("9-14")),
            (fork, "2-9-25", Ok("2x9x18x25")),
            ("B:W6,7,14,15:BK2", "2x2", Ok("2x9x18x11x2")),
            (fork, "2x18x25", Err("2x18x25 is ambiguous: it could be 2x9x18x25 or 2x11x18x25")),
            ("B:W6:B2,4", "4-8", Err("4-8 is illegal: Black must capture, with 2x9")),
            ("start", "21-17", Err("21-17 is illegal for Black")),
            ("start", "11", Err("11 is not a move such as 11-15, on squares 1 to 32")),
        ] {
            let read = Written::read(text, fen.parse().unwrap()).map(|route| route.to_string());
            assert_eq!(
                read.map_err(|error| error.to_string()).as_deref().map_err(String::as_str),
                reading
            );
        }
    }

    #[test]
    fn fuzzed_moves_are_legal_or_refused() {
        let position: Position = "B:W6,7,14,15,22:BK2,4".parse().unwrap();
        fuzz(&["2x9x18x25", "2-9-25", "2x2"], |text| {
            let read = Written::read(text, position);
            assert!(read.ok().is_none_or(|route| position.routes().contains(&route)));
        });
    }
}
