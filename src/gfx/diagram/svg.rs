//! A diagram as the text of an SVG file.

use super::lettering::Lettering;
use super::{Diagram, Element, Stroke};
use crate::gfx::{Color, Point, Rect, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Text {
    /// A file needs that, and a picture does not.
    Searchable,
    OnlyOutlines,
}

pub fn write(diagram: &Diagram, text: Text) -> String {
    let mut lettering = Lettering::default();
    let elements: Vec<String> =
        diagram.elements.iter().map(|part| element(part, &mut lettering)).collect();
    let elements = elements.join("\n");
    let Size { width, height } = diagram.size;
    let spaces = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    let style = r#"stroke-linecap="round" stroke-linejoin="round""#;
    let glyphs = lettering.definitions();
    let paper = r#"<rect width="100%" height="100%" fill="white"/>"#;
    let last = if text == Text::Searchable { lettering.hidden_text() } else { String::new() };
    format!("<svg {spaces} {size} {style}>\n{glyphs}\n{paper}\n{elements}\n{last}\n</svg>\n")
}

fn element(part: &Element, lettering: &mut Lettering) -> String {
    match part {
        Element::Block(Rect { x, y, width, height }, fill) => {
            let fill = hex(*fill);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#)
        }
        Element::Oval { centre, radii, fill, edge } => {
            let Point { x, y } = *centre;
            let Size { width, height } = *radii;
            let paint = paint(Some(*fill), *edge);
            if width == height {
                format!(r#"<circle cx="{x}" cy="{y}" r="{width}" {paint}/>"#)
            } else {
                format!(r#"<ellipse cx="{x}" cy="{y}" rx="{width}" ry="{height}" {paint}/>"#)
            }
        }
        Element::Path { points, stroke } => {
            let points: Vec<String> =
                points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
            format!(r#"<polyline points="{}" {}/>"#, points.join(" "), paint(None, *stroke))
        }
        Element::Overlay(shape) => {
            let mut path = String::new();
            for outline in &shape.outlines {
                let corners: Vec<String> = outline
                    .iter()
                    .map(|corner| format!("{:.1},{:.1}", corner.x, corner.y))
                    .collect();
                path += &format!("M{}Z", corners.join(" "));
            }
            format!(
                r#"<path d="{path}" fill-rule="evenodd" fill="{}" stroke="{}" opacity="0.85"/>"#,
                hex(shape.color),
                hex(shape.edge_color())
            )
        }
        Element::Label(label) => lettering.set(label),
    }
}

fn paint(fill: Option<Color>, Stroke { width, color }: Stroke) -> String {
    let fill = fill.map_or("none".to_owned(), hex);
    format!(r#"fill="{fill}" stroke="{}" stroke-width="{width:.1}""#, hex(color))
}

pub fn hex(color: Color) -> String {
    format!("#{:06x}", color.0)
}
