//! Libraries in other files: one that takes the work which cannot be written here, and one to bring in.

use super::change::Change;
use super::database::{Database, Setup};
use super::open_games::OpenGames;
use super::queue::Shared;
use crate::files::{FileError, FileErrorKind};
use std::path::Path;
use std::sync::Arc;

/// Unlike the `Library` that gives it, it can go to a worker.
pub struct OtherFiles {
    pub(super) setup: Arc<Setup>,
    pub(super) shared: Arc<Shared>,
}

/// The games, people and results of another library.
pub struct OtherLibrary {
    pub(super) changes: Vec<Change>,
}

impl OtherFiles {
    /// The file must be new.
    pub fn save_unwritten_work(&self, path: &Path) -> Result<(), FileError> {
        if path.symlink_metadata().is_ok() {
            return Err(FileError::new(path, FileErrorKind::Exists));
        }
        let changes = self.shared.lock().unwritten_work();
        let save = || {
            let database = Database::create(path, self.setup.rename)?;
            let changes = changes.iter().map(Arc::as_ref);
            database.writing(|| database.apply_all(changes, &mut OpenGames::default()))
        };
        save().map_err(|cause| {
            std::fs::remove_file(path).ok();
            FileError::new(path, FileErrorKind::Unsaved { cause: cause.into() })
        })
    }

    pub fn read(&self, path: &Path) -> Result<OtherLibrary, FileError> {
        if !path.is_file() {
            return Err(FileError::new(path, FileErrorKind::NotAFile));
        }
        let read = || {
            let other = Database::read_only(path, self.setup.rename)?;
            other.check_is_ours()?;
            other.reading(|| other.contents())
        };
        let changes = read().map_err(|cause| FileError::new(path, cause))?;
        Ok(OtherLibrary { changes })
    }
}
