//! Where a text cursor and a selection stand in a line. A letter is a grapheme cluster.

use super::font::Font;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

impl Font {
    /// How far from the line's left edge a cursor at this `byte` stands.
    pub fn caret_x(&self, line: &str, byte: usize) -> i32 {
        self.width(&line[..line.floor_char_boundary(byte)])
    }

    /// The boundary between whole letters that is nearest to `x`.
    pub fn byte_at(&self, line: &str, x: i32) -> usize {
        boundaries(line).min_by_key(|&byte| (self.caret_x(line, byte) - x).abs()).unwrap_or(0)
    }

    /// The stretches that the bytes of `range` cover, from left to right.
    pub fn selection_spans(&self, line: &str, range: Range<usize>) -> Vec<Range<i32>> {
        let span = self.caret_x(line, range.start)..self.caret_x(line, range.end);
        if span.is_empty() { Vec::new() } else { vec![span] }
    }

    /// The cursor's next place to the right or left, unless it is at that end of the line.
    pub fn step_visually(&self, line: &str, byte: usize, rightwards: bool) -> Option<usize> {
        if rightwards {
            boundaries(line).find(|&boundary| boundary > byte)
        } else {
            boundaries(line).rfind(|&boundary| boundary < byte)
        }
    }
}

fn boundaries(line: &str) -> impl DoubleEndedIterator<Item = usize> {
    line.grapheme_indices(true).map(|(byte, _)| byte).chain([line.len()])
}
