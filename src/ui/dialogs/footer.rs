//! What every dialog has: a margin, a row of buttons, Enter and Escape.

use crate::gfx::Rect;
use crate::messages::{AnyError, sentence};
use crate::ui::{Align, Key, Style, Swatch, Ui};

const BUTTONS_WIDTH: i32 = 204;
const LEAST_BUTTON_WIDTH: i32 = 97;
const BUTTON_GAP: i32 = 10;

/// How a dialog ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Accepted(T),
    Cancelled,
}

impl<T> Answer<T> {
    pub fn accepted(self) -> Option<T> {
        match self {
            Self::Accepted(value) => Some(value),
            Self::Cancelled => None,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Answer<U> {
        match self {
            Self::Accepted(value) => Answer::Accepted(change(value)),
            Self::Cancelled => Answer::Cancelled,
        }
    }
}

impl Ui<'_> {
    /// The room for a dialog's own widgets, and the room for `dialog_footer`.
    pub fn dialog_areas(&self) -> (Rect, Rect) {
        let mut body = self.bounds.inset(self.px(20), self.px(16));
        let footer = body.cut_bottom(self.px(34));
        body.cut_bottom(self.px(14));
        (body, footer)
    }

    /// Cuts a row off `body`, writes its label, and returns the rest of the row.
    pub fn labelled_row(&mut self, body: &mut Rect, label: &str) -> Rect {
        let mut row = body.cut_top(self.px(40)).cut_top(self.px(30));
        self.text(row.cut_left(self.px(130)), Style::Strong, Align::Left, label);
        row
    }

    /// A heading, and a paragraph under it.
    pub fn message(&mut self, mut body: Rect, heading: &str, text: &str) {
        self.text(body.cut_top(self.px(32)), Style::Heading, Align::Left, heading);
        self.paragraph(body.shifted(0, self.px(4)), Style::Body, Align::Left, text);
    }

    /// Draws Cancel and the `accept` button. While `outcome` is an error, it stands beside them
    /// and the dialog cannot be accepted.
    pub fn dialog_footer<T>(
        &mut self,
        mut footer: Rect,
        accept: &str,
        outcome: Result<T, AnyError>,
    ) -> Option<Answer<T>> {
        if let Err(objection) = &outcome {
            self.footer_note(footer, &sentence(objection));
        }
        let buttons = footer.cut_right(self.px(BUTTONS_WIDTH));
        let place = |index: usize| buttons.column(index, 2, self.theme.px(10));
        let left = place(0);
        let right = place(1);
        let is_cancelled = self.button(left, &tr!("dialog-cancel")) || self.is_dismissed();
        let is_accepted = self.default_button(right, accept, outcome.is_ok());
        if is_cancelled {
            Some(Answer::Cancelled)
        } else {
            outcome.ok().filter(|_| is_accepted).map(Answer::Accepted)
        }
    }

    pub(in crate::ui) fn button_width(&self, labels: &[String]) -> i32 {
        let widest = labels.iter().map(|label| self.text_width(Style::Strong, label)).max();
        (widest.unwrap_or(0) + self.px(20)).max(self.px(LEAST_BUTTON_WIDTH))
    }

    /// Cuts the room for a button with any of these `labels` off the right of a `row`.
    pub fn cut_button_right(&self, row: &mut Rect, labels: &[String]) -> Rect {
        let place = row.cut_right(self.button_width(labels));
        row.cut_right(self.px(BUTTON_GAP));
        place
    }

    /// A button as wide as its words, cut off the right of a `row`.
    pub fn right_button(&mut self, row: &mut Rect, label: &str, is_enabled: bool) -> bool {
        let place = self.cut_button_right(row, &[label.to_owned()]);
        self.command_button(place, Style::Body, label, is_enabled) && is_enabled
    }

    pub fn left_button(&mut self, row: &mut Rect, label: &str, is_enabled: bool) -> bool {
        let place = row.cut_left(self.text_width(Style::Body, label) + self.px(24));
        row.cut_left(self.px(BUTTON_GAP));
        self.command_button(place, Style::Body, label, is_enabled) && is_enabled
    }

    /// A warning beside the footer's buttons.
    fn footer_note(&mut self, mut footer: Rect, message: &str) {
        footer.cut_right(self.px(BUTTONS_WIDTH + 12));
        let alarm = Swatch { ink: self.theme.alarm, ..self.swatch };
        self.on(alarm, |ui| {
            ui.paragraph(
                footer.inset(0, -ui.px(9)).shifted(0, ui.px(5)),
                Style::Small,
                Align::Left,
                message,
            )
        });
    }

    pub fn is_dismissed(&mut self) -> bool {
        self.is_close_requested() || self.pressed(&[Key::Escape])
    }
}
