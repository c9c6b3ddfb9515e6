//! A scrolling list with one selected row.

use super::Scroll;
use super::scroll::Rows;
use crate::gfx::Rect;
use crate::ui::{Align, Panel, Style, Ui};

impl Ui<'_> {
    pub fn list(
        &mut self,
        rect: Rect,
        scroll: &mut Scroll,
        labels: &[impl AsRef<str>],
        selected: &mut usize,
    ) {
        let touch = self.touch_and_focus(rect);
        let rows = Rows::new(self, rect, labels.len(), self.px(28));
        if let Some(step) = self.take_focused_key(touch, |key| rows.step(key)) {
            *selected =
                selected.saturating_add_signed(step as isize).min(labels.len().saturating_sub(1));
        }
        scroll.reveal(&rows, *selected);
        self.scroll_frame(rect, touch, scroll, &rows);
        for (index, row) in scroll.places(&rows) {
            if touch.press.is_some_and(|at| row.contains(at)) {
                *selected = index;
            }
            let control = self.theme.control;
            let (swatch, style) = match touch.hover {
                _ if index == *selected => (self.theme.primary, Style::Strong),
                Some(at) if row.contains(at) => (control.shaded(0.08), Style::Body),
                _ => (control, Style::Body),
            };
            if swatch != control {
                self.on(control, |ui| ui.panel(row, Panel::plain(swatch, ui.px(5))));
            }
            self.on(swatch, |ui| {
                ui.text(row.inset(ui.px(8), 0), style, Align::Left, labels[index].as_ref())
            });
        }
    }
}
