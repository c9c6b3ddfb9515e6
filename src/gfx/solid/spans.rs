//! Fills convex polygons row by row. A pixel belongs to a polygon if its centre does, and an edge
//! is always followed downwards, so two polygons that share it leave no crack and do not overlap.

use crate::gfx::{Color, Pixels, Point, Size};
use glam::{DVec2, Vec2};

const FRACTION_BITS: u32 = 32;
const ONE: f64 = (1u64 << FRACTION_BITS) as f64;

pub struct Spans {
    size: Size,
    origin: DVec2,
    scale: f64,
    /// For each row, where the rising and the falling edge cross it.
    crossings: Vec<[u32; 2]>,
}

impl Spans {
    /// For a target of `size` that shows the picture from `origin` on, enlarged `times`.
    pub fn new(size: Size, origin: Point, times: i32) -> Self {
        Self {
            size,
            origin: DVec2::new(origin.x.into(), origin.y.into()),
            scale: times.into(),
            crossings: vec![[0; 2]; size.height as usize],
        }
    }

    #[inline]
    pub fn fill(
        &mut self,
        corners: &[Vec2],
        pixels: &mut Pixels,
        mut paint: impl FnMut(&mut [Color]),
    ) {
        let mut top = usize::MAX;
        let mut bottom = 0;
        let mut previous = self.locate(corners[corners.len() - 1]);
        for &corner in corners {
            let this = self.locate(corner);
            if previous.1 < this.1 {
                self.trace(previous, this, 0);
            } else if this.1 < previous.1 {
                self.trace(this, previous, 1);
            }
            top = top.min(this.1);
            bottom = bottom.max(this.1);
            previous = this;
        }
        let width = self.size.width as usize;
        let colors = pixels.colors_mut();
        for (y, &[one, other]) in (top..).zip(&self.crossings[top..bottom]) {
            paint(
                &mut colors
                    [y * width + one.min(other) as usize..y * width + one.max(other) as usize],
            );
        }
    }

    /// A corner measured from the first pixel's centre, and the first row at or below it.
    #[inline]
    fn locate(&self, corner: Vec2) -> (DVec2, usize) {
        let point = (corner.as_dvec2() - self.origin) * self.scale - 0.5;
        // `ceil` is a library call on older x86-64.
        let whole = point.y as i32;
        (
            point,
            whole.saturating_add(i32::from(f64::from(whole) < point.y)).clamp(0, self.size.height)
                as usize,
        )
    }

    #[inline]
    fn trace(&mut self, (upper, first): (DVec2, usize), (lower, end): (DVec2, usize), side: usize) {
        let slope = (lower.x - upper.x) / (lower.y - upper.y);
        // Adding just under one makes the shift round up.
        let mut x = (((upper.x + (first as f64 - upper.y) * slope) * ONE) as i64)
            .wrapping_add(ONE as i64 - 1);
        let step = (slope * ONE) as i64;
        for crossing in &mut self.crossings[first..end] {
            crossing[side] = (x >> FRACTION_BITS).clamp(0, self.size.width.into()) as u32;
            x = x.wrapping_add(step);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    #[test]
    fn a_jumbled_net_of_quads_covers_each_pixel_once() {
        let mut chance = Chance::new(1);
        let size = Size::new(50, 40);
        for _ in 0..200 {
            // Quarters of a pixel put many corners and edges exactly on pixel centres.
            let mut knot = |column: usize, row: usize| {
                Vec2::from_array(
                    [column, row].map(|at| at as f32 * 12.0 - 10.0 + chance.below(16) as f32 / 4.0),
                )
            };
            let net: Vec<Vec<Vec2>> =
                (0..7).map(|row| (0..7).map(|column| knot(column, row)).collect()).collect();
            let mut counts = Pixels::new(size, Color(0));
            let mut spans = Spans::new(size, Point::default(), 1);
            for (row, column) in (0..36).map(|cell| (cell / 6, cell % 6)) {
                let quad = [
                    net[row][column],
                    net[row + 1][column],
                    net[row + 1][column + 1],
                    net[row][column + 1],
                ];
                spans.fill(&quad, &mut counts, |span| {
                    span.iter_mut().for_each(|count| count.0 += 1)
                });
            }
            assert_eq!(counts, Pixels::new(size, Color(1)));
        }
    }
}
