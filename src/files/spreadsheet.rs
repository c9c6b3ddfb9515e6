//! Tables for spreadsheets, in which a user's text stays text.

const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// CSV with the byte-order mark by which spreadsheets know UTF-8. What would be a formula gets an
/// apostrophe before it.
pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        let cells = row
            .iter()
            .map(|cell| if needs_guard(cell) { format!("'{cell}") } else { cell.clone() });
        writer.write_record(cells).expect("memory can be written");
    }
    writer.into_inner().expect("memory can be written")
}

/// A cell as it was before `write`.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}

fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches(|letter: char| letter == '\'' || letter.is_whitespace())
        .starts_with(FORMULA_SIGNS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_a_formula_wherever_a_spreadsheet_parts_them() {
        let written = write([["=1+1", "\t@x", "a;=b", "'-1", "12"].map(String::from).to_vec()]);
        assert_eq!(
            String::from_utf8(written).unwrap(),
            "\u{feff}\"'=1+1\",\"'\t@x\",\"a;=b\",\"''-1\",12\n"
        );
        assert_eq!(["'=1+1", "''-1", "'tis"].map(unguarded), ["=1+1", "'-1", "'tis"]);
    }
}
