//! Draws the part of the board that is in view, with its coordinates and the teaching aids.

use super::lens::Placement;
use super::tile::{self, LINE, Mark, Tile, WOOD};
use crate::files::printable;
use crate::gfx::{Canvas, Color, Font, Point, Rect, Size, Typeface};
use crate::nogo::rules::{Board, Game, Spot};
use crate::nogo::settings::Aids;
use crate::nogo::sgf::BoardMark;
use crate::side::Side;
use crate::ui::{Align, Frame, Panel, Sprite, Style, Swatch, Ui};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

/// The wood around the lines, which holds the coordinates, in layout units.
pub const MARGIN: i32 = 32;
/// With more crossings in view, one picture is cheaper to keep up to date than a sprite for each.
const MOST_SPRITES: usize = 700;

/// A position, and what is shown on it.
pub struct Scene<'a> {
    pub game: &'a Game,
    pub aids: Aids,
    pub marks: BTreeMap<Spot, BoardMark>,
    pub hint: Option<Spot>,
    /// The stone that a click would put.
    pub ghost: Option<Side>,
}

/// Where the user is pointing.
pub struct Pointing {
    pub hover: Option<Spot>,
    pub cursor: Option<Spot>,
}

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
        coordinates(ui, placement, scene.game.board());
        let (rows, columns) = placement.visible();
        if rows.len() * columns.len() <= MOST_SPRITES {
            return ui.clipped(view, |ui| crossings(ui, placement, scene, pointing));
        }
        let window = std::mem::replace(&mut ui.frame, Frame::new(view.size(), WOOD));
        let inside = Placement {
            board: placement.board.shifted(-view.x, -view.y),
            view: view.size().into(),
            ..placement
        };
        crossings(ui, inside, scene, pointing);
        let picture = std::mem::replace(&mut ui.frame, window).compose();
        ui.frame.surface(Rc::new(picture), view.origin());
    });
}

fn coordinates(ui: &mut Ui<'_>, placement: Placement, board: &Board) {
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
    let tops = columns.map(|column| {
        (
            column,
            board.column_name(column),
            Point::new(middle(0, column).x, view.y - margin / 2 + ui.px(2)),
        )
    });
    let lefts = rows.map(|row| {
        (row, board.row_name(row), Point::new(view.x - margin / 2 + ui.px(1), middle(row, 0).y))
    });
    let labels: Vec<(usize, String, Point)> =
        tops.chain(lefts).filter(|(number, ..)| number % every == 0).collect();
    for (_, name, at) in labels {
        if (view.x..view.right()).contains(&at.x) || (view.y..view.bottom()).contains(&at.y) {
            ui.text(
                Rect::at(at, Size::default()).centred(label),
                Style::Small,
                Align::Centre,
                &name,
            );
        }
    }
}

fn crossings(ui: &mut Ui<'_>, placement: Placement, scene: &Scene<'_>, pointing: &Pointing) {
    let game = scene.game;
    let aids = scene.aids;
    let (rows, columns) = placement.visible();
    let board = game.board();
    let (start, thickness) = tile::line(placement.pitch);
    let grid = Rect::new(
        placement.board.x + start,
        placement.board.y + start,
        placement.board.width - placement.pitch + thickness,
        placement.board.height - placement.pitch + thickness,
    );
    for row in rows.clone() {
        ui.frame.fill(
            Rect { y: grid.y + row as i32 * placement.pitch, height: thickness, ..grid },
            LINE,
        );
    }
    for column in columns.clone() {
        ui.frame.fill(
            Rect { x: grid.x + column as i32 * placement.pitch, width: thickness, ..grid },
            LINE,
        );
    }

    let last = game.last();
    let pointed = pointing.cursor.or(pointing.hover);
    let studied = pointed
        .filter(|&spot| board.at(spot).is_some())
        .or(last)
        .filter(|_| aids.liberties && game.winner().is_none());
    let liberties: HashSet<Spot> =
        studied.map(|spot| board.chain(spot).liberties).unwrap_or_default().into_iter().collect();

    let mut sprites = HashMap::new();
    for spot in rows.flat_map(|row| columns.clone().map(move |column| Spot { row, column })) {
        let stone = board.at(spot);
        let own = scene.marks.get(&spot);
        let is_hinted = scene.hint == Some(spot);
        let mark = match game.winner() {
            _ if own.is_some() && !is_hinted => own.map(Mark::of),
            _ if game.removed().contains(&spot) => Some(Mark::Captured),
            Some(winner) => {
                (stone == Some(winner.other()) && board.is_captured(spot)).then_some(Mark::Captured)
            }
            None if stone.is_some() => {
                (aids.ataris && board.is_in_danger(spot)).then_some(Mark::Danger)
            }
            None if is_hinted => Some(Mark::Hint),
            None => liberties.contains(&spot).then_some(Mark::Liberty),
        };
        let tile = Tile {
            arms: [
                spot.column > 0,
                spot.row > 0,
                spot.column + 1 < board.width(),
                spot.row + 1 < board.height(),
            ],
            is_star: stone.is_none() && is_star(board, spot),
            stone,
            ghost: scene.ghost.filter(|_| stone.is_none() && pointed == Some(spot)),
            mark,
            is_last: aids.last_move && last == Some(spot),
            has_cursor: pointing.cursor == Some(spot),
        };
        if !tile.is_bare() {
            let text = own.map_or("", BoardMark::text);
            let sprite = sprites
                .entry((tile, text))
                .or_insert_with(|| lettered(ui, tile, placement.pitch, text));
            ui.frame.sprite(sprite, placement.tile(spot).origin());
        }
    }
    let soon: Vec<Sprite> = Tile::usual().map(|tile| sprite(ui, tile, placement.pitch)).collect();
    ui.frame.soon.extend(soon);
}

/// A tile with up to four letters on it.
pub fn lettered(ui: &Ui<'_>, tile: Tile, pitch: i32, text: &str) -> Sprite {
    if text.is_empty() {
        return sprite(ui, tile, pitch);
    }
    let size = tile::text_size(pitch, text);
    let text = printable(&format!("{text:.4}"));
    Sprite::new((tile, text.clone()), Size::square(pitch), move || {
        let mut canvas = Canvas::new(Size::square(pitch), WOOD);
        let font = Font::new(Typeface::Bold, size, None);
        tile.paint(&mut canvas, Size::square(pitch).into());
        let mut pixels = canvas.finish();
        font.paint(
            &text,
            &mut pixels,
            Point::new((pitch - font.width(&text)) / 2, pitch / 2 + size * 3 / 8),
            tile::ink(tile.stone),
        );
        pixels
    })
}

fn sprite(ui: &Ui<'_>, tile: Tile, pitch: i32) -> Sprite {
    let own = ui.sprite(tile, Size::square(pitch), move |canvas, whole| tile.paint(canvas, whole));
    let simpler = tile.simpler().map(|simpler| sprite(ui, simpler, pitch));
    simpler.into_iter().fold(own, Sprite::like)
}

/// The usual points on 9x9, 13x13 and 19x19, and every sixth line on a larger board.
fn is_star(board: &Board, spot: Spot) -> bool {
    let is_marked = |line: usize, lines: usize| match lines {
        ..8 => false,
        8..13 => line.min(lines - 1 - line) == 2,
        13..19 => line.min(lines - 1 - line) == 3,
        _ => line % 6 == 3,
    };
    let is_centre = 2 * spot.row + 1 == board.height() && 2 * spot.column + 1 == board.width();
    is_centre || (is_marked(spot.row, board.height()) && is_marked(spot.column, board.width()))
}
