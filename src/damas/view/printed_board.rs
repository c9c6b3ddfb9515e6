//! A position as books have it: White below, hatched squares, and a king as two men. It has no
//! grey, which a laser printer could only imitate with dots.

use crate::damas::rules::{Piece, Position, Rules};
use crate::gfx::{Color, Diagram, Point, Rect, Size, Stroke, Typeface};
use crate::print::{MarkGround, draw_mark};
use crate::record::{Drawing, Figure, Place};
use crate::side::Side;

const PITCH: i32 = 100;
/// It holds the frame and the names of the squares.
const MARGIN: i32 = 76;
const FRAME: i32 = 8;
const NAME_SIZE: i32 = 38;
const HATCH_GAP: usize = 25;
const HATCH: Stroke = Stroke { width: 3.0, color: Color::BLACK };
const MAN_RADII: Size = Size::new(40, 25);
const MAN_THICKNESS: i32 = 16;
const OUTLINE: f32 = 4.0;
/// The white round a piece, which parts it from the hatching.
const HALO: f32 = 11.0;

pub fn of(position: Position, drawing: &Drawing) -> Diagram {
    let rules = position.rules();
    let mut diagram = Diagram::new(Size::square(rules.set().size * PITCH + 2 * MARGIN));
    draw_squares(&mut diagram, rules);
    draw_names(&mut diagram, rules);
    for (square, piece) in position.pieces() {
        draw_piece(&mut diagram, tile(square.cell()).centre(), piece);
    }
    let tile_at = |place: Place| tile((place.row as i32, place.column as i32));
    for mark in &drawing.0 {
        let own = tile_at(mark.place);
        if mark.figure == Figure::Circle {
            // A ring would hide a piece, or pass for one.
            draw_frame(&mut diagram, own.inset(FRAME / 2, FRAME / 2));
        } else {
            let end = mark.figure.end().map(|place| tile_at(place).centre());
            draw_mark(&mut diagram, &mark.figure, own, end, MarkGround::Board);
        }
    }
    diagram
}

fn tile((row, column): (i32, i32)) -> Rect {
    Rect::new(MARGIN + column * PITCH, MARGIN + row * PITCH, PITCH, PITCH)
}

/// Hatches the whole board and covers the light squares, which takes the fewest lines.
fn draw_squares(diagram: &mut Diagram, rules: Rules) {
    let side = rules.set().size * PITCH;
    let board = Rect::new(MARGIN, MARGIN, side, side);
    for reach in (HATCH_GAP as i32 / 2..2 * side).step_by(HATCH_GAP) {
        let along = reach.min(side);
        let from = board.origin() + Point::new(reach - along, along);
        let to = board.origin() + Point::new(along, reach - along);
        diagram.segment(from, to, HATCH);
    }
    for cell in rules.cells().filter(|&cell| !rules.is_dark(cell)) {
        diagram.block(tile(cell), Color::WHITE);
    }
    draw_frame(diagram, board.inset(-FRAME / 2, -FRAME / 2));
}

fn draw_frame(diagram: &mut Diagram, rect: Rect) {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
    diagram.line(rect, &corners, FRAME as f32 / rect.height as f32, Color::BLACK);
}

/// Numbers stand beside the squares of the rim, and letters under their files.
fn draw_names(diagram: &mut Diagram, rules: Rules) {
    let size = rules.set().size;
    let outwards = PITCH / 2 + MARGIN * 11 / 20;
    let mut write = |cell: (i32, i32), direction: Point, name: &str| {
        let middle = tile(cell).centre() + direction * outwards;
        diagram.label_in(Typeface::Serif, middle, NAME_SIZE, Color::BLACK, name);
    };
    if rules.set().is_algebraic {
        for (line, letter) in (0..size).zip('a'..) {
            write((line, 0), Point::NEG_X, &(size - line).to_string());
            write((size - 1, line), Point::Y, &letter.to_string());
        }
        return;
    }
    for square in rules.squares() {
        let direction = match square.cell() {
            (0, _) => Point::NEG_Y,
            (row, _) if row == size - 1 => Point::Y,
            (_, 0) => Point::NEG_X,
            (_, column) if column == size - 1 => Point::X,
            _ => continue,
        };
        write(square.cell(), direction, &square.to_string());
    }
}

/// Seen from a little above.
fn draw_piece(diagram: &mut Diagram, centre: Point, piece: Piece) {
    let men = if piece.is_king { 2 } else { 1 };
    let height = men * MAN_THICKNESS + if piece.is_king { 4 } else { 0 };
    let bottom = centre + Point::new(0, height / 2);
    let top = centre - Point::new(0, height / 2);
    let halo = Stroke { width: HALO, color: Color::WHITE };
    draw_cylinder(diagram, bottom, top, Color::WHITE, halo);

    let (body, ink) = match piece.side {
        Side::Black => (Color::BLACK, Color::WHITE),
        Side::White => (Color::WHITE, Color::BLACK),
    };
    let outline = Stroke { width: OUTLINE, color: Color::BLACK };
    let seam = Stroke { width: OUTLINE, color: ink };
    if piece.is_king {
        draw_cylinder(diagram, bottom, centre, body, outline);
        if piece.side == Side::Black {
            diagram.oval(centre + Point::new(0, 4), MAN_RADII, body, seam);
        }
        draw_cylinder(diagram, centre, top, body, outline);
    } else {
        draw_cylinder(diagram, bottom, top, body, outline);
    }
    if piece.side == Side::Black {
        let face = Size::new(MAN_RADII.width - 4, MAN_RADII.height - 3);
        diagram.oval(top + Point::Y, face, body, Stroke { width: OUTLINE * 0.7, ..seam });
    }
    if piece.is_king {
        diagram.oval(top, Size::new(14, 8), ink, seam);
    }
}

fn draw_cylinder(diagram: &mut Diagram, bottom: Point, top: Point, fill: Color, edge: Stroke) {
    let across = Point::new(MAN_RADII.width, 0);
    diagram.oval(bottom, MAN_RADII, fill, edge);
    diagram.block(Rect::at(top - across, Size::new(2 * across.x, bottom.y - top.y)), fill);
    diagram.segment(top - across, bottom - across, edge);
    diagram.segment(top + across, bottom + across, edge);
    diagram.oval(top, MAN_RADII, fill, edge);
}
