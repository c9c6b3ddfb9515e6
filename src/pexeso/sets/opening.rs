//! Opens a file or a folder that the user has chosen, with its first set ready to be dealt
//! or, if it is a word list, to be looked over.

use super::store::file_name;
use super::{LIST_ENDINGS, PictureSet, SetError, SetList};
use crate::files::{self, Decoded, FileError, MEGABYTE};
use encoding_rs::Encoding;
use std::path::Path;

const MAX_SAMPLED_BYTES: u64 = 8 * MEGABYTE;

pub struct OpenedSets {
    pub list: SetList,
    pub first: PictureSet,
}

impl OpenedSets {
    pub fn open(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self, FileError> {
        let mut list = SetList::open(Some(path))?;
        list.reading(0).encoding = encoding;
        if is_named_as_list(path) && list.words_path(0) == Some(path) {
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
            self.first.word_list.is_some() && self.first.own_path().is_some_and(is_named_as_list);
        is_own_file || self.first.faces.is_empty() || self.list.pasted_text(0).is_some()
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

fn is_named_as_list(path: &Path) -> bool {
    files::has_ending(&file_name(path), &LIST_ENDINGS)
}
