//! Draws the part of the board that is in view, with its coordinates and the teaching aids.

use super::count_marks;
use super::lens::Placement;
use super::tile::{self, Arms, LINE, Mark, Tile, WOOD};
use crate::gfx::{Canvas, Color, Point, Rect, Shape, Size};
use crate::nogo::rules::{Board, Game, Move, Spot};
use crate::nogo::settings::Aids;
use crate::record::{BoardMark, Drawing, Figure, Pen};
use crate::settings::Look;
use crate::side::Side;
use crate::ui::{Align, Frame, Panel, Sprite, Style, Swatch, Ui, shapes_of};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

/// The wood around the lines, which holds the coordinates, in layout units.
pub const MARGIN: i32 = 32;
/// The table that stays free around the wood.
pub const SURROUND: i32 = 10;
/// With more crossings in view, one picture is cheaper to keep up to date than a sprite for each.
const MOST_SPRITES: usize = 700;

/// A position, and what is shown on it.
pub struct Scene<'a> {
    pub game: &'a Game,
    pub look: Look,
    pub aids: Aids,
    pub drawing: Drawing,
    pub hint: Option<Spot>,
    /// The stone that a click would put.
    pub ghost: Option<Side>,
}

/// Where the user is pointing.
pub struct Pointing {
    pub hover: Option<Spot>,
    pub cursor: Option<Spot>,
}

/// A crossing that shows more than its lines.
#[derive(Clone, PartialEq)]
pub struct Crossing {
    pub spot: Spot,
    pub tile: Tile,
    pub text: String,
}

/// In the classic look.
pub fn draw(ui: &mut Ui<'_>, placement: Placement, scene: &Scene<'_>, pointing: &Pointing) {
    let wood = Swatch { ground: WOOD, ink: LINE };
    let view = placement.view;
    let slab = view.inset(-ui.px(MARGIN), -ui.px(MARGIN));
    ui.panel(
        slab,
        Panel {
            swatch: wood,
            edge: WOOD.mix(Color::BLACK, 0.35),
            edge_width: ui.px(2),
            radius: ui.px(8),
        },
    );
    ui.on(wood, |ui| {
        for (name, place) in coordinates(ui, placement, scene.game.board()) {
            ui.text(place, Style::Small, Align::Centre, &name);
        }
        let (rows, columns) = placement.visible();
        let arrows =
            arrows(&scene.drawing, placement.pitch, placement.board.origin() - view.origin());
        if rows.len() * columns.len() <= MOST_SPRITES && arrows.is_empty() {
            return ui.clipped(view, |ui| draw_grid(ui, placement, scene, pointing));
        }
        let window = std::mem::replace(&mut ui.frame, Frame::new(view.size(), WOOD));
        let inside = Placement {
            board: placement.board.shifted(-view.x, -view.y),
            view: view.size().into(),
            ..placement
        };
        draw_grid(ui, inside, scene, pointing);
        let mut picture = std::mem::replace(&mut ui.frame, window).compose();
        for arrow in arrows {
            arrow.paint(&mut picture, true);
        }
        ui.frame.surface(Rc::new(picture), view.origin());
    });
}

/// Labels each of `moves` with its number, from 1.
pub fn number_moves(drawing: &mut Drawing, moves: &[Move]) {
    for (index, played) in moves.iter().enumerate() {
        if let Some(spot) = played.0 {
            let figure = Figure::Text((index + 1).to_string());
            drawing.0.push(BoardMark { place: spot.into(), figure, pen: Pen::Green });
        }
    }
}

/// What stands on single crossings. Of several on one, the last counts.
pub fn figures(drawing: &Drawing) -> BTreeMap<Spot, &Figure> {
    let standing = drawing.0.iter().filter(|mark| mark.figure.end().is_none());
    standing.map(|mark| (mark.place.into(), &mark.figure)).collect()
}

