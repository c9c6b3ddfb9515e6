//! A diagram on a page, as lines and curves that stay sharp at any resolution.

use super::{Document, Ink, TextRun};
use crate::gfx::diagram::Element;
use crate::gfx::{Color, Diagram, Point, Rect, Shape, Size, Stroke};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

/// The length of a handle of the curve that stands for a quarter of a circle, in radii.
const HANDLE: f32 = 0.5523;
/// The white round an arrow, which sets it off from the black that it crosses.
const RIM: Stroke = Stroke { width: 8.0, color: Color::WHITE };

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
        for part in &diagram.elements {
            self.part(part);
        }
        self.page().restore_state();
    }

    fn part(&mut self, part: &Element) {
        match part {
            Element::Block(rect, fill) => self.block(*rect, *fill),
            Element::Oval { centre, radii, fill, edge } => self.oval(*centre, *radii, *fill, *edge),
            Element::Path { points, stroke } => self.path(points, *stroke),
            Element::Overlay(shape) => self.overlay(shape),
            Element::Label(label) => {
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

    fn path(&mut self, points: &[(f32, f32)], stroke: Stroke) {
        self.take_pen(stroke);
        self.trace(points.iter().copied());
        self.page().stroke();
    }

    /// Unlike on a screen it is opaque, since a printer would make dots of anything paler.
    fn overlay(&mut self, shape: &Shape) {
        self.take_pen(RIM);
        self.trace_outlines(shape);
        self.page().stroke();
        self.inked(shape.color);
        self.trace_outlines(shape);
        self.page().fill_even_odd();
    }

    fn trace_outlines(&mut self, shape: &Shape) {
        for outline in &shape.outlines {
            self.trace(outline.iter().map(|corner| (corner.x, corner.y)));
            self.page().close_path();
        }
    }

    fn trace(&mut self, points: impl Iterator<Item = (f32, f32)>) {
        for (index, (x, y)) in points.enumerate() {
            if index == 0 {
                self.page().move_to(x, y);
            } else {
                self.page().line_to(x, y);
            }
        }
    }
}
