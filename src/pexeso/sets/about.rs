//! What a saved set says of itself beside its pairs, since the name of a file cannot hold it.

use super::draft_saving::file_stem;
use super::originals::Original;
use super::pairs::MAX_BYTES;
use crate::files::{self, FileError};
use crate::keep::Fields;
use crate::library::Id;
use std::collections::BTreeMap;
use std::path::Path;

const FILE: &str = "set.about";
const CARD_PREFIX: &str = "card-";
const ORIGINAL_PREFIX: &str = "original-";

#[derive(Default)]
pub(super) struct About {
    /// It stays the same when the set is saved over or renamed.
    pub id: Option<Id>,
    /// As it was typed.
    pub name: Option<String>,
    /// By the names of their files.
    pub cards: BTreeMap<String, CardNote>,
    /// What each photo was made from, by the name of its file.
    pub originals: BTreeMap<String, Original>,
}

pub(super) struct CardNote {
    /// As it was typed.
    pub title: String,
    /// The English name of the built-in picture that it was made from.
    pub built_in_name: Option<String>,
}

impl About {
    /// A set is whole without it, so a damaged one costs only a warning.
    pub fn of_folder(folder: &Path) -> Self {
        let path = folder.join(FILE);
        if !path.is_file() {
            return Self::default();
        }
        Self::read(&path).unwrap_or_else(|error| {
            log::warn!("{error}");
            Self::default()
        })
    }

    fn read(path: &Path) -> Result<Self, FileError> {
        let text = files::text(&files::read(path, MAX_BYTES)?);
        let fields = text.parse::<Fields>().map_err(|fault| fault.in_file(path))?;
        let mut cards = BTreeMap::new();
        for key in fields.keys().filter(|key| key.starts_with(CARD_PREFIX)) {
            let mut parts = fields.text(key).unwrap_or_default().split('\t').map(str::to_owned);
            if let (Some(file), Some(title)) = (parts.next(), parts.next()) {
                cards.insert(file, CardNote { title, built_in_name: parts.next() });
            }
        }
        let mut originals = BTreeMap::new();
        for key in fields.keys().filter(|key| key.starts_with(ORIGINAL_PREFIX)) {
            if let Some((file, original)) = fields.text(key).unwrap_or_default().split_once('\t') {
                originals.insert(file.to_owned(), Original(original.to_owned()));
            }
        }
        Ok(Self { id: fields.get("id").ok(), name: fields.get("name").ok(), cards, originals })
    }

    pub fn save(&self, folder: &Path) -> Result<(), FileError> {
        let mut fields = Fields::default();
        if let Some(id) = self.id {
            fields.set("id", id.to_string());
        }
        if let Some(name) = &self.name {
            fields.set("name", name.clone());
        }
        for ((file, note), number) in self.cards.iter().zip(1..) {
            let mut parts = vec![file.as_str(), &note.title];
            parts.extend(note.built_in_name.as_deref());
            fields.set(&format!("{CARD_PREFIX}{number}"), parts.join("\t"));
        }
        for ((file, Original(original)), number) in self.originals.iter().zip(1..) {
            fields.set(&format!("{ORIGINAL_PREFIX}{number}"), format!("{file}\t{original}"));
        }
        files::save(&folder.join(FILE), fields.to_string().as_bytes())
    }

    /// The typed name with any number that the folder got, unless somebody has renamed that.
    pub fn name_in(&self, folder_name: &str) -> String {
        if let Some(name) = &self.name
            && let Some(rest) = folder_name.strip_prefix(&file_stem(name))
            && rest.chars().all(|letter| letter == ' ' || letter.is_ascii_digit())
        {
            return format!("{name}{rest}");
        }
        folder_name.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutation::fuzz;

    #[test]
    fn fuzzed_notes_are_read_or_refused_with_their_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE);
        fuzz(&[include_str!("../../../tests/kept/my-set-3/Trip/set.about")], |text| {
            std::fs::write(&path, text).unwrap();
            match About::read(&path) {
                Ok(about) => assert!(about.name_in("Trip 2").ends_with('2')),
                Err(error) => assert_eq!(error.path, path),
            }
        });
    }
}
