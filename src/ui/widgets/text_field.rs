//! One line of editable text, with a cursor and a selection.

use crate::gfx::{Font, Point, Rect};
use crate::ui::{Align, Clip, Key, Panel, Request, Style, Touch, Ui};
use std::ops::Range;

#[derive(Debug)]
pub struct TextField {
    text: String,
    max_chars: usize,
    /// The two ends of the selection, as byte offsets.
    pub(super) cursor: usize,
    anchor: usize,
    /// How many pixels of the text lie left of the field.
    scrolled: i32,
    had_focus: bool,
    /// Whether the last text that was typed or pasted found no room.
    pub(super) has_overflowed: bool,
}

impl TextField {
    pub fn new(text: &str, max_chars: usize) -> Self {
        Self {
            text: text.to_owned(),
            max_chars,
            cursor: text.len(),
            anchor: 0,
            scrolled: 0,
            had_focus: false,
            has_overflowed: false,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Replaces the text and selects it.
    pub(super) fn set_text(&mut self, text: String) {
        self.text = text;
        self.select_all();
    }

    fn select_all(&mut self) {
        self.anchor = 0;
        self.cursor = self.text.len();
    }

    pub(super) fn selection(&self) -> Range<usize> {
        self.cursor.min(self.anchor)..self.cursor.max(self.anchor)
    }

    pub(super) fn move_to(&mut self, offset: usize, keeps_anchor: bool) {
        self.cursor = offset;
        self.has_overflowed = false;
        if !keeps_anchor {
            self.anchor = offset;
        }
    }

    pub(super) fn replace(&mut self, range: Range<usize>, with: &str) {
        self.text.replace_range(range.clone(), with);
        self.move_to(range.start + with.len(), false);
    }

    /// Returns nothing for a key that is not for editing.
    pub(super) fn edit(&mut self, key: Key, shift: bool, allows: fn(char) -> bool) -> Option<()> {
        let selection = self.selection();
        let before = self.text.floor_char_boundary(self.cursor.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.cursor + 1);
        let collapses = !shift && !selection.is_empty();
        match key {
            Key::Left => self.move_to(if collapses { selection.start } else { before }, shift),
            Key::Right => self.move_to(if collapses { selection.end } else { after }, shift),
            Key::Home => self.move_to(0, shift),
            Key::End | Key::Control('e') => self.move_to(self.text.len(), shift),
            Key::Control('a') => self.select_all(),
            Key::Control('u') => self.replace(0..self.text.len(), ""),
            Key::Backspace | Key::Delete if !selection.is_empty() => self.replace(selection, ""),
            Key::Backspace => self.replace(before..self.cursor, ""),
            Key::Delete => self.replace(self.cursor..after, ""),
            Key::Char(letter) => {
                let has_room = !selection.is_empty() || self.text.chars().count() < self.max_chars;
                self.has_overflowed = !has_room;
                if has_room && allows(letter) {
                    self.replace(selection, &letter.to_string());
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// What Ctrl+C asks for.
    pub(super) fn copy(&self) -> Request {
        Request::Copy(self.text[self.selection()].to_owned())
    }
}

/// The gap between letters that is nearest to `x` pixels from the line's start.
pub(super) fn offset_at(font: &Font, line: &str, x: i32) -> usize {
    let before = font.head(line, x).len();
    let distance = |&offset: &usize| (font.width(&line[..offset]) - x).abs();
    std::cmp::min_by_key(before, line.ceil_char_boundary(before + 1), distance)
}

impl Ui<'_> {
    pub fn text_field(&mut self, rect: Rect, field: &mut TextField) {
        let touch = self.touch_and_focus(rect);
        self.field_panel(rect, touch.has_focus);
        self.editor(rect.inset(self.px(9), self.px(3)), touch, field, |_| true);
        self.tell_of_overflow(rect, field);
    }

    /// At the lower right of `rect`, until the cursor next moves.
    pub(super) fn tell_of_overflow(&mut self, rect: Rect, field: &TextField) {
        if !field.has_overflowed {
            return;
        }
        let words = tr!("field-full", letters = field.max_chars);
        let width = self.text_width(Style::Small, &words) + self.px(12);
        let mut inside = rect.inset(self.px(4), self.px(4));
        let label = inside.cut_bottom(self.px(20)).cut_right(width.min(inside.width));
        let swatch = self.theme.accent;
        self.panel(label, Panel::plain(swatch, self.px(4)));
        self.on(swatch, |ui| ui.text(label, Style::Small, Align::Centre, &words));
    }

    /// While it is empty, it says what it is for.
    pub(in crate::ui) fn search_field(&mut self, rect: Rect, field: &mut TextField) {
        self.text_field(rect, field);
        if field.text.is_empty() {
            let inside = rect.inset(self.px(14), self.px(3));
            let words = tr!("list-search");
            self.on(self.theme.control, |ui| ui.note(inside, Style::Body, Align::Left, &words));
        }
    }

    pub(super) fn field_panel(&mut self, rect: Rect, is_active: bool) {
        let (edge, units) = if is_active {
            (self.theme.focus_on(self.swatch.ground), 2)
        } else {
            (self.theme.edge, 1)
        };
        self.panel(
            rect,
            Panel {
                swatch: self.theme.control,
                edge,
                edge_width: self.px(units),
                radius: self.px(6),
            },
        );
    }

    /// The inside of a field.
    pub(super) fn editor(
        &mut self,
        rect: Rect,
        touch: Touch,
        field: &mut TextField,
        allows: fn(char) -> bool,
    ) {
        let font = self.theme.font(Style::Body);
        if touch.has_focus && !field.had_focus {
            field.select_all();
        }
        field.had_focus = touch.has_focus;
        if let Some(at) = touch.drag.or(touch.middle_press) {
            field.move_to(
                offset_at(&font, &field.text, at.x - rect.x + field.scrolled),
                touch.press.or(touch.middle_press).is_none(),
            );
        }
        let shift = self.is_shifted();
        if touch.has_focus {
            self.take_key(|key| field.edit(key, shift, allows));
        }
        if touch.has_focus && self.pressed(&[Key::Control('c')]) {
            self.request = Some(field.copy());
        }
        let pasted = self.take_focused_key(touch, |key| match key {
            Key::Control('v') => Some(Clip::Clipboard),
            Key::Insert if shift => Some(Clip::Primary),
            _ => None,
        });
        if let Some(clip) = pasted.or(touch.middle_press.map(|_| Clip::Primary)) {
            self.request = Some(Request::Paste(clip));
        }

        let x_of = |offset: usize| font.width(&field.text[..offset]);
        let cursor = x_of(field.cursor);
        let hidden = (x_of(field.text.len()) - rect.width).max(0);
        field.scrolled = if touch.has_focus {
            field.scrolled.min(hidden).clamp(cursor - rect.width, cursor)
        } else {
            0
        };
        let origin =
            Point::new(rect.x - field.scrolled, rect.y + (rect.height - font.height()) / 2);
        let span =
            |from: i32, to: i32| Rect::new(origin.x + from, origin.y, to - from, font.height());
        let control = self.theme.control;
        let primary = self.theme.primary;
        let thickness = self.px(1);
        self.clipped(rect.inset(-font.overhang(), 0), |ui| {
            ui.on(control, |ui| ui.words(origin, Style::Body, &field.text));
            let selection = field.selection();
            if touch.has_focus && selection.is_empty() {
                // It does not blink, so that an idle window stays silent.
                ui.frame.fill(span(cursor, cursor + thickness).inset(0, -thickness), control.ink);
            } else if touch.has_focus {
                let selected = span(x_of(selection.start), x_of(selection.end));
                ui.frame.fill(selected, primary.ground);
                ui.clipped(selected, |ui| {
                    ui.on(primary, |ui| ui.words(origin, Style::Body, &field.text))
                });
            }
        });
    }
}
