//! Reads two columns as a spreadsheet saves them.

use super::error::SetError;
use super::picture_set::MAX_FACES;
use crate::files::{self, FileErrorKind, InputError, spreadsheet};
use crate::gfx::{FittedText, LackingLetter};
use crate::messages::excerpt;
use unicode_normalization::UnicodeNormalization;

pub const MAX_CELL_LETTERS: usize = 200;
/// The likeliest to be meant comes first: words hold commas far more often than tabs.
const SEPARATORS: [u8; 3] = [b'\t', b';', b','];
/// What people write over a column.
const HEADINGS: &str = "question answer front back word words picture image photo sound term definition translation meaning left right \
    first second card cards side sum task result country capital english czech german spanish portuguese russian french italian polish \
    ukrainian dutch latin otázka odpověď slovo obrázek překlad česky čeština anglicky angličtina německy frage antwort wort bild begriff \
    aufgabe lösung deutsch englisch französisch pregunta respuesta palabra imagen español inglés pergunta resposta palavra imagem português \
    inglês вопрос ответ слово картинка перевод русский английский français anglais";

#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

pub struct WordList {
    pub rows: Vec<Row>,
    pub has_header: bool,
    pub doubt: Option<InputError>,
}

/// With no word on `has_header`, the first row is one if it has the usual words of one.
pub fn read(text: &str, has_header: Option<bool>) -> Result<WordList, InputError> {
    let text = files::lines(text).collect::<Vec<_>>().join("\n");
    if let Some(fault) = files::bad_letters(&text) {
        return Err(InputError { cause: SetError::OtherEncoding.into(), ..fault });
    }
    let mut rows = likeliest_rows(&text)?;
    let titles = rows.iter().take_while(|row| row.cells.len() == 1).count();
    rows.drain(..titles);
    rows.retain(|row| row.cells.len() > 1 || !row.cells[0].starts_with('#'));
    if let Some(row) = rows.iter().find(|row| row.cells.len() != 2) {
        return Err(InputError::on_line(
            row.line,
            SetError::NotTwoCells { count: row.cells.len() },
        ));
    }
    let headings =
        rows.first().map_or(0, |row| row.cells.iter().filter(|cell| is_heading(cell)).count());
    let mut doubt = None;
    if has_header.is_none() && headings == 1 {
        doubt = Some(InputError::on_line(rows[0].line, SetError::DoubtfulHeader));
    }
    let has_header = has_header.unwrap_or(headings > 0);
    if has_header && let Some(first) = rows.first() {
        let header = first.cells.clone();
        rows.retain(|row| row.cells != header);
    }
    if let Some(row) = rows.get(MAX_FACES) {
        return Err(InputError::on_line(row.line, SetError::TooManyPairs { limit: MAX_FACES }));
    }
    if rows.is_empty() {
        return Err(InputError::new(SetError::NoPairs));
    }
    Ok(WordList { rows, has_header, doubt })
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
    let visible =
        cell.replace(['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{ad}', '\u{1a}'], "");
    visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

fn is_heading(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let mut words = cell
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| word.chars().count() > 1)
        .peekable();
    words.peek().is_some() && words.all(|word| HEADINGS.split(' ').any(|heading| heading == word))
}

/// A text as one separator divides it.
#[derive(Default)]
struct Table {
    /// Without empty cells and rows, and no more than it takes to tell that they are too many.
    rows: Vec<Row>,
    /// The line of a quote that seems never to end.
    open_quote: Option<usize>,
}

/// By the first separator that parts at least half as many rows as any does.
fn likeliest_rows(text: &str) -> Result<Vec<Row>, InputError> {
    let separators = match stated_separator(text) {
        Some(stated) => vec![stated],
        None => SEPARATORS.to_vec(),
    };
    let tables: Vec<Table> =
        separators.into_iter().map(|separator| Table::read(text, separator)).collect();
    let most = tables.iter().map(Table::parted_rows).max().unwrap_or(0);
    let table =
        tables.into_iter().find(|table| 2 * table.parted_rows() >= most).unwrap_or_default();
    match table.open_quote {
        Some(line) => Err(InputError::on_line(line, FileErrorKind::OpenQuote)),
        None => Ok(table.rows),
    }
}

