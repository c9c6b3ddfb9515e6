//! Embeds the glyphs that a document uses as Type 3 fonts. Those hold outlines and pictures alike,
//! whatever kind of font they came from, and their text can still be searched and copied.

use super::packed;
use crate::gfx::text::scalable::{Bounds, EM, FaceGlyph, GlyphArt, PlacedGlyph, Segment};
use image::RgbaImage;
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str};
use std::collections::HashMap;

const GLYPHS_IN_A_FONT: usize = 256;
const GLYPH_ORDER: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub struct Fonts {
    used: Vec<UsedGlyph>,
    /// Places in `used`. A glyph that stands for two texts has two.
    places: HashMap<(FaceGlyph, String), usize>,
}

struct UsedGlyph {
    glyph: FaceGlyph,
    text: String,
    advance: f32,
}

/// Where a glyph is in the document's fonts.
pub struct GlyphCode {
    pub font: usize,
    pub code: u8,
    /// How far showing it moves the pen, which need not be where the next glyph belongs.
    pub advance: f32,
}

impl Fonts {
    pub fn code(&mut self, placed: &PlacedGlyph<'_>) -> GlyphCode {
        let PlacedGlyph { glyph, text, advance, .. } = *placed;
        let place = *self.places.entry((glyph, text.to_owned())).or_insert(self.used.len());
        if place == self.used.len() {
            self.used.push(UsedGlyph { glyph, text: text.to_owned(), advance });
        }
        GlyphCode {
            font: place / GLYPHS_IN_A_FONT,
            code: (place % GLYPHS_IN_A_FONT) as u8,
            advance: self.used[place].advance,
        }
    }

    /// Gives each font with its name.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<(String, Ref)> {
        let fonts = self.used.chunks(GLYPHS_IN_A_FONT).enumerate();
        fonts.map(|(index, glyphs)| (font_name(index), embed_font(glyphs, pdf, next))).collect()
    }
}

pub fn font_name(index: usize) -> String {
    format!("F{index}")
}

fn embed_font(glyphs: &[UsedGlyph], pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let names: Vec<String> = (0..glyphs.len()).map(|code| format!("g{code}")).collect();
    let names: Vec<Name<'_>> = names.iter().map(|name| Name(name.as_bytes())).collect();
    let mut meanings = UnicodeCmap::<u8>::new(Name(b"Letters"), GLYPH_ORDER);
    let mut drawings = Vec::new();
    let mut pictures = Vec::new();
    for (code, used) in glyphs.iter().enumerate() {
        let name = names[code];
        let content = match used.glyph.art() {
            GlyphArt::Outline(segments, bounds) => filled(&segments, bounds, used.advance),
            GlyphArt::Picture(picture, bounds) => {
                pictures.push((name, embed_picture(&picture, pdf, next)));
                pictured(name, bounds, used.advance)
            }
        };
        let drawing = next.bump();
        pdf.stream(drawing, &packed(&content.finish())).filter(Filter::FlateDecode);
        drawings.push((name, drawing));
        meanings.pair_with_multiple(code as u8, used.text.chars());
    }
    let letters = next.bump();
    pdf.cmap(letters, &meanings.finish());
    let id = next.bump();
    let mut font = pdf.type3_font(id);
    font.bbox(Rect::new(-1.1 * EM, -0.5 * EM, 2.0 * EM, 1.3 * EM));
    font.matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]);
    font.first_char(0).last_char((glyphs.len() - 1) as u8);
    font.widths(glyphs.iter().map(|used| used.advance));
    font.to_unicode(letters);
    font.encoding_custom().differences().consecutive(0, names);
    font.char_procs().pairs(drawings);
    font.resources().x_objects().pairs(pictures);
    id
}

fn filled(segments: &[Segment], bounds: Bounds, advance: f32) -> Content {
    let mut content = Content::new();
    content.start_shape_glyph(advance, bounds.left, bounds.bottom, bounds.right, bounds.top);
    for segment in segments {
        match *segment {
            Segment::Move([x, y]) => content.move_to(x, y),
            Segment::Line([x, y]) => content.line_to(x, y),
            Segment::Curve([x1, y1, x2, y2, x, y]) => content.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => content.close_path(),
        };
    }
    if !segments.is_empty() {
        content.fill_nonzero();
    }
    content
}

fn pictured(picture: Name<'_>, bounds: Bounds, advance: f32) -> Content {
    let Bounds { left, bottom, right, top } = bounds;
    let mut content = Content::new();
    content.start_color_glyph(advance);
    content.transform([right - left, 0.0, 0.0, top - bottom, left, bottom]).x_object(picture);
    content
}

fn embed_picture(picture: &RgbaImage, pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let width = picture.width() as i32;
    let height = picture.height() as i32;
    let opacity: Vec<u8> = picture.pixels().map(|pixel| pixel[3]).collect();
    let colors: Vec<u8> =
        picture.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    let mask = next.bump();
    {
        let opacity = packed(&opacity);
        let mut image = pdf.image_xobject(mask, &opacity);
        image.filter(Filter::FlateDecode);
        image.width(width).height(height).bits_per_component(8).color_space().device_gray();
    }
    let id = next.bump();
    let colors = packed(&colors);
    let mut image = pdf.image_xobject(id, &colors);
    image.filter(Filter::FlateDecode);
    image.width(width).height(height).bits_per_component(8).color_space().device_rgb();
    image.s_mask(mask);
    id
}
