//! Moves as people write them, which may leave out the middle of a capture.

use super::objection::Objection;
use super::position::{Position, SquareRange};
use super::route::Route;
use super::rule_sets::Rules;
use super::square::Square;
use crate::messages::{OneOf, excerpt};
use crate::side::Side;

/// The hyphen, and what typeset text has in its place.
pub const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];

/// Whether it can stand between two squares.
pub fn is_separator(letter: char) -> bool {
    matches!(plain(letter), '-' | 'x' | 'X' | ':')
}

/// The ASCII letter that this one looks like. A Russian keyboard gives Cyrillic ones.
pub fn plain(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter,
        '\u{430}' | '\u{410}' => 'a',
        '\u{412}' => 'b',
        '\u{441}' | '\u{421}' => 'c',
        '\u{435}' | '\u{415}' => 'e',
        '\u{41d}' => 'h',
        '\u{43a}' | '\u{41a}' => 'k',
        '\u{445}' | '\u{425}' | '×' => 'x',
        _ if DASHES.contains(&letter) => '-',
        _ => letter,
    }
}

/// The column, from 0, that a letter from a to h names.
pub fn column_of(letter: char) -> Option<i32> {
    match plain(letter).to_ascii_lowercase() {
        letter @ 'a'..='h' => Some(letter as i32 - 'a' as i32),
        _ => None,
    }
}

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
pub struct Written {
    /// Russian books name only the column of the start, as in cd4. The squares then lack the start.
    start_column: Option<i32>,
    squares: Vec<Square>,
}

impl Written {
    pub fn parse(text: &str, rules: Rules) -> Result<Self, BadMove> {
        let written = Self::separated(text, rules).or_else(|| Self::lettered(text, rules));
        written.ok_or_else(|| BadMove::Unreadable {
            text: excerpt(text),
            example: rules.example_move(),
            range: rules.square_range(),
        })
    }

    fn separated(text: &str, rules: Rules) -> Option<Self> {
        let squares: Vec<Square> =
            text.split(is_separator).map(|name| rules.named(name)).collect::<Option<_>>()?;
        if squares.len() < 2 {
            return None;
        }
        Some(Self { start_column: None, squares })
    }

    /// Letters need nothing between them, as in a3b4 or cd4.
    fn lettered(text: &str, rules: Rules) -> Option<Self> {
        let is_between = |letter: char| is_separator(letter) || letter.is_whitespace();
        if text.starts_with(is_between) || text.ends_with(is_between) {
            return None;
        }
        let letters: Vec<char> = text.chars().filter(|&letter| !is_between(letter)).collect();
        let (start_column, names) = match letters.as_rchunks::<2>() {
            ([], names @ [_, _, ..]) => (None, names),
            (&[letter], names @ [_, ..]) => (Some(column_of(letter)?), names),
            _ => return None,
        };
        let mut squares = Vec::new();
        for &[letter, digit] in names {
            column_of(letter)?;
            squares.push(rules.named(&format!("{}{digit}", plain(letter)))?);
        }
        Some(Self { start_column, squares })
    }

    /// Whether some rule set has all of its squares.
    pub fn is_well_formed(text: &str) -> bool {
        [Rules::English, Rules::International, Rules::Italian]
            .into_iter()
            .any(|rules| Self::parse(text, rules).is_ok())
    }

    /// The legal moves that this can mean, each with a different effect.
    pub fn meanings(&self, position: Position) -> Vec<Route> {
        if let Some(column) = self.start_column {
            return self.meanings_from(column, position);
        }
        if let [from, to] = self.squares[..]
            && let Some(step) = position.step(from, to)
        {
            return vec![step];
        }
        let mut routes = position.all_routes();
        if let Some(exact) = routes.iter().position(|route| route.squares() == self.squares) {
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

    fn meanings_from(&self, column: i32, position: Position) -> Vec<Route> {
        let mut meanings = Vec::new();
        for start in position.rules().squares_in(position.bits(position.side())) {
            if start.cell().1 == column {
                let squares = [&[start], &self.squares[..]].concat();
                meanings.extend(Self { start_column: None, squares }.meanings(position));
            }
        }
        meanings
    }

    fn abbreviates(&self, route: &Route) -> bool {
        let [first, middle @ .., last] = &self.squares[..] else { return false };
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
        && path.start_column.is_none()
        && let Some(why) = position.objection(&path.squares)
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
    use crate::chance::Chance;
    use crate::damas::rules::route::tests::any_position_in;
    use crate::messages::Choice;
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
    fn russian_books_are_read() {
        let position = Rules::Russian.position("W:Wc3,Kc5,g3:Bh8").unwrap();
        let read = |text: &str| match Written::read(text, position) {
            Ok(route) => route.to_string(),
            Err(error) => error.to_string(),
        };
        for text in ["gh4", "g-h4", "g3h4", "G3 — H4"] {
            assert_eq!(read(text), "g3-h4", "{text}");
        }
        assert_eq!(read("\u{441}5-\u{430}7"), "c5-a7");
        assert_eq!(read("cd4"), "cd4 is ambiguous: it could be c5-d4 or c3-d4");
        assert_eq!(read("ab4"), "ab4 is illegal for White");
    }

    #[test]
    fn a_capture_is_short_unless_its_ends_fit_another() {
        for (rules, fen, moves) in [
            (Rules::English, "B:W6,15,16,24:B1,12", "1x28 12x28"),
            (Rules::English, "B:W6,7,14,15:B2", "2x9x18 2x11x18"),
            (Rules::English, "B:W6,7,14,15:BK2", "2x9x18x11x2 2x11x18x9x2"),
            (Rules::Russian, "W:WKa1:Bc3,g7", "a1:h8"),
        ] {
            let routes = rules.position(fen).unwrap().routes();
            let texts: Vec<String> = routes.iter().map(|route| route.short().to_string()).collect();
            assert_eq!(texts.join(" "), moves);
        }
    }

    #[test]
    fn every_short_move_reads_back() {
        let mut chance = Chance::new(1);
        for &rules in Rules::ALL {
            for _ in 0..300 {
                let position = any_position_in(rules, &mut chance);
                for route in position.routes() {
                    let text = route.short().to_string();
                    assert_eq!(Written::read(&text, position), Ok(route), "{rules} {position}");
                }
            }
        }
    }

    #[test]
    fn fuzzed_moves_are_legal_or_refused() {
        let position: Position = "B:W6,7,14,15,22:BK2,4".parse().unwrap();
        fuzz(&["2x9x18x25", "2-9-25", "2x2", "d:b6:d4"], |text| {
            let read = Written::read(text, position);
            assert!(read.ok().is_none_or(|route| position.routes().contains(&route)));
        });
    }
}
