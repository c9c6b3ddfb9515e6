//! A picture of a position, to be saved as SVG or PNG, or to be put on a page of a PDF.

mod lettering;
mod svg;

use super::{
    Canvas, Color, Direction, FittedText, Font, Picture, PictureError, Point, Rect, Shape, Size,
    Typeface,
};
use crate::files::{self, FileError};
use std::path::Path;

const DISC_EDGE: f32 = 1.5;
const CAPTION_SIZE: i32 = 15;
const CAPTION_MARGIN: i32 = 12;
const MOST_CAPTION_LINES: usize = 40;
/// A PNG has twice the drawing's size, up to this.
const LARGEST_PNG: Size = Size::square(4000);

errors! {
    pub enum DiagramError {
        "diagram-ending" => OtherEnding,
    }
}

#[derive(Clone)]
pub struct Diagram {
    size: Size,
    /// From back to front.
    pub(super) elements: Vec<Element>,
}

/// Its ends and corners are round.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub width: f32,
    pub color: Color,
}

#[derive(Clone)]
pub(super) enum Element {
    Block(Rect, Color),
    Oval { centre: Point, radii: Size, fill: Color, edge: Stroke },
    Path { points: Vec<(f32, f32)>, stroke: Stroke },
    Overlay(Shape),
    Label(Label),
}

/// One line of text.
#[derive(Clone)]
pub(super) struct Label {
    pub text: String,
    pub typeface: Typeface,
    pub paragraph: Direction,
    pub middle: Point,
    pub size: i32,
    pub ink: Color,
}

impl Diagram {
    pub const ENDINGS: &[&str] = &[".png", ".svg"];

    pub fn new(size: Size) -> Self {
        Self { size, elements: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn block(&mut self, rect: Rect, fill: Color) {
        self.elements.push(Element::Block(rect, fill));
    }

    pub fn disc(&mut self, centre: Point, radius: i32, fill: Color, edge: Color) {
        self.oval(centre, Size::square(radius), fill, Stroke { width: DISC_EDGE, color: edge });
    }

    pub fn oval(&mut self, centre: Point, radii: Size, fill: Color, edge: Stroke) {
        self.elements.push(Element::Oval { centre, radii, fill, edge });
    }

    /// As `Canvas::line` draws it.
    pub fn line(&mut self, rect: Rect, points: &[(f32, f32)], width: f32, color: Color) {
        let place = |&(x, y): &(f32, f32)| {
            (rect.x as f32 + x * rect.width as f32, rect.y as f32 + y * rect.height as f32)
        };
        let points = points.iter().map(place).collect();
        let stroke = Stroke { width: width * rect.height as f32, color };
        self.elements.push(Element::Path { points, stroke });
    }

    pub fn segment(&mut self, from: Point, to: Point, stroke: Stroke) {
        let points = [from, to].map(|point| (point.x as f32, point.y as f32)).into();
        self.elements.push(Element::Path { points, stroke });
    }

    pub fn shape(&mut self, shape: &Shape) {
        self.elements.push(Element::Overlay(shape.clone()));
    }

    /// One line of text with this `middle`.
    pub fn label(&mut self, middle: Point, size: i32, ink: Color, text: &str) {
        self.label_in(Typeface::Regular, middle, size, ink, text)
    }

    pub fn label_in(
        &mut self,
        typeface: Typeface,
        middle: Point,
        size: i32,
        ink: Color,
        text: &str,
    ) {
        let paragraph = Direction::of(text);
        self.add_label(Label { text: text.to_owned(), typeface, paragraph, middle, size, ink });
    }

    pub fn text(&mut self, fitted: &FittedText, ink: Color) {
        for (text, middle) in &fitted.lines {
            self.add_label(Label {
                text: text.clone(),
                typeface: FittedText::TYPEFACE,
                paragraph: fitted.direction,
                middle: *middle,
                size: fitted.size,
                ink,
            });
        }
    }

    /// Adds wrapped lines below all else.
    pub fn caption(&mut self, text: &str) {
        let typeface = Typeface::Regular;
        let font = Font::new(typeface, CAPTION_SIZE, None);
        let width = self.size.width;
        let lines = text.lines().flat_map(|paragraph| {
            let direction = Direction::of(paragraph);
            font.wrap(paragraph, width - 2 * CAPTION_MARGIN).map(move |line| (line, direction))
        });
        for (text, paragraph) in lines.take(MOST_CAPTION_LINES) {
            self.size.height += CAPTION_SIZE * 3 / 2;
            let middle = Point::new(width / 2, self.size.height - CAPTION_SIZE * 2 / 3);
            let text = text.to_owned();
            let ink = Color::BLACK;
            self.add_label(Label { text, typeface, paragraph, middle, size: CAPTION_SIZE, ink });
        }
    }

    fn add_label(&mut self, label: Label) {
        self.elements.push(Element::Label(label));
    }

    fn svg(&self) -> String {
        svg::write(self, svg::Text::Searchable)
    }

    pub fn picture(&self) -> Result<Picture, PictureError> {
        Ok(Picture::from_own_svg(&svg::write(self, svg::Text::OnlyOutlines))?)
    }

    /// The name's ending chooses the format.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        let bytes = match path.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "svg" => self.svg().into_bytes(),
            Some(ending) if ending == "png" => {
                let picture = self.picture().map_err(|error| error.in_file(path))?;
                let size = self.size.scaled(self.size.factor_to_fit(LARGEST_PNG).min(2.0));
                let mut canvas = Canvas::new(size, Color::WHITE);
                canvas.picture(size.into(), 0, &picture);
                canvas.finish().to_png().map_err(|error| FileError::new(path, error))?
            }
            _ => return Err(FileError::new(path, DiagramError::OtherEnding)),
        };
        files::save(path, &bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_stays_text() {
        let mut diagram = Diagram::new(Size::square(900));
        diagram.caption("</text><script>&amp; \u{1}]]>\u{ffff}");
        let svg = diagram.svg();
        assert!(svg.contains("&lt;/text&gt;&lt;script&gt;&amp;amp;  ]]&gt; </text>"), "{svg}");
        assert_eq!(Picture::built_in(&svg).size(), Size::new(900, 922));
    }
}
