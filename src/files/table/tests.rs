use super::*;
use std::io::{Cursor, Write};

const FORMAT: Format = Format { max_cells: 1000, separators: Separator::ALL };

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in files {
        archive.start_file(*name, stored).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook of named sheets, whose text has a comma between cells.
pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut names = String::new();
    let mut links = String::new();
    let mut parts = Vec::new();
    for (index, (name, text)) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet name="{name}" sheetId="{index}" r:id="s{index}"/>"#);
        links += &format!(
            r#"<Relationship Id="s{index}" Type="{LINKS}/worksheet" Target="worksheets/{index}.xml"/>"#
        );
        let mut rows = String::new();
        for line in text.lines() {
            rows += "<row>";
            for cell in line.split(',') {
                rows += &match cell.parse::<f64>() {
                    Ok(_) => format!("<c><v>{cell}</v></c>"),
                    Err(_) => format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#),
                };
            }
            rows += "</row>";
        }
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/{index}.xml"), sheet));
    }
    let root = format!(
        r#"<Relationships><Relationship Id="w" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
    );
    let book = format!(r#"<workbook xmlns:r="{LINKS}"><sheets>{names}</sheets></workbook>"#);
    let links = format!("<Relationships>{links}</Relationships>");
    let mut files = vec![
        ("_rels/.rels", root.as_str()),
        ("xl/workbook.xml", &book),
        ("xl/_rels/workbook.xml.rels", &links),
    ];
    files.extend(parts.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    zipped(&files)
}

const LINKS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(r#"<table:table table:name="One">{rows}</table:table>"#);
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

fn ods_row(rows: u32, columns: u32, text: &str) -> String {
    let kind = if text.is_empty() { "" } else { r#"office:value-type="string""# };
    format!(
        r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell {kind} table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell></table:table-row>"#
    )
}

fn seen(bytes: impl AsRef<[u8]>) -> String {
    let sheets = match read(bytes.as_ref(), None, FORMAT) {
        Ok(sheets) => sheets,
        Err(fault) => return fault.to_string(),
    };
    let mut words = Vec::new();
    for sheet in sheets {
        words.push(sheet.name);
        words.extend(sheet.rows.iter().map(|row| format!("{}:{}", row.line, row.cells.join("/"))));
        words.extend(sheet.open_quotes.iter().map(|line| format!("{line}?")));
    }
    words.join(" ").trim().to_owned()
}

#[test]
fn cells_keep_their_columns_and_rows_their_lines() {
    for (text, rows) in [
        ("a;;b;;\r\n\r\n;;\r\n;c", "1:a//b 4:/c"),
        ("sep=|\ra,b|c", "2:a,b/c"),
        ("\"a\nb\",c\n'=d, \"e\"", "1:a\nb/c 3:=d/e"),
        ("a,\"b;c\"\nd,\"e;f\"", "1:a/b;c 2:d/e;f"),
        ("\"Hi\" there\tb", "1:\"Hi\" there/b"),
        ("\"a;b\",c\n\"d;e\",f", "1:a;b/c 2:d;e/f"),
        ("HTH\nTTH", "1:HTH 2:TTH"),
    ] {
        assert_eq!(seen(text), rows);
    }
}

#[test]
fn typed_lines_are_parted_once_by_their_usual_sign() {
    for (text, rows) in [
        ("x-ray - a, b\nc – d\ne: f - g", "1:x-ray/a, b 2:c/d 3:e: f/g"),
        ("5 - 2 = 3\n4 - 2=2", "1:5 - 2/3 2:4 - 2/2"),
        ("5 - 2,3\n4 - 2,2", "1:5 - 2/3 2:4 - 2/2"),
        ("3:45: a\nb:c", "1:3:45/a 2:b/c"),
        ("a | b\nc|d", "1:a/b 2:c/d"),
        ("a ~ b\nc/////d\ne--f", "1:a/b 2:c/d 3:e/f"),
        ("a-b\nc-d", "1:a/b 2:c/d"),
    ] {
        assert_eq!(seen(text), rows);
    }
}

#[test]
fn a_quote_that_never_ends_costs_only_its_line() {
    assert_eq!(seen("a,\"b\nc,d\ne,\"f\"\ng,\"h"), "2:c/d 3:e/f 1? 4?");
}

#[test]
fn workbooks_give_their_filled_sheets() {
    let book = xlsx(&[("A", "a,,0.30000000000000004\n\n,7"), ("Empty", ""), ("B", "b")]);
    assert_eq!(seen(book), "A 1:a//0.3 3:/7 B 1:b");
    let rows = ods_row(2, 9, "") + &ods_row(1, 2, "a") + &ods_row(1_000_000, 1024, "");
    assert_eq!(seen(ods(&rows)), "One 3:a/a");
}

#[test]
fn what_is_past_a_limit_or_damaged_is_refused() {
    let mut overstated = xlsx(&[("A", "a")]);
    let directory = overstated.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    overstated[directory + 27] = 0xf0;
    for (bytes, words) in [
        ("a,b\n".repeat(501).into_bytes(), "line 501: the table has more than"),
        (xlsx(&[("A", &"a,b\n".repeat(501))]), "cells"),
        (ods(&ods_row(1_000_000, 16_000, "a")), "cells"),
        (ods(&ods_row(30, 30, r#"<text:s text:c="99999"/>"#)), "64 MB"),
        (zipped(&[("xl/styles.xml", &"<xf/>".repeat(900_000))]), "4 MB"),
        (overstated, "64 MB"),
        (zipped(&[("word/document.xml", "")]), "damaged"),
        (b"\xd0\xcf\x11\xe0".to_vec(), "password"),
        (b"a,b\n\xe8,c".to_vec(), "line 2"),
    ] {
        assert!(seen(&bytes).contains(words), "{}", seen(&bytes));
    }
}

#[test]
fn fuzzed_tables_give_rows_or_a_fault() {
    crate::mutation::fuzz(&["T\na;\"b;\"\"c\";č\r\n'=1\t,x - y\n"], |text| {
        for row in read_text(text, FORMAT).unwrap_or_default().rows {
            assert!(row.line <= crate::files::lines(text).count());
            assert!(row.cells.last().is_some_and(|cell| !cell.is_empty()));
        }
    });
}
