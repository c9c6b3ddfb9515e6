//! A card's pixels.

use crate::support::xpm::Rgb;

pub const SIDE: i32 = 56;

pub struct Canvas {
    pub pixels: Vec<Rgb>,
}

impl Canvas {
    pub fn filled(color: Rgb) -> Self {
        Self { pixels: vec![color; (SIDE * SIDE) as usize] }
    }

    /// Asks for each pixel's new colour by column and row; `None` keeps the old one.
    pub fn paint(&mut self, color_at: impl Fn(i32, i32) -> Option<Rgb>) {
        for (index, pixel) in (0..).zip(&mut self.pixels) {
            *pixel = color_at(index % SIDE, index / SIDE).unwrap_or(*pixel);
        }
    }
}

pub fn neighbours(x: i32, y: i32) -> [(i32, i32); 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}
