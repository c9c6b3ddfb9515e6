//! Lines of real text on a page.

use super::Document;
use super::fonts::font_name;
use crate::gfx::text::scalable::{EM, MIDDLE, ScalableLine};
use crate::gfx::{Color, Direction, FittedText, Point, Typeface};
use glam::Vec2;
use pdf_writer::{Name, Str};

/// A glyph that is nearer than this to the pen needs no place of its own. In thousandths of an em.
const SLACK: f32 = 2.0;

/// Text of one face on one line.
#[derive(Clone, Copy)]
pub struct TextRun<'a> {
    pub text: &'a str,
    pub typeface: Typeface,
    pub paragraph: Direction,
    pub size: f32,
    /// Is added to each space, to justify a line.
    pub stretch: f32,
}

impl<'a> TextRun<'a> {
    pub fn new(text: &'a str, typeface: Typeface, size: f32) -> Self {
        Self { text, typeface, paragraph: Direction::of(text), size, stretch: 0.0 }
    }

    pub fn width(self) -> f32 {
        self.shaped().width * self.size / EM
    }

    fn shaped(self) -> ScalableLine<'a> {
        let mut line = ScalableLine::new(self.typeface, self.text, self.paragraph);
        let mut added = 0.0;
        for placed in &mut line.glyphs {
            placed.x += added;
            if placed.text == " " {
                added += self.stretch * EM / self.size;
            }
        }
        line.width += added;
        line
    }
}

impl Document {
    pub fn text(&mut self, fitted: &FittedText, ink: Color) {
        for (line, middle) in &fitted.lines {
            let run = TextRun::new(line, FittedText::TYPEFACE, fitted.size as f32);
            self.centred_run(TextRun { paragraph: fitted.direction, ..run }, *middle, ink);
        }
    }

    pub(super) fn centred_run(&mut self, run: TextRun<'_>, middle: Point, ink: Color) {
        let offset = Vec2::new(-run.width() / 2.0, MIDDLE * run.size / EM);
        self.run(run, middle.as_vec2() + offset, ink);
    }

    /// `start` is the left end of the baseline. Returns the run's width.
    pub fn run(&mut self, run: TextRun<'_>, start: Vec2, ink: Color) -> f32 {
        let line = run.shaped();
        let scale = run.size / EM;
        let mut present_font = None;
        let mut pen = Vec2::INFINITY;
        let mut codes = Vec::new();
        self.inked(ink).begin_text();
        for placed in &line.glyphs {
            let glyph = self.fonts.code(placed);
            let place = Vec2::new(placed.x, -placed.rise);
            if present_font != Some(glyph.font) {
                self.show(&mut codes);
                self.page().set_font(Name(font_name(glyph.font).as_bytes()), run.size);
                present_font = Some(glyph.font);
            }
            if pen.distance(place) > SLACK {
                self.show(&mut codes);
                // Few digits keep the file small.
                let Vec2 { x, y } = ((start + place * scale) * 10.0).round() / 10.0;
                self.page().set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
                pen = place;
            }
            codes.push(glyph.code);
            pen.x += glyph.advance;
        }
        self.show(&mut codes);
        self.page().end_text();
        line.width * scale
    }

    fn show(&mut self, codes: &mut Vec<u8>) {
        if !codes.is_empty() {
            self.page().show(Str(codes));
            codes.clear();
        }
    }
}
