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

/// How one check box or radio button is drawn.
#[derive(Clone, Copy)]
struct Look {
    mark: Mark,
    is_on: bool,
    is_hovered: bool,
    shows_focus: bool,
}

impl Ui<'_> {
    pub fn check_box(&mut self, mut rect: Rect, label: &str, is_on: &mut bool) {
        let rect = rect.cut_left(self.choice_width(label));
        let touch = self.touch_and_focus(rect);
        if self.is_activated(touch, &[Key::SPACE]) {
            *is_on = !*is_on;
        }
        let look = Look {
            mark: Mark::Tick,
            is_on: *is_on,
            is_hovered: touch.hover.is_some(),
            shows_focus: touch.shows_focus,
        };
        self.choice(rect, label, look);
    }

    /// Only the box of a check box, in a list's row. The list takes the clicks.
    pub(in crate::ui) fn tick_box(&mut self, rect: Rect, is_on: bool) {
        self.choice_mark(
            rect,
            Look { mark: Mark::Tick, is_on, is_hovered: false, shows_focus: false },
        );
    }

    /// A row of radio buttons. It is one stop for Tab, and the arrows choose within it.
    pub fn radio_row<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        options: &[(T, impl Display)],
        value: &mut T,
    ) {
        if let Some(picked) = self.presets(rect, options, Some(*value)) {
            *value = picked;
        }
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
        let mut pick = None;
        if let Some(step) = self.take_focused_key(touch, Key::direction) {
            let index = current.map_or(0, |index| index as i32 + step.x + step.y);
            pick = Some(index.rem_euclid(options.len() as i32) as usize);
        }
        let labels: Vec<String> = options.iter().map(|(_, label)| label.to_string()).collect();
        // A taller `rect` holds several rows, in columns.
        let rows = rect.height / self.px(ROW_HEIGHT);
        let places = if rows > 1 {
            self.places_in_columns(rect, rows, &labels)
        } else {
            self.places_in_one_row(rect, &labels)
        };
        for (index, place) in places.into_iter().enumerate() {
            if touch.clicks(place) {
                pick = Some(index);
            }
            let look = Look {
                mark: Mark::Dot,
                is_on: current == Some(index),
                is_hovered: touch.hovers_over(place),
                shows_focus: touch.shows_focus && index == current.unwrap_or(0),
            };
            self.choice(place, &labels[index], look);
        }
        pick.map(|index| options[index].0)
    }

    fn places_in_columns(&self, rect: Rect, rows: i32, labels: &[String]) -> Vec<Rect> {
        let columns = labels.len().div_ceil(rows as usize);
        let mut places = Vec::new();
        for (index, label) in labels.iter().enumerate() {
            let y = rect.y + (index / columns) as i32 * rect.height / rows;
            let row = Rect { y, height: rect.height / rows, ..rect };
            let mut cell = row.column(index % columns, columns, 0);
            places.push(cell.cut_left(self.choice_width(label)));
        }
        places
    }

    /// In a row that is too short, all labels give way alike.
    fn places_in_one_row(&self, mut row: Rect, labels: &[String]) -> Vec<Rect> {
        let count = labels.len() as i32;
        let widths: Vec<i32> =
            labels.iter().map(|label| self.text_width(Style::Body, label)).collect();
        let all_text = widths.iter().sum::<i32>().max(1);
        let bare = self.choice_width("");
        let room_for_text = all_text.min(row.width - count * bare);
        let gap = ((row.width - all_text) / count.max(1) - bare).clamp(0, self.px(6));
        let mut places = Vec::new();
        for width in widths {
            places.push(row.cut_left(bare + width * room_for_text / all_text));
            row.cut_left(gap);
        }
        places
    }

    pub(in crate::ui) fn choice_width(&self, label: &str) -> i32 {
        self.px(20) + self.px(7) + self.text_width(Style::Body, label) + self.px(6)
    }

    fn choice(&mut self, mut rect: Rect, label: &str, look: Look) {
        if look.shows_focus {
            self.focus_ring(rect.inset(-self.px(3), 0).shifted(-self.px(2), 0));
        }
        self.choice_mark(rect, look);
        rect.cut_left(self.px(20) + self.px(7));
        self.text(rect, Style::Body, Align::Left, label);
    }

    /// At the left end of `rect`.
    fn choice_mark(&mut self, mut rect: Rect, look: Look) {
        let Look { mark, is_on, is_hovered, .. } = look;
        let place = rect.cut_left(self.px(20)).centred(Size::square(self.px(20)));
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
    }
}
