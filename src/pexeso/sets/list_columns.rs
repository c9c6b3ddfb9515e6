//! Which two columns of a word list are its pairs.

use super::error::SetError;
use super::list_header;
use crate::files::table::Row;
use std::collections::HashSet;
use std::fmt::{self, Display};
use std::str::FromStr;

/// Columns further to the right are never cards.
pub const MAX_COLUMNS: usize = 52;
/// In fewer rows, a gap or two say nothing about a column.
const LONG_LIST: usize = 8;

/// That of the questions, and that of the answers. They count from 0, and in text from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Columns(pub [usize; 2]);

impl Display for Columns {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [question, answer] = self.0;
        write!(out, "{},{}", question + 1, answer + 1)
    }
}

impl FromStr for Columns {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let refusal = SetError::BadColumns { limit: MAX_COLUMNS };
        match text.split(',').map(column_named).collect::<Vec<_>>()[..] {
            [Some(question), Some(answer)] if question != answer => Ok(Self([question, answer])),
            _ => Err(refusal),
        }
    }
}

/// By its number, or by its letter in a spreadsheet.
fn column_named(name: &str) -> Option<usize> {
    let name = name.trim().to_ascii_lowercase();
    if let &[letter @ b'a'..=b'z'] = name.as_bytes() {
        return Some(usize::from(letter - b'a'));
    }
    let number: usize = name.parse().ok()?;
    if (1..=MAX_COLUMNS).contains(&number) { Some(number - 1) } else { None }
}

/// The likeliest to be a card comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Holding {
    Words,
    /// Many rows of a long list have nothing in it.
    SomeWords,
    /// Its header calls it an example, a pronunciation or the like.
    Asides,
    /// Such as years, which may be answers. They follow a column of words.
    Numbers,
    /// Row numbers, chapters, levels or parts of speech.
    Labels,
    /// Most of its cells are empty.
    Little,
}

/// The `rows` have two cells or more. The columns `of_export` are known to hold no cards.
pub fn likeliest(rows: &[&Row], of_export: &[usize]) -> Columns {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut ranked = Vec::new();
    for column in 0..width.min(MAX_COLUMNS) {
        let is_empty = rows.iter().all(|row| row.cell(column).is_empty());
        if is_empty || of_export.contains(&column) {
            continue;
        }
        let follows_words = ranked.iter().any(|&(holding, _)| holding <= Holding::SomeWords);
        ranked.push((holding_of(rows, column, follows_words), column));
    }
    ranked.sort();
    match ranked[..] {
        [(_, one), (_, other), ..] => Columns([one.min(other), one.max(other)]),
        _ => Columns([0, 1]),
    }
}

fn holding_of(rows: &[&Row], column: usize, follows_words: bool) -> Holding {
    let mut cells: Vec<&str> = rows.iter().map(|row| row.cell(column)).collect();
    cells.retain(|cell| !cell.is_empty());
    if 2 * cells.len() < rows.len() {
        return Holding::Little;
    }
    let top = rows[0].cell(column);
    // The first may be a header.
    let body = if cells.len() > 1 { &cells[1..] } else { &cells[..] };
    let are_most = |is_so: fn(&str) -> bool| {
        5 * body.iter().filter(|cell| is_so(cell)).count() >= 4 * body.len()
    };
    let different = HashSet::<&&str>::from_iter(body).len();
    let repeats_itself = body.len() > 2 && 3 * different <= body.len();
    if list_header::names_labels(top) || repeats_itself || are_most(is_level) {
        Holding::Labels
    } else if are_most(is_number) {
        if follows_words { Holding::Numbers } else { Holding::Labels }
    } else if list_header::names_asides(top) || are_most(is_aside) {
        Holding::Asides
    } else if rows.len() >= LONG_LIST && 4 * cells.len() < 3 * rows.len() {
        Holding::SomeWords
    } else {
        Holding::Words
    }
}

/// Such as `12`, `3.` or `2.1`.
pub fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric)
        && cell.chars().all(|letter| letter.is_numeric() || ".,)#".contains(letter))
}

/// Such as `A1`, `3b` or `Unit 12`.
fn is_level(cell: &str) -> bool {
    let is_filler = |letter: char| letter.is_ascii_digit() || " .-_/".contains(letter);
    let name = cell.trim_matches(is_filler);
    let is_one_word = !name.is_empty() && name.chars().all(char::is_alphabetic);
    let has_number_last = cell.ends_with(|letter: char| letter.is_ascii_digit());
    let has_number_first = cell.starts_with(|letter: char| letter.is_ascii_digit());
    is_one_word && (has_number_last || has_number_first && cell.len() <= 3 && !cell.contains(' '))
}

/// Such as `Unit 12`.
pub fn is_chapter(cell: &str) -> bool {
    let Some((name, number)) = cell.split_once(' ') else { return false };
    name.chars().count() > 2 && name.chars().all(char::is_alphabetic) && is_number(number)
}

/// A pronunciation such as `[aʊl]`, or a link.
fn is_aside(cell: &str) -> bool {
    cell.starts_with(['[', '/']) && cell.ends_with([']', '/']) || cell.starts_with("http")
}
