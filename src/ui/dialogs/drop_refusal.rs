//! Tells why the files that were dropped on the window have not been taken.

use crate::files::{FileError, printable};
use crate::messages::{Label, sentence};
use crate::ui::{Answer, DialogState, Form, Prompt, Ui};

/// A web address can be thousands of letters long.
const LONGEST_NAME: usize = 80;

pub struct DropRefusal {
    error: FileError,
}

impl DropRefusal {
    pub fn new(error: FileError) -> Self {
        Self { error }
    }

    /// A file goes by its name, and an address by how it begins.
    fn name(&self) -> String {
        let path = &self.error.path;
        let name = match path.file_name() {
            Some(name) if path.is_absolute() => name.to_string_lossy(),
            _ => path.to_string_lossy(),
        };
        match name.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) => printable(&name[..end]) + "…",
            None => printable(&name),
        }
    }
}

impl Prompt for DropRefusal {
    type Value = ();

    const TITLE: Label = Label("drop-title");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<()>> {
        let mut form = Form::begin(ui);
        form.message(&self.name(), &sentence(&self.error.input_error));
        match form.end_with_close() {
            DialogState::Open => None,
            DialogState::Closed => Some(Answer::Cancelled),
        }
    }
}
