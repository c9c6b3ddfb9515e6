//! Turns colours into pixel values and image bytes.

use super::dither::Dither;
use crate::gfx::{Color, Point};
use x11rb::protocol::xproto::{Format, ImageOrder};

pub enum Coloring {
    /// The pixel bits for each level of red, green and blue.
    Direct(Box<[[u32; 256]; 3]>),
    /// Nearly every server's: the pixel is the colour.
    Plain,
    Dithered(Dither),
}

impl Coloring {
    pub fn direct(masks: [u32; 3]) -> Self {
        if masks == [0xff_0000, 0xff00, 0xff] {
            return Self::Plain;
        }
        Self::Direct(Box::new(masks.map(|mask| {
            let shift = mask.trailing_zeros() % 32;
            std::array::from_fn(|level| ((level as u32 * (mask >> shift) + 127) / 255) << shift)
        })))
    }
}

pub struct PixelFormat {
    coloring: Coloring,
    pub depth: u8,
    pub bytes_per_pixel: usize,
    row_alignment: usize,
    is_big_endian: bool,
}

impl PixelFormat {
    pub fn new(coloring: Coloring, layout: &Format, order: ImageOrder) -> Self {
        Self {
            coloring,
            depth: layout.depth,
            bytes_per_pixel: usize::from(layout.bits_per_pixel / 8),
            row_alignment: usize::from(layout.scanline_pad / 8),
            is_big_endian: order == ImageOrder::MSB_FIRST,
        }
    }

    pub fn dither(&self) -> Option<&Dither> {
        if let Coloring::Dithered(dither) = &self.coloring { Some(dither) } else { None }
    }

    /// The nearest that one pixel can come to `color`.
    pub fn pixel(&self, color: Color) -> u32 {
        match &self.coloring {
            Coloring::Direct(levels) => {
                levels.iter().zip(color.rgb()).map(|(bits, level)| bits[usize::from(level)]).sum()
            }
            Coloring::Plain => color.0,
            Coloring::Dithered(dither) => dither.nearest(color).into(),
        }
    }

    pub fn row_bytes(&self, width: usize) -> usize {
        (width * self.bytes_per_pixel).next_multiple_of(self.row_alignment)
    }

    /// Appends one row of a ZPixmap image, which will show `at` this place in a window.
    pub fn encode_row(&self, colors: &[Color], at: Point, image: &mut Vec<u8>) {
        let start = image.len();
        let is_as_in_memory = matches!(self.coloring, Coloring::Plain)
            && self.row_bytes(colors.len()) == size_of_val(colors)
            && self.bytes_per_pixel == 4
            && self.is_big_endian == cfg!(target_endian = "big");
        if is_as_in_memory {
            return image.extend_from_slice(bytemuck::cast_slice(colors));
        }
        image.resize(start + self.row_bytes(colors.len()), 0);
        let row = &mut image[start..];
        match (&self.coloring, self.bytes_per_pixel) {
            (Coloring::Dithered(dither), _) => dither.row(colors, at, row),
            (Coloring::Plain, 4) => self.encode::<4>(colors, row, |color| color.0),
            (_, 2) => self.encode::<2>(colors, row, |color| self.pixel(color)),
            (_, 3) => self.encode::<3>(colors, row, |color| self.pixel(color)),
            _ => self.encode::<4>(colors, row, |color| self.pixel(color)),
        }
    }

    fn encode<const BYTES: usize>(
        &self,
        colors: &[Color],
        row: &mut [u8],
        pixel: impl Fn(Color) -> u32,
    ) {
        for (bytes, &color) in row.chunks_exact_mut(BYTES).zip(colors) {
            let pixel = pixel(color);
            if self.is_big_endian {
                bytes.copy_from_slice(&pixel.to_be_bytes()[4 - BYTES..]);
            } else {
                bytes.copy_from_slice(&pixel.to_le_bytes()[..BYTES]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_follow_the_masks_the_byte_order_and_the_padding() {
        for (masks, bits_per_pixel, little, big) in [
            ([0xff0000, 0xff00, 0xff], 32, [0x00, 0x80, 0xff, 0], [0, 0xff, 0x80, 0x00]),
            ([0xff, 0xff00, 0xff0000], 24, [0xff, 0x80, 0x00, 0], [0x00, 0x80, 0xff, 0]),
            ([0xf800, 0x07e0, 0x001f], 16, [0x00, 0xfc, 0, 0], [0xfc, 0x00, 0, 0]),
            ([0x7c00, 0x03e0, 0x001f], 16, [0x00, 0x7e, 0, 0], [0x7e, 0x00, 0, 0]),
            (
                [0x3ff << 20, 0x3ff << 10, 0x3ff],
                32,
                [0x00, 0x08, 0xf8, 0x3f],
                [0x3f, 0xf8, 0x08, 0x00],
            ),
        ] {
            for (order, bytes) in [(ImageOrder::LSB_FIRST, little), (ImageOrder::MSB_FIRST, big)] {
                let layout = Format { depth: 0, bits_per_pixel, scanline_pad: 32 };
                let mut image = Vec::new();
                PixelFormat::new(Coloring::direct(masks), &layout, order).encode_row(
                    &[Color(0xff8000)],
                    Point::default(),
                    &mut image,
                );
                assert_eq!(image, bytes, "{masks:x?} {order:?}");
            }
        }
    }
}
