//! A diagram on a page, as lines and curves that stay sharp at any resolution.

use super::{Document, Ink, TextRun};
use crate::gfx::diagram::Shape;
use crate::gfx::{Color, Diagram, Point, Rect, Size, Stroke};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

/// The length of a handle of the curve that stands for a quarter of a circle, in radii.
const HANDLE: f32 = 0.5523;

impl Document {
    /// As large as it fits, in the middle of `room`.
    pub fn diagram(&mut self, diagram: &Diagram, room: Rect) {
        let scale = diagram.size().factor_to_fit(room.size());
        let place = room.centred(diagram.size().scaled(scale));
        self.page()
            .save_state()
            .transform([scale, 0.0, 0.0, scale, place.x as f32, place.y as f32])
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        for shape in &diagram.shapes {
            self.shape(shape);
        }
        self.page().restore_state();
    }

    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Block(rect, fill) => self.block(*rect, *fill),
            Shape::Oval { centre, radii, fill, edge } => self.oval(*centre, *radii, *fill, *edge),
            Shape::Path { points, fill, stroke } => self.path(points, *fill, *stroke),
            Shape::Label(label) => {
                let run = TextRun::new(&label.text, label.typeface, label.size as f32);
                let run = TextRun { paragraph: label.paragraph, ..run };
                self.centred_run(run, label.middle, label.ink);
            }
        }
    }

    fn take_pen(&mut self, stroke: Stroke) {
        let page = self.page().set_line_width(stroke.width);
        match Ink::of(stroke.color) {
            Ink::Grey(lightness) => page.set_stroke_gray(lightness),
            Ink::Mixed([red, green, blue]) => page.set_stroke_rgb(red, green, blue),
        };
    }

    fn oval(&mut self, centre: Point, radii: Size, fill: Color, edge: Stroke) {
        let [x, y, across, down] =
            [centre.x, centre.y, radii.width, radii.height].map(|length| length as f32);
        let [left, right, top, bottom] = [x - across, x + across, y - down, y + down];
        let [wide, high] = [across, down].map(|radius| (radius * HANDLE * 4.0).round() / 4.0);
        self.take_pen(edge);
        self.inked(fill)
            .move_to(right, y)
            .cubic_to(right, y + high, x + wide, bottom, x, bottom)
            .cubic_to(x - wide, bottom, left, y + high, left, y)
            .cubic_to(left, y - high, x - wide, top, x, top)
            .cubic_to(x + wide, top, right, y - high, right, y)
            .close_fill_nonzero_and_stroke();
    }

    fn path(&mut self, points: &[(f32, f32)], fill: Option<Color>, stroke: Stroke) {
        let Some((&(x, y), rest)) = points.split_first() else { return };
        self.take_pen(stroke);
        if let Some(fill) = fill {
            self.inked(fill);
        }
        let page = self.page().move_to(x, y);
        for &(x, y) in rest {
            page.line_to(x, y);
        }
        if fill.is_some() {
            page.fill_nonzero_and_stroke();
        } else {
            page.stroke();
        }
    }
}
