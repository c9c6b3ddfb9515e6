//! Dialogs that list their rows, and take the size that their words need.
//!
//! A form is laid out anew in every pass, with the widths that the pass before has found. The
//! driver makes hidden passes to learn its size.

mod choices;
mod drop_down;
mod footer;
mod scrolling;
mod setting;
mod slider;
#[cfg(test)]
mod tests;

pub use setting::TypedNumbers;

use crate::gfx::{Point, Rect, Size};
use crate::ui::{Align, Style, Ui};
use drop_down::OpenList;
use scrolling::Scrolling;

/// A form fits a screen of 800 pixels. A longer row goes on in the next line.
pub(in crate::ui) const MOST_WIDTH: i32 = 760;
const LEAST_WIDTH: i32 = 440;
/// A paragraph widens its form up to this, and then wraps.
const PARAGRAPH_WIDTH: i32 = 520;
const MARGIN: i32 = 20;
const ROW_HEIGHT: i32 = 30;
const GAP: i32 = 10;

/// What a form remembers between passes. Lengths are in pixels.
#[derive(Clone, Default)]
pub(in crate::ui) struct FormState {
    label_width: i32,
    footer_height: i32,
    /// What the whole window would need.
    pub needed: Option<Size>,
    scrolling: Scrolling,
    list: Option<OpenList>,
}

pub struct Form<'f, 'u> {
    pub ui: &'f mut Ui<'u>,
    /// The part of the window in which the rows are seen.
    view: Rect,
    /// Where the first row begins. It is above the view once that has been scrolled.
    top: i32,
    /// The lower edge of all that has been placed.
    bottom: i32,
    /// Where the row's next control goes.
    cursor: Point,
    /// What the row's controls need so far, in one line.
    row_width: i32,
    widest_label: i32,
    widest_row: i32,
    /// Of all that is not in a row.
    widest_line: i32,
    /// The place of the control that has the keyboard.
    focused: Option<Rect>,
    /// The widget whose list has just been closed, and the option that was picked in it.
    picked: Option<(usize, usize)>,
}

impl<'f, 'u> Form<'f, 'u> {
    /// The dialog's window must be a `WindowSpec::form`. One of the footers ends it.
    pub fn begin(ui: &'f mut Ui<'u>) -> Self {
        let picked = drop_down::follow_open_list(ui);
        let mut view = ui.bounds;
        view.cut_bottom(ui.form_state().footer_height.min(view.height));
        let scrolled = scrolling::follow_wheel(ui, view);
        ui.frame.clip = view;
        let top = ui.px(MARGIN) - scrolled;
        Self {
            ui,
            view,
            top,
            bottom: top,
            cursor: Point::default(),
            row_width: 0,
            widest_label: 0,
            widest_row: 0,
            widest_line: 0,
            focused: None,
            picked,
        }
    }

    /// Begins a row. Its controls follow from left to right.
    pub fn row(&mut self, label: &str) {
        let width = self.ui.text_width(Style::Strong, label);
        self.widest_label = self.widest_label.max(width);
        let place = self.line(self.ui.px(ROW_HEIGHT));
        self.ui.text(Rect { width, ..place }, Style::Strong, Align::Left, label);
        self.cursor = Point::new(self.left_of_controls(), place.y);
        self.row_width = 0;
    }

    /// Words among the row's controls, such as a unit.
    pub fn words(&mut self, words: &str) {
        let place = self.place(self.ui.text_width(Style::Body, words));
        self.ui.text(place, Style::Body, Align::Left, words);
    }

    /// The rest of the row, for a control that needs at least so many `units`.
    pub fn rest(&mut self, units: i32) -> Rect {
        let place = self.place(self.ui.px(units));
        self.cursor.x = self.right();
        Rect { width: (self.right() - place.x).max(0), ..place }
    }

