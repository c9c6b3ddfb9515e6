//! The Help dialog: a game's own text, or the file given with `-doc`.

use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::messages::Label;
use crate::ui::{Align, Scroll, Style, Ui, WindowSpec};
use std::rc::Rc;

const TAB_STOP: usize = 8;
const KEYS_COLUMN: i32 = 170;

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
    scroll: Scroll,
}

impl HelpDialog {
    pub const WINDOW: WindowSpec = WindowSpec {
        title: Label("command-help"),
        size: Size::new(730, 600),
        compact: Size::new(360, 260),
    };

    pub fn new(help: Help) -> Self {
        Self { help, lines: Vec::new(), broken_for: Size::default(), scroll: Scroll::default() }
    }

    /// Returns whether the dialog was closed.
    pub fn show(&mut self, ui: &mut Ui<'_>) -> bool {
        let (body, mut footer) = ui.dialog_areas();
        let line = Size::new(body.width - ui.px(50), ui.px(21));
        if self.broken_for != line {
            self.broken_for = line;
            self.lines.clear();
            for (style, paragraph) in self.help.0.iter() {
                self.lines.extend(
                    ui.theme
                        .font(*style)
                        .wrap(paragraph, line.width)
                        .map(|text| (*style, text.to_owned())),
                );
            }
        }
        ui.page(body, &mut self.scroll, self.lines.len(), line.height, |ui, index, row: Rect| {
            let (style, text) = &self.lines[index];
            let (text, keys) = text.split_once('\t').unwrap_or((text, ""));
            let line = row.inset(ui.px(10), 0);
            ui.text(line, *style, Align::Left, text);
            ui.text(line.shifted(ui.px(KEYS_COLUMN), 0), Style::Strong, Align::Left, keys);
        });
        ui.default_button(footer.cut_right(ui.px(97)), &tr!("dialog-close"), true)
            || ui.is_dismissed()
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
