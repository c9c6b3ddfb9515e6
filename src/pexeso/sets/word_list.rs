//! Finds the pairs in a table, and says what becomes of each other row.

use super::Reading;
use super::error::SetError;
use super::list_columns::{self, Columns, MAX_COLUMNS};
use super::list_exports::{self, AnkiHead};
use super::list_header::{self, FirstRow};
use super::picture_set::MAX_FACES;
use crate::files::table::{self, Format, Row, Separator, Sheet};
use crate::files::{FileErrorKind, InputError};
use crate::gfx::{FittedText, LackingLetter};
use crate::messages::{AnyError, excerpt};
use unicode_normalization::UnicodeNormalization;

pub const MAX_CELL_LETTERS: usize = 200;
/// Reading stops at so many pairs, since no rows with faults would bring the list within its limit.
const MOST_PAIRS_READ: usize = 2 * MAX_FACES;
const FORMAT: Format = Format { max_cells: 500_000, separators: Separator::ALL };

/// One sheet of a file, read in one way.
pub struct WordList {
    /// The names of all sheets. That of a text is empty.
    pub sheets: Vec<String>,
    /// From 0.
    pub sheet: usize,
    /// Each column that holds anything, with its first cell.
    pub filled_columns: Vec<(usize, String)>,
    pub columns: Columns,
    pub has_header: bool,
    pub rows: Vec<ListRow>,
    /// Whether it has far too many pairs, and `rows` has only the first.
    pub is_cut_short: bool,
}

/// How far a list's cells are taken at their word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// It may have been typed or exported, with numbers, rules and tags that are no words.
    Loose,
    /// The editor has saved it.
    Exact,
}

pub struct ListRow {
    pub line: usize,
    /// As the cards show them.
    pub cells: [String; 2],
    /// With any number or tag. A kept game knows its cards by these.
    pub written: [String; 2],
    pub fate: Fate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Dealt,
    /// It is dealt, and perhaps not as it was meant.
    Doubted(SetError),
    /// A header or a heading.
    PassedOver(SetError),
    /// It is taken for a header by one of its words, and may be a pair.
    LikelyHeader(SetError),
    /// It may have been meant for a pair.
    LeftOut(AnyError),
    /// It is a pair of which no cards can be made.
    Faulty(SetError),
}

impl Fate {
    pub fn is_dealt(&self) -> bool {
        matches!(self, Self::Dealt | Self::Doubted(_))
    }

    pub fn reason(&self) -> Option<AnyError> {
        match self {
            Self::Dealt => None,
            Self::LeftOut(cause) => Some(cause.clone()),
            Self::Doubted(cause)
            | Self::PassedOver(cause)
            | Self::LikelyHeader(cause)
            | Self::Faulty(cause) => Some(cause.clone().into()),
        }
    }
}

impl ListRow {
    pub fn remark(&self) -> Option<InputError> {
        Some(InputError::on_line(self.line, self.fate.reason()?))
    }
}

impl WordList {
    /// What the `reading` leaves open is guessed.
    pub fn read(bytes: &[u8], reading: Reading, wording: Wording) -> Result<Self, InputError> {
        let sheets = sheets_of(bytes, reading)?;
        let sheet = match reading.sheet {
            Some(number) if (1..=sheets.len()).contains(&number) => number - 1,
            Some(number) => {
                return Err(InputError::new(SetError::NoSuchSheet { number, count: sheets.len() }));
            }
            None => likeliest_sheet(&sheets),
        };
        let Some(chosen) = sheets.get(sheet) else {
            return Err(InputError::new(SetError::NoPairs));
        };
        let names = sheets.iter().map(|sheet| tidied(&sheet.name)).collect();
        Ok(Self { sheets: names, sheet, ..Self::of_sheet(chosen, reading, wording) })
    }

