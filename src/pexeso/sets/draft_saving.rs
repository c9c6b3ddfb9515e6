//! Saves a set that was made in the editor as a new folder. Its photos are only read.

use super::draft::{BACKS, Draft, Side};
use super::error::SetError;
use super::pairs::{BACK_STEM, PAIRS_FILE};
use super::store::Store;
use super::{NamedPicture, word_list};
use crate::files::{self, FileError, spreadsheet};
use crate::gfx::{MAX_PICTURE_BYTES, Picture, Size};
use crate::worker::report_progress;
use std::collections::HashSet;
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

const SAVED_SIDE: i32 = 720;
const LARGEST_SOURCE: u32 = 4096;
const MAX_NAME_LETTERS: usize = 50;

/// A photo or a sound as it is passed on.
struct Export {
    bytes: Vec<u8>,
    ending: String,
}

impl Draft {
    /// The `folder` must be new. It appears whole or not at all.
    pub fn save(&self, folder: &Path) -> Result<(), FileError> {
        let blame = |error: std::io::Error| FileError::new(folder, error);
        if folder.symlink_metadata().is_ok() {
            return Err(FileError::new(folder, SetError::NameTaken));
        }
        let mut scratch = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o777))
            .tempdir_in(folder.parent().unwrap_or(folder))
            .map_err(blame)?;
        self.save_pairs(scratch.path())?;
        self.save_back(scratch.path())?;
        std::fs::rename(scratch.path(), folder).map_err(blame)?;
        scratch.disable_cleanup(true);
        Ok(())
    }

    fn save_pairs(&self, folder: &Path) -> Result<(), FileError> {
        let mut taken = HashSet::from([BACK_STEM.to_owned()]);
        let mut rows = vec![vec!["Question".to_owned(), "Answer".to_owned()]];
        let pairs = self.begun_pairs();
        for (done, pair) in pairs.iter().enumerate() {
            report_progress(done, pairs.len()).map_err(|cause| FileError::new(folder, cause))?;
            let mut cells = Vec::new();
            for side in pair.iter().filter(|side| !side.is_empty()) {
                cells.push(side.save(folder, &mut taken)?);
            }
            if let [only] = &cells[..] {
                cells.push(only.clone());
            }
            rows.push(cells);
        }
        files::save(&folder.join(PAIRS_FILE), &spreadsheet::write(rows))
    }

    fn save_back(&self, folder: &Path) -> Result<(), FileError> {
        let bytes = match &self.back.file {
            Some(file) => self.back.export(file)?.bytes,
            None => Picture::built_in(BACKS[self.back_number]).to_jpeg(Size::square(SAVED_SIDE)),
        };
        files::save(&folder.join(format!("{BACK_STEM}.jpg")), &bytes)
    }
}

impl Side {
    /// Writes its file, if it has one, and gives its cell in the list of pairs.
    fn save(&self, folder: &Path, taken: &mut HashSet<String>) -> Result<String, FileError> {
        let Some(file) = &self.file else { return Ok(word_list::tidied(&self.text)) };
        let Export { bytes, ending } = self.export(file)?;
        let name = format!("{}.{ending}", free_name(&self.text, taken));
        files::save(&folder.join(&name), &bytes)?;
        Ok(name)
    }

    /// A photo loses its camera's notes.
    fn export(&self, file: &NamedPicture) -> Result<Export, FileError> {
        let path = &file.path;
        if !file.is_photo() {
            let ending = path.extension().unwrap_or_default().to_string_lossy().into_owned();
            return Ok(Export { bytes: files::read(path, MAX_PICTURE_BYTES)?, ending });
        }
        let whole =
            Store::Disk.picture(path, LARGEST_SOURCE).map_err(|error| error.in_file(path))?;
        let bytes = whole.framed(self.framing, SAVED_SIDE).to_jpeg(Size::square(SAVED_SIDE));
        Ok(Export { bytes, ending: "jpg".to_owned() })
    }
}

/// A file name like `title` that any disk can hold, and that is not yet `taken` in any letter case.
fn free_name(title: &str, taken: &mut HashSet<String>) -> String {
    let is_forbidden = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    let tidy = word_list::tidied(&title.replace(is_forbidden, " "));
    let stem = match tidy.trim_start_matches(['.', ' ']) {
        "" => "card".to_owned(),
        visible => format!("{visible:.MAX_NAME_LETTERS$}"),
    };
    let mut name = stem.clone();
    let mut number = 1;
    while !taken.insert(name.to_lowercase()) {
        number += 1;
        name = format!("{stem} {number}");
    }
    name
}