    /// Small print under the row's controls.
    pub fn hint(&mut self, text: &str) {
        let left = self.left_of_controls();
        let width = (self.right() - left).max(0);
        let height = self.ui.paragraph_height(Style::Small, text, width);
        let place = Rect::new(left, self.bottom + self.ui.px(4), width, height);
        self.bottom = place.bottom();
        let quiet = self.ui.swatch.quiet();
        self.ui.on(quiet, |ui| ui.paragraph(place, Style::Small, Align::Left, text));
    }

    /// Text across the whole form.
    pub fn paragraph(&mut self, style: Style, text: &str) {
        let wanted = self.ui.text_width(style, text).min(self.ui.px(PARAGRAPH_WIDTH));
        self.widest_line = self.widest_line.max(wanted);
        let height = self.ui.paragraph_height(style, text, self.width());
        let place = self.line(height);
        self.ui.paragraph(place, style, Align::Left, text);
    }

    /// Like `paragraph`, for words of the second rank.
    pub fn aside(&mut self, text: &str) {
        let usual = self.ui.swatch;
        self.ui.swatch = usual.quiet();
        self.paragraph(Style::Small, text);
        self.ui.swatch = usual;
    }

    /// A heading, and a paragraph under it.
    pub fn message(&mut self, heading: &str, text: &str) {
        self.paragraph(Style::Heading, heading);
        self.paragraph(Style::Body, text);
    }

    fn width(&self) -> i32 {
        (self.view.width - 2 * self.ui.px(MARGIN)).max(0)
    }

    fn right(&self) -> i32 {
        self.ui.px(MARGIN) + self.width()
    }

    fn left_of_controls(&mut self) -> i32 {
        self.ui.px(MARGIN) + self.ui.form_state().label_width
    }

    /// Room across the whole form, under all that has been placed.
    fn line(&mut self, height: i32) -> Rect {
        let gap = if self.bottom == self.top { 0 } else { self.ui.px(GAP) };
        let place = Rect::new(self.ui.px(MARGIN), self.bottom + gap, self.width(), height);
        self.bottom = place.bottom();
        self.note_focus(place);
        place
    }

    /// Room for the row's next control, in a further line if this one is full.
    fn place(&mut self, width: i32) -> Rect {
        let left = self.left_of_controls();
        let height = self.ui.px(ROW_HEIGHT);
        if self.cursor.x > left && self.cursor.x + width > self.right() {
            self.cursor = Point::new(left, self.line(height).y);
        }
        let room = (self.right() - self.cursor.x).max(0);
        let place = Rect::at(self.cursor, Size::new(width.min(room), height));
        self.widest_row = self.widest_row.max(self.row_width + width);
        self.row_width += width + self.ui.px(GAP);
        self.cursor.x += width + self.ui.px(GAP);
        self.note_focus(place);
        place
    }

    fn note_focus(&mut self, place: Rect) {
        if self.ui.has_focus_next() {
            self.focused = Some(place);
        }
    }

    /// Ends the rows, and notes what they and a footer of this size need.
    fn end_rows(&mut self, footer: Size) {
        let margin = self.ui.px(MARGIN);
        let gap = if self.widest_label > 0 { self.ui.px(16) } else { 0 };
        let label_width = self.widest_label + gap;
        let widest = (label_width + self.widest_row).max(self.widest_line).max(footer.width);
        let width = (widest + 2 * margin).clamp(self.ui.px(LEAST_WIDTH), self.ui.px(MOST_WIDTH));
        let height = margin + self.bottom - self.top + self.ui.px(GAP);
        let footer_height = footer.height + self.ui.px(8) + self.ui.px(footer::LOWER_MARGIN);
        let focused = self.focused.map(|place| place.shifted(0, margin - self.top));
        scrolling::show_bar(self.ui, self.view, height, focused);
        self.ui.frame.clip = self.ui.bounds;

        let state = self.ui.form_state();
        state.label_width = label_width;
        state.footer_height = footer_height;
        state.needed = Some(Size::new(width, height + footer_height));
    }
}
