//! Opens a file or a folder that the user has chosen, with its first set ready to be dealt
//! or, if it is a word list, to be looked over.

use super::{LIST_ENDINGS, PictureSet, SetError, SetList};
use crate::files::{self, Decoded, FileError, MEGABYTE};
use crate::gfx::PICTURE_ENDINGS;
use encoding_rs::Encoding;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const MAX_SAMPLED_BYTES: u64 = 8 * MEGABYTE;

pub struct OpenedSets {
    pub list: SetList,
    pub first: PictureSet,
}

impl OpenedSets {
    pub fn open(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self, FileError> {
        let mut list = SetList::open(Some(path))?;
        list.reading(0).encoding = encoding;
        if files::has_ending(path, &LIST_ENDINGS) && list.words_path(0) == Some(path) {
            return Self::look_over(list);
        }
        let first = list.load(0)?;
        Ok(Self { list, first })
    }

    /// Reads a word list for its preview, even if no pairs come of it this way.
    pub fn look_over(list: SetList) -> Result<Self, FileError> {
        let first = list.open_set(0, &mut Vec::new())?;
        Ok(Self { list, first })
    }

    /// Whether the user should see its rows before it is dealt. A folder's own list needs no look.
    pub fn needs_preview(&self) -> bool {
        let is_own_file =
            self.first.own_path().is_some_and(|path| files::has_ending(path, &LIST_ENDINGS));
        is_own_file || self.first.faces.is_empty() || self.list.pasted_text(0).is_some()
    }

    /// Like `decode`, for a folder, a list, or photos of one folder. There is at least one path.
    pub fn decode_any(
        paths: &[PathBuf],
        encoding: Option<&'static Encoding>,
    ) -> Result<Decoded<Self>, FileError> {
        match paths {
            // A list of sets has no ending.
            [path] if path.is_dir() || path.extension().is_none() => Self::decode(path, encoding),
            [path] if files::has_ending(path, &LIST_ENDINGS) => Self::decode(path, encoding),
            [path] if !files::has_ending(path, &PICTURE_ENDINGS) => {
                Err(FileError::new(path, SetError::NoSet))
            }
            photos => Self::of_photos(photos).map(Decoded::Read),
        }
    }

    fn of_photos(photos: &[PathBuf]) -> Result<Self, FileError> {
        let folder = photos[0].parent().unwrap_or(&photos[0]);
        let mut names = BTreeSet::new();
        for photo in photos {
            // A kept game knows its faces by their names alone.
            let is_beside_first = photo.parent() == Some(folder);
            if !is_beside_first || !files::has_ending(photo, &PICTURE_ENDINGS) {
                return Err(FileError::new(photo, SetError::NotWithPhotos));
            }
            names.extend(photo.file_name().map(PathBuf::from));
        }
        let list = SetList::of_photos(folder, names);
        let first = list.load(0)?;
        Ok(Self { list, first })
    }

    /// Like `open`, where the user can be asked for the encoding.
    pub fn decode(
        path: &Path,
        encoding: Option<&'static Encoding>,
    ) -> Result<Decoded<Self>, FileError> {
        let error = match Self::open(path, encoding) {
            Ok(opened) => return Ok(Decoded::Read(opened)),
            Err(error) => error,
        };
        if encoding.is_some() || error.input_error.cause != SetError::OtherEncoding.into() {
            return Err(error);
        }
        let bytes = files::read(&error.path, MAX_SAMPLED_BYTES)?;
        Ok(Decoded::in_other_encoding(&bytes))
    }
}
