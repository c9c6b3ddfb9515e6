//! Scrolling rows of tiles, of which one is selected.

use super::Scroll;
use super::scroll::Rows;
use crate::gfx::{Rect, Size};
use crate::ui::{Key, Panel, Ui};

impl Ui<'_> {
    /// `draw` fills the columns and rows of tiles that are `in_view`. Returns the tile that the user picks.
    pub fn gallery(
        &mut self,
        rect: Rect,
        scroll: &mut Scroll,
        in_view: Size,
        (count, selected): (usize, Option<usize>),
        mut draw: impl FnMut(&mut Self, usize, Rect),
    ) -> Option<usize> {
        let columns = in_view.width as usize;
        let touch = self.touch_and_focus(rect);
        let height = ((rect.height - self.px(12)) / in_view.height).max(1);
        let rows = Rows::new(self, rect, count.div_ceil(columns), height);
        let present = selected.unwrap_or(0);
        let mut pick = None;
        if let Some(step) = self.take_focused_key(touch, Key::direction)
            && count > 0
        {
            let next = present.checked_add_signed((step.x + step.y * in_view.width) as isize);
            pick = Some(next.unwrap_or(present).min(count - 1));
        }
        scroll.reveal(&rows, present / columns);
        self.scroll_frame(rect, touch, scroll, &rows);
        let control = self.theme.control;
        for (row, strip) in scroll.places(&rows) {
            for index in (row * columns..count).take(columns) {
                let cell = strip.column(index % columns, columns, 0);
                if touch.presses(cell) {
                    pick = Some(index);
                }
                let swatch = if Some(index) == selected {
                    self.theme.accent
                } else if touch.hovers_over(cell) {
                    control.shaded(0.08)
                } else {
                    control
                };
                self.on(control, |ui| ui.panel(cell, Panel::plain(swatch, ui.px(10))));
                self.on(swatch, |ui| draw(ui, index, cell.inset(ui.px(6), ui.px(6))));
            }
        }
        pick
    }
}
