//! Positions as text, such as `B:W21,22,K30:B1-3`.

use super::geometry::MOST_SQUARES;
use super::notation::plain;
use super::position::{BadPosition, Piece, Position, SquareRange};
use super::rule_sets::Rules;
use super::square::Square;
use crate::messages::excerpt;
use crate::side::Side;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

impl Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |side: Side| {
            let own = self.pieces().filter(|(_, piece)| piece.side == side);
            own.map(|(square, piece)| format!("{}{square}", if piece.is_king { "K" } else { "" }))
                .collect::<Vec<_>>()
                .join(",")
        };
        write!(out, "{}:W{}:B{}", &self.side().tag()[..1], list(Side::White), list(Side::Black))
    }
}

impl FromStr for Position {
    type Err = BadPosition;

    /// In English draughts.
    fn from_str(text: &str) -> Result<Self, BadPosition> {
        Rules::English.position(text)
    }
}

impl Rules {
    /// Also reads `start`, and a whole FEN tag.
    pub fn position(self, text: &str) -> Result<Position, BadPosition> {
        let text: String = text.chars().map(|letter| plain(letter).to_ascii_uppercase()).collect();
        let text = text.trim_matches(is_wrapping);
        let text = text.strip_prefix("FEN").unwrap_or(text).trim_matches(is_wrapping);
        if text == "START" {
            return Ok(self.start());
        }
        // Some programs add the move counters as H and F fields.
        let fields: Vec<&str> = text
            .split(':')
            .map(str::trim)
            .filter(|field| !field.is_empty() && !field.starts_with(['H', 'F']))
            .collect();
        // PDN lets a problem leave open who is to move.
        let sided: Option<Vec<(Side, &str)>> = fields
            .into_iter()
            .map(
                |field| if field == "?" { Some((self.set().first, "")) } else { split_side(field) },
            )
            .collect();
        match sided.as_deref() {
            Some(&[(turn, ""), one, other]) if one.0 != other.0 => {
                Position::set_up(self, turn, &[pieces(self, one)?, pieces(self, other)?].concat())
            }
            _ => Err(BadPosition::Shape { example: self.example_position().to_owned() }),
        }
    }

    pub fn example_position(self) -> &'static str {
        if self.set().is_algebraic { "W:Wa3,c3,Kc1:Bb8,d8" } else { "B:W21,22,K30:B1,2" }
    }

    pub(super) fn square_range(self) -> SquareRange {
        if self.set().is_algebraic {
            SquareRange::Algebraic
        } else {
            SquareRange::Numbered { last: self.square_count() }
        }
    }
}

/// Whether it may stand around a position that was copied from a file or a sentence.
fn is_wrapping(letter: char) -> bool {
    letter.is_whitespace() || "[]/.\"“”„«»\u{feff}".contains(letter)
}

/// Commas or spaces part the items, but a space after a K or beside a dash does not.
fn items(list: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for part in list.split(',') {
        let first_of_part = items.len();
        for word in part.split_whitespace() {
            if let Some(last) = items[first_of_part..].last_mut()
                && (last.ends_with(['K', '-']) || word.starts_with('-'))
            {
                last.push_str(word);
            } else if items.len() > MOST_SQUARES {
                // One more item than there are squares is enough to find a repeat.
                return items;
            } else {
                items.push(word.to_owned());
            }
        }
    }
    items
}

fn split_side(field: &str) -> Option<(Side, &str)> {
    Side::BOTH.into_iter().find_map(|side| Some((side, field.strip_prefix(&side.tag()[..1])?)))
}

/// Of one square, or of a range such as `1-12`.
fn square_numbers(rules: Rules, range: &str) -> Option<RangeInclusive<u32>> {
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let first = rules.named(first)?.number();
    let last = rules.named(last)?.number();
    if first <= last { Some(first..=last) } else { None }
}

fn pieces(rules: Rules, (side, list): (Side, &str)) -> Result<Vec<(Square, Piece)>, BadPosition> {
    let mut pieces = Vec::new();
    for item in &items(list) {
        let is_king = item.starts_with('K');
        let range = item.strip_prefix('K').unwrap_or(item);
        let Some(numbers) = square_numbers(rules, range) else {
            return Err(BadPosition::NoSquare { item: excerpt(item), range: rules.square_range() });
        };
        for square in numbers.filter_map(|number| rules.numbered(number)) {
            pieces.push((square, Piece { side, is_king }));
        }
    }
    Ok(pieces)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::damas::rules::route::tests::any_position;
    use crate::mutation::fuzz;

    #[test]
    fn every_spelling_is_read() {
        for text in [
            "W:W21,22,K30:B1,2",
            "w:b01-02:wk30, 21-22.",
            "w : w 21, 22, k 30 : b 1 – 2 .\n",
            "Fen “W:W21 22 K30:B1 2”.",
            "W:W\u{430}3,\u{441}3,\u{41a}\u{441}1:B1,2",
            "[FEN \"W:Wa3,c3,Kc1:B1,2\"]",
            " \"W:W21,22,K30,:B1,2:H0:F1\" ",
        ] {
            assert_eq!(text.parse::<Position>().unwrap().to_string(), "W:W21,22,K30:B1,2");
        }
        assert_eq!("B:W4:B30".parse::<Position>().unwrap().to_string(), "B:WK4:BK30");
        assert_eq!("B:W21-32:B1-12".parse(), Ok(Position::START));
    }

    #[test]
    fn what_is_written_reads_back() {
        let mut chance = Chance::new(1);
        for position in (0..500).map(|_| any_position(&mut chance)) {
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }

    #[test]
    fn a_refusal_names_the_cause() {
        for (text, cause) in [
            ("", "expected a position"),
            ("B:W21:W22", "expected a position"),
            ("X:W21:B1", "expected a position"),
            ("B:W33:B1", "33 is not a square"),
            ("B:W22-21:B1", "22-21 is not a square"),
            ("B:W9:B9", "square 9 is given twice"),
        ] {
            assert!(text.parse::<Position>().unwrap_err().to_string().contains(cause), "{text}");
        }
    }

    #[test]
    fn fuzzed_positions_read_back_or_are_refused() {
        fuzz(&["W:W21,22,K30:B1,2", "b:bK1-12:w21-32:H0:F1."], |text| {
            if let Ok(position) = text.parse::<Position>() {
                assert_eq!(position.to_string().parse(), Ok(position));
            }
        });
    }
}