    fn of_sheet(sheet: &Sheet, reading: Reading, wording: Wording) -> Self {
        let anki = AnkiHead::of(&sheet.rows);
        let rows = &sheet.rows[anki.rows..];
        let full_rows = rows.iter().filter(|row| filled(row).count() > 1);
        let mut full_rows: Vec<&Row> = full_rows.take(MOST_PAIRS_READ).collect();
        // A title may have the list's separator in it.
        if let [title, header, ..] = full_rows[..]
            && filled(title).count() == 2
            && filled(header).count() > 2
            && full_rows[1..].iter().all(|row| filled(row).count() > 2)
            && list_header::judge(&full_rows[1..], Columns([0, 1])) == FirstRow::Header
        {
            full_rows.remove(0);
        }
        let columns =
            reading.columns.unwrap_or_else(|| list_columns::likeliest(&full_rows, &anki.columns));
        let first_row = match reading.has_header {
            Some(true) => FirstRow::Header,
            Some(false) => FirstRow::Pair,
            None if anki.rows > 0 => FirstRow::Pair,
            None => list_header::judge(&full_rows, columns),
        };
        let layout = Layout::of(&full_rows, columns, first_row, &anki, wording);
        let mut list_rows = Vec::new();
        let mut pairs = 0;
        for (index, row) in rows.iter().enumerate() {
            if pairs == MOST_PAIRS_READ {
                break;
            }
            let is_before_pair = rows.get(index + 1).is_some_and(|next| filled(next).count() > 1);
            let is_after_gap = index == 0 || rows[index - 1].line + 1 < row.line;
            let list_row = layout.read(row, is_after_gap && is_before_pair);
            pairs += usize::from(list_row.fate.is_dealt());
            list_rows.push(list_row);
        }
        let is_cut_short = list_rows.len() < rows.len();
        if wording == Wording::Loose {
            doubt_chapters(&mut list_rows);
            remove_marks(&mut list_rows);
        }
        for &line in &sheet.open_quotes {
            let fate = Fate::LeftOut(FileErrorKind::OpenQuote.into());
            let cells = <[String; 2]>::default();
            list_rows.push(ListRow { line, written: cells.clone(), cells, fate });
        }
        list_rows.sort_by_key(|row| row.line);
        Self {
            sheets: Vec::new(),
            sheet: 0,
            filled_columns: layout.filled_columns(&full_rows),
            columns,
            has_header: matches!(first_row, FirstRow::Header | FirstRow::LikelyHeader),
            rows: list_rows,
            is_cut_short,
        }
    }

    pub fn dealt_rows(&self) -> impl Iterator<Item = &ListRow> {
        self.rows.iter().filter(|row| row.fate.is_dealt())
    }

    /// Why no set can be made of it.
    pub fn objection(&self) -> Option<InputError> {
        let last_read = if self.is_cut_short { self.rows.last() } else { None };
        if let Some(row) = self.dealt_rows().nth(MAX_FACES).or(last_read) {
            let cause = SetError::TooManyPairs { limit: MAX_FACES };
            return Some(InputError::on_line(row.line, cause));
        }
        if self.dealt_rows().next().is_some() {
            return None;
        }
        let faulty = self.rows.iter().find(|row| matches!(row.fate, Fate::Faulty(_)));
        faulty.and_then(ListRow::remark).or(Some(InputError::new(SetError::NoPairs)))
    }

    /// What a player should hear of: the first row that may be dealt or left out against their will.
    pub fn doubt(&self) -> Option<InputError> {
        let is_doubtful = |row: &&ListRow| !matches!(row.fate, Fate::Dealt | Fate::PassedOver(_));
        let mut doubtful = self.rows.iter().filter(is_doubtful);
        let first = doubtful.next()?;
        let cause = first.fate.reason()?;
        Some(match doubtful.count() {
            0 => InputError::on_line(first.line, cause),
            count => InputError::on_line(first.line, SetError::AndOtherRows { cause, count }),
        })
    }

    /// The `reading` with every guess written into it, so that it holds when the list has changed.
    pub fn settled(&self, reading: Reading) -> Reading {
        Reading {
            sheet: if self.sheets.len() > 1 { Some(self.sheet + 1) } else { None },
            columns: Some(self.columns),
            has_header: Some(self.has_header),
            ..reading
        }
    }
}

