//! The sets that are kept in the user's data folder. None of them is ever erased: one that is
//! deleted or saved over moves into a numbered folder beside them.

use super::SetList;
use super::about::About;
use super::draft::Draft;
use super::draft_saving::{Stems, make_whole_folder};
use super::store::{Store, file_name};
use crate::files::{self, FileError, FolderEntry};
use crate::library::Id;
use crate::worker::report_progress;
use rustix::fs::{CWD, RenameFlags, renameat_with};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

const SETS_FOLDER: &str = "sets";
pub(super) const PASTED_FOLDER: &str = "word-lists";
const DELETED_FOLDER: &str = "deleted-sets";
const EARLIER_FOLDER: &str = "earlier-sets";

#[derive(Clone)]
pub struct MySets {
    data_folder: PathBuf,
}

#[derive(Default)]
pub struct Listing {
    /// Each has one set.
    pub sets: Vec<SetList>,
    pub has_deleted: bool,
}

impl MySets {
    pub fn new(data_folder: &Path) -> Self {
        Self { data_folder: Store::Disk.identity(data_folder) }
    }

    pub fn folder(&self) -> PathBuf {
        self.data_folder.join(SETS_FOLDER)
    }

    /// Whether it is the folder of a set that is saved in place.
    pub fn has_folder(&self, set: &Path) -> bool {
        set.parent() == Some(&self.folder())
    }

    /// Like `has_folder`, for any data folder.
    pub fn could_have(set: &Path) -> bool {
        set.parent().is_some_and(|parent| is_ours(parent, SETS_FOLDER))
    }

    /// Where a `set` is as it was before each Save that changed or renamed it, the latest first.
    pub(super) fn earlier_versions(set: &Path) -> Vec<PathBuf> {
        let mut versions = Vec::new();
        let is_pasted = set.parent().is_some_and(|parent| is_ours(parent, PASTED_FOLDER));
        if (is_pasted || Self::could_have(set))
            && let Some(data_folder) = set.ancestors().nth(2)
        {
            for numbered in entries(&data_folder.join(EARLIER_FOLDER)).iter().rev() {
                versions.push(numbered.path.join(set.file_name().unwrap_or_default()));
            }
        }
        versions.retain(|version| version.exists());
        versions
    }

    /// What the set of this `id` is called now, if the `folder` is an earlier version of it.
    pub(super) fn later_name(folder: &Path, id: Id) -> Option<String> {
        let earlier_sets = folder.ancestors().nth(2)?;
        if !is_ours(earlier_sets, EARLIER_FOLDER) {
            return None;
        }
        for entry in entries(&earlier_sets.with_file_name(SETS_FOLDER)) {
            let about = About::of_folder(&entry.path);
            if about.id == Some(id) {
                return Some(about.name_in(&entry.name));
            }
        }
        None
    }

    /// Whether it is the folder of a set, or a list of pasted words.
    pub fn has(&self, set: &Path) -> bool {
        self.has_folder(set) || set.parent() == Some(&self.data_folder.join(PASTED_FOLDER))
    }

    /// There is none if the `set` is gone.
    pub fn name_of(set: &Path) -> Option<String> {
        if !set.exists() {
            return None;
        }
        Some(SetList::open(Some(set)).ok()?.origin(0).name.clone())
    }

    pub fn list(&self) -> Listing {
        let mut found = entries(&self.folder());
        found.extend(entries(&self.data_folder.join(PASTED_FOLDER)));
        let mut sets = Vec::new();
        for entry in found {
            match SetList::open(Some(&entry.path)) {
                Ok(list) => sets.push(list),
                Err(error) => log::warn!("{error}"),
            }
        }
        Listing { sets, has_deleted: self.last_deleted().is_some() }
    }

    /// Gives the folder of the set. A name that another set has gets a number.
    pub fn save(&self, draft: &Draft) -> Result<PathBuf, FileError> {
        let old = draft.replaces.as_deref().filter(|old| self.has(old) && old.exists());
        let folder = self.free_place(SETS_FOLDER, &draft.name, "", old)?;
        if old == Some(&folder) {
            self.save_over(draft, &folder)?;
            return Ok(folder);
        }
        draft.save(&folder, Some(self))?;
        if let Some(old) = old {
            self.move_aside(old, EARLIER_FOLDER)?;
        }
        Ok(folder)
    }

    /// A path in the folder of this `kind` whose name no set has, unless that is `leaving`. The
    /// folder is made if need be.
    pub(super) fn free_place(
        &self,
        kind: &str,
        name: &str,
        ending: &str,
        leaving: Option<&Path>,
    ) -> Result<PathBuf, FileError> {
        let parent = self.data_folder.join(kind);
        files::make_folder(&parent)?;
        // A folder that somebody has named by hand keeps signs that we would not put into a name.
        if let Some(old) = leaving
            && self.has_folder(old)
            && file_name(old) == name.trim()
        {
            return Ok(old.to_owned());
        }
        let stays = |entry: &FolderEntry| Some(entry.path.as_path()) != leaving;
        let mut stems = Stems::default();
        for entry in entries(&self.folder()).into_iter().filter(stays) {
            stems.take(&entry.name);
        }
        for entry in entries(&self.data_folder.join(PASTED_FOLDER)).into_iter().filter(stays) {
            stems.take(&file_name(&entry.path.with_extension("")));
        }
        Ok(parent.join(stems.take_like(name) + ending))
    }

