//! One face of a set. It is decoded when it is first wanted, by whichever thread wants it.

use super::store::{Store, file_name};
use crate::files::FileError;
use crate::gfx::Picture;
use std::path::PathBuf;
use std::sync::OnceLock;

pub struct NamedPicture {
    /// The file's name without its extension.
    pub stem: String,
    pub title: String,
    pub(super) path: PathBuf,
    store: Store,
    /// The most pixels that it keeps on its longer side.
    side: u32,
    decoded: OnceLock<Result<Picture, FileError>>,
}

impl NamedPicture {
    pub(super) fn new(store: Store, path: PathBuf, stem: &str, title: String) -> Self {
        Self { stem: stem.to_owned(), title, path, store, side: u32::MAX, decoded: OnceLock::new() }
    }

    pub(super) fn kept_at(self, side: u32) -> Self {
        Self { side, ..self }
    }

    pub(super) fn undecoded(&self) -> Self {
        Self::new(self.store, self.path.clone(), &self.stem, self.title.clone()).kept_at(self.side)
    }

    pub fn file_name(&self) -> String {
        file_name(&self.path)
    }

    pub fn picture(&self) -> Result<&Picture, &FileError> {
        self.decoded.get_or_init(|| self.store.picture(&self.path, self.side)).as_ref()
    }

    pub fn is_decoded(&self) -> bool {
        self.decoded.get().is_some()
    }

    /// What was found wrong with it, if it has been decoded.
    pub fn known_fault(&self) -> Option<&FileError> {
        self.decoded.get()?.as_ref().err()
    }
}
