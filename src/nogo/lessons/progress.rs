//! Which problems each person has solved.

use crate::keep::{Document, Fields, name_key};
use std::collections::BTreeSet;

const KEY_PREFIX: &str = "solved-by-";
const LAST_NAME: &str = "name";

/// Problems go by their position's fingerprint, so that a teacher's count too, and order does not matter.
pub struct Progress {
    file: Document,
    /// Also holds this run's progress when the file cannot.
    known: Fields,
}

impl Progress {
    pub fn new(file: Document) -> Self {
        Self { known: file.read(Ok).unwrap_or_default(), file }
    }

    /// Of whoever last solved one.
    pub fn last_name(&self) -> &str {
        self.known.text(LAST_NAME).unwrap_or_default()
    }

    pub fn solved(&self, name: &str) -> BTreeSet<&str> {
        solved(&self.known, name)
    }

    pub fn note(&mut self, name: &str, fingerprint: &str) {
        let add = |fields: Fields| {
            let mut all = solved(&fields, name);
            all.insert(fingerprint);
            fields.clone().with_list(&name_key(KEY_PREFIX, name), all).with(LAST_NAME, name)
        };
        self.file.update(add);
        self.known = add(self.known.clone());
    }
}

fn solved<'a>(fields: &'a Fields, name: &str) -> BTreeSet<&'a str> {
    fields.text(&name_key(KEY_PREFIX, name)).unwrap_or_default().split_whitespace().collect()
}
