//! What a folder holds, as a chooser lists it.

use super::{FileError, printable};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct FolderEntry {
    /// A folder's ends in a slash.
    pub label: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

/// The folders and then the files with these `endings`, each by name. Hidden ones are left out.
pub fn list_folder(folder: &Path, endings: &[&str]) -> Result<Vec<FolderEntry>, FileError> {
    let mut entries = Vec::new();
    for found in folder.read_dir().map_err(|cause| FileError::new(folder, cause))?.flatten() {
        let name = printable(&found.file_name().to_string_lossy());
        if name.starts_with('.') {
            continue;
        }
        let path = found.path();
        if path.is_dir() {
            entries.push(FolderEntry { label: name + "/", path, is_folder: true });
        } else if endings.iter().any(|ending| name.to_lowercase().ends_with(ending)) {
            entries.push(FolderEntry { label: name, path, is_folder: false });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.label.to_lowercase()));
    Ok(entries)
}
