//! A whole number within limits, typed or stepped.

use super::TextField;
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
        Self {
            digits: TextField::new(&value.to_string(), range.end().to_string().len()),
            range,
            stride: 1,
        }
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
        let value =
            self.digits.text().parse::<u32>().unwrap_or(0).saturating_add_signed(by * self.stride);
        self.digits.set_text(value.clamp(*self.range.start(), *self.range.end()).to_string());
    }
}

impl Ui<'_> {
    pub fn number_field(&mut self, rect: Rect, field: &mut NumberField) {
        let mut touch = self.touch_and_focus(rect);
        self.field_panel(rect, touch.has_focus);
        let mut inside = rect.inset(self.px(4), self.px(4));
        let more = inside.cut_right(self.px(22));
        let less = inside.cut_right(self.px(22));
        let by_key = self.take_focused_key(touch, |key: Key| {
            key.direction().map(|step| -step.y).filter(|&by| by != 0)
        });
        let by = by_key.unwrap_or(-touch.wheel)
            + self.stepper(less, touch, -1)
            + self.stepper(more, touch, 1);
        if by != 0 {
            field.step(by);
        }
        touch.drag = touch.drag.filter(|at| at.x < less.x);
        self.editor(inside.inset(self.px(5), 0), touch, &mut field.digits, |letter| {
            letter.is_ascii_digit()
        });
    }

    /// Returns `by` when it is pressed, else 0.
    fn stepper(&mut self, rect: Rect, touch: Touch, by: i32) -> i32 {
        let control = self.theme.control;
        let is_hovered = touch.hover.is_some_and(|at| rect.contains(at));
        let swatch = control.shaded(if !is_hovered {
            0.06
        } else if touch.is_held {
            0.26
        } else {
            0.16
        });
        self.on(control, |ui| ui.panel(rect.inset(ui.px(1), 0), Panel::plain(swatch, ui.px(4))));
        let arm = 2 * self.px(5);
        let stroke = 2 * self.px(1);
        self.frame.fill(rect.centred(Size::new(arm, stroke)), swatch.quiet().ink);
        if by > 0 {
            self.frame.fill(rect.centred(Size::new(stroke, arm)), swatch.quiet().ink);
        }
        if touch.press.is_some_and(|at| rect.contains(at)) { by } else { 0 }
    }
}
