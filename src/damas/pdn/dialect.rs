//! How other programs name the rules, the players and the squares.

use super::error::PdnError;
use super::reader::Entry;
use super::tags::{FEN, GAME_TYPE, read_game_type};
use crate::damas::rules::notation::column_of;
use crate::damas::rules::position::BadPosition;
use crate::damas::rules::{Piece, Position, Rules, Side};
use crate::files::InputError;
use crate::messages::excerpt;
use std::borrow::Cow;

/// PlayStrategy has this tag in the place of a `GameType`, and these for the players.
const VARIANT: &str = "Variant";
const PLAYERS: [&str; 2] = ["P1", "P2"];
/// Their moves could pass for those of International draughts.
const OTHER_VARIANTS: [&str; 5] = ["antidraughts", "breakthrough", "brkthru", "frisian", "frysk!"];

/// How a game's letters and digits lie on our board. PlayStrategy plays every kind of 8x8 on the
/// Russian board, with the first player at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    Usual,
    /// Black is at the bottom, and a FEN calls that side W.
    TurnedRound,
    /// Left and right have changed places.
    Mirrored,
}

impl Entry<'_> {
    /// Those of its `GameType`, or else of its `Variant`.
    pub(super) fn named_rules(&self) -> Result<Option<Rules>, InputError> {
        let refusal = |cause: PdnError| Err(InputError::on_line(self.line, cause));
        if let Some(kind) = self.tags.get(GAME_TYPE) {
            return match read_game_type(kind) {
                Some(rules) => Ok(Some(rules)),
                None => refusal(PdnError::OtherGameType { kind: excerpt(kind) }),
            };
        }
        let Some(kind) = self.tags.get(VARIANT) else { return Ok(None) };
        match kind.trim().to_lowercase().as_str() {
            "american" | "american/english" => Ok(Some(Rules::English)),
            "pool" if self.is_lettered() => Ok(Some(Rules::UnifiedPool)),
            name if OTHER_VARIANTS.contains(&name) => {
                refusal(PdnError::OtherVariant { kind: excerpt(kind) })
            }
            // Any other word may be the name of an opening.
            name => Ok(name.parse().ok()),
        }
    }

    /// Whether its squares are written as c3 is.
    pub(super) fn is_lettered(&self) -> bool {
        let is_column = |letter: char| column_of(letter).is_some();
        if let Some((first, _)) = self.moves.first() {
            return first.starts_with(is_column);
        }
        // Each field of a FEN begins with the letter of a side.
        let mut fields = self.tags.get(FEN).unwrap_or_default().split(':');
        fields.any(|field| field.trim().chars().skip(1).any(is_column))
    }

    pub(super) fn lettering(&self, rules: Rules) -> Lettering {
        let is_named_by_variant =
            self.tags.get(GAME_TYPE).is_none() && self.tags.get(VARIANT).is_some();
        if !is_named_by_variant || !self.is_lettered() {
            return Lettering::Usual;
        }
        let first_move = self.moves.first().map_or("", |(text, _)| text);
        let begins_at_the_bottom = match self.tags.get(FEN) {
            Some(_) => self.tags.get(PLAYERS[0]).is_some(),
            None => first_move.ends_with('4'),
        };
        let first_square = first_move.get(..2).unwrap_or_default();
        match rules {
            Rules::English if begins_at_the_bottom => Lettering::TurnedRound,
            Rules::Spanish | Rules::Portuguese if rules.named(first_square).is_none() => {
                Lettering::Mirrored
            }
            _ => Lettering::Usual,
        }
    }

    /// Adds the tags `Black` and `White`, if the players stand under other names.
    pub(super) fn name_players(&mut self, rules: Rules) {
        let first = rules.set().first;
        let other_names = [
            (PLAYERS[0], first),
            (PLAYERS[1], first.other()),
            ("Bianco", Side::White),
            ("Nero", Side::Black),
        ];
        for (tag, side) in other_names {
            if self.tags.get(side.tag()).is_none()
                && let Some(name) = self.tags.get(tag).map(str::to_owned)
            {
                self.tags.add(side.tag(), &name);
            }
        }
    }
}

impl Lettering {
    /// A move, or a list of squares, with our names for them.
    pub fn as_ours(self, text: &str) -> Cow<'_, str> {
        if self == Self::Usual {
            return text.into();
        }
        let opposite = |letter: char| match letter {
            'a'..='h' => char::from(b'h' - (letter as u8 - b'a')),
            '1'..='8' if self == Self::TurnedRound => char::from(b'8' - (letter as u8 - b'1')),
            _ => letter,
        };
        text.chars().map(opposite).collect()
    }

    pub fn position(self, fen: &str, rules: Rules) -> Result<Position, BadPosition> {
        if self == Self::Usual {
            return rules.position(fen);
        }
        let written = Rules::Russian.position(fen)?;
        let our_side = |side: Side| if self == Self::TurnedRound { side.other() } else { side };
        let mut pieces = Vec::new();
        for (square, piece) in written.pieces() {
            if let Some(square) = rules.named(&self.as_ours(&square.to_string())) {
                pieces.push((square, Piece { side: our_side(piece.side), ..piece }));
            }
        }
        Position::set_up(rules, our_side(written.side()), &pieces)
    }
}
