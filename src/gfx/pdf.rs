//! Writes pages of blocks, pictures and real text. Lengths are in tenths of a millimetre, from the
//! top left.

use super::text::outline_font;
use super::{Color, FittedText, Picture, Rect, Size};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Ref, Str};
use std::collections::BTreeMap;
use std::io::Write;
use swash::shape::{Direction, ShapeContext};
use swash::text::{Codepoint, Script};

const POINTS_PER_UNIT: f32 = 72.0 / 254.0;
/// 300 dots an inch.
const PIXELS_PER_UNIT: f32 = 300.0 / 254.0;
const FONT: Name<'_> = Name(b"DejaVuSans-Bold");
const GLYPH_ORDER: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A picture that may be placed many times.
#[derive(Clone, Copy)]
pub struct Image(usize);

pub struct Document {
    pdf: Pdf,
    paper: Size,
    next: Ref,
    pages: Vec<Content>,
    images: Vec<Ref>,
    /// What each glyph that is used stands for.
    glyphs: BTreeMap<u16, String>,
}

impl Document {
    pub fn new(paper: Size) -> Self {
        Self {
            pdf: Pdf::new(),
            paper,
            next: Ref::new(1),
            pages: Vec::new(),
            images: Vec::new(),
            glyphs: BTreeMap::new(),
        }
    }

    /// All drawing goes to the latest page.
    pub fn add_page(&mut self) {
        let mut page = Content::new();
        page.transform([
            POINTS_PER_UNIT,
            0.0,
            0.0,
            -POINTS_PER_UNIT,
            0.0,
            self.paper.height as f32 * POINTS_PER_UNIT,
        ]);
        self.pages.push(page);
    }

    fn page(&mut self) -> &mut Content {
        self.pages.last_mut().expect("a page was added")
    }

    fn inked(&mut self, color: Color) -> &mut Content {
        let [red, green, blue] = color.rgb().map(|channel| f32::from(channel) / 255.0);
        self.page().set_fill_rgb(red, green, blue)
    }

    pub fn block(&mut self, rect: Rect, color: Color) {
        self.inked(color)
            .rect(rect.x as f32, rect.y as f32, rect.width as f32, rect.height as f32)
            .fill_nonzero();
    }

    pub fn image(&mut self, picture: &Picture, size: Size) -> Image {
        let id = self.next.bump();
        let pixels = size.scaled(PIXELS_PER_UNIT);
        let jpeg = picture.to_jpeg(pixels);
        let mut image = self.pdf.image_xobject(id, &jpeg);
        image.filter(Filter::DctDecode);
        image
            .width(pixels.width)
            .height(pixels.height)
            .bits_per_component(8)
            .color_space()
            .device_rgb();
        self.images.push(id);
        Image(self.images.len() - 1)
    }

    pub fn place(&mut self, Image(index): Image, rect: Rect) {
        let matrix =
            [rect.width, 0, 0, -rect.height, rect.x, rect.bottom()].map(|number| number as f32);
        self.page()
            .save_state()
            .transform(matrix)
            .x_object(Name(format!("I{index}").as_bytes()))
            .restore_state();
    }

    pub fn text(&mut self, text: &FittedText, ink: Color) {
        let size = text.size as f32;
        self.inked(ink).begin_text().set_font(FONT, size);
        for (line, middle) in &text.lines {
            let glyphs = self.shape(line);
            let width: f32 = glyphs.iter().map(|&(_, advance)| advance * size / 1000.0).sum();
            let page = self.page().set_text_matrix([
                1.0,
                0.0,
                0.0,
                -1.0,
                middle.x as f32 - width / 2.0,
                middle.y as f32 + size * 0.375,
            ]);
            let mut shown = page.show_positioned();
            let mut items = shown.items();
            for (glyph, advance) in glyphs {
                items.show(Str(&glyph.to_be_bytes())).adjust(plain_width(glyph) - advance);
            }
        }
        self.page().end_text();
    }

