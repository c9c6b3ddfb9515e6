//! The size of window that a form needs.

use super::{Form, GAP, LEAST_WIDTH, MARGIN, MOST_WIDTH, footer, scrolling};
use crate::gfx::Size;

const LABEL_GAP: i32 = 16;

/// In pixels. The two sizes differ only where a form has a `Room`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) struct Needs {
    pub usual: Size,
    /// In a lower window the form scrolls.
    pub least: Size,
    /// Of the rows and their margins, with nothing stretched.
    pub(super) rows_height: i32,
    pub is_unfolded: bool,
}

impl Form<'_, '_> {
    /// What the pass before has found. While the form is measured nothing stretches, so there is none.
    pub(super) fn last_needs(&mut self) -> Option<Needs> {
        let state = self.ui.form_state();
        if state.is_measuring { None } else { state.needs }
    }

    pub(super) fn vertical_margins(&self) -> i32 {
        self.ui.px(MARGIN) + self.ui.px(GAP)
    }

    /// Ends the rows, and notes what they and a footer of this size need.
    pub(super) fn end_rows(&mut self, footer: Size) {
        let margins = self.vertical_margins();
        let height = margins + self.bottom - self.top;
        let focused = self.focused.map(|place| place.shifted(0, self.ui.px(MARGIN) - self.top));
        scrolling::show_bar(self.ui, self.view, height, focused);
        self.ui.frame.clip = self.ui.bounds;

        let label_gap = if self.widest_label > 0 { self.ui.px(LABEL_GAP) } else { 0 };
        let label_width = self.widest_label + label_gap;
        let [usual_width, least_width] = self.widths(label_width, footer.width);
        let footer_height = footer.height + self.ui.px(footer::MARGINS);
        let rows_height = height - self.stretch;
        let least_rows_height = rows_height - self.block.usual.height + self.block.least.height;
        let usual_height = rows_height.max(self.side.usual.height + margins) + footer_height;
        let least_height = least_rows_height.max(self.side.least.height + margins) + footer_height;
        let needs = Needs {
            usual: Size::new(usual_width, usual_height),
            least: Size::new(least_width, least_height),
            rows_height,
            is_unfolded: self.ui.shows_more_options,
        };
        let state = self.ui.form_state();
        state.label_width = label_width;
        state.footer_height = footer_height;
        state.needs = Some(needs);
    }

    /// The usual and the least.
    fn widths(&self, label_width: i32, footer_width: i32) -> [i32; 2] {
        let margins = 2 * self.ui.px(MARGIN);
        let most_for_rows = self.ui.px(MOST_WIDTH) - margins - self.side.least.width;
        let widest = (label_width + self.widest_row).max(self.widest_line);
        let least_rows = widest.max(self.block.least.width).min(most_for_rows);
        let usual_rows = least_rows.max(self.block.usual.width);
        let contents = [self.side.usual.width + usual_rows, self.side.least.width + least_rows];
        contents.map(|width| (width.max(footer_width) + margins).max(self.ui.px(LEAST_WIDTH)))
    }
}
