//! The text of a diagram as outlines, so that it looks the same in every program that shows SVG.

use super::Label;
use super::svg::hex;
use crate::gfx::text::scalable::{Bounds, EM, FaceGlyph, GlyphArt, MIDDLE, ScalableLine, Segment};
use base64::prelude::{BASE64_STANDARD, Engine};
use image::{ImageFormat, RgbaImage};
use std::collections::HashMap;
use std::io::Cursor;

#[derive(Default)]
pub struct Lettering {
    /// Each glyph is defined once, under its number.
    numbers: HashMap<FaceGlyph, usize>,
    definitions: Vec<String>,
    hidden_texts: Vec<String>,
}

impl Lettering {
    /// The element that shows `label`.
    pub fn set(&mut self, label: &Label) -> String {
        let is_unfit =
            |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
        let text = label.text.replace(is_unfit, " ");
        let line = ScalableLine::new(label.typeface, &text, label.paragraph);
        let mut uses = String::new();
        for placed in &line.glyphs {
            let number = self.number(placed.glyph);
            uses += &format!(
                r##"<use xlink:href="#g{number}" x="{:.0}" y="{:.0}"/>"##,
                placed.x, placed.rise
            );
        }
        let size = label.size;
        let scale = size as f32 / EM;
        let middle = label.middle.x;
        let left = middle as f32 - line.width * scale / 2.0;
        let baseline = label.middle.y + (MIDDLE * scale) as i32;
        let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        self.hidden_texts.push(format!(
            r#"<text x="{middle}" y="{baseline}" font-size="{size}">{escaped}</text>"#
        ));
        format!(
            r#"<g fill="{}" transform="matrix({scale} 0 0 -{scale} {left:.2} {baseline})">{uses}</g>"#,
            hex(label.ink)
        )
    }

    pub fn definitions(&self) -> String {
        format!("<defs>\n{}\n</defs>", self.definitions.join("\n"))
    }

    /// Lies unseen over the outlines, to be searched, copied and read aloud.
    pub fn hidden_text(&self) -> String {
        let style = r#"font-family="DejaVu Sans, sans-serif" text-anchor="middle" opacity="0""#;
        format!("<g {style}>\n{}\n</g>", self.hidden_texts.join("\n"))
    }

    fn number(&mut self, glyph: FaceGlyph) -> usize {
        *self.numbers.entry(glyph).or_insert_with(|| {
            let number = self.definitions.len();
            self.definitions.push(match glyph.art() {
                GlyphArt::Outline(segments, _) => path(number, &segments),
                GlyphArt::Picture(picture, bounds) => image(number, &picture, bounds),
            });
            number
        })
    }
}

fn path(number: usize, segments: &[Segment]) -> String {
    let mut data = String::new();
    for segment in segments {
        let (command, numbers): (char, &[f32]) = match segment {
            Segment::Move(end) => ('M', end),
            Segment::Line(end) => ('L', end),
            Segment::Curve(points) => ('C', points),
            Segment::Close => ('Z', &[]),
        };
        data.push(command);
        for number in numbers {
            data += &format!(" {number:.0}");
        }
    }
    format!(r#"<path id="g{number}" d="{data}"/>"#)
}

fn image(number: usize, picture: &RgbaImage, bounds: Bounds) -> String {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).expect("memory can be written");
    let data = BASE64_STANDARD.encode(png.get_ref());
    let Bounds { left, bottom, right, top } = bounds;
    let size = format!(r#"width="{:.1}" height="{:.1}""#, right - left, top - bottom);
    // A picture's rows go down, and a glyph's lengths go up.
    let place = format!(r#"transform="matrix(1 0 0 -1 {left:.1} {top:.1})""#);
    format!(r#"<image id="g{number}" {size} {place} xlink:href="data:image/png;base64,{data}"/>"#)
}
