//! Where a set came from, so that a later run can find it again.

use super::error::SetError;
use super::lessons::Span;
use crate::files;
use encoding_rs::Encoding;
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    /// The list or the album's folder, as an absolute path. The built-in list has none.
    pub(super) path: Option<PathBuf>,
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
    pub has_header: Option<bool>,
    pub span: Option<Span>,
}

impl Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = self.has_header.map(|has| format!("header={has}"));
        let words = [
            self.encoding.map(|one| format!("encoding={}", one.name())),
            header,
            self.span.map(|span| format!("range={span}")),
        ];
        out.write_str(&words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Reading {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let add = |reading: Self, word: &str| {
            Some(match word.split_once('=')? {
                ("encoding", label) => Self {
                    encoding: Some(Encoding::for_label_no_replacement(label.as_bytes())?),
                    ..reading
                },
                ("header", has) => Self { has_header: Some(has.parse().ok()?), ..reading },
                ("range", span) => Self { span: Some(span.parse().ok()?), ..reading },
                _ => return None,
            })
        };
        text.to_lowercase()
            .split_whitespace()
            .try_fold(Self::default(), add)
            .ok_or(SetError::BadReading)
    }
}

impl Origin {
    /// However it is read.
    pub(super) fn is(&self, other: &Self) -> bool {
        (&self.path, &self.name, self.number) == (&other.path, &other.name, other.number)
    }

    pub fn is_built_in(&self) -> bool {
        self.path.is_none()
    }
}

impl Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.number, self.name)?;
        self.path.iter().try_for_each(|path| write!(out, "\n{}", files::path_to_text(path)))
    }
}

impl FromStr for Origin {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (set, path) = text
            .split_once('\n')
            .map_or((text, None), |(set, path)| (set, Some(files::path_from_text(path))));
        let read = |(number, name): (&str, &str)| {
            Some(Self {
                path,
                name: name.to_owned(),
                number: number.parse().ok()?,
                reading: Reading::default(),
            })
        };
        set.split_once(' ').and_then(read).ok_or(SetError::BadOrigin)
    }
}
