//! Shapes and rasterises the embedded DejaVu fonts.

use crate::gfx::{Color, Pixels, Point, Rect};
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;
use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::zeno::Vector;
use swash::{FontRef, GlyphId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    Regular,
    Bold,
    Mono,
}

thread_local! {
    static SHAPER: RefCell<ShapeContext> = RefCell::default();
    /// Every event lays out its window afresh, and shaping would be most of that work.
    static WIDTHS: RefCell<HashMap<(Typeface, i32, String), i32>> = RefCell::default();
    static SCALER: RefCell<ScaleContext> = RefCell::default();
}

const KEPT_WIDTHS: usize = 3000;
/// DejaVu's extent above and below the baseline, in ems.
pub const ASCENT: f32 = 0.93;
pub const DESCENT: f32 = 0.24;

pub fn font(typeface: Typeface) -> FontRef<'static> {
    // Parsed once, since swash keys its caches on each parse.
    static FONTS: LazyLock<[FontRef<'static>; 3]> = LazyLock::new(|| {
        [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()]
            .map(|data| FontRef::from_index(data, 0).expect("the embedded fonts are sound"))
    });
    FONTS[typeface as usize]
}

/// Calls `place` with each glyph and its distance from the start. Returns the whole width.
fn shape(typeface: Typeface, size: i32, word: &str, mut place: impl FnMut(GlyphId, f32)) -> i32 {
    let mut pen = 0.0;
    SHAPER.with_borrow_mut(|context| {
        // A ligature would hide the place between two letters from a text cursor.
        let mut shaper =
            context.builder(font(typeface)).size(size as f32).features(&[("liga", 0)]).build();
        shaper.add_str(word);
        shaper.shape_with(|cluster| {
            for glyph in cluster.glyphs {
                place(glyph.id, pen + glyph.x);
                pen += glyph.advance;
            }
        });
    });
    pen.round() as i32
}

pub fn width(typeface: Typeface, size: i32, word: &str) -> i32 {
    WIDTHS.with_borrow_mut(|widths| {
        if widths.len() == KEPT_WIDTHS {
            widths.clear();
        }
        *widths
            .entry((typeface, size, word.to_owned()))
            .or_insert_with(|| shape(typeface, size, word, |_, _| {}))
    })
}

/// Paints `word` from `pen`, which lies on the baseline.
pub fn paint(
    typeface: Typeface,
    size: i32,
    word: &str,
    pixels: &mut Pixels,
    pen: Point,
    ink: Color,
) {
    SCALER.with_borrow_mut(|context| {
        let mut scaler = context.builder(font(typeface)).size(size as f32).hint(true).build();
        shape(typeface, size, word, |glyph, x| {
            let offset = Vector::new(x - x.floor(), 0.0);
            if let Some(image) =
                Render::new(&[Source::Outline]).offset(offset).render(&mut scaler, glyph)
            {
                let at = image.placement;
                let left = pen.x + x.floor() as i32 + at.left;
                let bounds = Rect::new(left, pen.y - at.top, at.width as i32, at.height as i32);
                let coverage: Vec<u8> = image.data.into_iter().map(in_eight_levels).collect();
                pixels.stencil(bounds, &coverage, ink);
            }
        });
    });
}

/// They look the same as 256, and take a quarter of the bytes to send.
fn in_eight_levels(share: u8) -> u8 {
    ((u32::from(share) + 18) * 7 / 255 * 255 / 7) as u8
}