/// The arrows and lines in pixels, for a board whose first tile begins at `corner`.
pub fn arrows(drawing: &Drawing, pitch: i32, corner: Point) -> Vec<Shape> {
    let shapes = shapes_of(drawing.0.iter().filter(|mark| mark.figure.end().is_some()));
    let place = |shape: &Shape| shape.mapped(|at| Some(at * pitch as f32 + corner.as_vec2()));
    shapes.iter().filter_map(place).collect()
}

/// The names of the lines in view, each with its place in the margin.
pub fn coordinates(ui: &Ui<'_>, placement: Placement, board: &Board) -> Vec<(String, Rect)> {
    let view = placement.view;
    let margin = ui.px(MARGIN);
    let (rows, columns) = placement.visible();
    let label = Size::new(
        ui.text_width(Style::Small, &rows.end.max(columns.end).to_string()) + ui.px(2),
        ui.px(16),
    );
    let every = [1, 2, 5, 10]
        .into_iter()
        .find(|&every| every as i32 * placement.pitch > label.width.max(label.height))
        .unwrap_or(20);
    let middle = |row: usize, column: usize| placement.tile(Spot { row, column }).centre();
    let mut labels = Vec::new();
    for column in columns.filter(|column| column % every == 0) {
        let at = Point::new(middle(0, column).x, view.y - margin / 2 + ui.px(2));
        labels.push((board.column_name(column), at));
    }
    for row in rows.filter(|row| row % every == 0) {
        let at = Point::new(view.x - margin / 2 + ui.px(1), middle(row, 0).y);
        labels.push((board.row_name(row), at));
    }
    let mut placed = Vec::new();
    for (name, at) in labels {
        if (view.x..view.right()).contains(&at.x) || (view.y..view.bottom()).contains(&at.y) {
            placed.push((name, Rect::at(at, Size::default()).centred(label)));
        }
    }
    placed
}

fn draw_grid(ui: &mut Ui<'_>, placement: Placement, scene: &Scene<'_>, pointing: &Pointing) {
    for line in lines(placement) {
        ui.frame.fill(line, LINE);
    }
    let mut sprites = HashMap::new();
    for Crossing { spot, tile, text } in crossings(placement, scene, pointing) {
        let sprite = sprites
            .entry((tile, text))
            .or_insert_with_key(|(_, text)| lettered(ui, tile, placement.pitch, text));
        ui.frame.sprite(sprite, placement.tile(spot).origin());
    }
    let soon: Vec<Sprite> = Tile::usual().map(|tile| sprite(ui, tile, placement.pitch)).collect();
    ui.frame.soon.extend(soon);
}

/// The lines that pass through the view, in their whole length.
pub fn lines(placement: Placement) -> Vec<Rect> {
    let (rows, columns) = placement.visible();
    let (start, thickness) = tile::line(placement.pitch);
    let grid = Rect::new(
        placement.board.x + start,
        placement.board.y + start,
        placement.board.width - placement.pitch + thickness,
        placement.board.height - placement.pitch + thickness,
    );
    let mut lines = Vec::new();
    for row in rows {
        lines.push(Rect { y: grid.y + row as i32 * placement.pitch, height: thickness, ..grid });
    }
    for column in columns {
        lines.push(Rect { x: grid.x + column as i32 * placement.pitch, width: thickness, ..grid });
    }
    lines
}

