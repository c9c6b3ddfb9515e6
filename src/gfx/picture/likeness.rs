//! Tells whether two pictures look the same on a card, as a photo and a smaller copy of it do.

use super::Picture;
use crate::gfx::Size;

const SIDE: i32 = 32;
/// In levels of 255. Saving again changes everything a little, and another subject a part by much.
const MOST_ANYWHERE: u8 = 20;
const MOST_ON_AVERAGE: usize = 3;
/// Pixels are averaged over so many squares each way.
const SQUARES: usize = 8;
const SQUARE_SIDE: usize = SIDE as usize / SQUARES;
const CHANNELS: usize = 4;

pub struct Likeness {
    pixels: Vec<u8>,
    /// It tells most pictures apart in a few steps, since an album compares every two.
    squares: [u8; SQUARES * SQUARES * CHANNELS],
}

impl Likeness {
    pub fn of(picture: &Picture) -> Self {
        Self::of_pixels(picture.render(Size::square(SIDE)).take())
    }

    fn of_pixels(pixels: Vec<u8>) -> Self {
        let mut sums = [0; SQUARES * SQUARES * CHANNELS];
        for (index, pixel) in pixels.chunks(CHANNELS).enumerate() {
            let row = index / SIDE as usize / SQUARE_SIDE;
            let column = index % SIDE as usize / SQUARE_SIDE;
            for (channel, &level) in pixel.iter().enumerate() {
                sums[(row * SQUARES + column) * CHANNELS + channel] += usize::from(level);
            }
        }
        Self { pixels, squares: sums.map(|sum| (sum / SQUARE_SIDE.pow(2)) as u8) }
    }

    pub fn matches(&self, other: &Self) -> bool {
        if widest_gap(&self.squares, &other.squares) > MOST_ANYWHERE
            || widest_gap(&self.pixels, &other.pixels) > MOST_ANYWHERE
        {
            return false;
        }
        let pixels = self.pixels.chunks(CHANNELS).zip(other.pixels.chunks(CHANNELS));
        let sum: usize = pixels.map(|(one, other)| usize::from(widest_gap(one, other))).sum();
        sum <= MOST_ON_AVERAGE * Size::square(SIDE).area()
    }
}

/// It has no early exit, so that the processor compares many levels at once.
fn widest_gap(one: &[u8], other: &[u8]) -> u8 {
    one.iter().zip(other).map(|(one, other)| one.abs_diff(*other)).fold(0, u8::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_counts_in_one_pixel_in_one_square_and_on_average() {
        let grey = |changed: &dyn Fn(usize) -> bool, gap: u8| {
            let level = |index: usize| if changed(index / CHANNELS) { 100 + gap } else { 100 };
            Likeness::of_pixels((0..Size::square(SIDE).area() * CHANNELS).map(level).collect())
        };
        let plain = grey(&|_| false, 0);
        let gaps = |changed: &dyn Fn(usize) -> bool, most: u8| {
            [most, most + 1].map(|gap| grey(changed, gap).matches(&plain))
        };
        assert_eq!(gaps(&|pixel| pixel == 1000, 20), [true, false]);
        assert_eq!(gaps(&|pixel| pixel / 32 < 4 && pixel % 32 < 4, 20), [true, false]);
        assert_eq!(gaps(&|_| true, 3), [true, false]);
    }
}
