//! Reads the cells of an xlsx or ods workbook as text.

use super::{Format, Row, Sheet, TableError, repeats};
use crate::files::{InputError, MEGABYTE, has_ending};
use calamine::{Data, ExcelDateTime, Ods, Reader, SheetType, SheetVisible, Xlsx};
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

/// It also bounds the text of all cells, which may repeat one long string.
pub(super) const MAX_UNPACKED_BYTES: u64 = 64 * MEGABYTE;
pub(super) const TOO_LARGE: TableError =
    TableError::UnpacksTooLarge { megabytes: MAX_UNPACKED_BYTES / MEGABYTE };
const ZIP_MARK: &[u8] = b"PK\x03\x04";
/// An xls file starts so, and so does an xlsx with a password.
const COMPOUND_MARK: &[u8] = b"\xd0\xcf\x11\xe0";
const ODS_CELLS: &str = "content.xml";
/// A style of five bytes takes hundreds in memory.
const MAX_STYLE_BYTES: u64 = 4 * MEGABYTE;
const MAX_SHEETS: usize = 256;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_MARK) || bytes.starts_with(COMPOUND_MARK)
}

/// The sheets that are neither empty nor hidden.
pub fn read_workbook(bytes: &[u8], format: Format) -> Result<Vec<Sheet>, InputError> {
    if bytes.starts_with(COMPOUND_MARK) {
        return Err(InputError::new(TableError::OldOrLocked));
    }
    sheets_of(bytes, format).map_err(InputError::new)
}

fn sheets_of(bytes: &[u8], format: Format) -> Result<Vec<Sheet>, TableError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let mut filling = Filling { sheets: Vec::new(), cells: 0, bytes: 0, format };
    match archive.by_name(ODS_CELLS) {
        Ok(cells) => {
            repeats::check(io::BufReader::new(cells), format)?;
            filling.add_ods(bytes)?;
        }
        Err(_) => filling.add_xlsx(bytes)?,
    }
    filling.sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(filling.sheets)
}

/// The sizes that an archive states may be false, so its files are unpacked to count them.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), TableError> {
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        if file.size() > room {
            return Err(TOO_LARGE);
        }
        let is_styles = has_ending(&*String::from_utf8_lossy(file.name_raw()), &["styles.xml"]);
        let size = io::copy(&mut file.take(room + 1), &mut io::sink()).map_err(damaged)?;
        if is_styles && size > MAX_STYLE_BYTES {
            return Err(TableError::UnpacksTooLarge { megabytes: MAX_STYLE_BYTES / MEGABYTE });
        }
        room = room.checked_sub(size).ok_or(TOO_LARGE)?;
    }
    Ok(())
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> TableError {
    log::debug!("{cause}");
    TableError::Damaged
}

/// The sheets that have been read, and how much they hold.
struct Filling {
    sheets: Vec<Sheet>,
    cells: usize,
    bytes: u64,
    format: Format,
}

impl Filling {
    /// Cell by cell, since a whole range would take memory for every empty cell too.
    fn add_xlsx(&mut self, bytes: &[u8]) -> Result<(), TableError> {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut visited = 0;
        for name in shown_sheets(workbook.sheets_metadata())? {
            let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
            let mut sheet = Sheet { name, ..Sheet::default() };
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                // Several sheets may name one file, and an empty cell takes at least four bytes.
                visited += 4;
                if visited > MAX_UNPACKED_BYTES {
                    return Err(TOO_LARGE);
                }
                let (row, column) = cell.get_position();
                let value = Data::from(cell.get_value().clone());
                self.add(&mut sheet, row as usize, column as usize, &value)?;
            }
            self.sheets.push(sheet);
        }
        Ok(())
    }

    fn add_ods(&mut self, bytes: &[u8]) -> Result<(), TableError> {
        let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
        for name in shown_sheets(workbook.sheets_metadata())? {
            let range = workbook.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            let mut sheet = Sheet { name, ..Sheet::default() };
            for (row, column, value) in range.used_cells() {
                self.add(&mut sheet, top as usize + row, left as usize + column, value)?;
            }
            self.sheets.push(sheet);
        }
        Ok(())
    }

    fn add(
        &mut self,
        sheet: &mut Sheet,
        row: usize,
        column: usize,
        value: &Data,
    ) -> Result<(), TableError> {
        let text = text_of(value);
        self.bytes += text.len() as u64;
        if self.bytes > MAX_UNPACKED_BYTES {
            return Err(TOO_LARGE);
        }
        if text.trim().is_empty() {
            return Ok(());
        }
        let line = row + 1;
        let mut row =
            sheet.rows.pop_if(|last| last.line == line).unwrap_or(Row { line, cells: Vec::new() });
        let width = row.cells.len().max(column + 1);
        self.cells += width - row.cells.len();
        if self.cells > self.format.max_cells {
            return Err(self.format.too_many_cells());
        }
        row.cells.resize(width, String::new());
        row.cells[column] = text.trim().to_owned();
        sheet.rows.push(row);
        Ok(())
    }
}

fn shown_sheets(sheets: &[calamine::Sheet]) -> Result<Vec<String>, TableError> {
    if sheets.len() > MAX_SHEETS {
        return Err(TableError::TooManySheets { limit: MAX_SHEETS });
    }
    let shown = sheets.iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    Ok(shown.map(|sheet| sheet.name.clone()).collect())
}

fn text_of(value: &Data) -> String {
    match value {
        // Spreadsheets show 15 digits, and so hide that 0.1 + 0.2 is not quite 0.3.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::DateTime(moment) => text_of_moment(moment),
        Data::DurationIso(span) => match span.parse::<jiff::SignedDuration>() {
            Ok(span) => clock_time(span.as_secs()),
            Err(_) => span.clone(),
        },
        Data::Error(_) => String::new(),
        other => other.to_string(),
    }
}

/// Such as 2024-12-31 or 7:30.
fn text_of_moment(moment: &ExcelDateTime) -> String {
    const DAY: f64 = 86_400.0;
    const LAST_DAY: f64 = 2_958_465.0;
    let days = moment.as_f64();
    if !(0.0..=LAST_DAY).contains(&days) {
        return days.to_string();
    }
    if moment.is_duration() || days < 1.0 {
        return clock_time((days * DAY).round() as i64);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    match (days.fract() * DAY).round() as i64 {
        0 => date,
        seconds => format!("{date} {}", clock_time(seconds)),
    }
}

fn clock_time(seconds: i64) -> String {
    let time = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds % 60 == 0 { time } else { format!("{time}:{:02}", seconds % 60) }
}
