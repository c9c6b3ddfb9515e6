//! The rows of the move list. A block is laid out when it comes into view, and until then its
//! height is a guess, so a key costs little in a record of any size.

use super::blocks::{Block, Blocks, Content};
use super::layout::{Layout, Row};
use crate::record::{NodeId, ROOT, Record};
use crate::session::Playable;
use crate::ui::{Presented, Ui};
use std::collections::HashMap;

const GUESSED_MOVES_IN_A_ROW: usize = 4;
const GUESSED_BYTES_IN_A_ROW: usize = 50;
const MOST_GUESSED_ROWS: usize = 40;

/// A row by its block, which stays the same while the heights of the others become known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowPlace {
    pub block: usize,
    pub row: usize,
}

pub struct Pages {
    pub all: Blocks,
    /// How many the record had.
    pub nodes: usize,
    /// In rows, for each block.
    heights: Vec<usize>,
    laid_out: HashMap<usize, Vec<Row>>,
}

/// The pages, with all that it takes to lay out more of them.
pub struct Reader<'a, G: Presented> {
    pub pages: &'a mut Pages,
    pub layout: Layout<'a, G>,
}

impl Pages {
    pub fn of<P: Playable>(record: &Record<P::Move>, position: &P) -> Self {
        let all = Blocks::of(record, position.opener());
        let guess = |block: &Block| match &block.content {
            Content::Pair(_) | Content::Foreword(_) => 1,
            Content::Run(range) => range.len().div_ceil(GUESSED_MOVES_IN_A_ROW),
            Content::Note(id) => {
                record[*id].note.len().div_ceil(GUESSED_BYTES_IN_A_ROW).min(MOST_GUESSED_ROWS)
            }
        };
        let heights = all.blocks.iter().map(guess).collect();
        Self { heights, all, nodes: record.len(), laid_out: HashMap::new() }
    }

    pub fn row_count(&self) -> usize {
        self.heights.iter().sum()
    }

    pub fn number_of(&self, place: RowPlace) -> usize {
        self.heights.iter().take(place.block).sum::<usize>() + place.row
    }

    pub fn place_of(&self, number: usize) -> RowPlace {
        let mut row = number;
        for (block, &height) in self.heights.iter().enumerate() {
            if row < height {
                return RowPlace { block, row };
            }
            row -= height;
        }
        RowPlace::default()
    }

    /// One that `Reader::page_from` has given.
    pub fn row(&self, place: RowPlace) -> &Row {
        &self.laid_out[&place.block][place.row]
    }
}

impl<G: Presented> Reader<'_, G> {
    fn rows(&mut self, ui: &Ui<'_>, block: usize) -> &[Row] {
        let Pages { all, heights, laid_out, .. } = &mut *self.pages;
        let Some(own) = all.blocks.get(block) else { return &[] };
        let rows = laid_out.entry(block).or_insert_with(|| self.layout.rows(ui, own, &all.nodes));
        heights[block] = rows.len();
        rows
    }

    /// Up to `count` rows, from `top` on.
    fn rows_from(&mut self, ui: &Ui<'_>, top: RowPlace, count: usize) -> Vec<RowPlace> {
        let mut places = Vec::new();
        let mut next = top;
        while places.len() < count && next.block < self.pages.heights.len() {
            if next.row < self.rows(ui, next.block).len() {
                places.push(next);
                next.row += 1;
            } else {
                next = RowPlace { block: next.block + 1, row: 0 };
            }
        }
        places
    }

    /// The row that lies `count` above `place`, or else the first.
    fn above(&mut self, ui: &Ui<'_>, mut place: RowPlace, count: usize) -> RowPlace {
        let mut left = count;
        while left > place.row && place.block > 0 {
            left -= place.row;
            place.block -= 1;
            place.row = self.rows(ui, place.block).len();
        }
        RowPlace { row: place.row.saturating_sub(left), ..place }
    }

    /// `count` rows from `top` on, or the last so many.
    pub fn page_from(&mut self, ui: &Ui<'_>, top: RowPlace, count: usize) -> Vec<RowPlace> {
        let page = self.rows_from(ui, top, count);
        if page.len() == count {
            return page;
        }
        let end = RowPlace { block: self.pages.heights.len(), row: 0 };
        let top = self.above(ui, end, count);
        self.rows_from(ui, top, count)
    }

    /// The top row nearest to `top` from which a page of `count` shows the move of `node`, and as
    /// much of its note as fits.
    pub fn top_to_show(
        &mut self,
        ui: &Ui<'_>,
        node: NodeId,
        top: RowPlace,
        count: usize,
    ) -> RowPlace {
        if node == ROOT {
            return RowPlace::default();
        }
        let block = self.pages.all.block_of(node);
        let row = self.rows(ui, block).iter().position(|row| row.has_move(node)).unwrap_or(0);
        let first = RowPlace { block, row };
        let mut last = first;
        for place in self.rows_from(ui, first, count).into_iter().skip(1) {
            // One row after the note shows what comes next.
            last = place;
            if !matches!(self.pages.row(place), Row::Note(owner, ..) if *owner == node) {
                break;
            }
        }
        top.max(self.above(ui, last, count - 1)).min(first)
    }
}
