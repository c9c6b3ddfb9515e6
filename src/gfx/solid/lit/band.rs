//! A strip of the picture that one thread paints at a time. It is small enough to stay in the cache.

use super::instructions::{Block, LANES};
use super::outline::{FRINGE, Outline};
use crate::gfx::{Color, Rect};
use std::ops::Range;

pub const HEIGHT: i32 = 32;
pub const BLOCK_WIDTH: i32 = LANES as i32;
/// So many rows share the ends of their runs.
const GROUP: i32 = 4;

#[derive(Default)]
pub struct Band {
    /// Its left and right edges are those of blocks.
    pub rect: Rect,
    blocks: Vec<Block>,
    /// For each group of rows, the columns of blocks that something will cover later.
    hidden: [Range<i32>; (HEIGHT / GROUP) as usize],
}

/// Neighbouring blocks in a row.
pub struct Run {
    pub y: i32,
    columns: Range<i32>,
}

impl Run {
    /// In pieces of at most 16 blocks.
    pub fn pieces(&self) -> impl Iterator<Item = Self> {
        let starts = self.columns.clone().step_by(LANES);
        starts.map(|start| Self {
            y: self.y,
            columns: start..self.columns.end.min(start + LANES as i32),
        })
    }

    /// The x of each block's first pixel.
    pub fn lefts(&self) -> impl ExactSizeIterator<Item = i32> + use<> {
        self.columns.clone().map(|column| column * BLOCK_WIDTH)
    }

    /// The x of its first pixel.
    pub fn left(&self) -> i32 {
        self.columns.start * BLOCK_WIDTH
    }
}

impl Band {
    /// What it holds is then of no use.
    pub fn move_to(&mut self, rect: Rect) {
        self.rect = in_whole_blocks(rect);
        let count = self.rect.size().area() / LANES;
        if self.blocks.len() < count {
            self.blocks.resize(count, Block::default());
        }
        self.hide_nothing();
    }

    /// Leaves the inside of `cover` out of the runs from now on.
    pub fn hide(&mut self, cover: &Outline) {
        for (group, hidden) in self.hidden.iter_mut().enumerate() {
            let top = self.rect.y + GROUP * group as i32;
            let [upper, lower] =
                [top as f32 - FRINGE, (top + GROUP) as f32 + FRINGE].map(|y| cover.extent(y, y));
            let left = upper.start.max(lower.start) + FRINGE;
            let right = upper.end.min(lower.end) - FRINGE;
            *hidden = column_at(left) + 1..column_at(right);
        }
    }

    pub fn hide_nothing(&mut self) {
        self.hidden = Default::default();
    }

    /// The blocks that `outline` may touch, or else all.
    pub fn runs(&self, outline: Option<&Outline>) -> Vec<Run> {
        let mut runs = Vec::with_capacity(2 * HEIGHT as usize);
        let tops = (self.rect.y..self.rect.bottom()).step_by(GROUP as usize);
        for (top, hidden) in tops.zip(&self.hidden) {
            let mut start = self.rect.x / BLOCK_WIDTH;
            let mut end = self.rect.right() / BLOCK_WIDTH;
            if let Some(outline) = outline {
                let extent = outline.extent(top as f32 - FRINGE, (top + GROUP) as f32 + FRINGE);
                start = start.max(column_at(extent.start - FRINGE));
                end = end.min(column_at(extent.end + FRINGE) + 1);
            }
            let gap = if hidden.is_empty() { end..end } else { hidden.clone() };
            for columns in [start..end.min(gap.start), start.max(gap.end)..end] {
                if columns.is_empty() {
                    continue;
                }
                for y in top..self.rect.bottom().min(top + GROUP) {
                    runs.push(Run { y, columns: columns.clone() });
                }
            }
        }
        runs
    }

    /// Each block with the x of its first pixel.
    #[inline(always)]
    pub fn blocks(&mut self, run: &Run) -> impl Iterator<Item = (i32, &mut Block)> {
        let first = self.index(run.columns.start * BLOCK_WIDTH, run.y);
        run.lefts().zip(&mut self.blocks[first..first + run.columns.len()])
    }

    #[inline(always)]
    pub fn block(&mut self, left: i32, y: i32) -> &mut Block {
        let index = self.index(left, y);
        &mut self.blocks[index]
    }

    /// Takes what it has room for from a whole `row` of a picture.
    pub fn read_row(&mut self, y: i32, row: &[Color]) {
        let first = self.index(self.rect.x, y);
        let colors = &row[self.columns_within(row.len())];
        for (block, colors) in self.blocks[first..].iter_mut().zip(colors.chunks(LANES)) {
            for (word, color) in block.0.iter_mut().zip(colors) {
                *word = color.0;
            }
        }
    }

    /// Puts its part into a whole `row` of a picture.
    pub fn write_row(&self, y: i32, row: &mut [Color]) {
        let blocks = &self.blocks[self.index(self.rect.x, y)..];
        let columns = self.columns_within(row.len());
        let (whole, rest) = row[columns].as_chunks_mut::<LANES>();
        for (colors, block) in whole.iter_mut().zip(blocks) {
            *colors = block.0.map(Color);
        }
        for (lane, color) in rest.iter_mut().enumerate() {
            *color = Color(blocks[whole.len()].0[lane]);
        }
    }

    fn columns_within(&self, width: usize) -> Range<usize> {
        self.rect.x as usize..width.min(self.rect.right() as usize)
    }

    #[inline(always)]
    fn index(&self, left: i32, y: i32) -> usize {
        ((y - self.rect.y) * self.rect.width + left - self.rect.x) as usize / LANES
    }
}

/// `rect`, widened to the edges of blocks. It must not reach left of the picture.
pub fn in_whole_blocks(rect: Rect) -> Rect {
    let left = rect.x / BLOCK_WIDTH * BLOCK_WIDTH;
    let right = (rect.right() + BLOCK_WIDTH - 1) / BLOCK_WIDTH * BLOCK_WIDTH;
    Rect::new(left, rect.y, right - left, rect.height)
}

fn column_at(x: f32) -> i32 {
    (x as i32).div_euclid(BLOCK_WIDTH)
}
