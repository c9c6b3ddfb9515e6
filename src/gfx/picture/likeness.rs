//! Tells whether two pictures look the same on a card, as a photo and a smaller copy of it do.

use super::Picture;
use crate::gfx::Size;

const SIDE: i32 = 32;
/// In levels of 255. Saving again changes everything a little, and another subject a part by much.
const MOST_ANYWHERE: u8 = 20;
const MOST_ON_AVERAGE: usize = 3;

pub struct Likeness {
    pixels: Vec<u8>,
    /// Of all channels. It tells most pictures apart at once, since an album compares every two.
    sum: usize,
}

impl Likeness {
    pub fn of(picture: &Picture) -> Self {
        let pixels = picture.render(Size::square(SIDE)).take();
        let sum = pixels.iter().map(|&level| usize::from(level)).sum();
        Self { pixels, sum }
    }

    pub fn matches(&self, other: &Self) -> bool {
        if self.sum.abs_diff(other.sum) > MOST_ON_AVERAGE * self.pixels.len() {
            return false;
        }
        let mut sum = 0;
        for (one, other) in self.pixels.chunks(4).zip(other.pixels.chunks(4)) {
            let gap = (0..4).map(|channel| one[channel].abs_diff(other[channel])).fold(0, u8::max);
            if gap > MOST_ANYWHERE {
                return false;
            }
            sum += usize::from(gap);
        }
        sum <= MOST_ON_AVERAGE * Size::square(SIDE).area()
    }
}
