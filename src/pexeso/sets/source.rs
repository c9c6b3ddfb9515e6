//! Opens a set that a list names: a back, and the faces in the same folder.

use super::error::SetError;
use super::fields::MAX_LIST_BYTES;
use super::named_picture::NamedPicture;
use super::names;
use super::store::{Store, file_name};
use crate::files::{self, FileError};
use crate::gfx::{Picture, picture_extension};
use std::collections::BTreeMap;
use std::path::PathBuf;

const BACK_SIDE: u32 = 1024;

/// What a line of the list says of a set.
#[derive(Clone)]
pub(super) struct Source {
    pub store: Store,
    pub folder: PathBuf,
    pub identity: PathBuf,
    pub back: String,
    pub names: Option<String>,
}

impl Source {
    /// Gives the back and the faces, which are not decoded yet. `backs` are the files of this folder
    /// that are not faces. A name file's bad lines are added to `faults`.
    pub fn open(
        &self,
        backs: &[&str],
        faults: &mut Vec<FileError>,
    ) -> Result<(Picture, Vec<NamedPicture>), FileError> {
        let listing: Vec<String> =
            self.store.files(&self.folder)?.iter().map(|path| file_name(path)).collect();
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
        let face = |(index, title): (usize, String)| {
            NamedPicture::new(self.store, self.folder.join(files[index]), stems[index], title)
        };
        let back = self.folder.join(back);
        let back = self.store.picture(&back, BACK_SIDE).map_err(|error| error.in_file(&back))?;
        if files.is_empty() {
            return Err(FileError::new(
                &self.folder,
                SetError::OnlyBack { extension: extension.to_owned() },
            ));
        }
        Ok((back, titles.into_iter().map(face).collect()))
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
            log::warn!("{}", FileError::new(&path, SetError::NonePicked));
        }
        Ok(stems.iter().map(|&stem| stem.to_owned()).enumerate().collect())
    }
}

/// The file that `name` means, even if it was typed in another letter case.
fn as_listed<'a>(name: &'a str, listing: &'a [String]) -> &'a str {
    let name = name.strip_prefix("./").unwrap_or(name);
    let alike = || listing.iter().find(|file| file.to_lowercase() == name.to_lowercase());
    listing.iter().find(|file| *file == name).or_else(alike).map_or(name, String::as_str)
}
