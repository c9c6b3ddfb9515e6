//! Turns a picture, and cuts a square out of it.

use super::{Art, Picture, Size};
use image::{RgbaImage, imageops};

/// Of a longer strip, only the middle can be had.
const MOST_SIDES: i32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Framing {
    /// Quarters, clockwise.
    pub turns: u8,
    /// How many percent larger than what fills the square.
    pub zoom: i32,
    /// Of the square from the picture's middle, in thousandths of the square's side.
    pub shift: [i32; 2],
}

impl Picture {
    /// The nearest framing whose square lies within the picture.
    pub fn holding(&self, framing: Framing) -> Framing {
        let Size { width, height } = self.framed_size(framing, 1000);
        let sides = if framing.turns % 2 == 1 { [height, width] } else { [width, height] };
        let shift = [0, 1].map(|axis| {
            framing.shift[axis].clamp((1000 - sides[axis]) / 2, (sides[axis] - 1000) / 2)
        });
        Framing { shift, ..framing }
    }

    pub fn framed(&self, framing: Framing, side: i32) -> Self {
        let whole = self.render(self.framed_size(framing, side));
        let whole = RgbaImage::from_raw(whole.width(), whole.height(), whole.take())
            .expect("a pixmap is RGBA");
        let turned = match framing.turns % 4 {
            0 => whole,
            1 => imageops::rotate90(&whole),
            2 => imageops::rotate180(&whole),
            _ => imageops::rotate270(&whole),
        };
        let start = |length: u32, shift: i32| {
            let spare = length as i32 - side;
            (spare / 2 + shift * side / 1000).clamp(0, spare) as u32
        };
        let left = start(turned.width(), framing.shift[0]);
        let top = start(turned.height(), framing.shift[1]);
        let square = imageops::crop_imm(&turned, left, top, side as u32, side as u32).to_image();
        Self { size: Size::square(side), art: Art::Raster(square) }
    }

    /// A drawing becomes pixels, with `side` of them on its longer side.
    pub fn into_raster(self, side: i32) -> Self {
        if matches!(self.art, Art::Raster(_)) {
            return self;
        }
        let whole = self.render(self.size.scaled(self.size.factor_to_fit(Size::square(side))));
        let pixels = RgbaImage::from_raw(whole.width(), whole.height(), whole.take())
            .expect("a pixmap is RGBA");
        Self { size: self.size, art: Art::Raster(pixels) }
    }

    fn framed_size(&self, framing: Framing, side: i32) -> Size {
        let shorter = side * (100 + framing.zoom) / 100;
        let size = self.size.scaled(shorter as f32 / self.size.width.min(self.size.height) as f32);
        Size::new(
            size.width.clamp(side, MOST_SIDES * side),
            size.height.clamp(side, MOST_SIDES * side),
        )
    }
}
