//! One line of editable text.

use super::editing::{Editor, Layout, Letters, OneLine};
use crate::gfx::{Point, Rect};
use crate::ui::{Align, Panel, Style, Touch, Ui};

#[derive(Debug)]
pub struct TextField {
    pub(super) editor: Editor,
    /// How many pixels of the text lie left of the field.
    scrolled: i32,
    had_focus: bool,
}

impl TextField {
    pub fn new(text: &str, max_letters: usize) -> Self {
        Self::of(Editor::new(text, Letters::OneLine, max_letters))
    }

    /// If it has the keyboard at the start, typing goes on at the end instead of replacing the text.
    pub fn continuing(text: &str, max_letters: usize) -> Self {
        let mut field = Self { had_focus: true, ..Self::new(text, max_letters) };
        field.editor.move_to(text.len());
        field
    }

    pub(super) fn of(editor: Editor) -> Self {
        Self { editor, scrolled: 0, had_focus: false }
    }

    pub fn text(&self) -> &str {
        self.editor.text()
    }
}

impl Ui<'_> {
    pub fn text_field(&mut self, rect: Rect, field: &mut TextField) {
        let touch = self.touch_and_focus(rect);
        self.field_panel(rect, touch.has_focus);
        self.field_inside(rect.inset(self.px(9), self.px(3)), touch, field);
        self.tell_of_overflow(rect, &field.editor);
    }

    /// While it is empty, it says what it is for.
    pub(in crate::ui) fn search_field(&mut self, rect: Rect, field: &mut TextField) {
        self.text_field(rect, field);
        if field.text().is_empty() {
            let inside = rect.inset(self.px(14), self.px(3));
            let words = tr!("list-search");
            self.on(self.theme.control, |ui| ui.note(inside, Style::Body, Align::Left, &words));
        }
    }

    pub(super) fn field_panel(&mut self, rect: Rect, is_active: bool) {
        let mut panel = Panel {
            swatch: self.theme.control,
            edge: self.theme.edge,
            edge_width: self.px(1),
            radius: self.px(6),
        };
        if is_active {
            panel.edge = self.theme.focus_on(self.swatch.ground);
            panel.edge_width = self.px(2);
        }
        self.panel(rect, panel);
    }

    pub(super) fn field_inside(&mut self, rect: Rect, touch: Touch, field: &mut TextField) {
        let font = self.theme.font(Style::Body);
        let mut layout = OneLine(font.clone());
        let editor = &mut field.editor;
        if touch.has_focus && !field.had_focus {
            editor.select_all();
        }
        field.had_focus = touch.has_focus;
        let left = rect.x - field.scrolled;
        self.edit_by_pointer(touch, editor, |text, at| {
            layout.line_at(text, 0).place_at(at.x - left)
        });
        self.edit_by_key(touch, editor, &mut layout);

        let line = layout.line_at(editor.text(), 0);
        if touch.has_focus {
            let cursor = line.x_of(editor.cursor());
            let hidden = (line.width() - rect.width).max(0);
            field.scrolled = field.scrolled.min(hidden).clamp(cursor - rect.width, cursor);
        } else {
            field.scrolled = 0;
        }
        let origin =
            Point::new(rect.x - field.scrolled, rect.y + (rect.height - font.height()) / 2);
        self.clipped(rect.inset(-font.overhang(), 0), |ui| {
            ui.edited_line(origin, &line, editor, touch.has_focus);
        });
    }
}