/// Those that are in view.
pub fn crossings(placement: Placement, scene: &Scene<'_>, pointing: &Pointing) -> Vec<Crossing> {
    let game = scene.game;
    let aids = scene.aids;
    let (rows, columns) = placement.visible();
    let board = game.board();
    let last = game.last();
    let pointed = pointing.cursor.or(pointing.hover);
    let studied = pointed.filter(|&spot| board.at(spot).is_some()).or(last);
    let mut liberties: HashSet<Spot> = HashSet::new();
    if aids.liberties
        && game.winner().is_none()
        && let Some(spot) = studied
    {
        liberties.extend(board.chain(spot).liberties);
    }

    let figures = figures(&scene.drawing);
    let mut crossings = Vec::new();
    for spot in rows.flat_map(|row| columns.clone().map(move |column| Spot { row, column })) {
        let stone = board.at(spot);
        let own = figures.get(&spot).copied();
        let mark = mark_at(scene, spot, own, &liberties);
        let is_pointed_at = pointed == Some(spot);
        let tile = Tile {
            arms: Arms {
                left: spot.column > 0,
                up: spot.row > 0,
                right: spot.column + 1 < board.width(),
                down: spot.row + 1 < board.height(),
            },
            is_star: stone.is_none() && is_star(board, spot),
            stone,
            ghost: if stone.is_none() && is_pointed_at { scene.ghost } else { None },
            mark,
            is_last: aids.last_move && last == Some(spot),
            has_cursor: pointing.cursor == Some(spot),
        };
        let tile = match game.count().and_then(|count| count.owner(spot)) {
            Some(owner) if own.is_none() => count_marks::owned(tile, owner),
            _ => tile,
        };
        if !tile.is_bare() {
            let text = own.map_or("", Figure::text).to_owned();
            crossings.push(Crossing { spot, tile, text });
        }
    }
    crossings
}

/// The record's own mark hides the teaching aids, but not a hint.
fn mark_at(
    scene: &Scene<'_>,
    spot: Spot,
    own: Option<&Figure>,
    liberties: &HashSet<Spot>,
) -> Option<Mark> {
    let game = scene.game;
    let board = game.board();
    if scene.hint == Some(spot) && game.winner().is_none() {
        return Some(Mark::Hint);
    }
    if let Some(own) = own {
        return Mark::of(own);
    }
    if game.count().is_some() {
        return None;
    }
    if game.removed().contains(&spot) {
        return Some(Mark::Captured);
    }
    match (game.winner(), board.at(spot)) {
        (Some(winner), Some(stone)) if stone != winner && board.is_captured(spot) => {
            Some(Mark::Captured)
        }
        (None, Some(_)) if scene.aids.ataris && board.is_in_danger(spot) => Some(Mark::Danger),
        (None, None) if liberties.contains(&spot) => Some(Mark::Liberty),
        _ => None,
    }
}

/// A tile with up to four letters on it.
pub fn lettered(ui: &Ui<'_>, tile: Tile, pitch: i32, text: &str) -> Sprite {
    if text.is_empty() {
        return sprite(ui, tile, pitch);
    }
    let text = text.to_owned();
    Sprite::new((tile, text.clone()), Size::square(pitch), move || {
        let mut canvas = Canvas::new(Size::square(pitch), WOOD);
        tile.paint(&mut canvas, Size::square(pitch).into());
        let mut pixels = canvas.finish();
        tile.paint_text(&mut pixels, &text);
        pixels
    })
}

fn sprite(ui: &Ui<'_>, tile: Tile, pitch: i32) -> Sprite {
    let own = ui.sprite(tile, Size::square(pitch), move |canvas, whole| tile.paint(canvas, whole));
    match tile.simpler() {
        Some(simpler) => own.like(sprite(ui, simpler, pitch)),
        None => own,
    }
}

/// The usual points on 9x9, 13x13 and 19x19, and every sixth line on a larger board.
pub fn is_star(board: &Board, spot: Spot) -> bool {
    let is_marked = |line: usize, lines: usize| match lines {
        ..8 => false,
        8..13 => line.min(lines - 1 - line) == 2,
        13..19 => line.min(lines - 1 - line) == 3,
        _ => line % 6 == 3,
    };
    let is_centre = 2 * spot.row + 1 == board.height() && 2 * spot.column + 1 == board.width();
    is_centre || (is_marked(spot.row, board.height()) && is_marked(spot.column, board.width()))
}
