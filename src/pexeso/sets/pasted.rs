//! Gives pasted words a file, since a kept game and the next start look for their set by its path.

use super::{OpenedSets, Reading, SetList};
use crate::files::{self, FileError};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Within the user's data folder.
pub const PASTED_FOLDER: &str = "word-lists";
pub const MAX_NAME_LETTERS: usize = 40;

impl OpenedSets {
    /// Saves the `text` in the `folder`, where it replaces nothing, and opens it.
    pub fn save_pasted(
        text: &str,
        folder: &Path,
        name: &str,
        reading: Reading,
    ) -> Result<Self, FileError> {
        fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
        let path = claim_file(folder, name)?;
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

/// Makes an empty file of this `name`, with a number after it if the name is taken.
fn claim_file(folder: &Path, name: &str) -> Result<PathBuf, FileError> {
    let name = name.trim().replace('/', "-");
    let mut path = folder.join(format!("{name}.csv"));
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Ok(_) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(FileError::new(&path, error)),
        }
        path = folder.join(format!("{name} {number}.csv"));
    }
}
