//! A picture of a window, in which tests find things by their colour as a person would.

use std::ops::Range;
use std::path::Path;

const LEAST_PATCH_SIDE: usize = 15;

#[derive(Clone, PartialEq, Eq)]
pub struct Shot {
    pub width: usize,
    /// `0xRRGGBB`, row by row.
    pub pixels: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    pub fn centre(self) -> (usize, usize) {
        (self.left + self.width / 2, self.top + self.height / 2)
    }

    pub fn columns(self) -> Range<usize> {
        self.left..self.left + self.width
    }

    pub fn rows(self) -> Range<usize> {
        self.top..self.top + self.height
    }

    pub fn contains(self, (x, y): (usize, usize)) -> bool {
        self.columns().contains(&x) && self.rows().contains(&y)
    }
}

/// Whether each channel of two colours differs by at most so many `levels`.
pub fn is_near(one: u32, other: u32, levels: u8) -> bool {
    let mut channels = one.to_be_bytes().into_iter().zip(other.to_be_bytes());
    channels.all(|(one, other)| one.abs_diff(other) <= levels)
}

impl Shot {
    pub fn open(path: &Path) -> Self {
        let image = image::open(path).unwrap().into_rgb8();
        let pixels = image
            .pixels()
            .map(|pixel| u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]))
            .collect();
        Self { width: image.width() as usize, pixels }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.pixels.len() / self.width)
    }

    pub fn at(&self, (x, y): (usize, usize)) -> u32 {
        self.pixels[y * self.width + x]
    }

    /// The colour of the table, which is the commonest one along the left edge.
    pub fn ground(&self) -> u32 {
        let mut edge: Vec<u32> = self.pixels.iter().step_by(self.width).copied().collect();
        edge.sort_unstable();
        edge.chunk_by(PartialEq::eq).max_by_key(|run| run.len()).unwrap()[0]
    }

    pub fn part(&self, area: Area) -> Self {
        let rows = self.pixels.chunks(self.width).skip(area.top).take(area.height);
        let pixels = rows.flat_map(|row| &row[area.columns()]).copied().collect();
        Self { width: area.width, pixels }
    }

    pub fn to_grey(&self) -> Self {
        let grey = |color: &u32| {
            (299 * (color >> 16) + 587 * (color >> 8 & 0xff) + 114 * (color & 0xff)) / 1000
                * 0x01_0101
        };
        Self { width: self.width, pixels: self.pixels.iter().map(grey).collect() }
    }

    /// As seen from a step back: for each square of 4x4 pixels, the largest difference between the
    /// two pictures' mean levels. Sorted.
    pub fn differences(&self, other: &Self) -> Vec<u32> {
        assert_eq!(self.size(), other.size());
        let (width, height) = self.size();
        let difference = |left: usize, top: usize| {
            let level = |shot: &Self, shift: u32| {
                (0..16)
                    .map(|place| shot.at((left + place % 4, top + place / 4)) >> shift & 0xff)
                    .sum::<u32>()
            };
            [0, 8, 16]
                .map(|shift| level(self, shift).abs_diff(level(other, shift)) / 16)
                .into_iter()
                .max()
                .unwrap()
        };
        let mut all: Vec<u32> = (0..height / 4)
            .flat_map(|row| (0..width / 4).map(move |column| difference(4 * column, 4 * row)))
            .collect();
        all.sort_unstable();
        all
    }

    /// The bounds of each connected patch that is large enough to click on, in reading order.
    pub fn patches(&self, belongs: impl Fn(u32) -> bool) -> Vec<Area> {
        let mut is_open: Vec<bool> = self.pixels.iter().map(|&color| belongs(color)).collect();
        let mut areas = Vec::new();
        for start in 0..is_open.len() {
            if is_open[start] {
                areas.push(self.close_patch(start, &mut is_open));
            }
        }
        areas.retain(|area| area.width >= LEAST_PATCH_SIDE && area.height >= LEAST_PATCH_SIDE);
        areas
    }

    /// Closes the open pixels that are connected to `start`, which is the first of them.
    fn close_patch(&self, start: usize, is_open: &mut [bool]) -> Area {
        let top = start / self.width;
        let mut left = start % self.width;
        let mut right = left;
        let mut bottom = top;
        let mut pending = vec![start];
        while let Some(index) = pending.pop() {
            if index >= is_open.len() || !is_open[index] {
                continue;
            }
            is_open[index] = false;
            let x = index % self.width;
            let y = index / self.width;
            left = left.min(x);
            right = right.max(x);
            bottom = bottom.max(y);
            pending.push(index + self.width);
            if y > 0 {
                pending.push(index - self.width);
            }
            if x > 0 {
                pending.push(index - 1);
            }
            if x + 1 < self.width {
                pending.push(index + 1);
            }
        }
        Area { left, top, width: right + 1 - left, height: bottom + 1 - top }
    }

    pub fn patches_of(&self, color: u32) -> Vec<Area> {
        self.patches(|other| other == color)
    }
}
