//! Draws an editor's lines, its selection and its cursor.

use super::editor::Editor;
use super::line::Line;
use crate::gfx::{Point, Rect};
use crate::ui::{Align, Panel, Style, Ui};

impl Ui<'_> {
    /// `origin` is the top left corner of the line's room. Only an editor that `has_focus` shows its
    /// selection and its cursor.
    pub(in crate::ui::widgets) fn edited_line(
        &mut self,
        origin: Point,
        line: &Line,
        editor: &Editor,
        has_focus: bool,
    ) {
        let control = self.theme.control;
        let primary = self.theme.primary;
        let height = line.font.height();
        let pen = origin + Point::new(line.indent, 0);
        self.on(control, |ui| ui.words_in(pen, &line.font, &line.shown));
        if !has_focus {
            return;
        }
        let selection = editor.selection();
        if !selection.is_empty() {
            for span in line.spans(&selection) {
                let selected = Rect::new(pen.x + span.start, pen.y, span.end - span.start, height);
                self.frame.fill(selected, primary.ground);
                self.clipped(selected, |ui| {
                    ui.on(primary, |ui| ui.words_in(pen, &line.font, &line.shown));
                });
            }
        } else if (line.start..=line.last_place()).contains(&editor.cursor()) {
            // Spaces may hang over the end of a line, but the cursor stays in sight.
            let thickness = self.px(1);
            let visible = self.frame.clip;
            let x = origin.x + line.x_of(editor.cursor());
            let x = x.min(visible.right() - thickness).max(visible.x);
            // It does not blink, so that an idle window stays silent.
            let cursor = Rect::new(x, origin.y, thickness, height).inset(0, -thickness);
            self.frame.fill(cursor, control.ink);
        }
    }

    /// At the lower right of `rect`, until the cursor next moves.
    pub(in crate::ui::widgets) fn tell_of_overflow(&mut self, rect: Rect, editor: &Editor) {
        if !editor.has_overflowed {
            return;
        }
        let words = tr!("field-full", letters = editor.max_letters);
        let width = self.text_width(Style::Small, &words) + self.px(12);
        let mut inside = rect.inset(self.px(4), self.px(4));
        let label = inside.cut_bottom(self.px(20)).cut_right(width.min(inside.width));
        let swatch = self.theme.accent;
        self.panel(label, Panel::plain(swatch, self.px(4)));
        self.on(swatch, |ui| ui.text(label, Style::Small, Align::Centre, &words));
    }
}
