//! Check boxes and radio buttons.

use crate::gfx::{Rect, Size};
use crate::ui::{Align, Key, Style, Ui};
use std::fmt::Display;

const ROW_HEIGHT: i32 = 26;

#[derive(Clone, Copy, Hash, PartialEq, Eq)]
enum Mark {
    Tick,
    Dot,
}

impl Ui<'_> {
    pub fn check_box(&mut self, mut rect: Rect, label: &str, is_on: &mut bool) {
        let rect = rect.cut_left(self.choice_width(label));
        let touch = self.touch_and_focus(rect);
        *is_on ^= self.is_activated(touch, &[Key::SPACE]);
        self.choice(rect, label, Mark::Tick, [*is_on, touch.hover.is_some(), touch.shows_focus]);
    }

    /// A row of radio buttons. It is one stop for Tab, and the arrows choose within it.
    pub fn radio_row<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        options: &[(T, impl Display)],
        value: &mut T,
    ) {
        *value = self.presets(rect, options, Some(*value)).unwrap_or(*value);
    }

    /// A row of radio buttons of which none is on while `value` is something else. Returns the
    /// preset that the user picks.
    pub fn presets<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        options: &[(T, impl Display)],
        value: Option<T>,
    ) -> Option<T> {
        let touch = self.touch_and_focus(rect);
        let current = options.iter().position(|&(option, _)| Some(option) == value);
        let mut pick = self.take_focused_key(touch, Key::direction).map(|step| {
            let index = current.map_or(0, |index| {
                (index as i32 + step.x + step.y).rem_euclid(options.len() as i32)
            });
            options[index as usize].0
        });
        // A taller `rect` holds several rows, in columns.
        let rows = (rect.height / self.px(ROW_HEIGHT)).max(1);
        let mut row = rect;
        let columns = options.len().div_ceil(rows as usize);
        let widths =
            options.iter().map(|(_, label)| self.text_width(Style::Body, &label.to_string()));
        let text = widths.sum::<i32>().max(1);
        let bare = self.choice_width("");
        // In one row that is too short, all labels give way alike.
        let room_for_text =
            if rows > 1 { text } else { text.min(rect.width - options.len() as i32 * bare) };
        let gap = ((rect.width - text) / options.len().max(1) as i32 - bare).clamp(0, self.px(6));
        for (index, &(option, ref label)) in options.iter().enumerate() {
            let label = &label.to_string();
            let line = Rect {
                y: rect.y + (index / columns) as i32 * rect.height / rows,
                height: rect.height / rows,
                ..rect
            };
            let mut room = if rows > 1 { line.column(index % columns, columns, 0) } else { row };
            let place =
                room.cut_left(bare + self.text_width(Style::Body, label) * room_for_text / text);
            row.cut_left(place.width);
            row.cut_left(gap);
            pick = pick.or(touch.click.filter(|&at| place.contains(at)).map(|_| option));
            let is_hovered = touch.hover.is_some_and(|at| place.contains(at));
            let has_ring = touch.shows_focus && index == current.unwrap_or(0);
            self.choice(place, label, Mark::Dot, [current == Some(index), is_hovered, has_ring]);
        }
        pick
    }

    pub(in crate::ui) fn choice_width(&self, label: &str) -> i32 {
        self.px(20) + self.px(7) + self.text_width(Style::Body, label) + self.px(6)
    }

    fn choice(
        &mut self,
        mut rect: Rect,
        label: &str,
        mark: Mark,
        [is_on, is_hovered, shows_focus]: [bool; 3],
    ) {
        if shows_focus {
            self.focus_ring(rect.inset(-self.px(3), 0).shifted(-self.px(2), 0));
        }
        let place = rect.cut_left(self.px(20)).centred(Size::square(self.px(20)));
        rect.cut_left(self.px(7));
        let swatch = if is_on { self.theme.primary } else { self.theme.control };
        let swatch = swatch.shaded(if is_hovered { 0.14 } else { 0.0 });
        let edge = if is_on { swatch.ground } else { self.theme.edge };
        let edge_width = self.px(1);
        let radius = if mark == Mark::Dot { place.width } else { self.px(5) };
        self.drawing((mark, is_on, swatch, edge), place, move |canvas, whole| {
            canvas.rounded(whole, radius, edge);
            canvas.rounded(whole.inset(edge_width, edge_width), radius - edge_width, swatch.ground);
            let margin = whole.width * 3 / 10;
            match mark {
                Mark::Tick if is_on => canvas.tick(whole, swatch.ink),
                Mark::Dot if is_on => {
                    canvas.rounded(whole.inset(margin, margin), radius, swatch.ink)
                }
                _ => {}
            }
        });
        self.text(rect, Style::Body, Align::Left, label);
    }
}
