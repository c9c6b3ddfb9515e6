//! Chooses one window's language.

use crate::messages::{Label, Language};
use crate::ui::{Answer, Form, Items, Prompt, Room, Scroll, Ui};

pub struct LanguageChoice {
    /// The first choice is to go by the environment.
    choices: Vec<Option<Language>>,
    selected: usize,
    scroll: Scroll,
}

impl LanguageChoice {
    pub fn new(chosen: Option<Language>) -> Self {
        let mut choices = vec![None];
        choices.extend(Language::all().map(Some));
        let selected = choices.iter().position(|&choice| choice == chosen).unwrap_or(0);
        Self { choices, selected, scroll: Scroll::default() }
    }
}

impl Prompt for LanguageChoice {
    type Value = Option<Language>;

    const TITLE: Label = Label("command-language");
    const IS_FOR_GUESTS: bool = true;

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Option<Language>>> {
        let mut form = Form::begin(ui);
        let place = form.stretching(Room::for_list(self.choices.len()));
        let label = |index: usize| match self.choices[index] {
            Some(language) => language.name(),
            None => tr!("language-of-system"),
        };
        let items = Items { count: self.choices.len(), columns: 1, label: &label };
        if let Some(pick) = form.ui.list(place, &mut self.scroll, items, Some(self.selected)) {
            self.selected = pick.index;
        }
        form.end(&tr!("dialog-ok"), Ok(self.choices[self.selected]))
    }
}
