//! The syntax of set lists and name files: only lines that begin with `>` count.

use crate::files::{self, FileErrorKind, InputError, MEGABYTE};

pub const MAX_LIST_BYTES: u64 = MEGABYTE;
/// Word processors curl the quotes that people type.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// The number and the fields of each line that counts.
pub fn marked_lines(text: &str) -> impl Iterator<Item = (usize, Result<Vec<String>, InputError>)> {
    files::lines(text).zip(1..).filter_map(|(line, number)| {
        let fields = split(line.strip_prefix('>')?);
        Some((number, fields.map_err(|cause| InputError::on_line(number, cause))))
    })
}

fn split(line: &str) -> Result<Vec<String>, FileErrorKind> {
    if line.contains(char::REPLACEMENT_CHARACTER) {
        return Err(FileErrorKind::NotUtf8);
    }
    let mut fields = Vec::new();
    let mut rest = line.trim();
    while !rest.is_empty() {
        let (field, after) = match rest.strip_prefix(QUOTES) {
            Some(quoted) => quoted.split_once(QUOTES).ok_or(FileErrorKind::OpenQuote)?,
            None => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
        };
        fields.push(field.to_owned());
        rest = after.trim_start();
    }
    Ok(fields)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutation::fuzz;

    #[test]
    fn fuzzed_lists_give_fields_from_their_line_or_name_it() {
        fuzz(&["A title\n> \"Wild life\" ./wild back.xpm\r\n>\t„Žába“ b c names\n"], |text| {
            for (number, fields) in marked_lines(text) {
                let line = files::lines(text).nth(number - 1).unwrap();
                match fields {
                    Ok(fields) => assert!(fields.iter().all(|field| line.contains(field))),
                    Err(fault) => assert_eq!(fault.line, Some(number)),
                }
            }
        });
    }
}
