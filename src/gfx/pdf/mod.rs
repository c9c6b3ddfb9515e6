//! Writes pages of blocks, pictures, diagrams and real text. Lengths are in tenths of a millimetre, from the
//! top left.

mod diagrams;
mod fonts;
mod text;

pub use text::TextRun;

use super::{Color, Picture, Rect, Size};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use fonts::Fonts;
use pdf_writer::{Content, Filter, Name, Pdf, Ref, TextStr};
use std::io::Write;

const POINTS_PER_UNIT: f32 = 72.0 / 254.0;
/// 300 dots an inch.
const PIXELS_PER_UNIT: f32 = 300.0 / 254.0;

choices! {
    pub enum Paper: "paper-size" {
        A4 = "a4",
        Letter = "letter",
    }
}

impl Paper {
    pub fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(2100, 2970),
            Self::Letter => Size::new(2159, 2794),
        }
    }
}

/// A picture that may be placed many times.
#[derive(Clone, Copy)]
pub struct Image(usize);

pub struct Document {
    pdf: Pdf,
    paper: Size,
    next: Ref,
    /// The contents of the pages that have been written out.
    pages: Vec<Ref>,
    open_page: Option<Content>,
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
            open_page: None,
            images: Vec::new(),
            fonts: Fonts::default(),
        }
    }

    /// All drawing goes to the latest page.
    pub fn add_page(&mut self) {
        self.close_page();
        let mut page = Content::new();
        page.transform([
            POINTS_PER_UNIT,
            0.0,
            0.0,
            -POINTS_PER_UNIT,
            0.0,
            self.paper.height as f32 * POINTS_PER_UNIT,
        ]);
        self.open_page = Some(page);
    }

    /// Packs it at once, so that a long book takes no more memory than its file.
    fn close_page(&mut self) {
        let Some(page) = self.open_page.take() else { return };
        let content = self.next.bump();
        self.pdf.stream(content, &packed(&page.finish())).filter(Filter::FlateDecode);
        self.pages.push(content);
    }

    pub fn page_count(&self) -> usize {
        self.pages.len() + usize::from(self.open_page.is_some())
    }

    /// For a viewer's window. It may be given once.
    pub fn set_title(&mut self, title: &str) {
        let id = self.next.bump();
        self.pdf.document_info(id).title(TextStr(title));
    }

    fn page(&mut self) -> &mut Content {
        self.open_page.as_mut().expect("a page was added")
    }

    fn inked(&mut self, color: Color) -> &mut Content {
        match Ink::of(color) {
            Ink::Grey(lightness) => self.page().set_fill_gray(lightness),
            Ink::Mixed([red, green, blue]) => self.page().set_fill_rgb(red, green, blue),
        }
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

    pub fn finish(mut self) -> Vec<u8> {
        self.close_page();
        let catalogue = self.next.bump();
        let tree = self.next.bump();
        let fonts = self.fonts.embed(&mut self.pdf, &mut self.next);
        let ids: Vec<Ref> = self.pages.iter().map(|_| self.next.bump()).collect();
        for (&id, content) in ids.iter().zip(self.pages) {
            self.pdf.page(id).parent(tree).contents(content);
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

/// A colour printer may mix an RGB black from its three colours, which blurs thin lines.
enum Ink {
    Grey(f32),
    Mixed([f32; 3]),
}

impl Ink {
    fn of(color: Color) -> Self {
        let [red, green, blue] = color.rgb().map(|channel| f32::from(channel) / 255.0);
        if red == green && green == blue {
            Self::Grey(red)
        } else {
            Self::Mixed([red, green, blue])
        }
    }
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut stream = ZlibEncoder::new(Vec::new(), Compression::default());
    stream.write_all(bytes).and_then(|()| stream.finish()).expect("memory can be written")
}
