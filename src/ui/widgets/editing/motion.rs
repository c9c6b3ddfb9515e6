//! Where the keys take the cursor.

use super::boundaries::{word_end_after, word_start_before};
use super::editor::Editor;
use super::line::{Layout, Line};

/// A side of the screen, whichever way the text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Letter(Hand),
    Word(Hand),
    LineStart,
    LineEnd,
    TextStart,
    TextEnd,
    Up,
    Down,
}

impl Editor {
    /// An arrow leaves a selection at the end that it points to.
    pub(super) fn move_by(&mut self, motion: Motion, layout: &mut dyn Layout) {
        let selection = self.selection();
        if let Motion::Letter(hand) = motion
            && !selection.is_empty()
        {
            let is_forwards = layout.line_at(self.text(), self.cursor()).forwards() == hand;
            self.move_to(if is_forwards { selection.end } else { selection.start });
        } else {
            self.go(motion, layout, Self::move_to);
        }
    }

    pub(super) fn extend_by(&mut self, motion: Motion, layout: &mut dyn Layout) {
        self.go(motion, layout, Self::extend_to);
    }

    fn go(&mut self, motion: Motion, layout: &mut dyn Layout, arrive: fn(&mut Self, usize)) {
        let text = self.text();
        let cursor = self.cursor();
        let line = layout.line_at(text, cursor);
        let column = self.column.unwrap_or_else(|| line.x_of(cursor));
        let place = match motion {
            Motion::Letter(hand) => step(layout, text, &line, cursor, hand),
            Motion::Word(hand) if hand == line.forwards() => word_end_after(text, cursor),
            Motion::Word(_) => word_start_before(text, cursor),
            Motion::LineStart => line.start,
            Motion::LineEnd => line.last_place(),
            Motion::TextStart => 0,
            Motion::TextEnd => text.len(),
            Motion::Up => layout.line_before(text, &line).unwrap_or(line).place_at(column),
            Motion::Down => layout.line_after(text, &line).unwrap_or(line).place_at(column),
        };
        arrive(self, place);
        if matches!(motion, Motion::Up | Motion::Down) {
            self.column = Some(column);
        }
    }
}

/// At the edge of its `line` the cursor goes on in the next or the last one.
fn step(layout: &mut dyn Layout, text: &str, line: &Line, cursor: usize, hand: Hand) -> usize {
    if let Some(place) = line.step(cursor, hand) {
        place
    } else if hand == line.forwards() {
        layout.line_after(text, line).map_or(cursor, |next| next.start)
    } else {
        layout.line_before(text, line).map_or(cursor, |previous| previous.last_place())
    }
}
