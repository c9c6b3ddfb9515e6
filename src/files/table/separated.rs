//! Finds the separator of a text, and parts its lines into cells.

use super::typed::Signs;
use super::{Format, Row, Sheet, plain_lines};
use crate::files::{FileErrorKind, InputError, spreadsheet};

/// The separator is chosen by so much of the text.
const SAMPLE_BYTES: usize = 64 << 10;
/// Each makes the reader start again, so more would take time out of proportion.
const MAX_OPEN_QUOTES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Between any number of cells, which may be quoted as in CSV.
    Saved(u8),
    /// A dash, `=`, `:` or `|` that a person has typed between two cells.
    Typed,
}

impl Separator {
    /// Cells hold commas far more often than tabs.
    pub const ALL: &[Self] =
        &[Self::Saved(b'\t'), Self::Saved(b';'), Self::Saved(b','), Self::Saved(b'|'), Self::Typed];
}

/// A line without the separator is a row of one cell.
pub fn read_text(text: &str, format: Format) -> Result<Sheet, InputError> {
    let text = plain_lines(text)?;
    if let Some(stated) = stated_separator(&text) {
        let mut sheet = parted(&text, Separator::Saved(stated), format)?;
        sheet.rows.retain(|row| row.line > 1);
        return Ok(sheet);
    }
    let separator = ankis_separator(&text).unwrap_or_else(|| likeliest_separator(&text, format));
    parted(&text, separator, format)
}

/// Excel's first line, such as `sep=;`.
fn stated_separator(text: &str) -> Option<u8> {
    let line = text.get(..6)?;
    let is_stated = line.to_lowercase().starts_with("sep=") && line.ends_with('\n');
    if is_stated { Some(line.as_bytes()[4]) } else { None }
}

/// Anki's first line, such as `#separator:tab`.
fn ankis_separator(text: &str) -> Option<Separator> {
    let (first_line, rest) = text.split_once('\n')?;
    let name = first_line.strip_prefix("#separator:")?;
    let byte = match name.to_ascii_lowercase().trim_end_matches(' ') {
        "tab" => b'\t',
        "semicolon" | ";" => b';',
        "comma" | "," => b',',
        "pipe" | "|" => b'|',
        "colon" | ":" => b':',
        "space" => b' ',
        _ => return None,
    };
    // A spreadsheet that saves the file again keeps the line, whichever separator it uses.
    if rest.contains(char::from(byte)) { Some(Separator::Saved(byte)) } else { None }
}

/// The first that parts nearly as many rows as any does.
fn likeliest_separator(text: &str, format: Format) -> Separator {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let mut trials = Vec::new();
    for &separator in format.separators {
        let sheet = parted(sample, separator, Format { max_cells: usize::MAX, ..format });
        let mut rows = sheet.unwrap_or_default().rows;
        rows.retain(is_well_parted);
        trials.push((separator, rows));
    }
    let most = trials.iter().map(|(_, rows)| rows.len()).max().unwrap_or(0);
    let typed = trials.iter().find(|(separator, _)| *separator == Separator::Typed);
    for (separator, rows) in &trials {
        let is_near_most = 2 * rows.len() >= most && 4 * (rows.len() + 1) >= 3 * most;
        let lists_meanings = matches!(separator, Separator::Saved(b',' | b';'))
            && typed.is_some_and(|(_, typed)| are_within_typed(rows, typed, sample));
        if is_near_most && !lists_meanings {
            return *separator;
        }
    }
    Separator::Saved(b'\t')
}

/// Whether the commas or semicolons that part the `rows` only list the meanings of `typed` lines.
fn are_within_typed(rows: &[Row], typed: &[Row], text: &str) -> bool {
    if typed.len() < rows.len() {
        return false;
    }
    // A title may have any sign in it.
    let below_title = |rows: &[Row]| rows.iter().filter(|row| row.line > 1).count();
    let are_words = typed.iter().all(|row| row.cells[0].contains(char::is_alphabetic));
    let are_spaced = text.split([',', ';']).skip(1).all(|part| part.starts_with(' '));
    are_words && (are_spaced || below_title(typed) > below_title(rows))
}

