//! What the study table needs to know of a game's looks and words.

use crate::files::InputError;
use crate::gfx::Color;
use crate::keep::Fields;
use crate::messages::AnyError;
use crate::print::Printable;
use crate::record::Record;
use crate::session::{KeptGame, Worth};
use crate::side::Side;

pub trait Presented: KeptGame + Printable {
    /// Whether its files keep the colour of a drawing.
    const HAS_PENS: bool;

    fn color(side: Side) -> Color;
    /// Who sits at this side.
    fn seat_label(&self, side: Side) -> String;
    /// The rules in force, where a game has several sets of them.
    fn rules_line(_position: &Self::Position) -> Option<String> {
        None
    }
    /// What stands beside a player's name.
    fn tally(_position: &Self::Position, _side: Side) -> String {
        String::new()
    }
    /// Black's view of a position, in words.
    fn describe_worth(worth: Worth) -> String;
    /// How a kept game stands after so many `moves`, in a sentence.
    fn describe_kept(
        kept: &Fields,
        position: &Self::Position,
        moves: usize,
    ) -> Result<String, InputError>;
    /// For the clipboard.
    fn position_text(&self, position: &Self::Position) -> String;
    /// A pasted position, in a form that no file of games has.
    fn read_position(
        _like: &Self::Position,
        _text: &str,
    ) -> Option<Result<Record<Self::Move>, AnyError>> {
        None
    }
}
