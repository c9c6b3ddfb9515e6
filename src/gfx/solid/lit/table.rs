//! The felt behind everything: brightest under the lamp, and darker towards the corners.

use super::band::Band;
use super::instructions::{Kernel, Vector};
use super::lanes::{Floats, Triples};
use crate::gfx::{Color, Size};

pub struct PaintTable<'a> {
    pub color: Color,
    /// Of the whole picture.
    pub size: Size,
    pub band: &'a mut Band,
}

impl Kernel for PaintTable<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { color, size, band } = self;
        let color = Triples::<V>::from(color);
        for run in band.runs(None) {
            let down = run.y as f32 / size.height as f32 - 0.44;
            let row_seed = V::splat((run.y as u32).wrapping_mul(0x9e37_79b1));
            for (left, block) in band.blocks(&run) {
                let columns = Floats::<V>::columns(left);
                let across = columns * (1.0 / size.width as f32) - 0.46;
                let away = across.squared() + down * down;
                let brightness = away * (away * 0.75 - 1.4) + 1.06;
                // The nap of the felt, which also hides the steps between its shades.
                let seed = columns.whole(V::splat(0xffff)).add_bits(columns.0).add_bits(row_seed);
                let mixed =
                    seed.mul_bits(seed.shift_bits_right(13).add_bits(V::splat(0x85eb_ca6b)));
                let nap = Floats::unpack(mixed.mul_bits(mixed), 24, 8) * (0.045 / 255.0);
                *block = (color * (brightness + nap)).pixels().store();
            }
        }
    }
}
