//! What a folder holds, as a chooser lists it.

use super::{FileError, printable};
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone)]
pub struct FolderEntry {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

impl FolderEntry {
    pub fn new(path: PathBuf, is_folder: bool) -> Self {
        let name = printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy());
        Self { name, path, is_folder }
    }
}

/// The `endings` are in lower case, and the name may be in any.
pub fn has_ending(name: impl AsRef<Path>, endings: &[&str]) -> bool {
    let name = name.as_ref().to_string_lossy().to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

/// The folders and then the files, each by name. Hidden ones are left out.
pub fn list_folder(folder: &Path) -> Result<Vec<FolderEntry>, FileError> {
    let mut entries = Vec::new();
    for found in folder.read_dir().map_err(|cause| FileError::new(folder, cause))?.flatten() {
        let path = found.path();
        // The listing tells the type, so only a link costs a call of its own.
        let is_folder = match found.file_type() {
            Ok(kind) if !kind.is_symlink() => kind.is_dir(),
            _ => path.is_dir(),
        };
        let entry = FolderEntry::new(path, is_folder);
        if !entry.name.starts_with('.') {
            entries.push((sorting_name(&entry.name), entry));
        }
    }
    entries.sort_unstable_by(|(name, entry), (other_name, other)| {
        let by_kind = other.is_folder.cmp(&entry.is_folder);
        by_kind
            .then_with(|| alphanumeric_sort::compare_str(name, other_name))
            .then_with(|| entry.name.cmp(&other.name))
    });
    Ok(entries.into_iter().map(|(_, entry)| entry).collect())
}

/// One that is there already will do.
pub fn make_folder(folder: &Path) -> Result<(), FileError> {
    std::fs::create_dir_all(folder).map_err(|cause| FileError::new(folder, cause))
}

/// Without capitals and accents, so that "Čáp" stands among the names with C.
fn sorting_name(name: &str) -> String {
    name.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_come_first_and_numbers_count_by_their_value() {
        let root = tempfile::tempdir().unwrap();
        for name in ["round 10.pdn", "Round 2.pdn", "zebra.pdn", "Čáp.pdn", "bear.pdn", ".hidden"]
        {
            std::fs::write(root.path().join(name), "").unwrap();
        }
        std::fs::create_dir(root.path().join("year 9")).unwrap();
        std::os::unix::fs::symlink("year 9", root.path().join("year 11")).unwrap();
        let names =
            Vec::from_iter(list_folder(root.path()).unwrap().into_iter().map(|one| one.name));
        let wanted = [
            "year 9",
            "year 11",
            "bear.pdn",
            "Čáp.pdn",
            "Round 2.pdn",
            "round 10.pdn",
            "zebra.pdn",
        ];
        assert_eq!(names, wanted);
    }
}
