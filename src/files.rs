//! Bounded reading, atomic saving, and errors that name the file and the line.

use std::fmt::{self, Display};
use std::fs::{File, Permissions};
use std::io::{self, BufRead, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub const MEGABYTE: u64 = 1 << 20;
pub const STANDARD_INPUT: &str = "standard input";

/// What is wrong with some input whose file name is not known here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn new(cause: impl Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    /// Lines count from 1.
    pub fn on_line(line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), cause: cause.to_string() }
    }

    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), fault: self }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        write!(out, "{line}{}", printable(&self.cause))
    }
}

impl std::error::Error for Fault {}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub path: PathBuf,
    pub fault: Fault,
}

impl FileError {
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Fault::new(cause).in_file(path)
    }
}

impl Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.fault.line.map(|line| format!(":{line}")).unwrap_or_default();
        let message = format!("{}{line}: {}", self.path.display(), self.fault.cause);
        out.write_str(&printable(&message))
    }
}

impl std::error::Error for FileError {}

/// `text` with its control characters spelled out, so that it stays on its line.
pub fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

pub fn read_at_most(source: impl Read, limit: u64) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(Fault::new(format!("larger than the limit of {} MB", limit / MEGABYTE)));
    }
    Ok(bytes)
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let file = File::open(path).map_err(|error| FileError::new(path, error))?;
    read_at_most(file, limit).map_err(|fault| fault.in_file(path))
}

/// UTF-8, or what a byte-order mark says. Bad bytes become U+FFFD, which a reader refuses on the
/// lines that matter to it.
pub fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The lines of standard input with their numbers, trimmed. An endless line is an error.
pub fn input_lines() -> impl Iterator<Item = Result<(usize, String), FileError>> {
    (1..).map_while(|number| {
        let mut bytes = Vec::new();
        let blame = |cause: &dyn Display| {
            Some(Err(Fault::on_line(number, cause).in_file(Path::new(STANDARD_INPUT))))
        };
        match io::stdin().lock().take(MEGABYTE + 1).read_until(b'\n', &mut bytes) {
            Ok(0) => None,
            Ok(length) if length as u64 > MEGABYTE => {
                blame(&"the line is longer than the limit of 1 MB")
            }
            Ok(_) => Some(Ok((number, text(&bytes).trim().to_owned()))),
            Err(error) => blame(&error),
        }
    })
}

/// The lines of `text`, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Reads text in which a few wrong letters do no harm, and warns of the first.
pub fn read_lenient_text(path: &Path, limit: u64) -> Result<String, FileError> {
    let text = text(&read(path, limit)?);
    if let Some((before, _)) = text.split_once(char::REPLACEMENT_CHARACTER) {
        let line = before.matches('\n').count() + 1;
        log::warn!(
            "{}",
            Fault::on_line(line, "this is not UTF-8, so some letters will be wrong").in_file(path)
        );
    }
    Ok(text)
}

/// Leaves either the old file or the whole new one.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new("."));
        let mut file = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(folder)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    // The kind alone, since the full text names the temporary file.
    write().map_err(|error| FileError::new(path, format!("cannot save: {}", error.kind())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_source_is_refused() {
        let fault = read_at_most(io::repeat(0), MEGABYTE).unwrap_err();
        assert_eq!(fault.cause, "larger than the limit of 1 MB");
    }

    #[test]
    fn an_error_stays_on_one_line() {
        let error = Fault::on_line(3, "bad").in_file(Path::new("a\nb"));
        assert_eq!(error.to_string(), "a\\nb:3: bad");
    }

    #[test]
    fn saving_replaces_the_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        save(&path, b"old").unwrap();
        save(&path, b"new").unwrap();
        assert_eq!(read(&path, MEGABYTE).unwrap(), b"new");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
