//! Tells on standard error how a word list was read, with the options that read it otherwise.

use super::Reading;
use super::error::SetError;
use super::pairs::PAIRS_FILE;
use super::word_list::{Fate, ListRow, WordList};
use crate::files::{FileError, printable};
use std::path::Path;

/// So many rows are named when a list is dealt. Checking it names them all.
const NAMED_ROWS: usize = 10;

impl WordList {
    pub(super) fn warn_briefly(&self, path: &Path, reading: Reading) {
        self.warn_of_guesses(path, reading);
        let mut warnings = self.rows.iter().filter_map(|row| warning(row, path, reading));
        for warning in warnings.by_ref().take(NAMED_ROWS) {
            log::warn!("{warning}");
        }
        let count = warnings.count();
        if count > 0 {
            warn(path, &format!("and {count} more rows, which -listsets names"));
        }
    }

    /// The rows of which no cards can be made are added to `faults` instead.
    pub(super) fn warn_fully(&self, path: &Path, reading: Reading, faults: &mut Vec<FileError>) {
        self.warn_of_guesses(path, reading);
        let is_pair = |row: &&ListRow| !matches!(row.fate, Fate::PassedOver(_) | Fate::LeftOut(_));
        // No rule can tell every header from a pair.
        if reading.has_header.is_none()
            && !self.has_header
            && let Some(ListRow { cells: [question, answer], fate: Fate::Dealt, .. }) =
                self.rows.iter().find(is_pair)
        {
            let pair = format!("the first pair is \"{question} – {answer}\"");
            warn(path, &format!("{pair}; if that is a header, give -header yes"));
        }
        for row in &self.rows {
            if let Fate::Faulty(_) = row.fate {
                faults.extend(row.remark().map(|fault| fault.in_file(path)));
            } else if let Some(warning) = warning(row, path, reading) {
                log::warn!("{warning}");
            }
        }
    }

    fn warn_of_guesses(&self, path: &Path, reading: Reading) {
        if reading.sheet.is_none() && self.sheets.len() > 1 {
            let name = &self.sheets[self.sheet];
            let sheet = format!("sheet {} of {}, \"{name}\"", self.sheet + 1, self.sheets.len());
            warn(path, &format!("{sheet}, is read; -sheet picks another"));
        }
        if reading.columns.is_none() && self.filled_columns.len() > 2 {
            warn(path, &format!("columns {} are the pairs; -columns picks others", self.columns));
        }
    }
}

/// Names the option that helps with a `fault`, which the fault's own words must not: windows show them too.
pub(super) fn advise_on(fault: &FileError) {
    if fault.input_error.cause == SetError::OtherEncoding.into() {
        warn(&fault.path, "-encoding names another encoding, such as windows-1252");
    }
}

fn warning(row: &ListRow, path: &Path, reading: Reading) -> Option<String> {
    let remark = row.remark()?.in_file(path).to_string();
    let is_header_known = reading.has_header.is_some() || path.ends_with(PAIRS_FILE);
    match row.fate {
        Fate::PassedOver(SetError::Header { .. }) if is_header_known => None,
        Fate::PassedOver(SetError::Header { .. }) | Fate::LikelyHeader(_) => {
            Some(format!("{remark}; to deal it, give -header no"))
        }
        Fate::Doubted(SetError::MayBeHeader { .. }) => {
            Some(format!("{remark}; if it is one, give -header yes"))
        }
        Fate::Faulty(_) => Some(format!("{remark}; the row is left out")),
        _ => Some(remark),
    }
}

fn warn(path: &Path, words: &str) {
    log::warn!("{}", printable(&format!("{}: {words}", path.display())));
}
