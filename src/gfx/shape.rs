//! Arrows and rings that are laid over a finished picture, which shows through them.

use super::{Color, Pixels, Rect};
use glam::Vec2;
use tiny_skia::{FillRule, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

const OPACITY: f32 = 0.85;
const RING_CORNERS: usize = 40;
/// An arrow's head is so many times as long and as wide as its shaft is thick.
const HEAD: f32 = 2.7;

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Closed. One that lies within another is a hole.
    pub outlines: Vec<Vec<Vec2>>,
    pub color: Color,
}

impl Shape {
    pub fn arrow(from: Vec2, to: Vec2, width: f32, color: Color) -> Self {
        let along = (to - from).normalize_or_zero();
        let shaft = along.perp() * width / 2.0;
        let barb = shaft * HEAD;
        let neck = to - along * width * HEAD;
        let outline = vec![
            from + shaft,
            neck + shaft,
            neck + barb,
            to,
            neck - barb,
            neck - shaft,
            from - shaft,
        ];
        Self { outlines: vec![outline], color }
    }

    pub fn line(from: Vec2, to: Vec2, width: f32, color: Color) -> Self {
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        Self { outlines: vec![vec![from + side, to + side, to - side, from - side]], color }
    }

    pub fn ring(middle: Vec2, radius: f32, width: f32, color: Color) -> Self {
        let circle = |radius: f32| {
            let angle = |corner: usize| corner as f32 * std::f32::consts::TAU / RING_CORNERS as f32;
            (0..RING_CORNERS)
                .map(|corner| middle + Vec2::from_angle(angle(corner)) * radius)
                .collect()
        };
        Self { outlines: vec![circle(radius), circle(radius - width)], color }
    }

    /// With each corner where `place` puts it, if they all have a place.
    pub fn mapped(&self, place: impl Fn(Vec2) -> Option<Vec2>) -> Option<Self> {
        let mut outlines = Vec::new();
        for outline in &self.outlines {
            outlines.push(outline.iter().map(|&corner| place(corner)).collect::<Option<_>>()?);
        }
        Some(Self { outlines, color: self.color })
    }

    /// A darker edge sets the shape off from any ground.
    pub fn edge_color(&self) -> Color {
        self.color.mix(Color::BLACK, 0.55)
    }

    pub fn paint(&self, pixels: &mut Pixels, is_smooth: bool) {
        let mut builder = PathBuilder::new();
        for outline in &self.outlines {
            builder.move_to(outline[0].x, outline[0].y);
            for corner in &outline[1..] {
                builder.line_to(corner.x, corner.y);
            }
            builder.close();
        }
        let Some(path) = builder.finish() else { return };
        let corners = self.outlines.iter().flatten().map(Vec2::to_array);
        let area = Rect::around(corners).inset(-2, -2).intersect(pixels.size().into());
        let mut veil = |path: &Path, color: Color| {
            if let Some(coverage) = coverage(path, area, is_smooth) {
                pixels.stencil(area, &coverage, color);
            }
        };
        veil(&path, self.color);
        let stroke = Stroke { width: 1.2, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(edge) = path.stroke(&stroke, 1.0) {
            veil(&edge, self.edge_color());
        }
    }
}

/// A byte for each pixel of `area`, unless that is empty.
fn coverage(path: &Path, area: Rect, is_smooth: bool) -> Option<Vec<u8>> {
    if area.is_empty() {
        return None;
    }
    let mut mask = Mask::new(area.width as u32, area.height as u32)?;
    let shift = Transform::from_translate(-area.x as f32, -area.y as f32);
    mask.fill_path(path, FillRule::EvenOdd, is_smooth, shift);
    Some(mask.data().iter().map(|&share| (f32::from(share) * OPACITY) as u8).collect())
}
