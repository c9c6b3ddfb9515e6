//! Editable text of many lines, which wrap.

use super::painter::Align;
use super::scroll::{Rows, Scroll};
use super::text_field::{TextField, offset_at};
use crate::gfx::{Font, Point, Rect};
use crate::ui::{Key, Request, Style, Touch, Ui};
use std::ops::Range;

const MAX_LETTERS: usize = 100_000;
/// Of a longer text, the rest is kept but not shown.
const MOST_ROWS: usize = 5000;

pub struct TextArea {
    field: TextField,
    scroll: Scroll,
}

impl TextArea {
    pub fn new(text: &str) -> Self {
        let mut field = TextField::new(text, MAX_LETTERS);
        field.move_to(0, false);
        Self { field, scroll: Scroll::default() }
    }

    pub fn text(&self) -> &str {
        self.field.text()
    }

    pub fn move_to_end(&mut self) {
        self.field.move_to(self.text().len(), false);
    }

    /// A text that does not fit is refused whole.
    fn paste(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let selection = self.field.selection();
        let staying = self.text().chars().count() - self.text()[selection.clone()].chars().count();
        if staying + text.chars().count() > MAX_LETTERS {
            self.field.has_overflowed = true;
        } else {
            self.field.replace(selection, &text);
        }
    }

    /// Each row's part of the text.
    fn rows(&self, font: &Font, width: i32) -> Vec<Range<usize>> {
        let text = self.text();
        let place = |row: &str| {
            let start = row.as_ptr().addr() - text.as_ptr().addr();
            start..start + row.len()
        };
        text.split('\n')
            .flat_map(|paragraph| font.wrap(paragraph, width))
            .map(place)
            .take(MOST_ROWS)
            .collect()
    }

    fn cursor_row(&self, rows: &[Range<usize>]) -> usize {
        rows.partition_point(|row| row.start <= self.field.cursor).saturating_sub(1)
    }

    fn move_within(&mut self, font: &Font, row: &Range<usize>, x: i32, keeps_anchor: bool) {
        self.field.move_to(row.start + offset_at(font, &self.text()[row.clone()], x), keeps_anchor);
    }

    fn edit(&mut self, key: Key, shift: bool, font: &Font, rows: &[Range<usize>]) -> Option<()> {
        let index = self.cursor_row(rows);
        let row = &rows[index];
        match key {
            Key::Up | Key::Down => {
                let x = font.width(&self.text()[row.start..self.field.cursor.min(row.end)]);
                let next = if key == Key::Up {
                    index.saturating_sub(1)
                } else {
                    (index + 1).min(rows.len() - 1)
                };
                self.move_within(font, &rows[next], x, shift);
            }
            Key::Home => self.field.move_to(row.start, shift),
            Key::End => self.field.move_to(row.end, shift),
            Key::Enter => self.field.edit(Key::Char('\n'), shift, |_| true)?,
            key => self.field.edit(key, shift, |_| true)?,
        }
        Some(())
    }
}

impl Ui<'_> {
    /// The `prompt` stands in it while it is empty.
    pub fn text_area(&mut self, rect: Rect, area: &mut TextArea, prompt: &str) {
        let touch = self.touch_and_focus(rect);
        let font = self.theme.font(Style::Body);
        let shift = self.is_shifted();
        let width = rect.width - self.px(34);
        let height = font.height() + self.px(2);
        if touch.has_focus {
            let rows = area.rows(&font, width);
            self.take_key(|key| area.edit(key, shift, &font, &rows));
            self.follow_clipboard(area);
        }
        let rows = area.rows(&font, width);
        let layout = Rows::new(self, rect, rows.len(), height);
        if let Some(at) = touch.drag.filter(|at| at.x < layout.area.right())
            && let Some((index, place)) =
                area.scroll.places(&layout).min_by_key(|(_, place)| (place.centre().y - at.y).abs())
        {
            area.move_within(
                &font,
                &rows[index],
                at.x - place.x - self.px(3),
                touch.press.is_none(),
            );
        }
        let cursor_row = area.cursor_row(&rows);
        area.scroll.reveal(&layout, cursor_row);
        self.scroll_frame(rect, Touch::showing_focus(touch), &mut area.scroll, &layout);
        let control = self.theme.control;
        let primary = self.theme.primary;
        let selection = area.field.selection();
        for (index, place) in area.scroll.places(&layout) {
            let row = &rows[index];
            let origin = place.origin() + Point::new(self.px(3), 0);
            let line =
                area.text()[row.clone()].replace(|letter: char| letter.is_ascii_control(), " ");
            let [from, to] = [selection.start, selection.end]
                .map(|offset| font.width(&line[..offset.clamp(row.start, row.end) - row.start]));
            let selected = Rect::new(origin.x + from, origin.y, to - from, font.height());
            self.on(control, |ui| ui.words(origin, Style::Body, &line));
            if touch.has_focus && selection.is_empty() && index == cursor_row {
                self.frame.fill(Rect { width: self.px(1), ..selected }, control.ink);
            } else if touch.has_focus && from < to {
                self.frame.fill(selected, primary.ground);
                self.clipped(selected, |ui| {
                    ui.on(primary, |ui| ui.words(origin, Style::Body, &line))
                });
            } else if area.text().is_empty() {
                self.on(control.greyed(), |ui| {
                    ui.text(place.inset(ui.px(3), 0), Style::Body, Align::Left, prompt)
                });
            }
        }
        self.tell_of_overflow(rect, &area.field);
    }

    fn follow_clipboard(&mut self, area: &mut TextArea) {
        if self.pressed(&[Key::Control('c')]) {
            self.request = Some(area.field.copy());
        }
        if self.pressed(&[Key::Control('v')]) {
            self.request = Some(Request::PasteWhole);
        }
        if let Some(text) = self.pasted.take() {
            area.paste(&text);
        }
    }
}
