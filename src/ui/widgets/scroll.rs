//! A framed view of more rows than fit, with a scroll bar.

use crate::gfx::Rect;
use crate::ui::{Key, Panel, Touch, Ui};

const ROWS_PER_NOTCH: i32 = 3;

#[derive(Debug, Default)]
pub struct Scroll {
    /// The first row in view.
    pub(in crate::ui) top: i32,
    /// How far below the thumb's top it is being held.
    grip: Option<i32>,
    /// The row that was last brought into view, and how many were seen then.
    revealed: Option<(usize, i32)>,
    /// The keyboard's row, in a list that has no selection of its own.
    pub(super) marked: Option<usize>,
}

/// Where the rows are in one pass.
pub(in crate::ui) struct Rows {
    pub area: Rect,
    pub height: i32,
    pub count: usize,
    pub bar: Rect,
}

impl Rows {
    pub fn new(ui: &Ui<'_>, rect: Rect, count: usize, height: i32) -> Self {
        let mut area = rect.inset(ui.px(6), ui.px(6));
        let is_overfull = count as i32 > area.height / height;
        let bar = area.cut_right(if is_overfull { ui.px(16) } else { 0 });
        Self { area, height, count, bar }
    }

    pub fn visible(&self) -> i32 {
        (self.area.height / self.height).max(1)
    }

    fn last_top(&self) -> i32 {
        (self.count as i32 - self.visible()).max(0)
    }

    /// How many rows a key asks to move by.
    pub fn step(&self, key: Key) -> Option<i32> {
        let page = (self.visible() - 1).max(1);
        match key {
            Key::Up => Some(-1),
            Key::Down => Some(1),
            Key::PageUp => Some(-page),
            Key::PageDown => Some(page),
            Key::Home => Some(-(self.count as i32)),
            Key::End => Some(self.count as i32),
            _ => None,
        }
    }

    fn thumb(&self, top: i32) -> Rect {
        let bar = self.bar;
        let share_in_view = bar.height * self.visible() / (self.count as i32).max(1);
        let length = share_in_view.max(bar.width * 2).min(bar.height);
        let travel = i64::from(bar.height - length);
        let offset = travel * i64::from(top) / i64::from(self.last_top().max(1));
        Rect::new(bar.x, bar.y + offset as i32, bar.width, length)
    }
}

impl Scroll {
    /// Brings `row` into view once, and leaves the user free to scroll away from it.
    pub(super) fn reveal(&mut self, rows: &Rows, row: usize) {
        let wanted = Some((row, rows.visible()));
        if self.revealed != wanted {
            self.revealed = wanted;
            self.top = self.top.clamp(row as i32 + 1 - rows.visible(), row as i32);
        }
    }

    /// The rows in view, and their places.
    pub(super) fn places(&self, rows: &Rows) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let mut area = rows.area;
        let height = rows.height;
        (self.top as usize..rows.count)
            .take(rows.visible() as usize)
            .map(move |index| (index, area.cut_top(height)))
    }

    fn follow_pointer(&mut self, rows: &Rows, touch: Touch) {
        let thumb = rows.thumb(self.top);
        if let Some(at) = touch.press {
            let grip = if thumb.contains(at) { at.y - thumb.y } else { thumb.height / 2 };
            self.grip = if rows.bar.contains(at) { Some(grip) } else { None };
        }
        if let Some(at) = touch.drag
            && let Some(grip) = self.grip
        {
            let travel = (rows.bar.height - thumb.height).max(1);
            let share = (at.y - grip - rows.bar.y) as f32 / travel as f32;
            self.top = (share * rows.last_top() as f32).round() as i32;
        }
        self.top = self.top.saturating_add(touch.wheel * ROWS_PER_NOTCH).clamp(0, rows.last_top());
    }
}

impl Ui<'_> {
    /// Rows to read, which the keys scroll.
    pub fn page(
        &mut self,
        rect: Rect,
        scroll: &mut Scroll,
        count: usize,
        height: i32,
        mut draw: impl FnMut(&mut Self, usize, Rect),
    ) {
        let touch = self.touch_and_focus(rect);
        let rows = Rows::new(self, rect, count, height);
        let page_on_space =
            |key: Key| rows.step(if key == Key::SPACE { Key::PageDown } else { key });
        scroll.top += self.take_focused_key(touch, page_on_space).unwrap_or(0);
        self.scroll_frame(rect, touch, scroll, &rows);
        for (index, row) in scroll.places(&rows) {
            self.on(self.theme.control, |ui| draw(ui, index, row));
        }
    }

    /// Draws the frame and the bar, and lets the pointer scroll.
    pub(in crate::ui) fn scroll_frame(
        &mut self,
        rect: Rect,
        touch: Touch,
        scroll: &mut Scroll,
        rows: &Rows,
    ) {
        scroll.follow_pointer(rows, touch);
        let control = self.theme.control;
        self.field_panel(rect, touch.shows_focus);
        let is_gripped = touch.is_held && scroll.grip.is_some();
        let shade = if is_gripped || touch.hovers_over(rows.bar) { 0.55 } else { 0.3 };
        let panel = Panel::plain(control.shaded(shade), self.px(4));
        let thumb = rows.thumb(scroll.top).inset(self.px(4), 0).shifted(self.px(3), 0);
        self.on(control, |ui| ui.panel(thumb, panel));
    }
}
