//! Scrolling rows of tiles, of which one is selected.

use super::Scroll;
use super::scroll::Rows;
use crate::gfx::Rect;
use crate::ui::{Key, Panel, Ui};

const COLUMNS: usize = 4;
const ROWS_IN_VIEW: i32 = 2;

impl Ui<'_> {
    /// `draw` fills the tiles that are in view. Returns the tile that the user picks.
    pub fn gallery(
        &mut self,
        rect: Rect,
        scroll: &mut Scroll,
        (count, selected): (usize, usize),
        mut draw: impl FnMut(&mut Self, usize, Rect),
    ) -> Option<usize> {
        let touch = self.touch_and_focus(rect);
        let height = ((rect.height - self.px(12)) / ROWS_IN_VIEW).max(1);
        let rows = Rows::new(self, rect, count.div_ceil(COLUMNS), height);
        let mut pick = None;
        if let Some(step) = self.take_focused_key(touch, Key::direction) {
            let tiles = step.x as isize + step.y as isize * COLUMNS as isize;
            let index = selected.checked_add_signed(tiles).unwrap_or(selected);
            pick = Some(index.min(count.saturating_sub(1)));
        }
        scroll.reveal(&rows, selected / COLUMNS);
        self.scroll_frame(rect, touch, scroll, &rows);
        let control = self.theme.control;
        for (row, strip) in scroll.places(&rows) {
            for index in (row * COLUMNS..count).take(COLUMNS) {
                let cell = strip.column(index % COLUMNS, COLUMNS, 0);
                if touch.presses(cell) {
                    pick = Some(index);
                }
                let swatch = if index == selected {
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
