//! Finds the sequences of a sheet, which run along its rows or down its columns.

use super::grid::{Content, GridRow, flip_columns};
use super::{BadSequence, Spellings};
use crate::files::table::{self, Format, Separator, Sheet};
use crate::files::{self, FileErrorKind, InputError};
use crate::flip::statistics::catch_rate::FEWEST_FLIPS;
use std::collections::{BTreeMap, BTreeSet};

/// A dash parts flips, so it cannot part cells.
const SEPARATORS: &[Separator] = &[
    Separator::Saved(b'\t'),
    Separator::Saved(b';'),
    Separator::Saved(b','),
    Separator::Saved(b'|'),
];
const FORMAT: Format = Format { max_cells: 1_000_000, separators: SEPARATORS };
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];
/// Beside a name, cells of so many letters are whole sequences, and shorter ones are parts of one.
const WHOLE_SEQUENCE: usize = 20;

#[derive(Debug, PartialEq, Eq)]
pub struct Sequence {
    /// Empty if the sheet gives none.
    pub name: String,
    pub sides: Vec<bool>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Finding {
    Sequence(Sequence),
    /// It costs only the sequence that it is in.
    Fault(InputError),
    /// A title or a total.
    PassedOver {
        line: usize,
    },
    /// The sheet could be read either way, and no names settle it.
    Guessed {
        is_by_rows: bool,
    },
}

/// The sheets of a workbook, or a text without its comments.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, InputError> {
    let whole = files::text(bytes);
    let is_binary = whole.contains('\0');
    if is_binary {
        return table::read(bytes, None, FORMAT);
    }
    let mut text = String::new();
    for line in files::lines(&whole) {
        if !is_comment(line.trim_start()) {
            // A letter of another encoding does no harm in a name, and among flips it is refused.
            text += &line.replace(char::REPLACEMENT_CHARACTER, "?");
        }
        text.push('\n');
    }
    Ok(vec![table::read_text(&text, FORMAT)?])
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#') && !SPREADSHEET_ERRORS.iter().any(|error| line.starts_with(error))
}

pub fn findings(sheet: Sheet, spellings: &Spellings) -> Vec<Finding> {
    let mut found = Vec::new();
    for line in sheet.open_quotes {
        found.push(Finding::Fault(InputError::on_line(line, FileErrorKind::OpenQuote)));
    }
    let mut rows: Vec<GridRow> =
        sheet.rows.into_iter().map(|row| GridRow::new(row, spellings)).collect();
    rows.retain(|row| row.contents.iter().any(|&content| content != Content::Empty));
    let columns = flip_columns(&rows);
    let Some(start) = rows.iter().position(|row| is_in_body(row, &columns)) else {
        if let Some(GridRow { row, .. }) = rows.first() {
            // A table may have only its header, and a workbook may have a sheet of notes.
            let is_line_of_text = sheet.name.is_empty() && row.cells.len() == 1;
            match spellings.read(row.cell(0)) {
                Err(cause) if is_line_of_text => found.push(fault(row.line, cause)),
                _ => found.push(Finding::PassedOver { line: row.line }),
            }
        }
        return found;
    };
    let (above, rows) = rows.split_at(start);
    let mut body = Body { header: None, rows, columns, spellings };
    let mut titles = above;
    if let Some((last, earlier)) = above.split_last()
        && (last.contents.len() > 1 || rows[0].contents.len() == 1 && body.has_single_flips())
    {
        body.header = Some(last);
        titles = earlier;
    }
    found.extend(titles.iter().map(|title| Finding::PassedOver { line: title.row.line }));
    body.read(&mut found);
    found.retain(|one| !matches!(one, Finding::Sequence(sequence) if sequence.sides.is_empty()));
    found
}

/// Also a line of flips that lacks the name which the other lines have.
fn is_in_body(row: &GridRow, columns: &[usize]) -> bool {
    row.is_data(columns) || !columns.is_empty() && row.contents == [Content::Flips]
}

fn fault(line: usize, cause: BadSequence) -> Finding {
    Finding::Fault(InputError::on_line(line, cause))
}

/// Whether the `labels` differ in more than their numbers, as Ann and Ben do, and Toss 1 and Toss 2 do not.
fn are_names(labels: impl Iterator<Item = String>) -> bool {
    let mut stems = BTreeSet::new();
    for mut label in labels {
        label.retain(char::is_alphabetic);
        if !label.is_empty() {
            stems.insert(label);
        }
    }
    stems.len() > 1
}

/// The part of a sheet from its first row of flips.
struct Body<'a> {
    header: Option<&'a GridRow>,
    rows: &'a [GridRow],
    /// Those of flips. There is at least one.
    columns: Vec<usize>,
    spellings: &'a Spellings,
}

