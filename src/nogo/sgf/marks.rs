//! Marks, labels and set-up stones on the board, as properties of a node.

use super::points::Extent;
use super::values::{SET_UP, unescaped};
use crate::nogo::rules::{Board, Spot};
use crate::record::Properties;
use crate::side::Side;
use std::collections::BTreeMap;
use std::mem::discriminant;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum BoardMark {
    Triangle,
    Square,
    Circle,
    Cross,
    Text(String),
}

impl BoardMark {
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }
}

const SHAPES: [(&str, BoardMark); 4] = [
    ("TR", BoardMark::Triangle),
    ("SQ", BoardMark::Square),
    ("CR", BoardMark::Circle),
    ("MA", BoardMark::Cross),
];
const LABEL: &str = "LB";

pub fn board_marks(properties: &Properties, board: &Board) -> BTreeMap<Spot, BoardMark> {
    let extent = Extent::of_board(board);
    let mut marks = BTreeMap::new();
    for (name, mark) in SHAPES {
        let spots = properties.all(name).filter_map(|value| extent.spots(value).ok()).flatten();
        marks.extend(spots.map(|spot| (spot, mark.clone())));
    }
    for (point, text) in properties.all(LABEL).filter_map(|value| value.split_once(':')) {
        if let Ok(spot) = extent.spot(point) {
            marks.insert(spot, BoardMark::Text(unescaped(text)));
        }
    }
    marks
}

/// Puts `mark` on `spot`, or takes it off if its like is there. A label gets the first free letter.
pub fn with_mark(
    properties: &Properties,
    board: &Board,
    spot: Spot,
    mark: BoardMark,
) -> Properties {
    let extent = Extent::of_board(board);
    let marks = board_marks(properties, board);
    let mut changed = without(properties, extent, spot, &["TR", "SQ", "CR", "MA", LABEL]);
    if marks.get(&spot).is_some_and(|old| discriminant(old) == discriminant(&mark)) {
        return changed;
    }
    let point = extent.name(spot);
    if let Some((name, _)) = SHAPES.iter().find(|(_, shape)| *shape == mark) {
        changed.add(name, &point);
    } else {
        let is_free = |letter: &char| {
            !marks.values().any(|mark| *mark == BoardMark::Text(letter.to_string()))
        };
        let letter = ('A'..='Z').find(is_free).unwrap_or('?');
        changed.add(LABEL, &format!("{point}:{letter}"));
    }
    changed
}

pub fn with_stone(
    properties: &Properties,
    board: &Board,
    spot: Spot,
    stone: Option<Side>,
) -> Properties {
    let extent = Extent::of_board(board);
    let mut changed = without(properties, extent, spot, &SET_UP);
    let [add_black, add_white, clear] = SET_UP;
    let name = match stone {
        Some(Side::Black) => add_black,
        Some(Side::White) => add_white,
        None => clear,
    };
    changed.add(name, &extent.name(spot));
    changed
}

/// A rectangle that holds `spot` falls apart into its other points.
fn without(properties: &Properties, extent: Extent, spot: Spot, names: &[&str]) -> Properties {
    let mut rest = Properties::default();
    for (name, value) in &properties.0 {
        let points =
            if name == LABEL { value.split(':').next().unwrap_or_default() } else { value };
        let mut spots = Vec::new();
        if names.contains(&name.as_str())
            && let Ok(rectangle) = extent.spots(points)
        {
            spots.extend(rectangle);
        }
        if spots.contains(&spot) {
            for other in spots.into_iter().filter(|&other| other != spot) {
                rest.add(name, &extent.name(other));
            }
        } else {
            rest.add(name, value);
        }
    }
    rest
}
