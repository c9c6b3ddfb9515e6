//! Opens a file or a folder that the user has chosen, with its first set ready to be dealt.

use super::{PictureSet, SetError, SetList};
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
