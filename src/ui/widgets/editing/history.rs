//! The changes to one text that can be undone and redone.

use std::collections::VecDeque;

const MOST_STEPS: usize = 1000;

/// Its two ends are byte offsets. The cursor is the one that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub anchor: usize,
    pub cursor: usize,
}

/// How a change was made, which decides whether it is undone together with the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Typing is undone word by word.
    Typing,
    /// A paste that arrives letter by letter is undone whole.
    Pasting,
    /// So is a run of deleted letters.
    Erasing,
    Other,
}

#[derive(Debug)]
pub struct Step {
    pub start: usize,
    pub removed: String,
    pub inserted: String,
    pub selection_before: Selection,
}

impl Step {
    /// Makes `next` a part of this step if it carries it on, and returns whether it did.
    fn absorb(&mut self, next: &Self, cause: Cause) -> bool {
        let is_appended = next.removed.is_empty() && next.start == self.start + self.inserted.len();
        let begins_word = self.inserted.ends_with(char::is_whitespace)
            && !next.inserted.starts_with(char::is_whitespace);
        match cause {
            Cause::Typing if is_appended && !begins_word => self.inserted += &next.inserted,
            Cause::Pasting if is_appended => self.inserted += &next.inserted,
            Cause::Erasing if next.start == self.start => self.removed += &next.removed,
            Cause::Erasing if next.start + next.removed.len() == self.start => {
                self.start = next.start;
                self.removed.insert_str(0, &next.removed);
            }
            _ => return false,
        }
        true
    }
}

#[derive(Debug, Default)]
pub struct History {
    done: VecDeque<Step>,
    undone: Vec<Step>,
    /// That of the last step, for as long as the step can still grow.
    open_cause: Option<Cause>,
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.done.is_empty() && self.undone.is_empty()
    }

    pub fn add(&mut self, step: Step, cause: Cause) {
        self.undone.clear();
        if self.open_cause == Some(cause)
            && let Some(last) = self.done.back_mut()
            && last.absorb(&step, cause)
        {
            return;
        }
        if self.done.len() == MOST_STEPS {
            self.done.pop_front();
        }
        self.done.push_back(step);
        self.open_cause = Some(cause);
    }

    /// The next change will be a step of its own.
    pub fn end_step(&mut self) {
        self.open_cause = None;
    }

    /// Returns the step to take back.
    pub fn undo(&mut self) -> Option<&Step> {
        self.end_step();
        self.undone.push(self.done.pop_back()?);
        self.undone.last()
    }

    /// Returns the step to make again.
    pub fn redo(&mut self) -> Option<&Step> {
        self.end_step();
        self.done.push_back(self.undone.pop()?);
        self.done.back()
    }
}
