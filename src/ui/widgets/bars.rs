//! The wooden bars above and below every game's table.

use crate::gfx::{Color, Rect};
use crate::ui::{Align, Key, Request, Style, Ui};

const TOOLBAR_HEIGHT: i32 = 48;
const STATUS_LINE: i32 = 22;
const STATUS_MARGINS: i32 = 10;
const MARGIN: i32 = 12;
const PADDING: i32 = 26;
const GAP: i32 = 8;

/// A button of the toolbar. It has the same key in every game.
#[derive(Clone, Copy)]
pub struct Tool {
    label: &'static str,
    shortcut: Key,
}

pub const NEW_GAME: Tool = Tool { label: "New game", shortcut: Key::Control('n') };
pub const SETTINGS: Tool = Tool { label: "Settings", shortcut: Key::Control(',') };
pub const OPEN: Tool = Tool { label: "Open", shortcut: Key::Control('o') };
pub const SAVE: Tool = Tool { label: "Save", shortcut: Key::Control('s') };
const COMMON: [(Tool, Request); 3] = [
    (Tool { label: "Games", shortcut: Key::Control('g') }, Request::Games),
    (Tool { label: "Help", shortcut: Key::F1 }, Request::Help),
    (Tool { label: "Quit", shortcut: Key::Control('q') }, Request::Quit),
];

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

    /// The game's own buttons at the left, and those of every game at the right. Returns the
    /// game's command that was chosen.
    pub fn toolbar<T: Copy>(&mut self, mut rect: Rect, commands: &[(Tool, T)]) -> Option<T> {
        let wood = self.theme.wood;
        self.frame.fill(rect, wood.ground);
        self.frame.fill(rect.cut_bottom(self.px(2)), wood.ground.mix(Color::BLACK, 0.35));
        let tools: Vec<Tool> =
            commands.iter().map(|&(tool, _)| tool).chain(COMMON.map(|(tool, _)| tool)).collect();
        let widths: Vec<i32> =
            tools.iter().map(|tool| self.text_width(Style::Body, tool.label)).collect();
        // In a narrow window the spaces give way before the labels do.
        let spare = (rect.width - widths.iter().sum::<i32>()).max(0);
        let usual = tools.len() as i32 * (PADDING + GAP) - GAP + 2 * MARGIN;
        let share = |units: i32| self.px(units).min(spare * units / usual);
        let (margin, padding, gap) = (share(MARGIN), share(PADDING), share(GAP));
        let mut row = rect.inset(margin, self.px(8));
        let common: i32 = widths[commands.len()..].iter().map(|width| width + padding + gap).sum();
        let mut right = row.cut_right(common - gap);
        let mut used = None;
        for (index, (tool, width)) in tools.iter().zip(widths).enumerate() {
            let side = if index < commands.len() { &mut row } else { &mut right };
            let place = side.cut_left(width + padding);
            side.cut_left(gap);
            if self.on(wood, |ui| ui.button(place, tool.label)) || self.pressed(&[tool.shortcut]) {
                used = Some(index);
            }
        }
        self.request = used?.checked_sub(commands.len()).map(|index| COMMON[index].1);
        commands.get(used?).map(|&(_, command)| command)
    }

    /// Covers the status line.
    pub(in crate::ui) fn warning_bar(&mut self, words: &str) {
        let ([.., rect], accent) = (self.table_areas(1), self.theme.accent);
        self.frame.fill(rect, accent.ground);
        let line = rect.inset(self.px(14), 0);
        self.on(accent, |ui| {
            ui.text(line, ui.style_to_fit(Style::Strong, words, line.width), Align::Left, words)
        });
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
