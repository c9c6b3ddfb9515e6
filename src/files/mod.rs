//! Bounded reading, atomic saving, and errors that name the file and the line.

mod address;
mod decoded;
mod error;
mod folder;
mod places;
mod saving;
pub mod spreadsheet;
pub mod table;

pub use address::path_of_address;
pub use decoded::Decoded;
pub use error::{FileError, FileErrorKind, InputError, printable};
pub use folder::{FolderEntry, has_ending, list_folder, make_folder};
pub use places::usual_places;
pub use saving::save;

use crate::messages::AnyError;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

pub const MEGABYTE: u64 = 1 << 20;
pub const STANDARD_INPUT: &str = "standard input";

/// Reading a pipe or a terminal might never end.
pub fn check_is_file(path: &Path) -> Result<(), FileError> {
    if path.exists() && !path.is_file() {
        return Err(FileError::new(path, FileErrorKind::NotAFile));
    }
    Ok(())
}

/// Whether both paths lead to one file, by whatever links.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    match (one.metadata(), other.metadata()) {
        (Ok(one), Ok(other)) => one.dev() == other.dev() && one.ino() == other.ino(),
        _ => false,
    }
}

/// A path as text that gives it back exactly. A byte that is not UTF-8 becomes NUL, which no path
/// holds, and the letter of that number.
pub fn path_to_text(path: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for chunk in path.as_ref().as_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().flat_map(|&byte| ['\0', char::from(byte)]));
    }
    text
}

pub fn path_from_text(text: &str) -> PathBuf {
    let mut bytes = Vec::new();
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\0' => bytes.extend(letters.next().map(|letter| letter as u8)),
            _ => bytes.extend(letter.to_string().bytes()),
        }
    }
    OsString::from_vec(bytes).into()
}

pub fn read_at_most(source: impl Read, limit: u64) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(InputError::new(FileErrorKind::TooLarge { megabytes: limit / MEGABYTE }));
    }
    Ok(bytes)
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let file = File::open(path).map_err(|error| FileError::new(path, error))?;
    read_at_most(file, limit).map_err(|error| error.in_file(path))
}

/// UTF-8, or what a byte-order mark says. Bad bytes become U+FFFD, which a reader refuses on the
/// lines that matter to it.
pub fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The lines of standard input with their numbers, trimmed.
pub fn input_lines() -> impl Iterator<Item = Result<(usize, String), FileError>> {
    input_bytes().map(|line| line.map(|(number, bytes)| (number, text(&bytes).trim().to_owned())))
}

/// The same lines as they came. An endless line is an error.
pub fn input_bytes() -> impl Iterator<Item = Result<(usize, Vec<u8>), FileError>> {
    (1..).map_while(|number| {
        let blame = |cause| InputError::on_line(number, cause).in_file(Path::new(STANDARD_INPUT));
        let line = read_input_line().transpose()?;
        Some(line.map(|bytes| (number, bytes)).map_err(blame))
    })
}

fn read_input_line() -> Result<Option<Vec<u8>>, AnyError> {
    let mut bytes = Vec::new();
    io::stdin().lock().take(MEGABYTE + 1).read_until(b'\n', &mut bytes)?;
    if bytes.len() as u64 > MEGABYTE {
        return Err(FileErrorKind::LongLine.into());
    }
    Ok(if bytes.is_empty() { None } else { Some(bytes) })
}

/// The lines of `text`, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Reads text in which a few wrong letters do no harm, and warns of the first.
pub fn read_lenient_text(path: &Path, limit: u64) -> Result<String, FileError> {
    let text = text(&read(path, limit)?);
    if let Some(error) = bad_letters(&text) {
        log::warn!("{}", error.in_file(path));
    }
    Ok(text)
}

/// The first line that was not UTF-8.
pub fn bad_letters(text: &str) -> Option<InputError> {
    let line = text.split_once(char::REPLACEMENT_CHARACTER)?.0.matches('\n').count() + 1;
    Some(InputError::on_line(line, FileErrorKind::BadLetters))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_source_is_refused() {
        let error = read_at_most(io::repeat(0), MEGABYTE).unwrap_err();
        assert_eq!(error.to_string(), "larger than the limit of 1 MB");
    }

    #[test]
    fn an_error_stays_on_one_line() {
        let error = InputError::on_line(3, FileErrorKind::NotAFile).in_file(Path::new("a\nb"));
        assert_eq!(error.to_string(), "a\\nb:3: this is not a file");
    }

    #[test]
    fn any_path_survives_being_kept_as_text() {
        for bytes in [&b"/home/Ji\xf8\xed/50% \\x"[..], "/home/Jiří".as_bytes(), b"\xff"] {
            let path = Path::new(OsStr::from_bytes(bytes));
            assert_eq!(path_from_text(&path_to_text(path)), path);
        }
        assert_eq!(path_to_text(Path::new("/a b/ž")), "/a b/ž");
    }
}