fn sheets_of(bytes: &[u8], reading: Reading) -> Result<Vec<Sheet>, InputError> {
    let sheets = match table::read(bytes, reading.encoding, FORMAT) {
        Err(fault) if fault.cause == FileErrorKind::NotUtf8.into() => {
            return Err(InputError { cause: SetError::OtherEncoding.into(), ..fault });
        }
        outcome => outcome?,
    };
    if let [Sheet { name, rows, .. }] = &sheets[..]
        && name.is_empty()
        && rows.len() == 1
    {
        let text = reading.encoding.unwrap_or(encoding_rs::UTF_8).decode(bytes).0;
        let lines = list_exports::with_a_line_for_each_card(&text);
        return Ok(vec![table::read_text(&lines, FORMAT)?]);
    }
    Ok(sheets)
}

/// The first with two rows that could be pairs, since a workbook may open with a title or a note.
fn likeliest_sheet(sheets: &[Sheet]) -> usize {
    let pairs = |sheet: &Sheet| sheet.rows.iter().filter(|row| filled(row).count() > 1).count();
    let first_with = |least: usize| sheets.iter().position(|sheet| pairs(sheet) >= least);
    first_with(2).or(first_with(1)).unwrap_or(0)
}

/// The cells that are not empty, with their columns.
fn filled(row: &Row) -> impl Iterator<Item = (usize, &str)> {
    row.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
}

/// What holds for all rows of a sheet.
struct Layout<'a> {
    columns: Columns,
    first: Option<&'a Row>,
    first_row: FirstRow,
    /// How many rows have more than two cells.
    wide_rows: Share,
    anki: &'a AnkiHead,
    wording: Wording,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Share {
    None,
    Few,
    Many,
}

impl<'a> Layout<'a> {
    fn of(
        rows: &[&'a Row],
        columns: Columns,
        first_row: FirstRow,
        anki: &'a AnkiHead,
        wording: Wording,
    ) -> Self {
        let is_wide = |row: &Row| filled(row).count() > 2;
        let wide = rows.iter().filter(|row| is_wide(row)).count();
        let first = rows.first().copied();
        let has_wide_header = first_row == FirstRow::Header && first.is_some_and(is_wide);
        let wide_rows = if has_wide_header || !anki.columns.is_empty() || 2 * wide > rows.len() {
            Share::Many
        } else if wide > 0 {
            Share::Few
        } else {
            Share::None
        };
        Self { columns, first, first_row, wide_rows, anki, wording }
    }

    /// The chosen columns are among them in any case.
    fn filled_columns(&self, rows: &[&Row]) -> Vec<(usize, String)> {
        let mut found = Vec::new();
        for column in 0..MAX_COLUMNS {
            let top = rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
            if top.is_some() || self.columns.0.contains(&column) {
                let words = self.without_tags(top.unwrap_or_default().to_owned());
                found.push((column, excerpt(&words)));
            }
        }
        found
    }

    /// A row that `opens_section` is the first of a block whose next row is a pair.
    fn read(&self, row: &Row, opens_section: bool) -> ListRow {
        let written = self.pair_in(row).map(tidied);
        let mut cells = written.clone();
        if self.wording == Wording::Loose {
            cells = cells.map(|cell| self.without_tags(cell));
        }
        let fate = self.fate_of(row, &cells, opens_section);
        if cells.iter().all(String::is_empty) {
            cells[0] = tidied(filled(row).next().unwrap_or_default().1);
        }
        ListRow { line: row.line, cells, written, fate }
    }

    fn without_tags(&self, mut cell: String) -> String {
        if self.anki.has_html {
            cell = list_exports::without_html(&cell);
        }
        tidied(&list_exports::without_sound(&cell))
    }

    fn pair_in<'r>(&self, row: &'r Row) -> [&'r str; 2] {
        let [question, answer] = self.columns.0;
        let chosen = [row.cell(question), row.cell(answer)];
        // People line up a typed list with as many tabs as it takes.
        if self.wide_rows == Share::None
            && chosen != ["", ""]
            && let [(_, left), (_, right)] = filled(row).collect::<Vec<_>>()[..]
        {
            return if question < answer { [left, right] } else { [right, left] };
        }
        chosen
    }

