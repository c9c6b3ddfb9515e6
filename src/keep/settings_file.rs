//! Keeps one program's settings as they change.

use super::{Document, Fields, Home};
use crate::files::InputError;
use crate::messages::Label;

/// The default one keeps nothing.
#[derive(Default)]
pub struct SettingsFile {
    file: Document,
    /// The settings that the command line gave.
    options: Fields,
    /// The settings as they were last seen, so that only what the user changes is written.
    seen: Fields,
}

impl SettingsFile {
    /// Returns what `interpret` makes of the saved settings, under the `options` that were given.
    pub fn open<T>(
        home: &Home,
        program: &str,
        options: &Fields,
        interpret: impl Fn(&Fields) -> Result<T, InputError>,
    ) -> Result<(Self, T), InputError> {
        let file = home.config(&format!("{program}.settings"));
        let settings = match file.read(|saved| interpret(&saved.under(options))) {
            Some(settings) => settings,
            None => interpret(options)?,
        };
        Ok((Self { file, options: options.clone(), seen: Fields::default() }, settings))
    }

    /// For what is kept in the same file, but is no part of a game.
    pub fn document(&self) -> Document {
        self.file.clone()
    }

    pub fn options(&self) -> &Fields {
        &self.options
    }

    /// These came from options, a file or a kept game, and not from a dialog.
    pub fn take_for_granted(&mut self, settings: Fields) {
        self.seen = settings;
    }

    /// For a change that the user did not choose, such as the seating of a guest.
    pub fn leave_unwritten(&mut self, before: &Fields, after: &Fields) {
        self.seen = std::mem::take(&mut self.seen).under(&after.changes_since(before));
    }

    /// Writes whatever has changed, and whatever could not be written before.
    pub fn keep(&mut self, settings: Fields) {
        self.file.change(settings.changes_since(&self.seen));
        self.seen = settings;
    }

    /// The latest warning, for a window to show once.
    pub fn take_warning(&self) -> Option<Label> {
        self.file.take_warning()
    }
}
