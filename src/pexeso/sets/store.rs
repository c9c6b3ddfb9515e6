//! Where a set's files are: in the program, or on disk.

use super::error::SetError;
use crate::files::{self, FileError};
use crate::gfx::{MAX_PICTURE_BYTES, Picture, PictureError};
use include_dir::{Dir, include_dir};
use std::borrow::Cow;
use std::path::{Path, PathBuf};

pub const LIST_NAME: &str = "pexset-eng";
pub const BUILT_IN_LIST: &str = include_str!("../../../pexset-eng");
static BUILT_IN_SETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/picsets");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    BuiltIn,
    Disk,
}

impl Store {
    /// Only a built-in picture has the relative path of one.
    pub fn of(path: &Path) -> Self {
        match built_in(path, |inner| BUILT_IN_SETS.get_file(inner)) {
            Ok(_) => Self::BuiltIn,
            Err(_) => Self::Disk,
        }
    }

    pub fn read(self, path: &Path, limit: u64) -> Result<Cow<'static, [u8]>, FileError> {
        match self {
            Self::Disk => files::read(path, limit).map(Cow::Owned),
            Self::BuiltIn => built_in(path, |inner| BUILT_IN_SETS.get_file(inner))
                .map(|file| file.contents().into()),
        }
    }

    /// A raster picture is reduced to `side` pixels on its longer side.
    pub fn picture(self, path: &Path, side: u32) -> Result<Picture, PictureError> {
        let bytes = self.read(path, MAX_PICTURE_BYTES).map_err(|error| error.input_error)?;
        if self == Self::BuiltIn && path.extension().is_some_and(|ending| ending == "svg") {
            return Ok(Picture::built_in(&files::text(&bytes)));
        }
        Picture::decode(&file_name(path), &bytes, side)
    }

    /// The files in `folder`, in order and without the hidden ones.
    pub fn files(self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        let mut paths: Vec<PathBuf> = match self {
            Self::BuiltIn => built_in(folder, |inner| BUILT_IN_SETS.get_dir(inner))?
                .files()
                .map(|file| file.path().into())
                .collect(),
            Self::Disk => files_on_disk(folder).map_err(|error| FileError::new(folder, error))?,
        };
        paths.retain(|path| !file_name(path).starts_with('.'));
        paths.sort();
        Ok(paths)
    }

    /// A path that is the same however `folder` is spelled.
    pub fn identity(self, folder: &Path) -> PathBuf {
        match self {
            Self::Disk => folder.canonicalize().unwrap_or(folder.to_owned()),
            Self::BuiltIn => folder.to_owned(),
        }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn files_on_disk(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        // Reading a named pipe would never end. A dangling link stays, to be reported.
        if path.is_file() || !path.exists() {
            paths.push(path);
        }
    }
    Ok(paths)
}

fn built_in<T>(path: &Path, find: impl FnOnce(&Path) -> Option<T>) -> Result<T, FileError> {
    path.strip_prefix("picsets")
        .ok()
        .and_then(find)
        .ok_or_else(|| FileError::new(path, SetError::NotBuiltIn))
}
