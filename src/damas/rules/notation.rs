//! Moves as people write them, which may leave out the middle of a capture.

use super::objection::Objection;
use super::position::{Position, SquareRange};
use super::route::Route;
use super::rule_sets::Rules;
use super::square::Square;
use crate::messages::{OneOf, excerpt};
use crate::side::Side;

pub const SEPARATORS: [char; 7] = ['-', 'x', 'X', ':', '×', '–', '−'];

errors! {
    pub enum BadMove {
        "move-unreadable" => Unreadable { text: String, example: String, range: SquareRange },
        "move-blocked" => Blocked { text: String, side: Side },
        "move-must-capture" => MustCapture { text: String, side: Side, captures: OneOf },
        "move-refused" => Refused { text: String, why: Objection },
        "move-illegal" => Illegal { text: String, side: Side },
        "move-ambiguous" => Ambiguous { text: String, meanings: OneOf },
        "move-undecided" => Undecided { text: String, meanings: OneOf },
    }
}

/// Two or more squares. Which separator stood between them is ignored, since files get it wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written(Vec<Square>);

impl Written {
    pub fn parse(text: &str, rules: Rules) -> Result<Self, BadMove> {
        let squares: Option<Vec<Square>> = match text.as_bytes() {
            // Letters need nothing between them, as in a3b4.
            [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8'] => {
                [&text[..2], &text[2..]].map(|name| rules.named(name)).into_iter().collect()
            }
            _ => text.split(SEPARATORS).map(|name| rules.named(name)).collect(),
        };
        match squares {
            Some(squares) if squares.len() > 1 => Ok(Self(squares)),
            _ => Err(BadMove::Unreadable {
                text: excerpt(text),
                example: rules.example_move(),
                range: rules.square_range(),
            }),
        }
    }

    /// Whether some rule set has all of its squares.
    pub fn is_well_formed(text: &str) -> bool {
        [Rules::English, Rules::International, Rules::Italian]
            .into_iter()
            .any(|rules| Self::parse(text, rules).is_ok())
    }

    /// The legal moves that this can mean, each with a different effect.
    pub fn meanings(&self, position: Position) -> Vec<Route> {
        if let [from, to] = self.0[..]
            && let Some(step) = position.step(from, to)
        {
            return vec![step];
        }
        let mut routes = position.all_routes();
        if let Some(exact) = routes.iter().position(|route| route.squares() == self.0) {
            return vec![position.usual_route(routes.swap_remove(exact))];
        }
        let mut meanings: Vec<Route> = Vec::new();
        for route in routes.into_iter().filter(|route| self.abbreviates(route)) {
            if meanings.iter().all(|other| other.effect() != route.effect()) {
                meanings.push(position.usual_route(route));
            }
        }
        meanings
    }

    fn abbreviates(&self, route: &Route) -> bool {
        let [first, middle @ .., last] = &self.0[..] else { return false };
        let [from, between @ .., to] = route.squares() else { return false };
        if first != from || last != to {
            return false;
        }
        // Each search goes on from the last, so the squares must come in their order.
        let mut between = between.iter();
        middle.iter().all(|square| between.any(|other| other == square))
    }

    /// The one legal move that `text` means.
    pub fn read(text: &str, position: Position) -> Result<Route, BadMove> {
        let mut meanings = Self::parse(text, position.rules())?.meanings(position);
        if meanings.len() > 1 {
            return Err(BadMove::Ambiguous { text: excerpt(text), meanings: OneOf::new(meanings) });
        }
        meanings.pop().ok_or_else(|| illegal(text, position))
    }
}

impl Rules {
    pub fn example_move(self) -> String {
        let steps = self.start().routes();
        steps[steps.len() / 2 + usize::from(self.set().first == Side::Black)].to_string()
    }
}

pub fn illegal(text: &str, position: Position) -> BadMove {
    if !position.is_english()
        && let Ok(path) = Written::parse(text, position.rules())
        && let Some(why) = position.objection(&path.0)
    {
        return BadMove::Refused { text: excerpt(text), why };
    }
    let text = excerpt(text);
    let side = position.side();
    match &position.routes()[..] {
        [] => BadMove::Blocked { text, side },
        routes if position.must_capture() => {
            BadMove::MustCapture { text, side, captures: OneOf::new(routes) }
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
