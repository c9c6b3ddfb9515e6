//! Where a set came from, so that a later run can find it again.

use super::ColumnLanguages;
use super::error::SetError;
use super::lessons::{Alphabet, ClockStep, Span};
use super::list_columns::Columns;
use super::my_sets::MySets;
use crate::files;
use crate::sound::SpokenLanguage;
use encoding_rs::Encoding;
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::str::FromStr;

/// It goes before each of `photos`, and is in no path's text.
const PHOTO_MARK: &str = "\0/";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Origin {
    /// The list or the album's folder, as an absolute path. The built-in list has none.
    pub(super) path: Option<PathBuf>,
    /// The names of an album's files, if it is only some of its folder.
    pub(super) photos: BTreeSet<PathBuf>,
    pub name: String,
    /// Its place in the list, from 1, which tells apart sets of one name.
    pub(super) number: usize,
    /// It is kept apart from the rest.
    pub reading: Reading,
}

/// What the user has said of how to make a set. Each counts only for the sets that it applies to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reading {
    pub encoding: Option<&'static Encoding>,
    /// Among a workbook's filled sheets, from 1.
    pub sheet: Option<usize>,
    pub columns: Option<Columns>,
    pub has_header: Option<bool>,
    pub span: Option<Span>,
    pub step: Option<ClockStep>,
    pub alphabet: Option<Alphabet>,
    /// With one, each picture of a set is paired with its name.
    pub names_in: Option<SpokenLanguage>,
    /// They go before those that a word list's header names.
    pub languages: Option<ColumnLanguages>,
}

impl Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::new();
        if let Some(encoding) = self.encoding {
            words.push(format!("encoding={}", encoding.name()));
        }
        if let Some(sheet) = self.sheet {
            words.push(format!("sheet={sheet}"));
        }
        if let Some(columns) = self.columns {
            words.push(format!("columns={columns}"));
        }
        if let Some(has_header) = self.has_header {
            words.push(format!("header={has_header}"));
        }
        if let Some(span) = self.span {
            words.push(format!("range={span}"));
        }
        if let Some(step) = self.step {
            words.push(format!("step={step}"));
        }
        if let Some(alphabet) = self.alphabet {
            words.push(format!("alphabet={alphabet}"));
        }
        if let Some(language) = self.names_in {
            words.push(format!("names={}", language.code()));
        }
        if let Some(languages) = self.languages {
            words.push(format!("languages={languages}"));
        }
        out.write_str(&words.join(" "))
    }
}

impl FromStr for Reading {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let mut reading = Self::default();
        for word in text.to_lowercase().split_whitespace() {
            reading = reading.with_word(word).ok_or(SetError::BadReading)?;
        }
        Ok(reading)
    }
}

impl Reading {
    /// Nothing unless the `word` is one such as `header=true`.
    fn with_word(mut self, word: &str) -> Option<Self> {
        let (key, value) = word.split_once('=')?;
        match key {
            "encoding" => {
                self.encoding = Some(Encoding::for_label_no_replacement(value.as_bytes())?)
            }
            "sheet" => self.sheet = Some(value.parse().ok()?),
            "columns" => self.columns = Some(value.parse().ok()?),
            "header" => self.has_header = Some(value.parse().ok()?),
            "range" => self.span = Some(value.parse().ok()?),
            "step" => self.step = Some(value.parse().ok()?),
            "alphabet" => self.alphabet = Some(value.parse().ok()?),
            "names" => self.names_in = Some(SpokenLanguage::of_code(value)?),
            "languages" => self.languages = Some(value.parse().ok()?),
            _ => return None,
        }
        Some(self)
    }
}

impl Origin {
    /// However it is read.
    pub(super) fn is(&self, other: &Self) -> bool {
        self.is_namesake_of(other) && self.number == other.number
    }

    pub(super) fn is_namesake_of(&self, other: &Self) -> bool {
        self.path == other.path && self.photos == other.photos && self.name == other.name
    }

    /// Of a set in My sets, the latest first.
    pub fn earlier_versions(&self) -> Vec<Self> {
        let Some(path) = &self.path else { return Vec::new() };
        let at = |path: PathBuf| Self { path: Some(path), ..self.clone() };
        MySets::earlier_versions(path).into_iter().map(at).collect()
    }

    pub fn is_built_in(&self) -> bool {
        self.path.is_none()
    }
}

impl Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.number, self.name)?;
        if let Some(path) = &self.path {
            write!(out, "\n{}", files::path_to_text(path))?;
        }
        for photo in &self.photos {
            write!(out, "{PHOTO_MARK}{}", files::path_to_text(photo))?;
        }
        Ok(())
    }
}

impl FromStr for Origin {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.split(PHOTO_MARK);
        let text = parts.next().unwrap_or_default();
        let photos = parts.map(files::path_from_text).collect();
        let (set, path) = match text.split_once('\n') {
            Some((set, path)) => (set, Some(files::path_from_text(path))),
            None => (text, None),
        };
        let (number, name) = set.split_once(' ').ok_or(SetError::BadOrigin)?;
        let number = number.parse().map_err(|_| SetError::BadOrigin)?;
        Ok(Self { path, photos, name: name.to_owned(), number, reading: Reading::default() })
    }
}
