//! One line of an edited text as it is shown, and the places of the cursor in it.

use super::boundaries::letter_before;
use super::motion::Hand;
use crate::gfx::Font;
use std::ops::Range;

/// How a text is cut into lines.
pub trait Layout {
    /// The line in which a cursor at `place` is shown.
    fn line_at(&mut self, text: &str, place: usize) -> Line;

    fn line_before(&mut self, text: &str, line: &Line) -> Option<Line> {
        let place = line.start.checked_sub(1)?;
        Some(self.line_at(text, place))
    }

    fn line_after(&mut self, text: &str, line: &Line) -> Option<Line> {
        if line.is_wrapped {
            Some(self.line_at(text, line.end()))
        } else if line.end() < text.len() {
            Some(self.line_at(text, line.end() + 1))
        } else {
            None
        }
    }
}

/// The layout of a field.
pub struct OneLine(pub Font);

impl Layout for OneLine {
    fn line_at(&mut self, text: &str, _: usize) -> Line {
        Line::new(&self.0, text, 0..text.len())
    }
}

/// Places are byte offsets in the whole text, and `x` counts from the left edge of the text's room.
pub struct Line {
    pub(super) font: Font,
    pub start: usize,
    /// It has as many bytes as its part of the text.
    pub(super) shown: String,
    /// Whether its paragraph goes on in the next line. Its end is then the start of that one.
    pub(super) is_wrapped: bool,
    pub(super) indent: i32,
}

/// Tabs and their like show as spaces.
pub(super) fn as_shown(text: &str) -> String {
    text.replace(|letter: char| letter.is_ascii_control(), " ")
}

impl Line {
    pub(super) fn new(font: &Font, text: &str, range: Range<usize>) -> Self {
        let start = range.start;
        let shown = as_shown(&text[range]);
        Self { font: font.clone(), start, shown, is_wrapped: false, indent: 0 }
    }

    pub(super) fn end(&self) -> usize {
        self.start + self.shown.len()
    }

    pub fn width(&self) -> i32 {
        self.font.width(&self.shown)
    }

    /// The last place at which the cursor is still shown in this line.
    pub(super) fn last_place(&self) -> usize {
        if self.is_wrapped {
            self.start + letter_before(&self.shown, self.shown.len())
        } else {
            self.end()
        }
    }

    /// The side towards which it is read.
    pub(super) fn forwards(&self) -> Hand {
        if self.x_of(self.start) > self.x_of(self.end()) { Hand::Left } else { Hand::Right }
    }

    pub fn x_of(&self, place: usize) -> i32 {
        self.indent + self.font.caret_x(&self.shown, self.offset_of(place))
    }

    pub fn place_at(&self, x: i32) -> usize {
        let place = self.start + self.font.byte_at(&self.shown, x - self.indent);
        place.min(self.last_place())
    }

    /// The cursor's next place towards a side, unless the line ends there.
    pub(super) fn step(&self, place: usize, hand: Hand) -> Option<usize> {
        let rightwards = hand == Hand::Right;
        let offset = self.font.step_visually(&self.shown, self.offset_of(place), rightwards)?;
        Some(self.start + offset)
    }

    /// The stretches that a `selection` covers in it, from its own left edge.
    pub(super) fn spans(&self, selection: &Range<usize>) -> Vec<Range<i32>> {
        let range = self.offset_of(selection.start)..self.offset_of(selection.end);
        self.font.selection_spans(&self.shown, range)
    }

    fn offset_of(&self, place: usize) -> usize {
        place.clamp(self.start, self.end()) - self.start
    }
}
