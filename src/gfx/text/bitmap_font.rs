//! The glyphs of a core X font, once they have been read from the server.

use crate::gfx::Rect;
use std::collections::HashMap;

#[derive(Debug)]
pub struct BitmapFont {
    pub ascent: i32,
    pub descent: i32,
    pub glyphs: HashMap<char, Glyph>,
}

#[derive(Debug)]
pub struct Glyph {
    pub advance: i32,
    /// Where the ink lies, from the pen on the baseline.
    pub bounds: Rect,
    /// One byte for each pixel of `bounds`.
    pub coverage: Vec<u8>,
}
