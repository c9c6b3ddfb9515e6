//! The tags and properties that mean something to us.

use crate::damas::rules::{Position, Route, Rules};
use crate::messages::Choice;
use crate::record::{Node, Properties, ROOT, Record};
use crate::side::Side;

/// In the order in which they are written.
pub(super) const USUAL_NAMES: [&str; 10] =
    ["Event", "Site", "Date", "Round", "Black", "White", "Result", GAME_TYPE, "SetUp", FEN];
/// Indexed by `Detail`.
pub const DETAIL_TAGS: [&str; 5] = ["Black", "White", "Result", "Event", "Date"];
pub(super) const GAME_TYPE: &str = "GameType";
/// The type that lidraughts gives to International draughts from a set-up position.
const FROM_POSITION: &str = "99";
/// A position, on the root or on a node that sets one up.
pub(super) const FEN: &str = "FEN";

pub(super) fn usual_name(name: &str) -> &str {
    USUAL_NAMES.into_iter().find(|usual| usual.eq_ignore_ascii_case(name)).unwrap_or(name)
}

pub fn new_record(start: Position) -> Record<Route> {
    let mut record = Record::new(Properties::default());
    record.tags_mut().set("Event", "Casual game");
    if !start.is_english() {
        record.tags_mut().set(GAME_TYPE, game_type(start.rules()));
    }
    if start != start.rules().start() {
        record.tags_mut().set(FEN, &start.to_string());
    }
    record
}

pub fn set_up_at(node: &Node<Route>, rules: Rules) -> Option<Position> {
    rules.position(node.properties.get(FEN)?).ok()
}

pub fn start_of(record: &Record<Route>) -> Position {
    let rules = rules_of(record.tags());
    set_up_at(&record[ROOT], rules).unwrap_or_else(|| rules.start())
}

/// For tags that have been checked.
pub fn rules_of(tags: &Properties) -> Rules {
    tags.get(GAME_TYPE).and_then(read_game_type).unwrap_or(Rules::English)
}

/// The number decides, and the size must fit. Programs get the other fields wrong, so those only
/// choose between rule sets that share a number.
pub(super) fn read_game_type(text: &str) -> Option<Rules> {
    let mut given: Vec<String> =
        text.split(',').take(6).map(|field| field.trim().to_ascii_uppercase()).collect();
    if given[0] == FROM_POSITION {
        given[0] = game_type(Rules::International).to_owned();
    }
    let agrees = |rules: &Rules, field: usize| {
        given
            .get(field)
            .is_none_or(|given| rules.set().game_type.split(',').nth(field) == Some(given))
    };
    let fitting = Rules::ALL
        .iter()
        .copied()
        .filter(|rules| [0, 2, 3].into_iter().all(|field| agrees(rules, field)));
    fitting.min_by_key(|rules| [4, 1].map(|field| !agrees(rules, field)))
}

/// The short form, wherever that is enough.
pub(super) fn game_type(rules: Rules) -> &'static str {
    let long = rules.set().game_type;
    long.split(',').next().filter(|&short| read_game_type(short) == Some(rules)).unwrap_or(long)
}

/// With no `winner`, a draw.
pub fn result(rules: Rules, winner: Option<Side>) -> &'static str {
    let [opener_wins, other_wins, draw] = rules.set().results;
    match winner {
        Some(side) if side == rules.set().first => opener_wins,
        Some(_) => other_wins,
        None => draw,
    }
}

/// One of the lexer's results, as these rules write it.
pub(super) fn spelled(usual: &'static str, rules: Rules) -> &'static str {
    match Rules::English.set().results.iter().position(|&other| other == usual) {
        Some(index) => rules.set().results[index],
        None => usual,
    }
}
