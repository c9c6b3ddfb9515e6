//! The Help dialog: a game's own text, or the file given with `-doc`.

use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::library::Saved;
use crate::messages::Label;
use crate::session::Session;
use crate::ui::{Align, Dialog, DialogState, Form, Room, Scroll, SessionAtSeat, Style, Ui};
use std::rc::Rc;

const TAB_STOP: usize = 8;
const PAGE: Room = Room::new(Size::new(690, 510), Size::new(520, 150));
const LINE_HEIGHT: i32 = 21;
const LINE_MARGIN: i32 = 10;
/// The frame and the scroll bar of the page take this much from its width.
const FRAME_WIDTH: i32 = 30;

/// Paragraphs, each with its style. A tab leads to the column of keys.
#[derive(Clone, Debug)]
pub struct Help(Rc<[(Style, String)]>);

impl Help {
    /// A game's own text, and then its `keys`, each with what it does.
    pub fn of_game(own: &str, keys: impl Iterator<Item = (String, String)>) -> Self {
        let keys: String = keys.map(|(keys, label)| format!("{label}\t{keys}\n")).collect();
        let text = format!("{own}\n\n{keys}\n{}", tr!("help-ending"));
        let style = |line: &str| match line.strip_prefix("# ") {
            Some(heading) => (Style::Heading, heading.to_owned()),
            None => (Style::Body, line.to_owned()),
        };
        Self(text.lines().map(style).collect())
    }

    /// A plain text file, shown as a terminal would.
    pub fn preformatted(text: &str) -> Self {
        Self(text.lines().map(|line| (Style::Mono, printable(&expand_tabs(line)))).collect())
    }
}

fn expand_tabs(line: &str) -> String {
    let pad = |piece: &str| match piece.strip_suffix('\t') {
        Some(text) => text.to_owned() + &" ".repeat(TAB_STOP - text.chars().count() % TAB_STOP),
        None => piece.to_owned(),
    };
    line.split_inclusive('\t').map(pad).collect()
}

pub struct HelpDialog {
    help: Help,
    /// The text broken for a width and a line height.
    lines: Vec<(Style, String)>,
    broken_for: Size,
    /// How far from the left the column of keys is.
    keys_indent: i32,
    scroll: Scroll,
}

impl HelpDialog {
    pub fn new(help: Help) -> Self {
        Self {
            help,
            lines: Vec::new(),
            broken_for: Size::default(),
            keys_indent: 0,
            scroll: Scroll::default(),
        }
    }

    fn break_lines(&mut self, ui: &Ui<'_>, line: Size) {
        self.broken_for = line;
        self.lines.clear();
        self.keys_indent = 0;
        for (style, paragraph) in self.help.0.iter() {
            let font = ui.theme.font(*style);
            if let Some((command, _)) = paragraph.split_once('\t') {
                self.keys_indent =
                    self.keys_indent.max(font.width(command) + ui.px(2 * LINE_MARGIN));
            }
            for text in font.wrap(paragraph, line.width) {
                self.lines.push((*style, text.to_owned()));
            }
        }
    }
}

impl<S: Session + Saved> Dialog<S> for HelpDialog {
    fn title(&self) -> Label {
        Label("command-help")
    }

    fn is_for_guests(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui<'_>, _: &mut SessionAtSeat<'_, S>) -> DialogState {
        let mut form = Form::begin(ui);
        let page = form.stretching(PAGE);
        let ui = &mut *form.ui;
        let line = Size::new(page.width - ui.px(FRAME_WIDTH + 2 * LINE_MARGIN), ui.px(LINE_HEIGHT));
        // The passes that only measure the form have other widths, and need no lines.
        let needs_lines = ui.is_drawing || ui.event().is_some();
        if needs_lines && self.broken_for != line {
            self.break_lines(ui, line);
        }
        ui.page(page, &mut self.scroll, self.lines.len(), line.height, |ui, index, row: Rect| {
            let (style, text) = &self.lines[index];
            let (text, keys) = text.split_once('\t').unwrap_or((text, ""));
            let mut line = row.inset(ui.px(LINE_MARGIN), 0);
            ui.text(line, *style, Align::Left, text);
            line.cut_left(self.keys_indent);
            ui.text(line, Style::Strong, Align::Left, keys);
        });
        form.end_with_close()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_document_keeps_its_columns() {
        let help = Help::preformatted("až\tb\r\n\r\n\tc\x07");
        let lines: Vec<&str> = help.0.iter().map(|(_, line)| line.as_str()).collect();
        assert_eq!(lines, ["až      b", "", "        c\\u{7}"]);
    }
}
