//! Tells a word list's header from its first pair.

use super::list_columns::{Columns, is_number};
use crate::files::table::Row;

/// What people write over a column of cards.
const OF_CARDS: &str = include_str!("headings/cards.txt");
/// What they write over a column that explains the cards.
const OF_ASIDES: &str = include_str!("headings/asides.txt");
/// What they write over a column that counts or sorts the rows.
const OF_LABELS: &str = include_str!("headings/labels.txt");
const LANGUAGE_CODES: &str = include_str!("headings/language_codes.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstRow {
    Header,
    /// It is taken for a header, and might be a pair, such as `back,Rücken`.
    LikelyHeader,
    /// It is dealt, and looks unlike the others.
    OddPair,
    Pair,
}

/// The `rows` have two cells or more.
pub fn judge(rows: &[&Row], columns: Columns) -> FirstRow {
    let [first, body @ ..] = rows else { return FirstRow::Pair };
    let pair = columns.0.map(|column| first.cell(column));
    let is_known = |cell: &str| is_of(OF_CARDS, cell) || names_asides(cell) || names_labels(cell);
    let known = first.cells.iter().filter(|cell| is_known(cell)).count();
    let are_codes = pair.iter().all(|cell| is_of(LANGUAGE_CODES, cell)) && pair[0] != pair[1];
    let tops_numbers = |column: usize| {
        let top = first.cell(column);
        let are_numbers = body.len() > 1 && body.iter().all(|row| is_number(row.cell(column)));
        are_numbers && !top.contains(char::is_numeric)
    };
    let tops_row_numbers = (0..columns.0[0].min(columns.0[1])).any(tops_numbers);
    if known > 1 || are_codes || tops_row_numbers {
        FirstRow::Header
    } else if pair.iter().any(|cell| is_of(OF_CARDS, cell)) {
        FirstRow::LikelyHeader
    } else if columns.0.into_iter().any(tops_numbers) || stands_out(first, body, columns) {
        FirstRow::OddPair
    } else {
        FirstRow::Pair
    }
}

/// By its capitals, or by signs that words do not have.
fn stands_out(first: &Row, body: &[&Row], columns: Columns) -> bool {
    let is_capitalised = |cell: &str| cell.starts_with(char::is_uppercase);
    let is_unlike_rest = |column: usize| {
        let capitalised = body.iter().filter(|row| is_capitalised(row.cell(column))).count();
        body.len() > 1 && 10 * capitalised < body.len()
    };
    let pair = columns.0.map(|column| first.cell(column));
    let has_capitals = pair.into_iter().all(is_capitalised);
    let is_field_name =
        |cell: &str| cell.ends_with(':') || cell.contains('_') && !cell.contains('.');
    has_capitals && columns.0.into_iter().any(is_unlike_rest) || pair.into_iter().all(is_field_name)
}

pub fn names_asides(cell: &str) -> bool {
    words_of(cell).iter().any(|word| has(OF_ASIDES, word))
}

pub fn names_labels(cell: &str) -> bool {
    is_of(OF_LABELS, cell) && !cell.contains(char::is_numeric)
}

fn is_of(headings: &str, cell: &str) -> bool {
    let words = words_of(cell);
    !words.is_empty() && words.iter().all(|word| has(headings, word))
}

fn has(headings: &str, word: &str) -> bool {
    headings.split_whitespace().any(|heading| heading == word)
}

/// None of a cell that is too long for a heading.
fn words_of(cell: &str) -> Vec<String> {
    const MAX_HEADING_BYTES: usize = 60;
    if cell.len() > MAX_HEADING_BYTES {
        return Vec::new();
    }
    let words = cell.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| word.chars().count() > 1).map(str::to_lowercase).collect()
}
