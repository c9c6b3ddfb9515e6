//! Editable text of many lines, which wrap.

use super::editing::{Editor, Layout, Letters, Line, Wrapping};
use super::scroll::{Rows, Scroll};
use crate::gfx::{Point, Rect};
use crate::ui::{Align, Style, Touch, Ui};

const MAX_LETTERS: usize = 100_000;
const TEXT_MARGIN: i32 = 3;
/// Of the frame, the scroll bar and the text's own margins together.
const SIDE_MARGINS: i32 = 34;

pub struct TextArea {
    editor: Editor,
    viewport: Viewport,
    scroll: Scroll,
}

/// The part of the text that is in view.
#[derive(Default)]
struct Viewport {
    wrapping: Wrapping,
    /// A place in the first line. Lines are known by places, since their numbers are guesses.
    top: usize,
    /// How things stood when the cursor was last brought into view.
    revealed: Option<Revealed>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Revealed {
    cursor: usize,
    text_length: usize,
    lines_in_view: i32,
}

impl TextArea {
    pub fn new(text: &str) -> Self {
        Self {
            editor: Editor::new(text, Letters::ManyLines, MAX_LETTERS),
            viewport: Viewport::default(),
            scroll: Scroll::default(),
        }
    }

    pub fn text(&self) -> &str {
        self.editor.text()
    }

    /// Whether anything in it can be undone or redone.
    pub fn has_history(&self) -> bool {
        self.editor.has_history()
    }

    pub fn move_to_end(&mut self) {
        self.editor.move_to(self.text().len());
    }
}

impl Viewport {
    /// So many lines from the top on, or as many as there are.
    fn lines(&mut self, text: &str, count: i32) -> Vec<Line> {
        let mut lines = vec![self.wrapping.line_at(text, self.top)];
        self.top = lines[0].start;
        for last in 0..(count - 1) as usize {
            let Some(next) = self.wrapping.line_after(text, &lines[last]) else { break };
            lines.push(next);
        }
        lines
    }

    /// The line so many `steps` below that of `place`, or above it, as far as the text goes.
    fn line_from(&mut self, text: &str, place: usize, steps: i32) -> Line {
        let mut line = self.wrapping.line_at(text, place);
        for _ in 0..steps.abs() {
            let neighbour = if steps < 0 {
                self.wrapping.line_before(text, &line)
            } else {
                self.wrapping.line_after(text, &line)
            };
            let Some(neighbour) = neighbour else { break };
            line = neighbour;
        }
        line
    }

    /// Brings the cursor into view once, and leaves the user free to scroll away from it.
    fn reveal_cursor(&mut self, editor: &Editor, lines_in_view: i32) {
        let text = editor.text();
        let cursor = editor.cursor();
        let present = Revealed { cursor, text_length: text.len(), lines_in_view };
        if self.revealed == Some(present) {
            return;
        }
        self.revealed = Some(present);
        let highest_top = self.line_from(text, cursor, 1 - lines_in_view).start;
        self.top = self.top.clamp(highest_top, cursor);
    }
}

impl Ui<'_> {
    /// The `prompt` stands in it while it is empty.
    pub fn text_area(&mut self, rect: Rect, area: &mut TextArea, prompt: &str) {
        let touch = self.touch_and_focus(rect);
        let font = self.theme.font(Style::Body);
        let line_height = font.height() + self.px(2);
        area.viewport.wrapping.fit(&font, rect.width - self.px(SIDE_MARGINS));
        let rows = Rows::new(self, rect, area.viewport.wrapping.line_count(), line_height);
        self.edit_area(touch, area, &rows);

        let TextArea { editor, viewport, scroll } = area;
        viewport.reveal_cursor(editor, rows.visible());
        // Measuring what is in view tells whether a scroll bar is needed.
        let mut lines = viewport.lines(editor.text(), rows.visible());
        let rows = Rows::new(self, rect, viewport.wrapping.line_count(), line_height);
        let top = viewport.wrapping.number_at(viewport.top) as i32;
        scroll.top = top;
        self.scroll_frame(rect, touch.showing_focus(), scroll, &rows);
        if scroll.top != top {
            viewport.top = viewport.wrapping.start_of(scroll.top as usize);
            lines = viewport.lines(editor.text(), rows.visible());
        }

        let mut room = rows.area.inset(self.px(TEXT_MARGIN), 0);
        if editor.text().is_empty() && !touch.has_focus {
            let place = room.cut_top(line_height);
            let greyed = self.theme.control.greyed();
            self.on(greyed, |ui| ui.text(place, Style::Body, Align::Left, prompt));
        }
        self.clipped(rows.area.inset(0, -self.px(1)), |ui| {
            for line in &lines {
                ui.edited_line(room.cut_top(line_height).origin(), line, editor, touch.has_focus);
            }
        });
        self.tell_of_overflow(rect, editor);
    }

    fn edit_area(&mut self, mut touch: Touch, area: &mut TextArea, rows: &Rows) {
        let TextArea { editor, viewport, .. } = area;
        if touch.press.is_some_and(|at| rows.bar.contains(at)) {
            touch.press = None;
        }
        let origin = rows.area.origin() + Point::new(self.px(TEXT_MARGIN), 0);
        // A drag past the top or the bottom scrolls by a line at a time.
        let overshoot = if touch.press.or(touch.middle_press).is_some() { 0 } else { 1 };
        self.edit_by_pointer(touch, editor, |text, at| {
            let row = (at.y - origin.y).div_euclid(rows.height);
            let row = row.clamp(-overshoot, rows.visible() - 1 + overshoot);
            viewport.line_from(text, viewport.top, row).place_at(at.x - origin.x)
        });
        self.edit_by_key(touch, editor, &mut viewport.wrapping);
        if touch.has_focus
            && let Some(text) = self.pasted.take()
        {
            editor.paste(&text);
        }
    }
}
