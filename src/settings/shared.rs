//! The settings that all four games share. Each is loaded and stored by the part that uses it.

use super::setting::Value;
use super::{Look, Row, Setting};
use crate::keep::{Document, Fields};

pub const FILE_NAME: &str = "xparlor.settings";

/// A language's tag, or nothing for the language of the environment.
pub const LANGUAGE: Setting<String> = Setting::new("language", String::new);
/// For displays that suit wood. The others start in the classic look.
pub const LOOK: Setting<Look> = Setting::new("look", || Look::Wood);
pub const MUTED: Setting<bool> = Setting::off("muted");
pub const MORE_OPTIONS: Setting<bool> = Setting::off("more-options");

impl<T: Value> Setting<T> {
    /// A bad value counts as the default, and leaves the file's other settings in force.
    pub fn load(&self, file: &Document) -> T {
        let fields = file.read(Ok).unwrap_or_default();
        self.read(&fields).unwrap_or_else(|_| self.default_value())
    }

    pub fn store(&self, file: &Document, value: &T) {
        let mut change = Fields::default();
        self.write(value, &mut change);
        file.change(change);
    }
}
