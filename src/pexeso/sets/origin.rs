//! Where a set came from, so that a later run can find it again.

use super::error::SetError;
use crate::files;
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    /// The list or the album's folder, as an absolute path. The built-in list has none.
    pub(super) path: Option<PathBuf>,
    pub(super) name: String,
    /// Its place in the list, from 1, which tells apart sets of one name.
    pub(super) number: usize,
}

impl Origin {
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
            Some(Self { path, name: name.to_owned(), number: number.parse().ok()? })
        };
        set.split_once(' ').and_then(read).ok_or(SetError::BadOrigin)
    }
}