    /// The new set is made among the earlier ones, and then changes places with the old.
    fn save_over(&self, draft: &Draft, old: &Path) -> Result<(), FileError> {
        let numbered = self.next_numbered_folder(EARLIER_FOLDER)?;
        let new = numbered.join(file_name(old));
        if let Err(error) = draft.save(&new, Some(self)) {
            fs::remove_dir(&numbered).ok();
            return Err(error);
        }
        if renameat_with(CWD, &new, CWD, old, RenameFlags::EXCHANGE).is_ok() {
            return Ok(());
        }
        // NFS cannot exchange. Should the machine stop halfway, the old set is the last deleted.
        let aside = self.move_aside(old, DELETED_FOLDER)?;
        if let Err(error) = rename(&new, old) {
            rename(&aside, old)?;
            return Err(error);
        }
        rename(&aside, &new)
    }

    pub fn delete(&self, set: &Path) -> Result<(), FileError> {
        self.move_aside(set, DELETED_FOLDER)?;
        Ok(())
    }

    /// Brings back the set that was deleted last, and gives its path.
    pub fn restore(&self) -> Result<PathBuf, FileError> {
        let Some(deleted) = self.last_deleted() else {
            let missing = io::Error::from(io::ErrorKind::NotFound);
            return Err(FileError::new(&self.data_folder.join(DELETED_FOLDER), missing));
        };
        let place = if deleted.is_folder {
            self.free_place(SETS_FOLDER, &deleted.name, "", None)?
        } else {
            let (stem, _) = deleted.name.rsplit_once('.').unwrap_or((&deleted.name, ""));
            let ending = &deleted.name[stem.len()..];
            self.free_place(PASTED_FOLDER, stem, ending, None)?
        };
        rename(&deleted.path, &place)?;
        if let Some(numbered) = deleted.path.parent() {
            fs::remove_dir(numbered).ok();
        }
        Ok(place)
    }

    /// Copies the folder of a `set` to a `new` one, file for file.
    pub fn export(set: &Path, new: &Path) -> Result<(), FileError> {
        make_whole_folder(new, |scratch| copy_folder(set, scratch))
    }

    fn last_deleted(&self) -> Option<FolderEntry> {
        let numbered = entries(&self.data_folder.join(DELETED_FOLDER));
        numbered.iter().rev().find_map(|folder| entries(&folder.path).pop())
    }

    /// Gives the set's new path.
    fn move_aside(&self, set: &Path, kind: &str) -> Result<PathBuf, FileError> {
        let aside = self.next_numbered_folder(kind)?.join(set.file_name().unwrap_or_default());
        rename(set, &aside)?;
        Ok(aside)
    }

    fn next_numbered_folder(&self, kind: &str) -> Result<PathBuf, FileError> {
        let parent = self.data_folder.join(kind);
        let number_of = |entry: &FolderEntry| entry.name.parse::<u32>().ok();
        let last = entries(&parent).iter().filter_map(number_of).max().unwrap_or(0);
        let folder = parent.join((u64::from(last) + 1).to_string());
        fs::create_dir_all(&parent).map_err(|error| FileError::new(&parent, error))?;
        fs::create_dir(&folder).map_err(|error| FileError::new(&folder, error))?;
        Ok(folder)
    }
}

/// A folder that is not there yet holds nothing.
fn entries(folder: &Path) -> Vec<FolderEntry> {
    files::list_folder(folder).unwrap_or_default()
}

/// Whether the `folder` is the one of this `kind` in any data folder.
fn is_ours(folder: &Path, kind: &str) -> bool {
    folder.ends_with(Path::new("xparlor").join(kind))
}

fn rename(from: &Path, to: &Path) -> Result<(), FileError> {
    fs::rename(from, to).map_err(|error| FileError::new(from, error))
}

fn copy_folder(from: &Path, to: &Path) -> Result<(), FileError> {
    let found = files::list_folder(from)?;
    for (done, entry) in found.iter().enumerate() {
        report_progress(done, found.len()).map_err(|cause| FileError::new(from, cause))?;
        let copy = to.join(entry.path.file_name().unwrap_or_default());
        if entry.is_folder && !entry.path.is_symlink() {
            fs::create_dir(&copy).map_err(|error| FileError::new(&copy, error))?;
            copy_folder(&entry.path, &copy)?;
        } else {
            files::check_is_file(&entry.path)?;
            fs::copy(&entry.path, &copy).map_err(|error| FileError::new(&entry.path, error))?;
        }
    }
    Ok(())
}
