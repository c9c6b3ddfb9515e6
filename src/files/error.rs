//! Errors that name the file and the line.

use crate::messages::AnyError;
use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

errors! {
    pub enum FileErrorKind {
        "file-too-large" => TooLarge { megabytes: u64 },
        "file-long-line" => LongLine,
        "file-bad-letters" => BadLetters,
        "file-other-encoding" => OtherEncoding { name: &'static str },
        "file-not-in-encoding" => NotInEncoding { name: &'static str },
        "file-no-such-game" => NoSuchGame { number: usize, count: usize },
        "file-not-utf8" => NotUtf8,
        "file-open-quote" => OpenQuote,
        "file-not-a-file" => NotAFile,
        "file-read-only" => ReadOnly,
        "file-no-reader" => NoReader,
        "file-unsaved" => Unsaved { cause: AnyError },
        "file-locked" => Locked,
        "file-holds-other" => HoldsOther,
        "file-of-other-game" => OfOtherGame { program: &'static str },
        "file-exists" => Exists,
        "file-just-changed" => JustChanged,
        "file-would-outgrow" => WouldOutgrow,
        "file-open-game" => OpenGame,
        "file-games-would-join" => GamesWouldJoin,
        "file-changed-since" => ChangedSince,
        "file-same-file" => SameFile,
        "file-lost-letters" => LostLetters,
        "file-on-other-machine" => OnOtherMachine { machine: String },
        "file-not-local" => NotLocal,
    }
}

/// What is wrong with some input whose file name is not known here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InputError {
    pub line: Option<usize>,
    pub cause: AnyError,
}

impl InputError {
    pub fn new(cause: impl Into<AnyError>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    /// Lines count from 1.
    pub fn on_line(line: usize, cause: impl Into<AnyError>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), input_error: self }
    }
}

impl Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, cause } = self;
        let message = match *line {
            Some(line) => tr!("file-on-line", line, cause),
            None => cause.to_string(),
        };
        out.write_str(&printable(&message))
    }
}

impl From<io::Error> for InputError {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    pub path: PathBuf,
    pub input_error: InputError,
}

impl FileError {
    pub fn new(path: &Path, cause: impl Into<AnyError>) -> Self {
        InputError::new(cause).in_file(path)
    }
}

impl Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.input_error.line.map(|line| format!(":{line}")).unwrap_or_default();
        let message = format!("{}{line}: {}", self.path.display(), self.input_error.cause);
        out.write_str(&printable(&message))
    }
}

/// `text` with its control characters spelled out, so that it stays on its line.
pub fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// The kind alone, since the full text may name a temporary file.
impl From<io::ErrorKind> for FileErrorKind {
    fn from(kind: io::ErrorKind) -> Self {
        Self::Unsaved { cause: io::Error::from(kind).into() }
    }
}