impl Body<'_> {
    fn title(&self, column: usize) -> &str {
        self.header.map_or("", |header| header.row.cell(column))
    }

    fn name(&self, row: &GridRow) -> String {
        row.name_before(self.columns[0])
    }

    fn has_named_columns(&self) -> bool {
        are_names(self.columns.iter().map(|&column| self.title(column).to_owned()))
    }

    /// A total may happen to be 0 or 1, so a number counts only in a row that is mostly flips.
    fn has_flips(&self, row: &GridRow) -> bool {
        let mut cells = row.row.cells.iter().zip(&row.contents);
        let is_lettered = |cell: &str| cell.contains(char::is_alphabetic);
        row.is_data(&self.columns)
            || cells.any(|(cell, content)| content.has_flips() && is_lettered(cell))
    }

    /// Whether nearly each flip has a cell of its own.
    fn has_single_flips(&self) -> bool {
        let mut single = 0;
        let mut packed = 0;
        for row in self.rows {
            match row.content(self.columns[0]) {
                Content::OneFlip => single += 1,
                Content::Flips => packed += 1,
                Content::Empty | Content::Other => {}
            }
        }
        single > 4 * packed
    }

    fn read(&self, found: &mut Vec<Finding>) {
        let last = self.rows.iter().rposition(|row| self.has_flips(row)).unwrap_or(0);
        let (data, below) = self.rows.split_at(last + 1);
        if self.is_by_rows(data, found) {
            let has_named_columns = self.has_named_columns();
            for row in self.rows {
                self.read_row(row, has_named_columns, found);
            }
            return;
        }
        for (name, rows) in self.groups(data) {
            for &column in &self.columns {
                let name = if name.is_empty() { self.title(column) } else { &name };
                found.push(self.read_column(&rows, column, name));
            }
        }
        found.extend(below.iter().map(|row| Finding::PassedOver { line: row.row.line }));
    }

    fn is_by_rows(&self, data: &[GridRow], found: &mut Vec<Finding>) -> bool {
        let width = self.columns.len();
        // Reading a few very long rows by columns would take time out of proportion.
        let is_ragged = width.saturating_mul(data.len()) > 4 * FORMAT.max_cells;
        if is_ragged || !self.has_single_flips() {
            return true;
        }
        if width == 1 {
            return false;
        }
        let has_named_rows = are_names(data.iter().map(|row| self.name(row)));
        if has_named_rows != self.has_named_columns() {
            return has_named_rows;
        }
        let is_bare = self.header.is_none() && self.columns[0] == 0;
        let is_by_rows = width >= data.len() || is_bare && width >= FEWEST_FLIPS;
        if width.min(data.len()) >= FEWEST_FLIPS {
            found.push(Finding::Guessed { is_by_rows });
        }
        is_by_rows
    }

    /// The rows of each person where one column has everybody's flips, and else all the rows.
    fn groups<'r>(&self, data: &'r [GridRow]) -> Vec<(String, Vec<&'r GridRow>)> {
        let mut groups: Vec<(String, Vec<&GridRow>)> = Vec::new();
        let mut places = BTreeMap::new();
        let mut name = String::new();
        for row in data {
            // A name may stand only beside the first of its flips.
            let own_name = self.name(row);
            if !own_name.is_empty() {
                name = own_name;
            }
            let place = *places.entry(name.clone()).or_insert(groups.len());
            if place == groups.len() {
                groups.push((name.clone(), Vec::new()));
            }
            groups[place].1.push(row);
        }
        if self.columns.len() == 1 && (2..=data.len() / 2).contains(&groups.len()) {
            return groups;
        }
        vec![(String::new(), data.iter().collect())]
    }

    fn read_column(&self, rows: &[&GridRow], column: usize, name: &str) -> Finding {
        let cells: Vec<&str> = rows.iter().map(|row| row.row.cell(column)).collect();
        let read_first = |count: usize| self.spellings.read(&cells[..count].join(" "));
        match read_first(cells.len()) {
            Ok(sides) => Finding::Sequence(Sequence { name: name.to_owned(), sides }),
            Err(cause) => {
                let counts: Vec<usize> = (1..cells.len()).collect();
                let sound_rows = counts.partition_point(|&count| read_first(count).is_ok());
                fault(rows[sound_rows].row.line, cause)
            }
        }
    }

    fn read_row(&self, row: &GridRow, has_named_columns: bool, found: &mut Vec<Finding>) {
        let cells = &row.row.cells;
        let mut first = self.columns[0];
        if first >= cells.len() {
            first = 0;
        } else if row.contents[first..] == [Content::Other, Content::Flips] {
            first += 1;
        }
        let name = row.name_before(first);
        let mut columns: Vec<usize> = (first..cells.len()).collect();
        // A column with a title of its own may hold totals or remarks.
        let last = self.columns[self.columns.len() - 1];
        columns.retain(|&column| column <= last || self.title(column).is_empty());
        let mut add = |name: String, text: &str| {
            found.push(match self.spellings.read(text) {
                Ok(sides) => Finding::Sequence(Sequence { name, sides }),
                Err(cause) => fault(row.row.line, cause),
            })
        };
        let mut filled = columns.clone();
        filled.retain(|&column| row.content(column).has_flips());
        let is_whole = |&column: &usize| {
            let is_long = !name.is_empty() && cells[column].chars().count() >= WHOLE_SEQUENCE;
            row.content(column) == Content::Flips && (has_named_columns || is_long)
        };
        if filled.len() > 1 && filled.iter().all(is_whole) {
            for column in filled {
                add(format!("{name} {}", self.title(column)).trim().to_owned(), &cells[column]);
            }
        } else {
            let parts: Vec<&str> = columns.iter().map(|&column| cells[column].as_str()).collect();
            add(name.clone(), &parts.join(" "));
        }
    }
}
