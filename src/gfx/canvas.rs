//! Smooth shapes on an opaque ground, for painting sprites.

use super::picture::blank_pixmap;
use super::{Color, Picture, Pixels, Rect, Size};
use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pattern, Pixmap,
    SpreadMode, Stroke, Transform,
};

pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(size: Size, ground: Color) -> Self {
        let mut pixmap = blank_pixmap(size);
        pixmap.fill(skia_color(ground));
        Self(pixmap)
    }

    /// A radius of half the side makes a circle.
    pub fn rounded(&mut self, rect: Rect, radius: i32, color: Color) {
        self.fill(rounded_path(rect, radius), &solid(skia_color(color)));
    }

    /// Much quicker than `rounded` with no radius.
    pub fn block(&mut self, rect: Rect, color: Color) {
        let width = self.0.width() as i32;
        let ink = skia_color(color).premultiply().to_color_u8();
        let rect = rect.intersect(Size::new(width, self.0.height() as i32).into());
        let pixels = self.0.pixels_mut();
        if rect.is_empty() {
            return;
        }
        for y in rect.y..rect.bottom() {
            pixels[(y * width + rect.x) as usize..][..rect.width as usize].fill(ink);
        }
    }

    /// Like `rounded`, but lets what is beneath show through.
    pub fn veil(&mut self, rect: Rect, radius: i32, color: Color, opacity: f32) {
        let mut color = skia_color(color);
        color.set_alpha(opacity);
        self.fill(rounded_path(rect, radius), &solid(color));
    }

    pub fn picture(&mut self, rect: Rect, radius: i32, picture: &Picture) {
        let rendered = picture.render(rect.size());
        let place = Transform::from_translate(rect.x as f32, rect.y as f32);
        let shader =
            Pattern::new(rendered.as_ref(), SpreadMode::Pad, FilterQuality::Nearest, 1.0, place);
        self.fill(rounded_path(rect, radius), &Paint { shader, ..Paint::default() });
    }

    /// A line through `points`, which like `width` are fractions of `rect`.
    pub fn line(&mut self, rect: Rect, points: &[(f32, f32)], width: f32, color: Color) {
        let stroke = Stroke {
            width: width * rect.height as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path_through(rect, points) {
            self.0.stroke_path(
                &path,
                &solid(skia_color(color)),
                &stroke,
                Transform::identity(),
                None,
            );
        }
    }

    /// Its `corners` are in shares of `rect`.
    pub fn polygon(&mut self, rect: Rect, corners: &[(f32, f32)], color: Color) {
        self.fill(path_through(rect, corners), &solid(skia_color(color)));
    }

    pub fn tick(&mut self, rect: Rect, color: Color) {
        self.line(rect, &[(0.27, 0.53), (0.44, 0.69), (0.74, 0.33)], 0.13, color);
    }

    pub fn finish(self) -> Pixels {
        let mut pixels =
            Pixels::new(Size::new(self.0.width() as i32, self.0.height() as i32), Color::BLACK);
        for (color, painted) in pixels.colors_mut().iter_mut().zip(self.0.pixels()) {
            *color = Color::from_rgb([painted.red(), painted.green(), painted.blue()]);
        }
        pixels
    }

    fn fill(&mut self, path: Option<Path>, paint: &Paint<'_>) {
        if let Some(path) = path {
            self.0.fill_path(&path, paint, FillRule::Winding, Transform::identity(), None);
        }
    }
}

fn path_through(rect: Rect, points: &[(f32, f32)]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &(across, down) in points {
        let x = rect.x as f32 + across * rect.width as f32;
        let y = rect.y as f32 + down * rect.height as f32;
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}

fn skia_color(color: Color) -> tiny_skia::Color {
    let [red, green, blue] = color.rgb();
    tiny_skia::Color::from_rgba8(red, green, blue, 255)
}

fn solid(color: tiny_skia::Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color);
    paint
}

fn rounded_path(rect: Rect, radius: i32) -> Option<Path> {
    /// How far from the corner a cubic's handles lie when it follows a quarter circle.
    const HANDLE: f32 = 0.4477;
    if rect.is_empty() {
        return None;
    }
    let [left, top, right, bottom] =
        [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| edge as f32);
    let radius = (radius.max(0) as f32).min(rect.width.min(rect.height) as f32 / 2.0);
    let handle = radius * HANDLE;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.finish()
}
