//! The tags and properties that mean something to us.

use crate::damas::rules::{Position, Route};
use crate::record::{Node, Properties, Record};

/// In the order in which they are written.
pub(super) const USUAL_NAMES: [&str; 10] =
    ["Event", "Site", "Date", "Round", "Black", "White", "Result", "GameType", "SetUp", FEN];
/// Indexed by `Detail`.
pub const DETAIL_TAGS: [&str; 5] = ["Black", "White", "Result", "Event", "Date"];
/// Black wins, White wins, and a draw.
pub const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2-1/2"];
/// PDN's number for English draughts.
pub(super) const GAME_TYPE: &str = "21";
/// A position, on the root or on a node that sets one up.
pub(super) const FEN: &str = "FEN";
/// A move's properties: the number of a `$12`, and a comment that opens its variation.
pub(super) const GLYPH: &str = "$";
pub(super) const FOREWORD: &str = "{";
/// PDN has no escapes, so a note's brackets that would end it are written in their wide forms.
pub(super) const STAND_INS: [(&str, &str); 3] = [("{", "｛"), ("}", "｝"), ("[", "［")];

pub(super) fn usual_name(name: &str) -> &str {
    USUAL_NAMES.into_iter().find(|usual| usual.eq_ignore_ascii_case(name)).unwrap_or(name)
}

pub fn new_record(start: Position) -> Record<Route> {
    let mut record = Record::new(Properties::default());
    record.tags_mut().set("Event", "Casual game");
    if start != Position::START {
        record.tags_mut().set(FEN, &start.to_string());
    }
    record
}

pub fn set_up_at(node: &Node<Route>) -> Option<Position> {
    node.properties.get(FEN)?.parse().ok()
}
