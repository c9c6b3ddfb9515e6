//! Mixes any colour from a small palette, in a pattern of 4x4 pixels. The pattern depends on the
//! place alone, so a part of a picture can be redrawn without a seam.

use crate::gfx::{Color, Point};
use std::cell::RefCell;
use std::collections::HashMap;

pub const SIDE: i32 = 4;
/// Bayer's order, in which each next pixel lies far from the last.
const ORDER: [[usize; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// How much a difference in red, green and blue shows.
const WEIGHTS: [i32; 3] = [3, 6, 2];
const MOST_REMEMBERED: usize = 1 << 16;

/// Sixteen pixel values from dark to light, whose mean is the colour.
type Mix = [u8; 16];

pub struct Dither {
    cells: Vec<(u8, [i32; 3])>,
    is_grey: bool,
    mixes: RefCell<HashMap<Color, Mix>>,
}

pub fn grey(color: Color) -> Color {
    Color::from_rgb([color.lightness(); 3])
}

impl Dither {
    /// There must be a cell.
    pub fn new(mut cells: Vec<(u8, Color)>, is_grey: bool) -> Self {
        cells.sort_by_key(|(_, color)| color.lightness());
        let cells =
            cells.into_iter().map(|(pixel, color)| (pixel, color.rgb().map(i32::from))).collect();
        Self { cells, is_grey, mixes: RefCell::default() }
    }

    pub fn nearest(&self, color: Color) -> u8 {
        self.cells[self.nearest_cell(self.goal(color))].0
    }

    pub fn is_solid(&self, color: Color) -> bool {
        let mix = self.mix(color);
        mix.iter().all(|&pixel| pixel == mix[0])
    }

    /// The pixel values of a row of `colors` that starts `at` this place in the window.
    pub fn row(&self, colors: &[Color], at: Point, pixels: &mut [u8]) {
        let order = ORDER[at.y.rem_euclid(SIDE) as usize];
        let mut places = pixels.iter_mut().zip(at.x..);
        for run in colors.chunk_by(|one, next| one == next) {
            let mix = self.mix(run[0]);
            for (pixel, x) in places.by_ref().take(run.len()) {
                *pixel = mix[order[x.rem_euclid(SIDE) as usize]];
            }
        }
    }

    fn mix(&self, color: Color) -> Mix {
        let mut mixes = self.mixes.borrow_mut();
        if mixes.len() > MOST_REMEMBERED {
            mixes.clear();
        }
        *mixes.entry(color).or_insert_with(|| {
            // Each choice makes up for the error of those before it.
            let goal = self.goal(color);
            let mut error = [0; 3];
            let mut chosen = [0; 16].map(|_| {
                let cell = self.nearest_cell([0, 1, 2].map(|i| goal[i] + error[i]));
                error = [0, 1, 2].map(|i| error[i] + goal[i] - self.cells[cell].1[i]);
                cell
            });
            chosen.sort_unstable();
            chosen.map(|cell| self.cells[cell].0)
        })
    }

    fn goal(&self, color: Color) -> [i32; 3] {
        if self.is_grey { grey(color) } else { color }.rgb().map(i32::from)
    }

    fn nearest_cell(&self, goal: [i32; 3]) -> usize {
        let distance = |&cell: &usize| {
            (0..3).map(|i| WEIGHTS[i] * (goal[i] - self.cells[cell].1[i]).pow(2)).sum::<i32>()
        };
        (0..self.cells.len()).min_by_key(distance).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    fn cube_color(pixel: u8) -> Color {
        Color::from_rgb([pixel & 3, pixel >> 2 & 3, pixel >> 4].map(|level| level * 85))
    }

    #[test]
    fn any_square_of_the_pattern_averages_to_the_colour() {
        let dither = Dither::new((0..64).map(|pixel| (pixel, cube_color(pixel))).collect(), false);
        let mut chance = Chance::new(1);
        for _ in 0..300 {
            let color = Color(chance.below(1 << 24) as u32);
            let left = chance.below(9) as i32 - 4;
            let mut square = [[0; 4]; 4];
            for (row, y) in square.iter_mut().zip(-2..) {
                dither.row(&[color; 4], Point::new(left, y), row);
            }
            for channel in 0..3 {
                let sum: i32 = square
                    .as_flattened()
                    .iter()
                    .map(|&pixel| i32::from(cube_color(pixel).rgb()[channel]))
                    .sum();
                assert!((sum / 16 - i32::from(color.rgb()[channel])).abs() <= 3, "{color:?}");
            }
        }
        assert!(dither.is_solid(cube_color(27)) && !dither.is_solid(Color(0x808080)));
    }
}