    /// From left to right, each glyph with its advance in thousandths of the size.
    fn shape(&mut self, line: &str) -> Vec<(u16, f32)> {
        let backwards = line
            .chars()
            .map(Codepoint::script)
            .find(|script| matches!(script, Script::Hebrew | Script::Arabic));
        let mut context = ShapeContext::new();
        let builder = context
            .builder(outline_font::font(FittedText::TYPEFACE))
            .size(1000.0)
            .features(&[("liga", 0)]);
        let mut shaper = match backwards {
            Some(script) => builder.script(script).direction(Direction::RightToLeft).build(),
            None => builder.build(),
        };
        let mut clusters = Vec::new();
        shaper.add_str(line);
        shaper.shape_with(|cluster| {
            let mut letters = &line[cluster.source.to_range()];
            for glyph in cluster.glyphs {
                self.glyphs.entry(glyph.id).or_insert(std::mem::take(&mut letters).to_owned());
            }
            clusters.push(
                cluster.glyphs.iter().map(|glyph| (glyph.id, glyph.advance)).collect::<Vec<_>>(),
            );
        });
        if backwards.is_some() {
            clusters.reverse();
        }
        clusters.concat()
    }

    pub fn finish(mut self) -> Vec<u8> {
        let catalogue = self.next.bump();
        let tree = self.next.bump();
        let font = if self.glyphs.is_empty() { None } else { Some(self.embed_font()) };
        let ids: Vec<Ref> = self.pages.iter().map(|_| self.next.bump()).collect();
        for (&id, page) in ids.iter().zip(self.pages) {
            let content = self.next.bump();
            self.pdf.page(id).parent(tree).contents(content);
            self.pdf.stream(content, &packed(&page.finish())).filter(Filter::FlateDecode);
        }
        self.pdf.catalog(catalogue).pages(tree);
        let width = self.paper.width as f32 * POINTS_PER_UNIT;
        let height = self.paper.height as f32 * POINTS_PER_UNIT;
        {
            let mut pages = self.pdf.pages(tree);
            pages
                .count(ids.len() as i32)
                .kids(ids)
                .media_box(pdf_writer::Rect::new(0.0, 0.0, width, height));
            let mut resources = pages.resources();
            resources.fonts().pairs(font.map(|font| (FONT, font)));
            let mut images = resources.x_objects();
            for (index, &id) in self.images.iter().enumerate() {
                images.pair(Name(format!("I{index}").as_bytes()), id);
            }
        }
        self.pdf.finish()
    }

    fn embed_font(&mut self) -> Ref {
        let font = self.next.bump();
        let glyphs = self.next.bump();
        let descriptor = self.next.bump();
        let file = self.next.bump();
        let letters = self.next.bump();
        self.pdf
            .type0_font(font)
            .base_font(FONT)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        let mut meanings = UnicodeCmap::new(Name(b"Letters"), GLYPH_ORDER);
        {
            let mut described = self.pdf.cid_font(glyphs);
            described
                .subtype(CidFontType::Type2)
                .base_font(FONT)
                .system_info(GLYPH_ORDER)
                .font_descriptor(descriptor)
                .cid_to_gid_map_predefined(Name(b"Identity"));
            let mut widths = described.widths();
            for (&glyph, text) in &self.glyphs {
                widths.consecutive(glyph, [plain_width(glyph)]);
                meanings.pair_with_multiple(glyph, text.chars());
            }
        }
        let ascent = 1000.0 * outline_font::ASCENT;
        let descent = -1000.0 * outline_font::DESCENT;
        self.pdf
            .font_descriptor(descriptor)
            .name(FONT)
            .flags(FontFlags::SYMBOLIC)
            .bbox(pdf_writer::Rect::new(-1100.0, -420.0, 2000.0, 1200.0))
            .italic_angle(0.0)
            .ascent(ascent)
            .descent(descent)
            .cap_height(730.0)
            .stem_v(170.0)
            .font_file2(file);
        let data = outline_font::font(FittedText::TYPEFACE).data;
        self.pdf
            .stream(file, &packed(data))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), data.len() as i32);
        self.pdf.cmap(letters, &meanings.finish());
        font
    }
}

/// Without kerning.
fn plain_width(glyph: u16) -> f32 {
    outline_font::font(FittedText::TYPEFACE).glyph_metrics(&[]).scale(1000.0).advance_width(glyph)
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut stream = ZlibEncoder::new(Vec::new(), Compression::default());
    stream.write_all(bytes).and_then(|()| stream.finish()).expect("memory can be written")
}
