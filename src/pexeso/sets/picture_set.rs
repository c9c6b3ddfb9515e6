//! Loads one set: a back, and the faces in the same folder.

use super::fields::MAX_LIST_BYTES;
use super::names;
use super::store::Store;
use crate::files::{self, FileError};
use crate::gfx::{MAX_PICTURE_BYTES, Picture, picture_extension};
use crate::pexeso::Grid;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

const MAX_FACES: usize = 4096;
/// Photographs are reduced so that a set's faces together keep about this many pixels.
const KEPT_PIXELS: usize = 32 << 20;
const MAX_KEPT_SIDE: usize = 1024;

pub struct PictureSet {
    pub name: String,
    /// Tells this set's sprites from those of any other, or of the same one loaded again.
    pub id: u64,
    pub back: Picture,
    pub faces: Vec<NamedPicture>,
}

pub struct NamedPicture {
    /// The file's name without its extension.
    pub stem: String,
    pub title: String,
    pub picture: Picture,
}

impl PictureSet {
    pub fn check_fills(&self, grid: Grid) -> Result<(), String> {
        let (has, needs) = (self.faces.len(), grid.pictures_needed());
        let pictures = if has == 1 { "picture" } else { "pictures" };
        if has < needs {
            Err(format!(
                "the set {:?} has {has} {pictures}, and {grid} cards need {needs}",
                self.name
            ))
        } else {
            Ok(())
        }
    }
}

/// What a line of the list says of a set.
pub(super) struct Source {
    pub store: Store,
    pub folder: PathBuf,
    pub identity: PathBuf,
    pub back: String,
    pub names: Option<String>,
}

impl Source {
    /// `backs` are the files of this folder that are not faces. A broken face is left out and
    /// added to `faults`.
    pub fn load(
        &self,
        name: &str,
        backs: &[&str],
        faults: &mut Vec<FileError>,
    ) -> Result<PictureSet, FileError> {
        static LOADS: AtomicU64 = AtomicU64::new(0);
        let listing = self.store.file_names(&self.folder)?;
        let backs: Vec<&str> = backs.iter().map(|back| as_listed(back, &listing)).collect();
        let back = as_listed(&self.back, &listing);
        let extension = picture_extension(back);
        let is_face = |file: &&str| {
            extension.is_some() && picture_extension(file) == extension && !backs.contains(file)
        };
        let files: Vec<&str> = listing.iter().map(String::as_str).filter(is_face).collect();
        let extension = extension.unwrap_or_default();
        let stems: Vec<&str> =
            files.iter().map(|file| &file[..file.len() - extension.len()]).collect();
        let titles = self.titles(&listing, &stems, extension, faults)?;
        if titles.len() > MAX_FACES {
            return Err(FileError::new(
                &self.folder,
                format!("{} pictures are more than the limit of {MAX_FACES}", titles.len()),
            ));
        }

        let side = (KEPT_PIXELS / titles.len().max(1)).isqrt().min(MAX_KEPT_SIDE) as u32;
        let mut faces = Vec::new();
        for (index, title) in titles {
            match self.picture(files[index], side) {
                Ok(picture) => {
                    faces.push(NamedPicture { stem: stems[index].to_owned(), title, picture })
                }
                Err(fault) => faults.push(fault),
            }
        }
        let back = self.picture(back, side)?;
        if files.is_empty() {
            return Err(FileError::new(
                &self.folder,
                format!("holds no {extension} picture but the back"),
            ));
        }
        Ok(PictureSet {
            name: name.to_owned(),
            id: LOADS.fetch_add(1, Ordering::Relaxed),
            back,
            faces,
        })
    }

    /// The faces to use, by their index among `stems`.
    fn titles(
        &self,
        listing: &[String],
        stems: &[&str],
        extension: &str,
        faults: &mut Vec<FileError>,
    ) -> Result<BTreeMap<usize, String>, FileError> {
        if let Some(name_file) = &self.names {
            let path = self.folder.join(as_listed(name_file, listing));
            let (titles, bad_lines) = names::pick(
                &files::text(&self.store.read(&path, MAX_LIST_BYTES)?),
                stems,
                extension,
            );
            faults.extend(bad_lines.into_iter().map(|fault| fault.in_file(&path)));
            if !titles.is_empty() {
                return Ok(titles);
            }
            log::warn!(
                "{}",
                FileError::new(
                    &path,
                    "picks no picture, so all are used; a line looks like > fox \"Red fox\""
                )
            );
        }
        Ok(stems.iter().map(|&stem| stem.to_owned()).enumerate().collect())
    }

    fn picture(&self, file: &str, side: u32) -> Result<Picture, FileError> {
        let path = self.folder.join(file);
        Picture::decode(file, &self.store.read(&path, MAX_PICTURE_BYTES)?, side)
            .map_err(|fault| fault.in_file(&path))
    }
}

/// The file that `name` means, even if it was typed in another letter case.
fn as_listed<'a>(name: &'a str, listing: &'a [String]) -> &'a str {
    let name = name.strip_prefix("./").unwrap_or(name);
    let alike = || listing.iter().find(|file| file.to_lowercase() == name.to_lowercase());
    listing.iter().find(|file| *file == name).or_else(alike).map_or(name, String::as_str)
}
