//! A text with its selection and its history. It knows nothing of fonts or keys.

use super::boundaries::{paragraph_at, word_at};
use super::history::{Cause, History, Selection, Step};
use std::ops::Range;

/// What can be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    Digits,
    OneLine,
    ManyLines,
}

/// What a press selects, and what dragging then adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Letter,
    Word,
    Paragraph,
}

impl Unit {
    fn around(self, text: &str, place: usize) -> Range<usize> {
        match self {
            Self::Letter => place..place,
            Self::Word => word_at(text, place),
            Self::Paragraph => paragraph_at(text, place),
        }
    }
}

#[derive(Debug)]
struct Drag {
    unit: Unit,
    /// What its press has selected.
    first: Range<usize>,
}

#[derive(Debug)]
pub struct Editor {
    text: String,
    pub(super) letters: Letters,
    pub(super) max_letters: usize,
    selection: Selection,
    history: History,
    drag: Option<Drag>,
    /// Whether the letters that arrive now are those of a paste.
    is_pasting: bool,
    /// Where a run of Up and Down began, so that a short line does not pull the cursor aside.
    pub(super) column: Option<i32>,
    /// Whether the last text that was typed or pasted found no room.
    pub(super) has_overflowed: bool,
}

impl Editor {
    /// The cursor is at the start.
    pub fn new(text: &str, letters: Letters, max_letters: usize) -> Self {
        Self {
            text: text.to_owned(),
            letters,
            max_letters,
            selection: Selection { anchor: 0, cursor: 0 },
            history: History::default(),
            drag: None,
            is_pasting: false,
            column: None,
            has_overflowed: false,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn cursor(&self) -> usize {
        self.selection.cursor
    }

    pub fn has_history(&self) -> bool {
        !self.history.is_empty()
    }

    pub(super) fn selection(&self) -> Range<usize> {
        let Selection { anchor, cursor } = self.selection;
        anchor.min(cursor)..anchor.max(cursor)
    }

    pub(super) fn selected_text(&self) -> &str {
        &self.text[self.selection()]
    }

    pub fn move_to(&mut self, place: usize) {
        self.select(place, place);
    }

    pub(super) fn extend_to(&mut self, place: usize) {
        self.select(self.selection.anchor, place);
    }

    pub fn select_all(&mut self) {
        self.select(0, self.text.len());
    }

    fn select(&mut self, anchor: usize, cursor: usize) {
        self.history.end_step();
        self.is_pasting = false;
        self.set_selection(Selection { anchor, cursor });
    }

    fn set_selection(&mut self, selection: Selection) {
        self.selection = selection;
        self.column = None;
        self.has_overflowed = false;
    }

    pub(super) fn begin_drag(&mut self, place: usize, unit: Unit) {
        let first = unit.around(&self.text, place);
        self.select(first.start, first.end);
        self.drag = Some(Drag { unit, first });
    }

    pub(super) fn drag_to(&mut self, place: usize) {
        let Some(Drag { unit, first }) = &self.drag else { return };
        let reached = unit.around(&self.text, place);
        if reached.start < first.start {
            self.select(first.end, reached.start);
        } else {
            self.select(first.start, reached.end.max(first.end));
        }
    }

    /// Returns whether there was one.
    pub(super) fn end_drag(&mut self) -> bool {
        self.drag.take().is_some()
    }

    /// The letters that arrive from now on are undone together.
    pub(super) fn expect_paste(&mut self) {
        self.history.end_step();
        self.is_pasting = true;
    }

    pub(super) fn type_letter(&mut self, letter: char) {
        if self.letters == Letters::Digits && !letter.is_ascii_digit() {
            return;
        }
        if self.selection().is_empty() && self.text.chars().count() >= self.max_letters {
            self.has_overflowed = true;
            return;
        }
        let cause = if self.is_pasting { Cause::Pasting } else { Cause::Typing };
        self.replace(self.selection(), &letter.to_string(), cause);
    }

    /// A text that does not fit is refused whole.
    pub fn paste(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let staying = self.text.chars().count() - self.selected_text().chars().count();
        if staying + text.chars().count() > self.max_letters {
            self.has_overflowed = true;
        } else {
            self.replace(self.selection(), &text, Cause::Other);
        }
    }

    /// The new text is selected, and the change can be undone.
    pub fn set_text(&mut self, text: &str) {
        if text != self.text {
            self.replace(0..self.text.len(), text, Cause::Other);
        }
        self.select_all();
    }

    pub(super) fn replace(&mut self, range: Range<usize>, inserted: &str, cause: Cause) {
        if range.is_empty() && inserted.is_empty() {
            return;
        }
        let step = Step {
            start: range.start,
            removed: self.text[range.clone()].to_owned(),
            inserted: inserted.to_owned(),
            selection_before: self.selection,
        };
        self.history.add(step, cause);
        let end = range.start + inserted.len();
        self.text.replace_range(range, inserted);
        self.is_pasting = cause == Cause::Pasting;
        self.drag = None;
        self.set_selection(Selection { anchor: end, cursor: end });
    }

    pub(super) fn undo(&mut self) {
        let Some(step) = self.history.undo() else { return };
        self.text.replace_range(step.start..step.start + step.inserted.len(), &step.removed);
        let Selection { anchor, cursor } = step.selection_before;
        self.drag = None;
        self.select(anchor, cursor);
    }

    pub(super) fn redo(&mut self) {
        let Some(step) = self.history.redo() else { return };
        self.text.replace_range(step.start..step.start + step.removed.len(), &step.inserted);
        let end = step.start + step.inserted.len();
        self.drag = None;
        self.move_to(end);
    }
}
