//! The languages, and which one words are wanted in. That is English, except while a window is being
//! served, so that what scripts read never changes.

use super::catalogue::one_of;
use super::cause::BadValue;
use include_dir::{Dir, include_dir};
use std::cell::Cell;
use std::fmt::{self, Display};
use std::str::FromStr;

/// English is a folder, and every other language is one file.
pub(super) static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// It displays as its tag, such as `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

thread_local!(static OF_WINDOW: Cell<Option<Language>> = const { Cell::new(None) });

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        let tags = LOCALES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".ftl"));
        [Self::ENGLISH].into_iter().chain(tags.map(Self))
    }

    pub fn present() -> Self {
        OF_WINDOW.get().unwrap_or(Self::ENGLISH)
    }

    pub(super) fn is_for_window() -> bool {
        OF_WINDOW.get().is_some()
    }

    /// Runs `work` with all its words in this language.
    pub fn speaking<T>(self, work: impl FnOnce() -> T) -> T {
        Self::with_window(Some(self), work)
    }

    /// With no `language`, the words are for a log or a terminal.
    pub(super) fn with_window<T>(language: Option<Self>, work: impl FnOnce() -> T) -> T {
        let before = OF_WINDOW.replace(language);
        let result = work();
        OF_WINDOW.set(before);
        result
    }

    /// As gettext chooses, but with no need for the locale to be installed.
    pub fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty());
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default();
        let mut preferred = String::new();
        if locale != "C" && locale != "POSIX" {
            preferred = set("LANGUAGE").unwrap_or_default();
        }
        let mut tags = preferred.split(':').chain([locale.as_str()]);
        tags.find_map(|tag| tag.parse().ok()).unwrap_or(Self::ENGLISH)
    }

    /// In itself.
    pub fn name(self) -> String {
        self.speaking(|| tr!("language-name"))
    }

    pub fn sources(self) -> Vec<&'static str> {
        let files = LOCALES.get_dir(self.0).into_iter().flat_map(Dir::files);
        files
            .chain(LOCALES.get_file(format!("{self}.ftl")))
            .filter_map(|file| file.contents_utf8())
            .collect()
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.0)
    }
}

/// A tag, or a locale such as `de_AT.UTF-8`. Another country's form of the language will do.
impl FromStr for Language {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let tag =
            text.split(['.', '@']).next().unwrap_or_default().replace('_', "-").to_lowercase();
        let is_exact = |known: &Self| known.0.eq_ignore_ascii_case(&tag);
        let is_kin = |known: &Self| known.0.split('-').next() == tag.split('-').next();
        let found = match tag.as_str() {
            "c" | "posix" => Some(Self::ENGLISH),
            _ => Self::all().find(is_exact).or_else(|| Self::all().find(is_kin)),
        };
        found.ok_or_else(|| BadValue::NotAmong { words: one_of(Self::all()) })
    }
}
