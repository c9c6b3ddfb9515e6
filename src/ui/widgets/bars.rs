//! The wooden bars above and below every game's table.

use crate::gfx::{Color, Rect};
use crate::ui::{Align, Style, Ui};

const TOOLBAR_HEIGHT: i32 = 48;
const STATUS_LINE: i32 = 22;
const STATUS_MARGINS: i32 = 10;

/// In layout units.
pub fn bars_height(status_lines: i32) -> i32 {
    TOOLBAR_HEIGHT + STATUS_MARGINS + status_lines * STATUS_LINE
}

impl Ui<'_> {
    /// Cuts the room for the toolbar and for a `status_bar` of so many lines. The table is between them.
    pub fn table_areas(&self, status_lines: i32) -> [Rect; 3] {
        let mut table = self.bounds;
        let top = table.cut_top(self.px(TOOLBAR_HEIGHT));
        let bottom =
            table.cut_bottom(self.px(STATUS_MARGINS) + status_lines * self.px(STATUS_LINE));
        [top, table, bottom]
    }

    /// Covers the status line.
    pub(in crate::ui) fn warning_bar(&mut self, words: &str) {
        let [.., rect] = self.table_areas(1);
        self.accent_bar(rect, words);
    }

    /// Takes its room from the window, since it may stay for long.
    pub(in crate::ui) fn trouble_bar(&mut self, words: &str) {
        let height = self.px(STATUS_MARGINS + STATUS_LINE);
        let rect = self.bounds.cut_bottom(height);
        self.accent_bar(rect, words);
    }

    fn accent_bar(&mut self, rect: Rect, words: &str) {
        let accent = self.theme.accent;
        self.frame.fill(rect, accent.ground);
        let line = rect.inset(self.px(14), 0);
        let style = self.style_to_fit(Style::Strong, words, line.width);
        self.on(accent, |ui| ui.text(line, style, Align::Left, words));
    }

    /// Words that the status line will soon need.
    pub fn preload_status(&mut self, line: &str) {
        self.on(self.theme.wood, |ui| ui.preload_words(Style::Body, line));
    }

    /// Lines of status, with a `tally` at the end of the last.
    pub fn status_bar(&mut self, mut rect: Rect, lines: &[&str], tally: &str) {
        let wood = self.theme.wood;
        self.frame.fill(rect, wood.ground);
        self.frame.fill(rect.cut_top(self.px(2)), wood.ground.mix(Color::BLACK, 0.35));
        let mut rows = rect.inset(self.px(14), self.px(4));
        for (index, line) in lines.iter().enumerate() {
            let mut row = rows.cut_top(self.px(STATUS_LINE));
            let width = self.text_width(Style::Body, tally) + self.px(16);
            let is_last = index + 1 == lines.len();
            // In a narrow window the message matters more.
            if is_last && self.text_width(Style::Body, line) + width <= row.width {
                let place = row.cut_right(width);
                self.on(wood, |ui| ui.note(place, Style::Body, Align::Right, tally));
            }
            let style = self.style_to_fit(Style::Body, line, row.width);
            self.on(wood, |ui| ui.text(row, style, Align::Left, line));
        }
    }
}
