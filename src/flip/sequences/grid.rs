//! Tells which cells, columns and rows of a sheet hold flips.

use super::{BadSequence, Spellings};
use crate::files::table::Row;

/// What people type between a name or a number and its flips.
const NAME_ENDS: [&str; 6] = [":", "=", " - ", " – ", ". ", ") "];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Empty,
    OneFlip,
    /// Perhaps with a slip of the finger among them.
    Flips,
    Other,
}

impl Content {
    fn of(text: &str, spellings: &Spellings) -> Self {
        match spellings.read(text).map(|sides| sides.len()) {
            Ok(0) => Self::Empty,
            Ok(1) => Self::OneFlip,
            Ok(_) | Err(BadSequence::TooLong) => Self::Flips,
            Err(_) if spellings.is_mistyped(text) => Self::Flips,
            Err(_) => Self::Other,
        }
    }

    pub fn has_flips(self) -> bool {
        matches!(self, Self::OneFlip | Self::Flips)
    }
}

pub struct GridRow {
    pub row: Row,
    pub contents: Vec<Content>,
}

impl GridRow {
    pub fn new(mut row: Row, spellings: &Spellings) -> Self {
        if let [only] = &row.cells[..]
            && let Some(parts) = name_and_flips(only, spellings)
        {
            row.cells = parts.to_vec();
        }
        for cell in &mut row.cells {
            if let Some(whole) = without_zero_decimals(cell) {
                *cell = whole.to_owned();
            }
        }
        let mut contents: Vec<Content> =
            row.cells.iter().map(|cell| Content::of(cell, spellings)).collect();
        let cells = || row.cells.iter().zip(&contents);
        let has_letters = cells().any(|(cell, _)| cell.contains(char::is_alphabetic));
        let has_lettered_flips = cells().any(|(cell, &content)| {
            content == Content::Flips && cell.chars().filter(|one| one.is_alphabetic()).count() > 5
        });
        // Beside letters, 10 or 100 is an age or a count.
        for (cell, content) in row.cells.iter().zip(&mut contents) {
            let is_count = has_lettered_flips || has_letters && *content == Content::Flips;
            if is_count && cell.len() <= 3 && cell.parse::<u32>().is_ok() {
                *content = Content::Other;
            }
        }
        Self { row, contents }
    }

    pub fn content(&self, column: usize) -> Content {
        self.contents.get(column).copied().unwrap_or(Content::Empty)
    }

    /// Whether most of what it has in the `columns`, which are in order, is flips.
    pub fn is_data(&self, columns: &[usize]) -> bool {
        let mut lead = 0;
        for &column in columns.iter().take_while(|&&column| column < self.contents.len()) {
            match self.content(column) {
                Content::Empty => {}
                Content::Other => lead -= 1,
                Content::OneFlip | Content::Flips => lead += 1,
            }
        }
        lead > 0
    }

    /// The words to the left of a `column`.
    pub fn name_before(&self, column: usize) -> String {
        let cells = self.row.cells.iter().take(column).map(String::as_str);
        let words: Vec<&str> = cells.filter(|cell| cell.contains(char::is_alphabetic)).collect();
        words.join(" ")
    }
}

/// The 1 of `1.0`.
fn without_zero_decimals(cell: &str) -> Option<&str> {
    let whole = cell.trim_end_matches('0').strip_suffix('.')?;
    if whole.parse::<i32>().is_ok() { Some(whole) } else { None }
}

/// Parts a line such as `Ann: HTTH` or `12 H`.
fn name_and_flips(line: &str, spellings: &Spellings) -> Option<[String; 2]> {
    if spellings.read(line).is_ok() {
        return None;
    }
    let mut partings: Vec<(&str, &str)> =
        NAME_ENDS.iter().filter_map(|end| line.split_once(end)).collect();
    if let Some((number, rest)) = line.split_once(' ')
        && number.parse::<u32>().is_ok()
        && rest.contains(char::is_alphabetic)
    {
        partings.push((number, rest));
    }
    for (name, flips) in partings {
        let is_name = name.len() <= 3 || Content::of(name, spellings) == Content::Other;
        if is_name && Content::of(flips, spellings).has_flips() {
            return Some([name.trim().to_owned(), flips.trim().to_owned()]);
        }
    }
    None
}

#[derive(Clone, Default)]
struct ColumnTally {
    flips: usize,
    others: usize,
}

/// The columns in which at least half of the cells are flips, from the left.
pub fn flip_columns(rows: &[GridRow]) -> Vec<usize> {
    let width = rows.iter().map(|row| row.contents.len()).max().unwrap_or(0);
    let mut tallies = vec![ColumnTally::default(); width];
    for GridRow { contents, .. } in rows {
        if !contents.iter().any(|content| content.has_flips()) {
            continue;
        }
        for (content, tally) in contents.iter().zip(&mut tallies) {
            match content {
                Content::Empty => {}
                Content::Other => tally.others += 1,
                Content::OneFlip | Content::Flips => tally.flips += 1,
            }
        }
    }
    let mut columns: Vec<usize> = (0..width).collect();
    columns.retain(|&column| tallies[column].flips >= tallies[column].others.max(1));
    if columns.len() > 1 && columns[0] == 0 && are_numbered(rows) {
        columns.remove(0);
    }
    columns
}

/// Whether the first column counts the rows. Its 0, 1, 10 and 11 look like flips.
fn are_numbered(rows: &[GridRow]) -> bool {
    let numbers: Vec<u64> = rows.iter().filter_map(|row| row.row.cell(0).parse().ok()).collect();
    numbers.contains(&2) && numbers.is_sorted_by(|one, next| one < next)
}
