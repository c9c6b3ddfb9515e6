//! The plain controls of a row, each as wide as its words, and the section that folds.

use super::{Form, ROW_HEIGHT};
use crate::gfx::{Rect, Size};
use crate::messages::Choice;
use crate::ui::{Align, Key, NumberField, Style, TextField};

const NUMBER_WIDTH: i32 = 62;
const TEXT_WIDTH: i32 = 200;

impl Form<'_, '_> {
    /// For two or three options. More go into a drop-down list.
    pub fn radios<T: Copy + PartialEq>(&mut self, options: &[(T, String)], value: &mut T) {
        let widths = options.iter().map(|(_, label)| self.ui.choice_width(label) + self.ui.px(6));
        let place = self.place(widths.sum());
        self.ui.radio_row(place, options, value);
    }

    pub fn radios_of<T: Choice>(&mut self, value: &mut T) {
        self.radios(&labelled(), value);
    }

    pub fn check_box(&mut self, label: &str, is_on: &mut bool) {
        let place = self.place(self.ui.choice_width(label));
        self.ui.check_box(place, label, is_on);
    }

    pub fn number(&mut self, field: &mut NumberField) {
        let digits = self.ui.text_width(Style::Body, &"0".repeat(field.most_digits().max(3)));
        let place = self.place(digits + self.ui.px(NUMBER_WIDTH));
        self.ui.number_field(place, field);
    }

    /// It takes the rest of the row.
    pub fn text_field(&mut self, field: &mut TextField) {
        let place = self.rest(TEXT_WIDTH);
        self.ui.text_field(place, field);
    }

    /// It leaves room for more controls in its row.
    pub fn short_text_field(&mut self, field: &mut TextField) {
        let place = self.place(self.ui.px(TEXT_WIDTH));
        self.ui.text_field(place, field);
    }

    /// It takes the rest of the row. Returns whether its text has changed.
    pub(in crate::ui) fn search_field(&mut self, field: &mut TextField) -> bool {
        let old = field.text().to_owned();
        let place = self.rest(TEXT_WIDTH);
        self.ui.search_field(place, field);
        field.text() != old
    }

    /// Returns whether it was used.
    pub fn button(&mut self, label: &str) -> bool {
        self.button_if(label, true)
    }

    /// One that is not enabled is greyed, and does nothing.
    pub fn button_if(&mut self, label: &str, is_enabled: bool) -> bool {
        let place = self.place(self.ui.button_width(label));
        self.ui.command_button(place, Style::Body, label, is_enabled) && is_enabled
    }

    /// The line that folds the rows after it. Returns whether those are to be shown.
    pub fn more_options(&mut self) -> bool {
        let label = tr!("form-more-options");
        let mut line = self.line(self.ui.px(ROW_HEIGHT));
        let ui = &mut *self.ui;
        let arrow_width = ui.px(20);
        let mut place = line.cut_left(arrow_width + ui.text_width(Style::Strong, &label));
        let touch = ui.touch_and_focus(place);
        if ui.is_activated(touch, &[Key::SPACE]) {
            ui.shows_more_options = !ui.shows_more_options;
        }
        if touch.shows_focus {
            ui.focus_ring(place.inset(-ui.px(6), 0));
        }
        let arrow = place.cut_left(arrow_width);
        ui.chevron(Rect { width: ui.px(12), ..arrow }, ui.shows_more_options);
        ui.text(place, Style::Strong, Align::Left, &label);
        line.cut_left(ui.px(12));
        let shade = ui.swatch.shade(if touch.hover.is_some() { 0.4 } else { 0.16 });
        ui.frame.fill(line.centred(Size::new(line.width, ui.px(1))), shade);
        ui.shows_more_options
    }
}

pub(super) fn labelled<T: Choice>() -> Vec<(T, String)> {
    T::ALL.iter().map(|&option| (option, option.label())).collect()
}
