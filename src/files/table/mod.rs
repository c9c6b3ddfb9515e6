//! Reads tables as people keep them: text with any separator, and xlsx and ods workbooks.

mod repeats;
mod separated;
#[cfg(test)]
pub mod tests;
mod typed;
mod workbook;

pub use separated::{Separator, read_text};

use super::{FileErrorKind, InputError};
use encoding_rs::Encoding;

errors! {
    pub enum TableError {
        "table-too-many-cells" => TooManyCells { limit: usize },
        "table-unpacks-too-large" => UnpacksTooLarge { megabytes: u64 },
        "table-too-many-sheets" => TooManySheets { limit: usize },
        "table-damaged" => Damaged,
        "table-old-or-locked" => OldOrLocked,
    }
}

/// What one reader of tables takes.
#[derive(Clone, Copy)]
pub struct Format {
    /// The empty cells to the left of a filled one count too.
    pub max_cells: usize,
    /// Those that a text may have, with the likeliest first.
    pub separators: &'static [Separator],
}

/// A text is one sheet without a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub name: String,
    /// Empty rows are left out.
    pub rows: Vec<Row>,
    /// The lines that are left out because a quote in them never ends.
    pub open_quotes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The line of the text or the row of the sheet, from 1.
    pub line: usize,
    /// Trimmed, each in its column, up to the last that is not empty.
    pub cells: Vec<String>,
}

impl Row {
    /// Columns count from 0.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The sheets of a file that are neither empty nor hidden. Text is in the `encoding` or in UTF-8,
/// unless a byte-order mark says otherwise.
pub fn read(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    format: Format,
) -> Result<Vec<Sheet>, InputError> {
    if workbook::is_workbook(bytes) {
        return workbook::read_workbook(bytes, format);
    }
    let text = encoding.unwrap_or(encoding_rs::UTF_8).decode(bytes).0;
    let sheet = read_text(&text, format)?;
    if sheet == Sheet::default() { Ok(Vec::new()) } else { Ok(vec![sheet]) }
}

impl Format {
    fn too_many_cells(self) -> TableError {
        TableError::TooManyCells { limit: self.max_cells }
    }
}

/// Text with its lines ended in one way. Bytes that were not decoded are refused.
fn plain_lines(text: &str) -> Result<String, InputError> {
    let mut plain = String::with_capacity(text.len() + 1);
    for line in super::lines(text) {
        plain.push_str(line);
        plain.push('\n');
    }
    match super::bad_letters(&plain) {
        Some(fault) => Err(InputError { cause: FileErrorKind::NotUtf8.into(), ..fault }),
        None => Ok(plain),
    }
}
