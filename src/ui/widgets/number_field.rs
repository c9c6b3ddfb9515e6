//! A whole number within limits, typed or stepped.

use super::TextField;
use super::editing::{Editor, Letters};
use crate::gfx::{Rect, Size};
use crate::messages::{Label, number_in};
use crate::ui::{Key, Panel, Touch, Ui};
use std::ops::RangeInclusive;

errors! {
    pub enum BadField {
        "field-number" => Number { name: Label, least: u32, most: u32 },
        "field-empty" => Empty,
        "field-no-match" => NoMatch,
    }
}

#[derive(Debug)]
pub struct NumberField {
    digits: TextField,
    range: RangeInclusive<u32>,
    stride: i32,
}

impl NumberField {
    pub fn new(value: u32, range: RangeInclusive<u32>) -> Self {
        let most_digits = range.end().to_string().len();
        let editor = Editor::new(&value.to_string(), Letters::Digits, most_digits);
        Self { digits: TextField::of(editor), range, stride: 1 }
    }

    pub fn in_steps_of(self, stride: i32) -> Self {
        Self { stride, ..self }
    }

    /// An error calls the field by this `name`.
    pub fn value(&self, name: Label) -> Result<u32, BadField> {
        let least = *self.range.start();
        let most = *self.range.end();
        number_in(self.digits.text(), least..=most).or(Err(BadField::Number { name, least, most }))
    }

    pub(in crate::ui) fn most_digits(&self) -> usize {
        self.range.end().to_string().len()
    }

    fn step(&mut self, by: i32) {
        let old: u32 = self.digits.text().parse().unwrap_or(0);
        let new = old.saturating_add_signed(by * self.stride);
        let new = new.clamp(*self.range.start(), *self.range.end());
        self.digits.editor.set_text(&new.to_string());
    }
}

fn step_of(key: Key) -> Option<i32> {
    match key {
        Key::Up => Some(1),
        Key::Down => Some(-1),
        _ => None,
    }
}

impl Ui<'_> {
    pub fn number_field(&mut self, rect: Rect, field: &mut NumberField) {
        let mut touch = self.touch_and_focus(rect);
        self.field_panel(rect, touch.has_focus);
        let mut inside = rect.inset(self.px(4), self.px(4));
        let more = inside.cut_right(self.px(22));
        let less = inside.cut_right(self.px(22));
        let mut by = self.take_focused_key(touch, step_of).unwrap_or(-touch.wheel);
        by += self.stepper(less, touch, -1);
        by += self.stepper(more, touch, 1);
        if by != 0 {
            field.step(by);
        }
        if touch.press.is_some_and(|at| at.x >= less.x) {
            touch.press = None;
        }
        self.field_inside(inside.inset(self.px(5), 0), touch, &mut field.digits);
    }

    /// Returns `by` when it is pressed, else 0.
    fn stepper(&mut self, rect: Rect, touch: Touch, by: i32) -> i32 {
        let control = self.theme.control;
        let swatch = if !touch.hovers_over(rect) {
            control.shaded(0.06)
        } else if touch.is_held {
            control.shaded(0.26)
        } else {
            control.shaded(0.16)
        };
        self.on(control, |ui| ui.panel(rect.inset(ui.px(1), 0), Panel::plain(swatch, ui.px(4))));
        let arm = 2 * self.px(5);
        let stroke = 2 * self.px(1);
        self.frame.fill(rect.centred(Size::new(arm, stroke)), swatch.quiet().ink);
        if by > 0 {
            self.frame.fill(rect.centred(Size::new(stroke, arm)), swatch.quiet().ink);
        }
        if touch.presses(rect) { by } else { 0 }
    }
}
