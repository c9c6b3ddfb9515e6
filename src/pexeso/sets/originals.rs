//! Tells which photos a set has already, so that a folder that is added again brings only its new
//! ones. A saved photo is cropped and has other bytes, so its set notes what it was made from.

use super::about::About;
use super::store::file_name;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// A photo's length in bytes and its file name, which stay the same when its folder is moved.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Original(pub String);

/// It reads the notes of each folder once.
#[derive(Default)]
pub(super) struct Originals(HashMap<PathBuf, About>);

impl Originals {
    /// Those of the folder that a `file` is in.
    pub fn notes_beside(&mut self, file: &Path) -> Option<&About> {
        let folder = file.parent()?;
        Some(self.0.entry(folder.to_owned()).or_insert_with(|| About::of_folder(folder)))
    }

    /// A photo that is in no saved set is its own original. One that is not on disk has none.
    pub fn of(&mut self, photo: &Path) -> Option<Original> {
        let name = file_name(photo);
        if let Some(original) = self.notes_beside(photo)?.originals.get(&name) {
            return Some(original.clone());
        }
        Some(Original(format!("{} {name}", photo.metadata().ok()?.len())))
    }
}
