//! A node's drawing, a review's work and set-up stones, as SGF's properties.

use super::points::Extent;
use super::values::{SET_UP, escaped, unescaped};
use crate::nogo::rules::{Board, Move, Spot};
use crate::record::{BoardMark, Figure, Node, Pen, Place, Properties, ROOT, Record, Source};
use crate::side::Side;

const SIGNS: [(&str, Figure); 4] = [
    ("TR", Figure::Triangle),
    ("SQ", Figure::Square),
    ("CR", Figure::Circle),
    ("MA", Figure::Cross),
];
const LABEL: &str = "LB";
const ARROW: &str = "AR";
const LINE: &str = "LN";
/// A private property, with its two values.
const ENGINE: &str = "XE";
const ENGINES_LINE: &str = "line";
const ENGINES_MARK: &str = "mark";
/// In a game. A few bytes can name thousands of points, so further marks stay properties.
const MOST_MARKS: usize = 100_000;

impl From<Spot> for Place {
    fn from(Spot { row, column }: Spot) -> Self {
        Self { row, column }
    }
}

impl From<Place> for Spot {
    fn from(Place { row, column }: Place) -> Self {
        Self { row, column }
    }
}

/// Moves all that can be drawn out of the nodes' properties. A faulty value stays there.
pub(super) fn take_marks(record: &mut Record<Move>, extent: Extent) {
    let mut count = 0;
    for id in 0..record.len() {
        let Node { properties, drawing, source, mark_source, .. } = &mut record[id];
        properties.0.retain(|(name, value)| {
            match (name.as_str(), value.as_str()) {
                (ENGINE, ENGINES_LINE) if id != ROOT => *source = Source::Engine,
                (ENGINE, ENGINES_MARK) if id != ROOT => *mark_source = Source::Engine,
                _ if count >= MOST_MARKS => return true,
                _ => {
                    let Some(marks) = read_marks(name, value, extent) else { return true };
                    count += marks.len();
                    drawing.0.extend(marks);
                }
            }
            false
        });
    }
}

fn read_marks(name: &str, value: &str, extent: Extent) -> Option<Vec<BoardMark>> {
    let mark =
        |spot: Spot, figure: Figure| BoardMark { place: spot.into(), figure, pen: Pen::Green };
    if let Some((_, sign)) = SIGNS.iter().find(|(own, _)| *own == name) {
        return Some(extent.spots(value).ok()?.map(|spot| mark(spot, sign.clone())).collect());
    }
    let (point, rest) = value.split_once(':')?;
    let figure = match name {
        LABEL => Figure::Text(unescaped(rest)),
        ARROW => Figure::ArrowTo(extent.spot(rest).ok()?.into()),
        LINE => Figure::LineTo(extent.spot(rest).ok()?.into()),
        _ => return None,
    };
    Some(vec![mark(extent.spot(point).ok()?, figure)])
}

/// The reverse of `take_marks`, for one node.
pub(super) fn mark_properties(node: &Node<Move>, extent: Extent) -> Properties {
    let mut properties = Properties::default();
    for BoardMark { place, figure, .. } in &node.drawing.0 {
        let point = extent.name((*place).into());
        let up_to = |end: Place| format!("{point}:{}", extent.name(end.into()));
        match figure {
            Figure::Text(text) => properties.add(LABEL, &format!("{point}:{}", escaped(text))),
            Figure::ArrowTo(end) => properties.add(ARROW, &up_to(*end)),
            Figure::LineTo(end) => properties.add(LINE, &up_to(*end)),
            _ => {
                if let Some((name, _)) = SIGNS.iter().find(|(_, sign)| sign == figure) {
                    properties.add(name, &point);
                }
            }
        }
    }
    for (source, value) in [(node.source, ENGINES_LINE), (node.mark_source, ENGINES_MARK)] {
        if source == Source::Engine {
            properties.add(ENGINE, value);
        }
    }
    properties
}

pub fn with_stone(
    properties: &Properties,
    board: &Board,
    spot: Spot,
    stone: Option<Side>,
) -> Properties {
    let extent = Extent::of_board(board);
    let mut changed = without_stone(properties, extent, spot);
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
fn without_stone(properties: &Properties, extent: Extent, spot: Spot) -> Properties {
    let mut rest = Properties::default();
    for (name, value) in &properties.0 {
        let mut spots = Vec::new();
        if SET_UP.contains(&name.as_str())
            && let Ok(rectangle) = extent.spots(value)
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