/// Excel's first line, such as `sep=;`.
fn stated_separator(text: &str) -> Option<u8> {
    let line = text.get(..6)?;
    let is_stated = line.to_lowercase().starts_with("sep=") && line.ends_with('\n');
    if is_stated { Some(line.as_bytes()[4]) } else { None }
}

impl Table {
    fn read(text: &str, separator: u8) -> Self {
        let reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut table = Self::default();
        for record in reader.into_records().map_while(Result::ok) {
            let start = record.position().map_or(0, |at| at.byte() as usize);
            let mut line = record.position().map_or(1, |at| at.line() as usize);
            // The reader counts from before the empty lines that it has passed over.
            line += text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
            let swallows_rows = |cell: &str| {
                cell.split('\n').skip(1).any(|part| part.contains(char::from(separator)))
                    && text[start..].matches('"').count() % 2 == 1
            };
            if table.open_quote.is_none() && record.iter().any(swallows_rows) {
                table.open_quote = Some(line);
            }
            let mut cells: Vec<String> = record.iter().map(read_cell).collect();
            cells.retain(|cell| !cell.is_empty());
            if !cells.is_empty() {
                table.rows.push(Row { line, cells });
            }
            if table.rows.len() > 2 * MAX_FACES {
                break;
            }
        }
        table
    }

    fn parted_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.cells.len() > 1).count()
    }
}

fn read_cell(raw: &str) -> String {
    // After a space, the reader takes quotes for letters.
    let quoted =
        raw.strip_prefix(' ').and_then(|rest| rest.trim().strip_prefix('"')?.strip_suffix('"'));
    tidied(spreadsheet::unguarded(quoted.unwrap_or(raw)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(text: &str) -> String {
        match read(text, None) {
            Ok(list) => {
                list.rows.iter().map(|row| row.cells.join("=")).collect::<Vec<_>>().join("|")
            }
            Err(fault) => fault.to_string(),
        }
    }

    #[test]
    fn every_way_of_saving_gives_the_same_pairs() {
        for text in [
            "1,5 l;1500 ml\n2,5 l;2500 ml",
            "Litres, millilitres\r\n\r\n1,5 l;1500 ml;;\r\n;;;\r\n2,5  l;2500 ml;;\r\n",
            "Question,Answer 1\n\"1,5 l\", \"1500 ml\"\n\"2,5\nl\",2500 ml\n# the end",
            "sep=|\r1,5 l|1500 ml\r2,5 l|2500 ml",
            "\t1,5 l\t\t1500\u{a0}ml\n\t2,5 l\t2500 ml\u{200b}",
        ] {
            assert_eq!(pairs(text), "1,5 l=1500 ml|2,5 l=2500 ml", "{text:?}");
        }
        assert_eq!(pairs("a,b\nc,d\ne;f,g"), "a=b|c=d|e;f=g");
    }

    #[test]
    fn a_fault_or_a_doubt_names_its_line() {
        for (text, words) in [
            ("a,b\n\nc,d,e", "ine 3: expected two cells"),
            ("a;b\nc;", "ine 2: expected two"),
            ("a,b\nc,\"d\ne,f", "ine 2: the closing"),
            ("a,b\n\u{fffd},c", "-encoding"),
            ("title", "no pair"),
        ] {
            assert!(pairs(text).contains(words), "{}", pairs(text));
        }
        let doubt = |has_header: Option<bool>| {
            read("back,Rücken\nleg,Bein", has_header)
                .map(|list| (list.rows.len(), list.doubt.and_then(|doubt| doubt.line)))
        };
        assert_eq!(
            [None, Some(false), Some(true)].map(doubt),
            [Ok((1, Some(1))), Ok((2, None)), Ok((1, None))]
        );
        assert!(
            pairs(&"a,b\n".repeat(4097)).contains("4097")
                && check("\u{378}").is_err_and(|error| error.to_string().contains("U+0378"))
        );
    }

    #[test]
    fn fuzzed_word_lists_give_pairs_or_a_fault() {
        crate::mutation::fuzz(&["Title\nword;Wort\n\"a;\"\"b\";č\r\n'=1\t,x;y\n"], |text| {
            assert!(
                read(text, None)
                    .into_iter()
                    .flat_map(|list| list.rows)
                    .all(|row| row.cells.len() == 2 && row.line <= files::lines(text).count())
            );
        });
    }
}
