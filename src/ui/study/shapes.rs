//! How a drawing looks. Lengths are in squares, and the board's top left corner is at the origin.

use crate::gfx::{Color, Shape};
use crate::record::{BoardMark, Figure, Pen, Place};
use glam::Vec2;

const ARROW_WIDTH: f32 = 0.16;
/// Of a file that has more on one position, the rest are kept but not shown.
const MOST_SHAPES: usize = 200;
/// An arrow begins so far from the middle of its square, and leaves the piece there in sight.
const TAIL_GAP: f32 = 0.22;
/// No pen has it.
const ADVICE: Color = Color(0x9a5fe0);

pub fn pen_color(pen: Pen) -> Color {
    match pen {
        Pen::Green => Color(0x2fb14a),
        Pen::Red => Color(0xe03a2f),
        Pen::Blue => Color(0x2f7fe0),
        Pen::Yellow => Color(0xf7cf2a),
    }
}

/// The arrows, lines and circles among `marks`.
pub fn shapes_of<'a>(marks: impl IntoIterator<Item = &'a BoardMark>) -> Vec<Shape> {
    let shape = |mark: &BoardMark| {
        let color = pen_color(mark.pen);
        let start = middle(mark.place);
        match mark.figure {
            Figure::ArrowTo(end) => Some(arrow(mark.place, end, ARROW_WIDTH, color)),
            Figure::LineTo(end) => Some(Shape::line(start, middle(end), ARROW_WIDTH / 2.0, color)),
            Figure::Circle => Some(Shape::ring(start, 0.49, 0.09, color)),
            _ => None,
        }
    };
    marks.into_iter().filter_map(shape).take(MOST_SHAPES).collect()
}

/// An arrow for each hop of a move that the computer advises. All but its best, of `rank` 0, are thin.
pub fn advice_arrows(path: &[Place], rank: usize) -> Vec<Shape> {
    let width = if rank == 0 { ARROW_WIDTH * 1.15 } else { ARROW_WIDTH * 0.5 };
    path.windows(2).map(|hop| arrow(hop[0], hop[1], width, ADVICE)).collect()
}

fn arrow(from: Place, to: Place, width: f32, color: Color) -> Shape {
    let tail = middle(from).move_towards(middle(to), TAIL_GAP);
    Shape::arrow(tail, middle(to), width, color)
}

fn middle(place: Place) -> Vec2 {
    Vec2::new(place.column as f32, place.row as f32) + 0.5
}
