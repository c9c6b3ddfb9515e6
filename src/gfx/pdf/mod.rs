//! Writes pages of blocks, pictures and real text. Lengths are in tenths of a millimetre, from the
//! top left.

mod fonts;

use super::text::scalable::{EM, MIDDLE, ScalableLine};
use super::{Color, FittedText, Picture, Rect, Size};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use fonts::Fonts;
use pdf_writer::{Content, Filter, Name, Pdf, Ref, Str};
use std::io::Write;

const POINTS_PER_UNIT: f32 = 72.0 / 254.0;
/// 300 dots an inch.
const PIXELS_PER_UNIT: f32 = 300.0 / 254.0;

/// A picture that may be placed many times.
#[derive(Clone, Copy)]
pub struct Image(usize);

pub struct Document {
    pdf: Pdf,
    paper: Size,
    next: Ref,
    pages: Vec<Content>,
    images: Vec<Ref>,
    fonts: Fonts,
}

impl Document {
    pub fn new(paper: Size) -> Self {
        Self {
            pdf: Pdf::new(),
            paper,
            next: Ref::new(1),
            pages: Vec::new(),
            images: Vec::new(),
            fonts: Fonts::default(),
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
        let scale = size / EM;
        let mut present_font = String::new();
        self.inked(ink).begin_text();
        for (line, middle) in &text.lines {
            let line = ScalableLine::new(FittedText::TYPEFACE, line, text.direction);
            let left = middle.x as f32 - line.width * scale / 2.0;
            let baseline = middle.y as f32 + MIDDLE * scale;
            for placed in &line.glyphs {
                let (font, code) = self.fonts.code(placed);
                if font != present_font {
                    self.page().set_font(Name(font.as_bytes()), size);
                    present_font = font;
                }
                let x = left + placed.x * scale;
                let y = baseline - placed.rise * scale;
                self.page().set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&[code]));
            }
        }
        self.page().end_text();
    }

    pub fn finish(mut self) -> Vec<u8> {
        let catalogue = self.next.bump();
        let tree = self.next.bump();
        let fonts = self.fonts.embed(&mut self.pdf, &mut self.next);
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
            resources.fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
            let mut images = resources.x_objects();
            for (index, &id) in self.images.iter().enumerate() {
                images.pair(Name(format!("I{index}").as_bytes()), id);
            }
        }
        self.pdf.finish()
    }
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut stream = ZlibEncoder::new(Vec::new(), Compression::default());
    stream.write_all(bytes).and_then(|()| stream.finish()).expect("memory can be written")
}
