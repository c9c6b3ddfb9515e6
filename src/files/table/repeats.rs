//! Measures an ods workbook before it is read. A few bytes of it can repeat a cell a billion times,
//! and `calamine` would make room for each.

use super::workbook::{MAX_UNPACKED_BYTES, TOO_LARGE, damaged};
use super::{Format, TableError};
use quick_xml::events::{BytesStart, Event};
use std::io::BufRead;

/// The filled part of the sheets so far, with every repeat counted.
#[derive(Default)]
struct Extent {
    cells_of_earlier_sheets: u64,
    height: u64,
    width: u64,
    bytes: u64,
    rows: Run,
    columns: Run,
}

/// The rows or the columns that the present element stands for.
#[derive(Default)]
struct Run {
    end: u64,
    repeats: u64,
}

impl Run {
    fn advance(&mut self, repeats: u64) {
        self.repeats = repeats.max(1);
        self.end = self.end.saturating_add(self.repeats);
    }
}

pub fn check(content: impl BufRead, format: Format) -> Result<(), TableError> {
    let mut reader = quick_xml::Reader::from_reader(content);
    let mut extent = Extent::default();
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) | Event::Empty(element) => extent.enter(&element),
            Event::Text(text) => extent.add_bytes(text.len() as u64),
            Event::GeneralRef(_) => extent.add_bytes(1),
            Event::End(element) if element.name().0.ends_with("table-cell") => {
                extent.columns.repeats = 0;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        if extent.cells() > format.max_cells as u64 {
            return Err(format.too_many_cells());
        }
        if extent.bytes > MAX_UNPACKED_BYTES {
            return Err(TOO_LARGE);
        }
    }
}

impl Extent {
    fn enter(&mut self, element: &BytesStart<'_>) {
        match element.name().0 {
            "table:table" => {
                let bytes = self.bytes;
                *self = Self { cells_of_earlier_sheets: self.cells(), bytes, ..Self::default() };
            }
            "table:table-row" => {
                self.rows.advance(count(element, "table:number-rows-repeated"));
                self.columns = Run::default();
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.columns.advance(count(element, "table:number-columns-repeated"));
                if element.contains("value") || element.contains("formula") {
                    self.height = self.rows.end;
                    self.width = self.width.max(self.columns.end);
                    self.add_bytes(element.len() as u64);
                } else {
                    self.columns.repeats = 0;
                }
            }
            "text:s" => self.add_bytes(count(element, "text:c")),
            "text:p" | "text:tab" | "text:line-break" => self.add_bytes(1),
            _ => {}
        }
    }

    fn add_bytes(&mut self, bytes: u64) {
        let copies = self.rows.repeats.saturating_mul(self.columns.repeats);
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(copies));
    }

    fn cells(&self) -> u64 {
        self.cells_of_earlier_sheets.saturating_add(self.height.saturating_mul(self.width))
    }
}

/// A count that is not a plain number is taken for a huge one.
fn count(element: &BytesStart<'_>, name: &str) -> u64 {
    match element.try_get_attribute(name) {
        Ok(None) => 1,
        Ok(Some(attribute)) => attribute.value.parse().unwrap_or(u64::MAX),
        Err(_) => u64::MAX,
    }
}
