//! A position with its marks, as a picture to save.

use super::goban;
use super::tile::{self, LINE, Mark, WOOD};
use crate::gfx::{Color, Diagram, Point, Rect, Size};
use crate::nogo::rules::{Board, Spot};
use crate::record::Drawing;

const PITCH: i32 = 44;
/// The margin holds the coordinates.
const MARGIN: i32 = 24;
const COORDINATE_SIZE: i32 = 12;

pub fn of(board: &Board, drawing: &Drawing) -> Diagram {
    let rows = board.height() as i32;
    let columns = board.width() as i32;
    let size = Size::new(columns * PITCH + 2 * MARGIN, rows * PITCH + 2 * MARGIN);
    let mut diagram = Diagram::new(size);
    let first = MARGIN + PITCH / 2;
    diagram.block(size.into(), WOOD);
    for row in 0..rows {
        diagram.block(Rect::new(first, first + row * PITCH, (columns - 1) * PITCH + 1, 1), LINE);
        diagram.label(
            Point::new(MARGIN / 2, first + row * PITCH),
            COORDINATE_SIZE,
            LINE,
            &board.row_name(row as usize),
        );
    }
    for column in 0..columns {
        diagram.block(Rect::new(first + column * PITCH, first, 1, (rows - 1) * PITCH + 1), LINE);
        diagram.label(
            Point::new(first + column * PITCH, MARGIN / 2),
            COORDINATE_SIZE,
            LINE,
            &board.column_name(column as usize),
        );
    }
    let place = |spot: Spot| {
        Rect::new(
            MARGIN + spot.column as i32 * PITCH,
            MARGIN + spot.row as i32 * PITCH,
            PITCH,
            PITCH,
        )
    };
    for (spot, stone) in board.stones() {
        diagram.disc(place(spot).centre(), PITCH * 45 / 100, tile::color(stone), Color::BLACK);
    }
    for (spot, mark) in goban::figures(drawing) {
        let middle = place(spot).centre();
        let ink = tile::ink(board.at(spot));
        if board.at(spot).is_none() {
            diagram.disc(middle, PITCH * 3 / 10, WOOD, WOOD);
        }
        match Mark::of(mark).and_then(Mark::outline) {
            Some(outline) => diagram.line(place(spot), &outline, tile::OUTLINE_WIDTH, ink),
            None => diagram.label(
                middle,
                tile::text_size(PITCH, mark.text()),
                ink,
                &format!("{:.4}", mark.text()),
            ),
        }
    }
    for arrow in goban::arrows(drawing, PITCH, Point::splat(MARGIN)) {
        diagram.shape(&arrow);
    }
    diagram
}
