//! A picture of a position, to be saved as SVG or PNG.

mod lettering;

use super::{
    Canvas, Color, Direction, FittedText, Font, Picture, PictureError, Point, Rect, Shape, Size,
    Typeface,
};
use crate::files::{self, FileError};
use lettering::{Label, Lettering};
use std::path::Path;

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

pub struct Diagram {
    size: Size,
    elements: Vec<String>,
    lettering: Lettering,
}

impl Diagram {
    pub const ENDINGS: &[&str] = &[".png", ".svg"];

    pub fn new(size: Size) -> Self {
        Self { size, elements: Vec::new(), lettering: Lettering::default() }
    }

    pub fn block(&mut self, Rect { x, y, width, height }: Rect, fill: Color) {
        self.elements.push(format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
            hex(fill)
        ));
    }

    pub fn disc(&mut self, Point { x, y }: Point, radius: i32, fill: Color, edge: Color) {
        self.elements.push(format!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}" stroke="{}" stroke-width="1.5"/>"#,
            hex(fill),
            hex(edge)
        ));
    }

    /// As `Canvas::line` draws it.
    pub fn line(&mut self, rect: Rect, points: &[(f32, f32)], width: f32, color: Color) {
        let place = |&(x, y): &(f32, f32)| {
            format!(
                "{:.1},{:.1}",
                rect.x as f32 + x * rect.width as f32,
                rect.y as f32 + y * rect.height as f32
            )
        };
        let points = points.iter().map(place).collect::<Vec<_>>().join(" ");
        let width = width * rect.height as f32;
        self.elements.push(format!(
            r#"<polyline points="{points}" fill="none" stroke="{}" stroke-width="{width:.1}"/>"#,
            hex(color)
        ));
    }

    pub fn shape(&mut self, shape: &Shape) {
        let mut path = String::new();
        for outline in &shape.outlines {
            let corners: Vec<String> =
                outline.iter().map(|corner| format!("{:.1},{:.1}", corner.x, corner.y)).collect();
            path += &format!("M{}Z", corners.join(" "));
        }
        self.elements.push(format!(
            r#"<path d="{path}" fill-rule="evenodd" fill="{}" stroke="{}" opacity="0.85"/>"#,
            hex(shape.color),
            hex(shape.edge_color())
        ));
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
        self.add_label(Label { text, typeface, paragraph: Direction::of(text), middle, size, ink });
    }

    pub fn text(&mut self, fitted: &FittedText, ink: Color) {
        for (text, middle) in &fitted.lines {
            self.add_label(Label {
                text,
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
            let ink = Color::BLACK;
            self.add_label(Label { text, typeface, paragraph, middle, size: CAPTION_SIZE, ink });
        }
    }

    fn add_label(&mut self, label: Label<'_>) {
        self.elements.push(self.lettering.set(label));
    }

    /// With the text that a file needs, and a picture does not.
    fn svg(&self) -> String {
        self.svg_ending_with(&self.lettering.hidden_text())
    }

    fn svg_ending_with(&self, last: &str) -> String {
        let Size { width, height } = self.size;
        let spaces =
            r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let style = r#"stroke-linecap="round" stroke-linejoin="round""#;
        let glyphs = self.lettering.definitions();
        let paper = r#"<rect width="100%" height="100%" fill="white"/>"#;
        let elements = self.elements.join("\n");
        format!("<svg {spaces} {size} {style}>\n{glyphs}\n{paper}\n{elements}\n{last}\n</svg>\n")
    }

    pub fn picture(&self) -> Result<Picture, PictureError> {
        Ok(Picture::from_own_svg(&self.svg_ending_with(""))?)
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

fn hex(color: Color) -> String {
    format!("#{:06x}", color.0)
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
