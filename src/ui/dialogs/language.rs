//! Chooses one window's language.

use super::footer::Answer;
use crate::gfx::Size;
use crate::messages::{Label, Language};
use crate::ui::{Items, Scroll, Ui, WindowSpec};

pub struct LanguageDialog {
    /// The first choice is to go by the environment.
    choices: Vec<Option<Language>>,
    selected: usize,
    scroll: Scroll,
}

impl LanguageDialog {
    pub const WINDOW: WindowSpec =
        WindowSpec::fixed(Label("command-language"), Size::new(380, 320));

    pub fn new(chosen: Option<Language>) -> Self {
        let choices: Vec<Option<Language>> =
            [None].into_iter().chain(Language::all().map(Some)).collect();
        let selected = choices.iter().position(|&choice| choice == chosen).unwrap_or(0);
        Self { choices, selected, scroll: Scroll::default() }
    }

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Option<Language>>> {
        let (body, footer) = ui.dialog_areas();
        let label = |index: usize| {
            self.choices[index].map_or_else(|| tr!("language-of-system"), Language::name)
        };
        let items = Items { count: self.choices.len(), columns: 1, label: &label };
        self.selected = ui
            .list(body, &mut self.scroll, items, Some(self.selected))
            .map_or(self.selected, |pick| pick.index);
        ui.dialog_footer(footer, &tr!("dialog-ok"), Ok(self.choices[self.selected]))
    }
}
