//! The buttons that end a form.

use super::{Form, GAP, MARGIN, drop_down};
use crate::gfx::{Rect, Size};
use crate::messages::{AnyError, sentence};
use crate::ui::{Align, Answer, Style, Swatch};

pub(super) const LOWER_MARGIN: i32 = 16;
const BUTTON_HEIGHT: i32 = 34;

impl Form<'_, '_> {
    /// Cancel, and the `accept` button. While `outcome` is an error, it stands beside them and
    /// the dialog cannot be accepted.
    pub fn end<T>(mut self, accept: &str, outcome: Result<T, AnyError>) -> Option<Answer<T>> {
        let cancel = tr!("dialog-cancel");
        let objection = outcome.as_ref().err().map(sentence);
        let [left, right] = self.footer([&cancel, accept], objection.as_deref());
        let is_cancelled = self.ui.button(left, &cancel) || self.ui.is_dismissed();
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

    /// For a form with no drop-down list that has other buttons. Returns their places.
    pub fn end_with<const COUNT: usize>(mut self, labels: [&str; COUNT]) -> [Rect; COUNT] {
        self.footer(labels, None)
    }

    fn footer<const COUNT: usize>(
        &mut self,
        labels: [&str; COUNT],
        objection: Option<&str>,
    ) -> [Rect; COUNT] {
        let gap = self.ui.px(GAP);
        let widths = labels.map(|label| self.ui.button_width(&[label.to_owned()]));
        let buttons_width = widths.iter().sum::<i32>() + gap * (COUNT as i32 - 1);
        let spare = (self.width() - buttons_width - gap).max(0);
        let button_height = self.ui.px(BUTTON_HEIGHT);
        let mut height = button_height;
        if let Some(objection) = objection {
            height = height.max(self.ui.paragraph_height(Style::Small, objection, spare));
        }
        self.end_rows(Size::new(buttons_width, height));

        let ui = &mut *self.ui;
        let top = ui.bounds.height - ui.px(LOWER_MARGIN) - height;
        let mut row = Rect::new(ui.px(MARGIN), top, spare + gap + buttons_width, height);
        let beside = row.cut_left(spare + gap);
        if let Some(objection) = objection {
            let alarm = Swatch { ink: ui.theme.alarm, ..ui.swatch };
            let place = Rect { width: spare, ..beside };
            ui.on(alarm, |ui| ui.paragraph(place, Style::Small, Align::Left, objection));
        }
        let mut buttons = row.cut_bottom(button_height);
        widths.map(|width| buttons.cut_left(width + gap).cut_left(width))
    }
}
