//! Paints glyphs into pixels, with swash.

use super::face::Hinting;
use super::shaping::{ShapedGlyph, ShapedRun};
use crate::gfx::{Color, Pixels, Point, Rect};
use swash::scale::image::Image;
use swash::scale::{Render, Source};
use swash::zeno::Vector;

/// Paints `run` from `pen`, which lies on the baseline. `size` is the em in pixels.
pub fn paint(run: &ShapedRun, size: f32, pixels: &mut Pixels, pen: Point, ink: Color) {
    for glyph in &run.glyphs {
        let x = glyph.x * size;
        let origin = pen + Point::new(x.floor() as i32, -(glyph.rise * size).round() as i32);
        if let Some(picture) = glyph.face.color_picture(glyph.id, size) {
            blend(pixels, bounds(&picture, origin), &picture.data);
        } else if let Some(mask) = mask(glyph, size, x - x.floor()) {
            let coverage: Vec<u8> = mask.data.iter().copied().map(in_eight_levels).collect();
            pixels.stencil(bounds(&mask, origin), &coverage, ink);
        }
    }
}

/// `shift` is the part of a pixel by which the glyph lies further right.
fn mask(glyph: &ShapedGlyph, size: f32, shift: f32) -> Option<Image> {
    glyph.face.scaled(size, Hinting::ToPixels, |scaler| {
        Render::new(&[Source::Outline]).offset(Vector::new(shift, 0.0)).render(scaler, glyph.id)
    })
}

fn bounds(image: &Image, origin: Point) -> Rect {
    let at = image.placement;
    Rect::new(origin.x + at.left, origin.y - at.top, at.width as i32, at.height as i32)
}

fn blend(pixels: &mut Pixels, rect: Rect, rgba: &[u8]) {
    let (colors, _) = rgba.as_chunks::<4>();
    let visible = rect.intersect(pixels.size().into());
    for y in visible.y..visible.bottom() {
        for x in visible.x..visible.right() {
            let [red, green, blue, alpha] =
                colors[((y - rect.y) * rect.width + x - rect.x) as usize];
            let pixel = &mut pixels.row_mut(y)[x as usize];
            *pixel = pixel.mix(Color::from_rgb([red, green, blue]), f32::from(alpha) / 255.0);
        }
    }
}

/// They look the same as 256, and take a quarter of the bytes to send.
fn in_eight_levels(share: u8) -> u8 {
    ((u32::from(share) + 18) * 7 / 255 * 255 / 7) as u8
}
