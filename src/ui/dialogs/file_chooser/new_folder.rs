//! Asks for the name of a new folder.

use crate::messages::{AnyError, Label};
use crate::ui::{Answer, BadField, Form, Prompt, Style, TextField, Ui};

const LONGEST_NAME: usize = 100;

errors! {
    pub enum BadFolderName {
        "chooser-slash" => HasSlash,
        "chooser-dot" => WouldBeHidden,
    }
}

pub struct FolderNameQuestion(TextField);

impl FolderNameQuestion {
    pub fn new() -> Self {
        Self(TextField::new("", LONGEST_NAME))
    }

    fn name(&self) -> Result<String, AnyError> {
        let name = self.0.text().trim();
        if name.is_empty() {
            return Err(BadField::Empty.into());
        }
        if name.contains('/') {
            return Err(BadFolderName::HasSlash.into());
        }
        if name.starts_with('.') {
            return Err(BadFolderName::WouldBeHidden.into());
        }
        Ok(name.to_owned())
    }
}

impl Prompt for FolderNameQuestion {
    type Value = String;

    const TITLE: Label = Label("chooser-new-folder");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<String>> {
        let mut form = Form::begin(ui);
        form.paragraph(Style::Heading, &tr!("chooser-new-folder"));
        form.row(&tr!("dialog-name"));
        form.text_field(&mut self.0);
        form.end(&tr!("dialog-ok"), self.name())
    }
}
