//! Reads the files in which earlier releases kept games and results. A damaged line costs only itself.
//!
//! In formats 2 and 3, changes follow the first `end`, each with an `end` of its own. There
//! `key+N value` keeps the first N bytes of the key's value and adds to them.

use super::fields::{END, Fields, HEADER, KeptError, entries, escaped, in_field, unquoted};
use crate::files::InputError;

impl Fields {
    /// All that can be read, and what was wrong with the rest.
    pub fn of_old_file(text: &str) -> (Self, Vec<InputError>) {
        let mut lines: Vec<(&str, &str, usize)> = entries(text).collect();
        let is_header = |key: &str| key.eq_ignore_ascii_case(HEADER);
        let is_journal = lines.iter().any(|&(key, value, _)| is_header(key) && value != "1");
        // A change that has no end was cut short by a kill, and does not count.
        let last_end = lines.iter().rposition(|(key, ..)| key.eq_ignore_ascii_case(END));
        if is_journal && let Some(last_end) = last_end {
            lines.truncate(last_end);
        }
        let mut fields = Self::default();
        let mut errors = Vec::new();
        for (key, value, line) in lines {
            if is_header(key) || key.eq_ignore_ascii_case(END) {
                continue;
            }
            let value = unquoted(value).unwrap_or_else(|cause| {
                errors.push(in_field(key, Some(line), cause));
                roughly_unquoted(value)
            });
            let key = key.to_lowercase();
            let outcome = match key.split_once('+') {
                Some((key, kept)) if is_journal => fields.continue_value(key, kept, &value),
                _ => {
                    fields.set(&key, value);
                    Ok(())
                }
            };
            if let Err(cause) = outcome {
                errors.push(in_field(&key, Some(line), cause.into()));
            }
        }
        (fields, errors)
    }

    fn continue_value(&mut self, key: &str, kept: &str, rest: &str) -> Result<(), KeptError> {
        let old = self.text(key).unwrap_or_default();
        let head = kept.parse().ok().and_then(|length: usize| old.get(..length));
        let new = head.ok_or(KeptError::PastTheValue)?.to_owned() + rest;
        self.set(key, new);
        Ok(())
    }
}

/// A whole class was one value, so one stray backslash or lost quote must not cost it all.
fn roughly_unquoted(value: &str) -> String {
    let inside = value.strip_prefix('"').unwrap_or(value);
    let mut letters = inside.strip_suffix('"').unwrap_or(inside).chars();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        let mut ahead = letters.clone();
        if letter == '\\'
            && let Some(meant) = escaped(&mut ahead)
        {
            letters = ahead;
            text.push(meant);
        } else {
            text.push(letter);
        }
    }
    text
}
