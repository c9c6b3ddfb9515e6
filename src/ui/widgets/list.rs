//! A scrolling list in which one item can be selected.

use super::Scroll;
use super::scroll::Rows;
use crate::gfx::{Rect, Size};
use crate::ui::{Align, Key, Panel, Style, Swatch, Ui};

const ROW_HEIGHT: i32 = 26;

/// The height in units of a list that shows so many `rows`, with a little to spare for rounding.
pub(in crate::ui) const fn list_height(rows: usize) -> i32 {
    rows as i32 * ROW_HEIGHT + 20
}

/// Items fill the columns row by row. Only those in view are asked for their label.
#[derive(Clone, Copy)]
pub struct Items<'a> {
    pub count: usize,
    pub columns: usize,
    pub label: &'a dyn Fn(usize) -> String,
}

/// How many items there are, and how they are laid out.
#[derive(Clone, Copy)]
pub struct Grid {
    pub count: usize,
    pub columns: usize,
    /// In pixels.
    pub row_height: i32,
}

impl Grid {
    pub fn list(ui: &Ui<'_>, count: usize) -> Self {
        Self { count, columns: 1, row_height: ui.px(ROW_HEIGHT) }
    }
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
        self.drawn_list(rect, scroll, [items.count, items.columns], selected, |ui, index, face| {
            let label = (items.label)(index);
            ui.text(face, ui.style_to_fit(Style::Body, &label, face.width), Align::Left, &label)
        })
    }

    /// Like `list`, with each item's face filled by `draw`.
    pub fn drawn_list(
        &mut self,
        rect: Rect,
        scroll: &mut Scroll,
        [count, columns]: [usize; 2],
        selected: Option<usize>,
        draw: impl Fn(&mut Self, usize, Rect),
    ) -> Option<Pick> {
        let grid = Grid { columns, ..Grid::list(self, count) };
        self.drawn_grid(rect, scroll, grid, selected, draw)
    }

    /// Like `drawn_list`, with rows of any height.
    pub(in crate::ui) fn drawn_grid(
        &mut self,
        rect: Rect,
        scroll: &mut Scroll,
        Grid { count, columns, row_height }: Grid,
        selected: Option<usize>,
        draw: impl Fn(&mut Self, usize, Rect),
    ) -> Option<Pick> {
        let touch = self.touch_and_focus(rect);
        let rows = Rows::new(self, rect, count.div_ceil(columns), row_height);
        let moved = |step: i32| {
            // Up and Down go by items, and the other keys by rows.
            let step = step as isize * if step.abs() > 1 { columns as isize } else { 1 };
            let index = selected.map_or(0, |index| index.saturating_add_signed(step));
            Some(Pick { index: index.min(count.checked_sub(1)?), by_pointer: false })
        };
        let mut pick = self.take_focused_key(touch, |key| rows.step(key)).and_then(moved);
        scroll.reveal(&rows, selected.unwrap_or(0) / columns);
        self.scroll_frame(rect, touch, scroll, &rows);
        for (row, strip) in scroll.places(&rows) {
            for index in (row * columns..count).take(columns) {
                let cell = strip.column(index % columns, columns, 0);
                if touch.press.is_some_and(|at| cell.contains(at)) {
                    pick = Some(Pick { index, by_pointer: true });
                }
                let is_hovered = touch.hover.is_some_and(|at| cell.contains(at));
                let swatch = self.item_ground(cell, selected == Some(index), is_hovered);
                self.on(swatch, |ui| draw(ui, index, cell.inset(ui.px(7), 0)));
            }
        }
        pick
    }

    /// A list under a search field. The keys that the field has no use for move in it.
    pub(in crate::ui) fn steered_list(
        &mut self,
        rect: Rect,
        scroll: &mut Scroll,
        count: usize,
        selected: usize,
        draw: impl Fn(&mut Self, usize, Rect),
    ) -> Option<Pick> {
        let pick = self.drawn_list(rect, scroll, [count, 1], Some(selected), draw);
        let rows = Rows::new(self, rect, count, self.px(ROW_HEIGHT));
        let Some(step) = self.take_key(|key| rows.step(key)) else { return pick };
        let index = selected.saturating_add_signed(step as isize).min(count.checked_sub(1)?);
        Some(Pick { index, by_pointer: false })
    }

    /// A list whose rows are commands. Returns the one that is clicked, or chosen with the arrows and Enter.
    pub(in crate::ui) fn picking_list(
        &mut self,
        rect: Rect,
        scroll: &mut Scroll,
        count: usize,
        draw: impl Fn(&mut Self, usize, Rect),
    ) -> Option<usize> {
        let has_focus = self.has_focus_next();
        let marked = if has_focus { scroll.marked } else { None };
        if let Some(pick) = self.drawn_list(rect, scroll, [count, 1], marked, draw) {
            scroll.marked = Some(pick.index);
            return if pick.by_pointer { Some(pick.index) } else { None };
        }
        let row = marked?;
        if row < count && self.pressed(&[Key::Enter, Key::SPACE]) { Some(row) } else { None }
    }

    pub(in crate::ui) fn item_ground(
        &mut self,
        cell: Rect,
        is_selected: bool,
        is_hovered: bool,
    ) -> Swatch {
        let control = self.theme.control;
        let swatch = if is_selected {
            self.theme.primary
        } else {
            control.shaded(if is_hovered { 0.08 } else { 0.0 })
        };
        if swatch != control {
            self.on(control, |ui| ui.panel(cell, Panel::plain(swatch, ui.px(5))));
        }
        swatch
    }

    /// How much wider a list is than the faces of its rows, with its scroll bar.
    pub fn list_margins(&self) -> i32 {
        self.px(48)
    }

    /// Cuts the row for the titles off the top of a table's `area`. It lies over the rows' faces,
    /// and leaves room for the scroll bar.
    pub(in crate::ui) fn cut_table_header(&self, area: &mut Rect) -> Rect {
        let mut row = area.cut_top(self.px(ROW_HEIGHT + 6)).cut_top(self.px(ROW_HEIGHT + 2));
        row.cut_left(self.px(13));
        row.cut_right(self.px(27));
        row
    }

    /// Words in the middle of a list that has no rows.
    pub(in crate::ui) fn explain_empty_list(&mut self, list: Rect, words: &str) {
        let inside = list.inset(self.px(12), self.px(6));
        let height = self.paragraph_height(Style::Body, words, inside.width).min(inside.height);
        let place = inside.centred(Size::new(inside.width, height));
        let quiet = self.theme.control.quiet();
        self.on(quiet, |ui| ui.paragraph(place, Style::Body, Align::Centre, words));
    }

    /// One row of a table of users' text, which is cut short where it is too long.
    pub(in crate::ui) fn cut_cells(&mut self, row: Rect, shares: &[i32], texts: &[String]) {
        for (cell, text) in table_columns(row, shares).zip(texts) {
            self.cut_text(Rect { width: cell.width - self.px(8), ..cell }, Style::Body, text);
        }
    }

    /// One row of a table.
    pub fn cells(&mut self, row: Rect, style: Style, shares: &[i32], texts: &[String]) {
        for (cell, text) in table_columns(row, shares).zip(texts) {
            self.text(Rect { width: cell.width - self.px(6), ..cell }, style, Align::Left, text);
        }
    }
}

/// `row` cut by the columns' `shares` of its width.
pub(in crate::ui) fn table_columns(mut row: Rect, shares: &[i32]) -> impl Iterator<Item = Rect> {
    let width = row.width;
    let whole = shares.iter().sum::<i32>();
    shares.iter().map(move |share| row.cut_left(width * share / whole))
}
