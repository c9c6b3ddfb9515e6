//! Gives pasted words a file, since a kept game and the next start look for their set by its path.

use super::my_sets::PASTED_FOLDER;
use super::{MySets, OpenedSets, Reading, SetList};
use crate::files::{self, FileError};
use std::fs::{self, File};

pub const MAX_NAME_LETTERS: usize = 40;

impl OpenedSets {
    /// Saves the `text` among `my_sets`, where it replaces nothing, and opens it.
    pub fn save_pasted(
        text: &str,
        my_sets: &MySets,
        name: &str,
        reading: Reading,
    ) -> Result<Self, FileError> {
        let path = my_sets.free_place(PASTED_FOLDER, &name.replace('/', "-"), ".csv", None)?;
        File::create_new(&path).map_err(|error| FileError::new(&path, error))?;
        if let Err(error) = files::save(&path, text.as_bytes()) {
            fs::remove_file(&path).ok();
            return Err(error);
        }
        let mut list = SetList::open(Some(&path))?;
        *list.reading(0) = reading;
        let first = list.load(0)?;
        Ok(Self { list, first })
    }
}
