//! The `-log` output: one line per event, written as it happens.

use crate::files::{FileError, printable};
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;

/// The default log writes nothing. Clones write to the same place.
#[derive(Clone, Default)]
pub struct GameLog(Rc<RefCell<Option<Box<dyn Write>>>>);

impl GameLog {
    /// The path `-` is standard output.
    pub fn open(path: Option<&Path>) -> Result<Self, FileError> {
        match path {
            None => Ok(Self::default()),
            Some(path) if path == Path::new("-") => Ok(Self::to(io::stdout())),
            Some(path) => {
                File::create(path).map(Self::to).map_err(|error| FileError::new(path, error))
            }
        }
    }

    pub fn to(sink: impl Write + 'static) -> Self {
        Self(Rc::new(RefCell::new(Some(Box::new(sink)))))
    }

    /// Says that the game just begun is a kept one, with so many moves made.
    pub fn resume(&self, moves: usize) {
        self.write(|| format!("resume moves={moves}"));
    }

    /// A log that fails is given up, and the game goes on.
    pub fn write(&self, line: impl FnOnce() -> String) {
        let mut slot = self.0.borrow_mut();
        let Some(sink) = &mut *slot else { return };
        let text = line() + "\n";
        if let Err(error) = sink.write_all(text.as_bytes()).and_then(|()| sink.flush()) {
            if error.kind() != io::ErrorKind::BrokenPipe {
                log::warn!("the game log stops here: {error}");
            }
            *slot = None;
        }
    }
}

/// `text` in double quotes, with backslash escapes.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(&text.replace('\\', "\\\\").replace('"', "\\\"")))
}

/// `text` as it is, or quoted if it could be mistaken for the log's punctuation.
pub fn word(text: &str) -> String {
    let is_punctuation = |c: char| c.is_whitespace() || c.is_control() || "\"\\=;:".contains(c);
    if text.is_empty() || text.contains(is_punctuation) { quoted(text) } else { text.to_owned() }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A log's sink that a test can read.
    #[derive(Clone, Default)]
    pub struct Notebook(Rc<RefCell<Vec<u8>>>);

    impl Notebook {
        pub fn lines(&self) -> Vec<String> {
            String::from_utf8_lossy(&self.0.borrow()).lines().map(str::to_owned).collect()
        }

        pub fn last(&self) -> String {
            self.lines().pop().unwrap()
        }
    }

    impl Write for Notebook {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.borrow_mut().write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn users_text_stays_one_field() {
        assert_eq!(word("Jiří"), "Jiří");
        assert_eq!(word("red fox"), "\"red fox\"");
        assert_eq!(word("a=\"b\\\"\nend"), r#""a=\"b\\\"\nend""#);
    }
}
