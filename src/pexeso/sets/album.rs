//! Makes a set of whatever pictures are in a folder.

use super::picture_set::MAX_FACES;
use super::store::{Store, file_name};
use super::{NamedPicture, Origin, PictureSet};
use crate::files::FileError;
use crate::gfx::{Picture, picture_extension};
use std::path::{Path, PathBuf};

const BACK: &str = include_str!("album_back.svg");
/// Small files are decoded before the deal, up to a few hundredths of a second's worth.
const SMALL_FILE_BYTES: u64 = 128 << 10;
const EARLY_PIXELS: usize = 4 << 20;
const LEAST_COST_IN_PIXELS: usize = 32 << 10;

pub(super) fn open(origin: Origin, folder: &Path) -> Result<PictureSet, FileError> {
    let face = |path: PathBuf| {
        let name = file_name(&path);
        let stem = &name[..name.len() - picture_extension(&name)?.len()];
        Some(NamedPicture::new(Store::Disk, path, stem, stem.replace('_', " ")))
    };
    let faces: Vec<NamedPicture> =
        Store::Disk.files(folder)?.into_iter().filter_map(face).take(MAX_FACES + 1).collect();
    if faces.is_empty() {
        return Err(FileError::new(folder, "holds no JPEG, PNG, XPM, PCX or SVG picture"));
    }
    Ok(PictureSet::new(origin, Picture::built_in(BACK), faces, true))
}

/// Most damaged files are small, and are so left out before a card is dealt.
pub(super) fn decode_small_files(album: &PictureSet) {
    let mut pixels = 0;
    for face in &album.faces {
        if pixels < EARLY_PIXELS
            && !face.path.metadata().is_ok_and(|facts| facts.len() > SMALL_FILE_BYTES)
        {
            pixels +=
                face.picture().map_or(0, |picture| picture.size().area()).max(LEAST_COST_IN_PIXELS);
        }
    }
}
