//! The wooden bars above and below every game's table.

use crate::gfx::{Color, Rect};
use crate::ui::{Align, Key, Style, Ui};

const TOOLBAR_HEIGHT: i32 = 48;
const STATUS_LINE: i32 = 22;
const STATUS_MARGINS: i32 = 10;

/// In layout units.
pub fn bars_height(status_lines: i32) -> i32 {
    TOOLBAR_HEIGHT + STATUS_MARGINS + status_lines * STATUS_LINE
}

impl Ui<'_> {
    /// Cuts the room for `toolbar` and for a `status_bar` of so many lines. The table is between them.
    pub fn table_areas(&self, status_lines: i32) -> [Rect; 3] {
        let mut table = self.bounds;
        let top = table.cut_top(self.px(TOOLBAR_HEIGHT));
        let bottom =
            table.cut_bottom(self.px(STATUS_MARGINS) + status_lines * self.px(STATUS_LINE));
        [top, table, bottom]
    }

    /// A row of buttons, each with its shortcut; the last one stands apart at the right.
    /// Returns the command that was chosen.
    pub fn toolbar<T: Copy>(&mut self, mut rect: Rect, commands: &[(T, &str, Key)]) -> Option<T> {
        let wood = self.theme.wood;
        self.frame.fill(rect, wood.ground);
        self.frame.fill(rect.cut_bottom(self.px(2)), wood.ground.mix(Color::BLACK, 0.35));
        let mut row = rect.inset(self.px(12), self.px(8));
        let mut chosen = None;
        for (index, &(command, label, shortcut)) in commands.iter().enumerate() {
            let width = self.text_width(Style::Body, label) + self.px(26);
            let place = if index + 1 == commands.len() {
                row.cut_right(width)
            } else {
                row.cut_left(width)
            };
            row.cut_left(self.px(8));
            if self.on(wood, |ui| ui.button(place, label)) || self.pressed(&[shortcut]) {
                chosen = Some(command);
            }
        }
        chosen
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
            // In a narrow window the message matters more.
            if index + 1 == lines.len() && self.text_width(Style::Body, line) + width <= row.width {
                let place = row.cut_right(width);
                self.on(wood.quiet(), |ui| ui.text(place, Style::Body, Align::Right, tally));
            }
            let style = self.style_to_fit(Style::Body, line, row.width);
            self.on(wood, |ui| ui.text(row, style, Align::Left, line));
        }
    }
}