    fn fate_of(&self, row: &Row, cells: &[String; 2], opens_section: bool) -> Fate {
        let own_cells: Vec<&str> = filled(row).map(|(_, cell)| cell).take(3).collect();
        let text = || tidied(&excerpt(&own_cells.join(" – ")));
        let is_first = self.first.is_some_and(|first| first.line == row.line);
        let is_like_first = self.first.is_some_and(|first| first.cells == row.cells);
        match self.first_row {
            FirstRow::LikelyHeader if is_first => {
                return Fate::LikelyHeader(SetError::DoubtfulHeader { text: text() });
            }
            FirstRow::Header | FirstRow::LikelyHeader if is_like_first => {
                return Fate::PassedOver(SetError::Header { text: text() });
            }
            _ => {}
        }
        let is_lone = own_cells.len() == 1;
        let is_title = !is_lone && self.first.is_some_and(|first| row.line < first.line);
        let is_rule =
            |cell: &&str| cell.len() > 2 && cell.chars().all(|sign| "-=_:".contains(sign));
        let is_heading = is_lone
            && (opens_section || own_cells[0].starts_with('#') || own_cells[0].ends_with(':'));
        let is_ruled = self.wording == Wording::Loose && own_cells.iter().all(is_rule);
        if is_heading || is_title || is_ruled {
            return Fate::PassedOver(SetError::Heading { text: text() });
        }
        if cells.iter().any(String::is_empty) {
            return Fate::LeftOut(SetError::NoMate { text: text() }.into());
        }
        if is_first && self.first_row == FirstRow::OddPair {
            return Fate::Doubted(SetError::MayBeHeader { text: text() });
        }
        if self.wide_rows == Share::Few
            && let Some((_, cell)) =
                filled(row).find(|(column, _)| !self.columns.0.contains(column))
        {
            return Fate::Doubted(SetError::FurtherCell { text: tidied(&excerpt(cell)) });
        }
        Fate::Dealt
    }
}

/// A heading such as `Unit 3: Nature` looks like a pair, unless few rows begin so.
fn doubt_chapters(rows: &mut [ListRow]) {
    let is_chapter =
        |row: &ListRow| row.fate == Fate::Dealt && list_columns::is_chapter(&row.cells[0]);
    if 2 * rows.iter().filter(|row| is_chapter(row)).count() >= rows.len() {
        return;
    }
    for row in rows.iter_mut().filter(|row| is_chapter(row)) {
        row.fate =
            Fate::Doubted(SetError::MayBeHeading { text: excerpt(&row.cells.join(" – ")) });
    }
}

/// The numbers or bullets of a typed list are no part of its words.
fn remove_marks(rows: &mut [ListRow]) {
    let are_marked = [0, 1].map(|side| {
        let dealt = rows.iter().filter(|row| row.fate.is_dealt());
        list_exports::are_marked(&Vec::from_iter(dealt.map(|row| row.cells[side].as_str())))
    });
    // Numbers on both sides belong to the words, as in `1. Mai;1. května`.
    let side = match are_marked {
        [true, false] => 0,
        [false, true] => 1,
        _ => return,
    };
    for row in rows.iter_mut().filter(|row| row.fate.is_dealt()) {
        row.cells[side] = list_exports::without_mark(&row.cells[side]).to_owned();
    }
}

/// Whether a card can show these words.
pub fn check(words: &str) -> Result<(), SetError> {
    if words.chars().count() > MAX_CELL_LETTERS {
        return Err(SetError::LongCell { start: excerpt(words), limit: MAX_CELL_LETTERS });
    }
    let Some(lacking) = LackingLetter::first_in(words, FittedText::TYPEFACE) else {
        return Ok(());
    };
    let LackingLetter(letter) = lacking;
    let code = format!("U+{:04X}", letter as u32);
    match lacking.package() {
        Some(package) => Err(SetError::NoFont { letter, code, package: package.to_owned() }),
        None => Err(SetError::NoGlyph { letter, code }),
    }
}

/// With single spaces, composed letters, and nothing invisible.
pub fn tidied(cell: &str) -> String {
    let visible = cell
        .replace(['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{ad}', '\u{1a}', '\0'], "");
    visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}