/// A lone quote in the first cell shows that the row was parted within a quoted cell.
fn is_well_parted(row: &Row) -> bool {
    let first = row.cell(0);
    row.cells.len() > 1 && !first.starts_with('#') && first.matches('"').count().is_multiple_of(2)
}

fn parted(text: &str, separator: Separator, format: Format) -> Result<Sheet, InputError> {
    let mut filling = Filling { sheet: Sheet::default(), cells: 0, format };
    match separator {
        Separator::Saved(byte) => {
            let mut rest = Some((1, text));
            while let Some((line, text)) = rest {
                rest = filling.add_records(line, text, byte)?;
            }
        }
        Separator::Typed => {
            let signs = Signs::of(text);
            for (index, line) in text.lines().enumerate() {
                match signs.part(line) {
                    Some(cells) => filling.add(index + 1, cells.into_iter())?,
                    None => filling.add(index + 1, [line].into_iter())?,
                }
            }
        }
    }
    Ok(filling.sheet)
}

/// A sheet that is being read.
struct Filling {
    sheet: Sheet,
    cells: usize,
    format: Format,
}

impl Filling {
    fn add<'a>(
        &mut self,
        line: usize,
        raw_cells: impl Iterator<Item = &'a str>,
    ) -> Result<(), InputError> {
        let mut cells = Vec::new();
        for (column, raw) in raw_cells.enumerate() {
            let cell = cell_of(raw);
            if cell.is_empty() {
                continue;
            }
            if self.cells + column >= self.format.max_cells {
                return Err(InputError::on_line(line, self.format.too_many_cells()));
            }
            cells.resize(column, String::new());
            cells.push(cell.to_owned());
        }
        if !cells.is_empty() {
            self.cells += cells.len();
            self.sheet.rows.push(Row { line, cells });
        }
        Ok(())
    }

    /// Reads up to a stray quote that swallows the next lines. Gives those, and the number of the first.
    fn add_records<'a>(
        &mut self,
        first_line: usize,
        text: &'a str,
        separator: u8,
    ) -> Result<Option<(usize, &'a str)>, InputError> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        while reader.read_record(&mut record).unwrap_or(false) {
            let Some(position) = record.position() else { break };
            let from_before = text.get(position.byte() as usize..).unwrap_or_default();
            // The reader counts from before the empty lines that it has passed over.
            let rest = from_before.trim_start_matches('\n');
            let line = first_line + position.line() as usize - 1 + from_before.len() - rest.len();
            if is_soundly_quoted(&record, rest) {
                self.add(line, record.iter())?;
                continue;
            }
            let (own_line, next_lines) = rest.split_once('\n').unwrap_or((rest, ""));
            let has_swallowed = record.as_slice().contains('\n');
            if !has_swallowed {
                self.add(line, own_line.split(char::from(separator)))?;
                continue;
            }
            if self.sheet.open_quotes.len() == MAX_OPEN_QUOTES {
                return Err(InputError::on_line(line, FileErrorKind::OpenQuote));
            }
            self.sheet.open_quotes.push(line);
            return Ok(Some((line + 1, next_lines)));
        }
        Ok(None)
    }
}

/// Whether each quoted cell of the `record`, which starts the `text`, ends with its closing quote.
fn is_soundly_quoted(record: &csv::StringRecord, text: &str) -> bool {
    let mut rest = text;
    for cell in record {
        let mut length = cell.len();
        if rest.starts_with('"') {
            let quoted = format!("\"{}\"", cell.trim_end().replace('"', "\"\""));
            let spaced = format!("\"{}\"", cell.replace('"', "\"\""));
            if !rest.starts_with(&spaced) && !rest.starts_with(&quoted) {
                return false;
            }
            length = spaced.len();
        }
        rest = rest.get(length + 1..).unwrap_or_default();
    }
    true
}

fn cell_of(raw: &str) -> &str {
    // After a space, the reader takes quotes for letters.
    let quoted =
        raw.strip_prefix(' ').and_then(|rest| rest.trim().strip_prefix('"')?.strip_suffix('"'));
    spreadsheet::unguarded(quoted.unwrap_or(raw)).trim()
}
