//! The signs that are drawn on a printed board.

use crate::gfx::{Color, Diagram, Point, Rect, Shape, Size, Stroke, Typeface};
use crate::record::Figure;

const TRIANGLE: [(f32, f32); 4] = [(0.5, 0.22), (0.75, 0.65), (0.25, 0.65), (0.5, 0.22)];
const SQUARE: [(f32, f32); 5] = [(0.3, 0.3), (0.7, 0.3), (0.7, 0.7), (0.3, 0.7), (0.3, 0.3)];
const CROSS: [(f32, f32); 5] = [(0.3, 0.3), (0.7, 0.7), (0.5, 0.5), (0.7, 0.3), (0.3, 0.7)];
/// In shares of a square.
const LINE_WIDTH: f32 = 0.06;
const ARROW_WIDTH: f32 = 0.15;
/// An arrow leaves the middle of the piece at its tail in sight.
const TAIL_GAP: f32 = 0.25;

/// What a mark lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkGround {
    /// Its lines are rubbed out under the mark.
    Board,
    Piece(Color),
}

/// Draws `figure` on the square `tile`. An arrow or a line leads to `end`.
pub fn draw_mark(
    diagram: &mut Diagram,
    figure: &Figure,
    tile: Rect,
    end: Option<Point>,
    ground: MarkGround,
) {
    let pitch = tile.width;
    let centre = tile.centre();
    let (paper, ink) = match ground {
        MarkGround::Piece(Color::BLACK) => (Color::BLACK, Color::WHITE),
        _ => (Color::WHITE, Color::BLACK),
    };
    if ground == MarkGround::Board && end.is_none() {
        diagram.disc(centre, pitch * 38 / 100, paper, paper);
    }
    let pen = Stroke { width: pitch as f32 * LINE_WIDTH, color: ink };
    let end = end.unwrap_or(centre).as_vec2();
    match figure {
        Figure::Triangle => diagram.line(tile, &TRIANGLE, LINE_WIDTH, ink),
        Figure::Square => diagram.line(tile, &SQUARE, LINE_WIDTH, ink),
        Figure::Cross => diagram.line(tile, &CROSS, LINE_WIDTH, ink),
        Figure::Circle => diagram.oval(centre, Size::square(pitch / 4), paper, pen),
        Figure::Text(text) => {
            let text = format!("{text:.4}").replace(char::is_control, " ");
            let percent = match text.chars().count() {
                ..3 => 58,
                3 => 45,
                _ => 34,
            };
            diagram.label_in(Typeface::Serif, centre, pitch * percent / 100, ink, &text);
        }
        Figure::ArrowTo(_) => {
            let tail = centre.as_vec2().move_towards(end, pitch as f32 * TAIL_GAP);
            diagram.shape(&Shape::arrow(tail, end, pitch as f32 * ARROW_WIDTH, Color::BLACK));
        }
        Figure::LineTo(_) => {
            diagram.shape(&Shape::line(centre.as_vec2(), end, pen.width, Color::BLACK));
        }
    }
}
