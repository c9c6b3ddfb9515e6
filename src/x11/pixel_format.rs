//! Turns colours into the pixel values and image bytes of a TrueColor visual.

use crate::gfx::Color;
use anyhow::{Context, Result};
use x11rb::protocol::xproto::{ImageOrder, Screen, Setup, VisualClass, Visualid};

#[derive(Clone, Debug)]
pub struct PixelFormat {
    pub visual: Visualid,
    pub depth: u8,
    /// The pixel bits for each level of red, green and blue.
    levels: Box<[[u32; 256]; 3]>,
    pub bytes_per_pixel: usize,
    row_alignment: usize,
    is_big_endian: bool,
}

impl PixelFormat {
    /// The screen's own visual if it will do, or else its deepest that will.
    pub fn choose(setup: &Setup, screen: &Screen) -> Result<Self> {
        let (visual, layout) = screen
            .allowed_depths
            .iter()
            .filter_map(|depth| {
                Some((
                    depth,
                    setup.pixmap_formats.iter().find(|layout| layout.depth == depth.depth)?,
                ))
            })
            .flat_map(|(depth, layout)| depth.visuals.iter().map(move |visual| (visual, layout)))
            .filter(|(visual, layout)| {
                visual.class == VisualClass::TRUE_COLOR && (8..32).contains(&layout.depth)
            })
            .max_by_key(|(visual, layout)| (visual.visual_id == screen.root_visual, layout.depth))
            .context("it has no TrueColor visual")?;
        Ok(Self {
            visual: visual.visual_id,
            depth: layout.depth,
            levels: Box::new([visual.red_mask, visual.green_mask, visual.blue_mask].map(levels)),
            bytes_per_pixel: usize::from(layout.bits_per_pixel / 8),
            row_alignment: usize::from(layout.scanline_pad / 8),
            is_big_endian: setup.image_byte_order == ImageOrder::MSB_FIRST,
        })
    }

    pub fn pixel(&self, color: Color) -> u32 {
        let [red, green, blue] = color.rgb().map(usize::from);
        self.levels[0][red] | self.levels[1][green] | self.levels[2][blue]
    }

    pub fn row_bytes(&self, width: usize) -> usize {
        (width * self.bytes_per_pixel).next_multiple_of(self.row_alignment)
    }

    /// Appends one row of a ZPixmap image.
    pub fn encode_row(&self, colors: &[Color], image: &mut Vec<u8>) {
        let start = image.len();
        image.resize(start + self.row_bytes(colors.len()), 0);
        let row = &mut image[start..];
        match self.bytes_per_pixel {
            1 => self.encode::<1>(colors, row),
            2 => self.encode::<2>(colors, row),
            3 => self.encode::<3>(colors, row),
            _ => self.encode::<4>(colors, row),
        }
    }

    fn encode<const BYTES: usize>(&self, colors: &[Color], row: &mut [u8]) {
        for (bytes, &color) in row.chunks_exact_mut(BYTES).zip(colors) {
            let pixel = self.pixel(color);
            if self.is_big_endian {
                bytes.copy_from_slice(&pixel.to_be_bytes()[4 - BYTES..]);
            } else {
                bytes.copy_from_slice(&pixel.to_le_bytes()[..BYTES]);
            }
        }
    }
}

fn levels(mask: u32) -> [u32; 256] {
    let shift = mask.trailing_zeros() % 32;
    std::array::from_fn(|level| ((level as u32 * (mask >> shift) + 127) / 255) << shift)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoded(masks: [u32; 3], bytes_per_pixel: usize, is_big_endian: bool) -> Vec<u8> {
        let levels = Box::new(masks.map(levels));
        let format = PixelFormat {
            visual: 0,
            depth: 0,
            levels,
            bytes_per_pixel,
            row_alignment: 4,
            is_big_endian,
        };
        let mut image = Vec::new();
        format.encode_row(&[Color(0xff8000)], &mut image);
        image
    }

    #[test]
    fn rows_follow_the_masks_the_byte_order_and_the_padding() {
        assert_eq!(encoded([0xff0000, 0xff00, 0xff], 4, false), [0x00, 0x80, 0xff, 0]);
        assert_eq!(encoded([0xff0000, 0xff00, 0xff], 4, true), [0, 0xff, 0x80, 0x00]);
        assert_eq!(encoded([0xff, 0xff00, 0xff0000], 3, true), [0x00, 0x80, 0xff, 0]);
        assert_eq!(encoded([0xf800, 0x07e0, 0x001f], 2, false), [0x00, 0xfc, 0, 0]);
        assert_eq!(encoded([0x3ff << 20, 0x3ff << 10, 0x3ff], 4, true), [0x3f, 0xf8, 0x08, 0x00]);
    }
}
