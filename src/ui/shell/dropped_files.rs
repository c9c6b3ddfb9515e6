//! The files that the user has dropped on a window, and why they may be refused.

use crate::files::{FileError, FileErrorKind, has_ending, path_of_address};
use crate::messages::AnyError;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Of a drop's list of addresses. A longer one arrives cut to just over this, and is refused.
pub const MAX_DROP_BYTES: usize = 8 << 20;

errors! {
    pub enum DropError {
        "drop-too-many" => TooMany,
        "drop-only-one" => OnlyOne,
        "drop-missing" => Missing,
        "drop-dialog-open" => DialogOpen,
        "drop-no-game-file" => NoGameFile,
        "drop-other-kind" => OtherKind { endings: String },
    }
}

/// Absolute paths, and at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DroppedFiles(Vec<PathBuf>);

impl DroppedFiles {
    /// Reads a `text/uri-list`. One with no address in it gives nothing.
    pub(super) fn of_list(list: &str) -> Result<Option<Self>, FileError> {
        let mut paths = Vec::new();
        // Some programs end the list with a NUL.
        for address in list.split(['\r', '\n', '\0']) {
            if address.is_empty() || address.starts_with('#') {
                continue;
            }
            let path = path_of_address(address)?;
            if !path.is_absolute() {
                return Err(FileError::new(&path, FileErrorKind::NotLocal));
            }
            if list.len() > MAX_DROP_BYTES {
                return Err(FileError::new(&path, DropError::TooMany));
            }
            paths.push(path);
        }
        Ok(if paths.is_empty() { None } else { Some(Self(paths)) })
    }

    pub fn of_one(path: &Path) -> Self {
        Self(vec![path.to_owned()])
    }

    pub fn paths(&self) -> &[PathBuf] {
        &self.0
    }

    pub fn first(&self) -> &Path {
        &self.0[0]
    }

    /// For a place that takes no more than one.
    pub fn only(&self) -> Result<&Path, FileError> {
        match self.paths() {
            [path] => Ok(path),
            _ => Err(self.refusal(DropError::OnlyOne)),
        }
    }

    /// Like `only`, for a file whose name has one of these `endings`.
    pub fn only_among(&self, endings: &[&str]) -> Result<&Path, FileError> {
        let path = self.only()?;
        if !has_ending(path, endings) {
            return Err(self.refusal(DropError::OtherKind { endings: endings.join(", ") }));
        }
        Ok(path)
    }

    pub fn refusal(&self, cause: impl Into<AnyError>) -> FileError {
        FileError::new(self.first(), cause)
    }

    /// Whether each is a file or a folder.
    pub(super) fn check(&self) -> Result<(), FileError> {
        for path in self.paths() {
            match path.metadata() {
                Ok(facts) if facts.is_file() || facts.is_dir() => {}
                // Reading a pipe or a terminal would never end.
                Ok(_) => return Err(FileError::new(path, FileErrorKind::NotAFile)),
                // Over `ssh -X`, most programs do not say which machine their files are on.
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    return Err(FileError::new(path, DropError::Missing));
                }
                Err(error) => return Err(FileError::new(path, error)),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_may_have_comments_and_any_ends_of_line() {
        let files = DroppedFiles::of_list("# two\r\nfile:///a%0Ab\r\n/c d\n\0").unwrap().unwrap();
        assert_eq!(files.paths(), [Path::new("/a\nb"), Path::new("/c d")]);
        assert_eq!(DroppedFiles::of_list("# none\r\n"), Ok(None));
    }

    #[test]
    fn a_list_that_was_cut_is_refused() {
        let list = "file:///photo.jpg\r\n".repeat(MAX_DROP_BYTES / 16);
        let error = DroppedFiles::of_list(&list).unwrap_err();
        assert_eq!(error.input_error.cause, DropError::TooMany.into());
    }
}
