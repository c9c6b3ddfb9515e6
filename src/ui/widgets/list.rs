//! A scrolling list in which one item can be selected.

use super::Scroll;
use super::scroll::Rows;
use crate::gfx::Rect;
use crate::ui::{Align, Panel, Style, Ui};

/// Items fill the columns row by row. Only those in view are asked for their label.
#[derive(Clone, Copy)]
pub struct Items<'a> {
    pub count: usize,
    pub columns: usize,
    pub label: &'a dyn Fn(usize) -> String,
}

#[derive(Clone, Copy, Debug)]
pub struct Pick {
    pub index: usize,
    pub by_pointer: bool,
}

impl Ui<'_> {
    pub fn list(
        &mut self,
        rect: Rect,
        scroll: &mut Scroll,
        items: Items<'_>,
        selected: Option<usize>,
    ) -> Option<Pick> {
        let touch = self.touch_and_focus(rect);
        let rows = Rows::new(self, rect, items.count.div_ceil(items.columns), self.px(26));
        let moved = |step: i32| {
            // Up and Down go by items, and the other keys by rows.
            let step = step as isize * if step.abs() > 1 { items.columns as isize } else { 1 };
            let index = selected.map_or(0, |index| index.saturating_add_signed(step));
            Some(Pick { index: index.min(items.count.checked_sub(1)?), by_pointer: false })
        };
        let mut pick = self.take_focused_key(touch, |key| rows.step(key)).and_then(moved);
        scroll.reveal(&rows, selected.unwrap_or(0) / items.columns);
        self.scroll_frame(rect, touch, scroll, &rows);
        for (row, strip) in scroll.places(&rows) {
            for index in (row * items.columns..items.count).take(items.columns) {
                let cell = strip.column(index % items.columns, items.columns, 0);
                if touch.press.is_some_and(|at| cell.contains(at)) {
                    pick = Some(Pick { index, by_pointer: true });
                }
                let is_hovered = touch.hover.is_some_and(|at| cell.contains(at));
                self.list_item(cell, &(items.label)(index), selected == Some(index), is_hovered);
            }
        }
        pick
    }

    fn list_item(&mut self, cell: Rect, label: &str, is_selected: bool, is_hovered: bool) {
        let control = self.theme.control;
        let swatch = if is_selected {
            self.theme.primary
        } else {
            control.shaded(if is_hovered { 0.08 } else { 0.0 })
        };
        if swatch != control {
            self.on(control, |ui| ui.panel(cell, Panel::plain(swatch, ui.px(5))));
        }
        let face = cell.inset(self.px(7), 0);
        let style = self.style_to_fit(Style::Body, label, face.width);
        self.on(swatch, |ui| ui.text(face, style, Align::Left, label));
    }
}
