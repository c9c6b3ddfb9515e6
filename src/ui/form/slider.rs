//! A choice among steps that have an order, with named ends, and the bar that shows progress.

use super::Form;
use crate::gfx::{Rect, Size};
use crate::messages::Choice;
use crate::ui::{Align, Key, Panel, Style, Touch, Ui};

const LENGTH: i32 = 260;
const KNOB: i32 = 20;

impl Form<'_, '_> {
    /// The present step is named beside it, and the two `ends` under it.
    pub fn slider<T: Choice>(&mut self, value: &mut T, ends: [&str; 2]) {
        let place = self.place(self.ui.px(LENGTH));
        let touch = self.ui.touch_and_focus(place);
        let last = T::ALL.len() - 1;
        let present = T::ALL.iter().position(|step| step == value).unwrap_or(0);
        let index = follow(self.ui, touch, place, present, last);
        *value = T::ALL[index];
        draw(self.ui, touch, place, index, last);

        let widths = T::ALL.iter().map(|step| self.ui.text_width(Style::Body, &step.label()));
        let name = self.place(widths.max().unwrap_or(0));
        self.ui.text(name, Style::Body, Align::Left, &value.label());
        let height = self.ui.theme.font(Style::Small).height();
        let under = Rect { y: place.bottom(), height, ..place };
        self.bottom = self.bottom.max(under.bottom());
        self.ui.note(under, Style::Small, Align::Left, ends[0]);
        self.ui.note(under, Style::Small, Align::Right, ends[1]);
    }

    /// A bar across the form, with the number beside it.
    pub fn progress_bar(&mut self, percent: usize) {
        let mut row = self.area(Size::new(0, self.ui.px(KNOB)));
        let ui = &mut *self.ui;
        let number = row.cut_right(ui.text_width(Style::Body, "100%") + ui.px(10));
        ui.text(number, Style::Body, Align::Right, &format!("{percent}%"));
        let track = row.centred(Size::new(row.width, ui.px(10)));
        ui.frame.fill(track, ui.swatch.shade(0.22));
        let done = Rect { width: track.width * percent as i32 / 100, ..track };
        ui.frame.fill(done, ui.theme.primary.ground);
    }
}

/// What the middle of the knob travels along.
fn track(ui: &Ui<'_>, place: Rect) -> Rect {
    place.centred(Size::new((place.width - ui.px(KNOB)).max(1), ui.px(4)))
}

fn follow(ui: &mut Ui<'_>, touch: Touch, place: Rect, present: usize, last: usize) -> usize {
    if let Some(at) = touch.drag {
        let track = track(ui, place);
        let share = (at.x - track.x) as f32 / track.width as f32;
        return (share.clamp(0.0, 1.0) * last as f32).round() as usize;
    }
    let by_key = ui.take_focused_key(touch, |key| match key {
        Key::Left | Key::Down => Some(present.saturating_sub(1)),
        Key::Right | Key::Up => Some((present + 1).min(last)),
        Key::Home => Some(0),
        Key::End => Some(last),
        _ => None,
    });
    by_key.unwrap_or(present)
}

fn draw(ui: &mut Ui<'_>, touch: Touch, place: Rect, index: usize, last: usize) {
    if touch.shows_focus {
        ui.focus_ring(place.inset(-ui.px(5), 0));
    }
    let track = track(ui, place);
    let x_of = |step: usize| track.x + track.width * step as i32 / last.max(1) as i32;
    let primary = ui.theme.primary;
    let empty = ui.swatch.shade(0.22);
    let knob_size = ui.px(KNOB);
    let knob = Rect { x: x_of(index) - knob_size / 2, ..place.centred(Size::square(knob_size)) };
    ui.frame.fill(track, empty);
    ui.frame.fill(Rect { width: x_of(index) - track.x, ..track }, primary.ground);
    for step in 0..=last {
        let tick = Rect { x: x_of(step) - ui.px(1), width: ui.px(2), ..track }.inset(0, -ui.px(3));
        ui.frame.fill(tick, if step <= index { primary.ground } else { empty });
    }
    let swatch = primary.shaded(if touch.hover.is_some() { 0.14 } else { 0.0 });
    ui.panel(knob.inset(ui.px(3), -ui.px(2)), Panel::plain(swatch, ui.px(5)));
}
