//! The languages of a set's questions and of its answers.

use super::error::SetError;
use super::{Columns, WordList};
use crate::sound::SpokenLanguage;
use std::fmt::{self, Display};
use std::str::FromStr;

const NO_LANGUAGE: &str = "-";

/// A column with none is spoken in the voice that the user has set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ColumnLanguages(pub [Option<SpokenLanguage>; 2]);

impl ColumnLanguages {
    pub(super) fn of_header(words: &WordList) -> Self {
        if !words.has_header {
            return Self::default();
        }
        Self(words.columns.0.map(|column| {
            let (_, heading) = words.filled_columns.iter().find(|(other, _)| *other == column)?;
            SpokenLanguage::of_heading(heading)
        }))
    }

    /// A language stays with its column when the `old` columns give way to `new` ones.
    pub fn following(self, old: Columns, new: Columns) -> Self {
        Self(new.0.map(|column| self.0[old.0.iter().position(|&other| other == column)?]))
    }

    /// The first row of a saved set, from which `of_header` reads them again.
    pub(super) fn header(self) -> Vec<String> {
        let heading = |(kind, language): (&str, Option<SpokenLanguage>)| match language {
            Some(language) => format!("{kind} ({})", language.english_name()),
            None => kind.to_owned(),
        };
        ["Question", "Answer"].into_iter().zip(self.0).map(heading).collect()
    }
}

impl Display for ColumnLanguages {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes = self.0.map(|language| language.map_or(NO_LANGUAGE, SpokenLanguage::code));
        out.write_str(&codes.join(","))
    }
}

impl FromStr for ColumnLanguages {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let language = |code: &str| match code {
            NO_LANGUAGE => Ok(None),
            _ => SpokenLanguage::of_code(code).map(Some).ok_or(SetError::BadReading),
        };
        let (question, answer) = text.split_once(',').ok_or(SetError::BadReading)?;
        Ok(Self([language(question)?, language(answer)?]))
    }
}
