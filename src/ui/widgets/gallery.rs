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
        let mut pick = self.take_focused_key(touch, Key::direction).map(|step| {
            selected
                .checked_add_signed(step.x as isize + step.y as isize * COLUMNS as isize)
                .map_or(selected, |index| index.min(count - 1))
        });
        scroll.reveal(&rows, selected / COLUMNS);
        self.scroll_frame(rect, touch, scroll, &rows);
        let control = self.theme.control;
        for (row, strip) in scroll.places(&rows) {
            for index in (row * COLUMNS..count).take(COLUMNS) {
                let cell = strip.column(index % COLUMNS, COLUMNS, 0);
                pick = pick.or(touch.press.filter(|&at| cell.contains(at)).map(|_| index));
                let is_hovered = touch.hover.is_some_and(|at| cell.contains(at));
                let swatch = if index == selected {
                    self.theme.accent
                } else {
                    control.shaded(if is_hovered { 0.08 } else { 0.0 })
                };
                self.on(control, |ui| ui.panel(cell, Panel::plain(swatch, ui.px(10))));
                self.on(swatch, |ui| draw(ui, index, cell.inset(ui.px(6), ui.px(6))));
            }
        }
        pick
    }
}
