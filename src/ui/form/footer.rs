//! The buttons that end a form, and the words beside them.

use super::{Form, GAP, MARGIN, drop_down};
use crate::gfx::{Rect, Size};
use crate::messages::{AnyError, sentence};
use crate::ui::{Align, Answer, DialogState, Style, Swatch};

const UPPER_MARGIN: i32 = 8;
const LOWER_MARGIN: i32 = 16;
pub(super) const MARGINS: i32 = UPPER_MARGIN + LOWER_MARGIN;
const BUTTON_HEIGHT: i32 = 34;
const BUTTON_PADDING: i32 = 20;
const LEAST_BUTTON_WIDTH: i32 = 97;

/// What stands beside the buttons.
pub(super) struct Remark {
    text: String,
    style: Style,
    swatch: Swatch,
}

impl Form<'_, '_> {
    /// Words for the footer, such as what came of the last button.
    pub fn remark(&mut self, text: &str) {
        let swatch = self.ui.swatch;
        self.remark = Some(Remark { text: text.to_owned(), style: Style::Body, swatch });
    }

    /// Like `remark`, for words of the second rank.
    pub fn quiet_remark(&mut self, text: &str) {
        let swatch = self.ui.swatch.quiet();
        self.remark = Some(Remark { text: text.to_owned(), style: Style::Small, swatch });
    }

    /// Like `remark`, for what is wrong.
    pub fn objection(&mut self, text: &str) {
        let swatch = Swatch { ink: self.ui.theme.alarm, ..self.ui.swatch };
        self.remark = Some(Remark { text: text.to_owned(), style: Style::Small, swatch });
    }

    /// Cancel, and the `accept` button. While `outcome` is an error, it stands beside them and
    /// the dialog cannot be accepted.
    pub fn end<T>(self, accept: &str, outcome: Result<T, AnyError>) -> Option<Answer<T>> {
        self.end_as(&tr!("dialog-cancel"), accept, outcome)
    }

    /// Like `end`, with another word for Cancel.
    pub fn end_as<T>(
        mut self,
        cancel: &str,
        accept: &str,
        outcome: Result<T, AnyError>,
    ) -> Option<Answer<T>> {
        // An empty field has no words, and leaves the remark alone.
        if let Err(objection) = &outcome
            && !objection.to_string().is_empty()
        {
            self.objection(&sentence(objection));
        }
        let [left, right] = self.end_with([cancel, accept]);
        let is_cancelled = self.ui.button(left, cancel) || self.ui.is_dismissed();
        let is_accepted = self.ui.default_button(right, accept, outcome.is_ok());
        drop_down::draw_open_list(self.ui);
        if is_cancelled {
            return Some(Answer::Cancelled);
        }
        if !is_accepted {
            return None;
        }
        outcome.ok().map(Answer::Accepted)
    }

    /// Close, which Enter uses too.
    pub fn end_with_close(mut self) -> DialogState {
        let close = tr!("dialog-close");
        let [place] = self.end_with([&close]);
        let is_closed = self.ui.default_button(place, &close, true) || self.ui.is_dismissed();
        drop_down::draw_open_list(self.ui);
        DialogState::closed_if(is_closed)
    }

    /// One button that closes the dialog, and that a stray Enter does not use.
    pub fn end_with_one(mut self, label: &str) -> DialogState {
        let [place] = self.end_with([label]);
        let is_closed = self.ui.button(place, label) || self.ui.is_dismissed();
        drop_down::draw_open_list(self.ui);
        DialogState::closed_if(is_closed)
    }

    /// Returns the places for buttons with these `labels`. Nothing may follow it, and it draws no
    /// open drop-down list.
    pub fn end_with<const COUNT: usize>(&mut self, labels: [&str; COUNT]) -> [Rect; COUNT] {
        let gap = self.ui.px(GAP);
        let widths = labels.map(|label| self.footer_button_width(label));
        let buttons_width: i32 = widths.iter().map(|width| gap + width).sum();
        let mut row = self.ui.bounds.inset(self.ui.px(MARGIN), 0);
        let remark_width = (row.width - buttons_width).max(0);
        let button_height = if COUNT == 0 { 0 } else { self.ui.px(BUTTON_HEIGHT) };
        let remark = self.remark.take();
        let remark_height = match &remark {
            Some(remark) => self.ui.paragraph_height(remark.style, &remark.text, remark_width),
            None => 0,
        };
        let height = button_height.max(remark_height);
        self.end_rows(Size::new(buttons_width - gap, height));

        row.cut_bottom(self.ui.px(LOWER_MARGIN));
        let mut row = row.cut_bottom(height);
        let beside = row.cut_left(remark_width).centred(Size::new(remark_width, remark_height));
        if let Some(Remark { text, style, swatch }) = remark {
            self.ui.on(swatch, |ui| ui.paragraph(beside, style, Align::Left, &text));
        }
        let mut buttons = row.cut_bottom(button_height);
        widths.map(|width| buttons.cut_left(gap + width).cut_right(width))
    }

    fn footer_button_width(&self, label: &str) -> i32 {
        let width = self.ui.text_width(Style::Strong, label) + self.ui.px(BUTTON_PADDING);
        width.max(self.ui.px(LEAST_BUTTON_WIDTH))
    }
}
