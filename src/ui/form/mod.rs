//! Dialogs that list their rows, and take the size that their words need.
//!
//! A form is laid out anew in every pass, with the widths that the pass before has found. The
//! driver makes hidden passes to learn its size.

mod choices;
mod drop_down;
mod footer;
mod needs;
mod room;
mod scrolling;
mod setting;
mod slider;
#[cfg(test)]
mod tests;

pub use setting::TypedNumbers;

use crate::gfx::{Point, Rect, Size};
use crate::ui::{Align, Style, Ui};
use drop_down::OpenList;
use footer::Remark;
pub(in crate::ui) use needs::Needs;
use room::Extent;
pub use room::Room;
use scrolling::Scrolling;

/// A form fits a screen of 800 pixels. A longer row goes on in the next line.
pub(in crate::ui) const MOST_WIDTH: i32 = 760;
const LEAST_WIDTH: i32 = 440;
/// A paragraph widens its form up to this, and then wraps.
const PARAGRAPH_WIDTH: i32 = 520;
const PARAGRAPH_WIDTH_AT_SIDE: i32 = 240;
const MARGIN: i32 = 20;
const ROW_HEIGHT: i32 = 30;
const GAP: i32 = 10;

/// What a form remembers between passes. Lengths are in pixels.
#[derive(Clone, Default)]
pub(in crate::ui) struct FormState {
    label_width: i32,
    footer_height: i32,
    pub needs: Option<Needs>,
    /// Whether the passes are the driver's hidden ones, which have more room than any window.
    pub is_measuring: bool,
    scrolling: Scrolling,
    list: Option<OpenList>,
}

impl FormState {
    pub fn take_columns_from(&mut self, other: &Self) {
        self.label_width = other.label_width;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RowKind {
    /// Its controls begin in the column after the labels.
    Labelled,
    Bare,
}

pub struct Form<'f, 'u> {
    pub ui: &'f mut Ui<'u>,
    /// The part of the window in which the rows are seen.
    view: Rect,
    /// The left edge of the rows.
    left: i32,
    /// Where the first row begins. It is above the view once that has been scrolled.
    top: i32,
    /// The lower edge of all that has been placed.
    bottom: i32,
    /// Where the row's next control goes.
    cursor: Point,
    row: RowKind,
    /// What the row's controls need so far, in one line.
    row_width: i32,
    widest_label: i32,
    widest_row: i32,
    /// Of all that is not in a row.
    widest_line: i32,
    side: Extent,
    /// The room that stretches, and by how much it has.
    block: Extent,
    stretch: i32,
    remark: Option<Remark>,
    /// The place of the control that has the keyboard.
    focused: Option<Rect>,
    /// The widget whose list has just been closed, and the option that was picked in it.
    picked: Option<(usize, usize)>,
}

impl<'f, 'u> Form<'f, 'u> {
    /// It fills the bounds of `ui`. One of the footers ends it.
    pub fn begin(ui: &'f mut Ui<'u>) -> Self {
        ui.may_shrink_text = false;
        let picked = drop_down::follow_open_list(ui);
        let mut view = ui.bounds;
        view.cut_bottom(ui.form_state().footer_height.min(view.height));
        let scrolled = scrolling::follow_wheel(ui, view);
        ui.frame.clip = view;
        let left = view.x + ui.px(MARGIN);
        let top = view.y + ui.px(MARGIN) - scrolled;
        Self {
            ui,
            view,
            left,
            top,
            bottom: top,
            cursor: Point::default(),
            row: RowKind::Labelled,
            row_width: 0,
            widest_label: 0,
            widest_row: 0,
            widest_line: 0,
            side: Extent::default(),
            block: Extent::default(),
            stretch: 0,
            remark: None,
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
        self.begin_controls(RowKind::Labelled, place.y);
    }

    /// Begins a row that has no label, and so starts at the left edge.
    pub fn bare_row(&mut self) {
        let place = self.line(self.ui.px(ROW_HEIGHT));
        self.begin_controls(RowKind::Bare, place.y);
    }

    fn begin_controls(&mut self, row: RowKind, top: i32) {
        self.row = row;
        self.cursor = Point::new(self.left_of_controls(), top);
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

    /// Text across the whole form. Each of its lines is wrapped by itself.
    pub fn paragraph(&mut self, style: Style, text: &str) {
        for line in text.split('\n') {
            self.wrapped_line(style, line);
        }
    }

    fn wrapped_line(&mut self, style: Style, text: &str) {
        let has_side = self.side != Extent::default();
        let most = if has_side { PARAGRAPH_WIDTH_AT_SIDE } else { PARAGRAPH_WIDTH };
        let wanted = self.ui.text_width(style, text).min(self.ui.px(most));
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

    /// Of the rows, in pixels.
    pub fn width(&self) -> i32 {
        (self.view.right() - self.ui.px(MARGIN) - self.left).max(0)
    }

    fn right(&self) -> i32 {
        self.left + self.width()
    }

    fn left_of_controls(&mut self) -> i32 {
        match self.row {
            RowKind::Labelled => self.left + self.ui.form_state().label_width,
            RowKind::Bare => self.left,
        }
    }

    /// Room across the whole form, under all that has been placed.
    fn line(&mut self, height: i32) -> Rect {
        let gap = if self.bottom == self.top { 0 } else { self.ui.px(GAP) };
        let place = Rect::new(self.left, self.bottom + gap, self.width(), height);
        self.bottom = place.bottom();
        self.note_focus(place);
        place
    }

    /// Room for the row's next control, of this `width` in pixels.
    pub fn place(&mut self, width: i32) -> Rect {
        self.cell(Size::new(width, self.ui.px(ROW_HEIGHT)))
    }

    /// Like `place`, for a control of any height. It goes in a further line if this one is full.
    pub fn cell(&mut self, size: Size) -> Rect {
        let left = self.left_of_controls();
        if self.cursor.x > left && self.cursor.x + size.width > self.right() {
            self.cursor = Point::new(left, self.line(size.height).y);
        }
        let room = (self.right() - self.cursor.x).max(0);
        let place = Rect::at(self.cursor, Size::new(size.width.min(room), size.height));
        self.bottom = self.bottom.max(place.bottom());
        self.row_width += size.width;
        match self.row {
            RowKind::Labelled => self.widest_row = self.widest_row.max(self.row_width),
            RowKind::Bare => self.widest_line = self.widest_line.max(self.row_width),
        }
        self.row_width += self.ui.px(GAP);
        self.cursor.x += size.width + self.ui.px(GAP);
        self.note_focus(place);
        place
    }

    fn note_focus(&mut self, place: Rect) {
        if self.ui.has_focus_next() {
            self.focused = Some(place);
        }
    }
}
