//! Makes a set of whatever pictures are in a folder.

use super::error::SetError;
use super::picture_set::{Kind, MAX_FACES};
use super::store::{Store, file_name};
use super::{NamedPicture, Origin, PictureSet, copies};
use crate::files::FileError;
use crate::gfx::{Picture, is_picture, picture_extension};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub const BACK: &str = include_str!("album_back.svg");
/// Small files are decoded before the deal, up to a few hundredths of a second's worth.
const SMALL_FILE_BYTES: u64 = 128 << 10;
const EARLY_PIXELS: usize = 4 << 20;
const LEAST_COST_IN_PIXELS: usize = 32 << 10;

pub(super) fn open(origin: Origin, folder: &Path) -> Result<PictureSet, FileError> {
    let face = |path: PathBuf| {
        let name = file_name(&path);
        let ending = match picture_extension(&name) {
            Some(ending) => ending,
            None if begins_as_picture(&path) => "",
            None => return None,
        };
        let stem = &name[..name.len() - ending.len()];
        Some(NamedPicture::new(Store::Disk, path, stem, stem.replace('_', " ")))
    };
    let mut paths = Store::Disk.files(folder)?;
    if !origin.photos.is_empty() {
        paths
            .retain(|path| origin.photos.contains(Path::new(path.file_name().unwrap_or_default())));
    }
    let faces: Vec<NamedPicture> = paths.into_iter().filter_map(face).take(MAX_FACES + 1).collect();
    if faces.is_empty() {
        return Err(FileError::new(folder, SetError::EmptyFolder));
    }
    Ok(PictureSet::new(origin, Picture::built_in(BACK), faces, Kind::Album))
}

fn begins_as_picture(path: &Path) -> bool {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(1024).read_to_end(&mut head)).is_ok()
        && is_picture(&head)
}

pub(super) fn mark_copies(album: &PictureSet) {
    for [copy, original] in copies::find(&album.faces) {
        copy.mark_as_copy_of(original);
    }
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
