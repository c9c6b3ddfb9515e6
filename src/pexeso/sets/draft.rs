//! A set that is being made in the editor.

use super::artwork::{Artwork, COLORS, SQUARE};
use super::error::SetError;
use super::originals::{Original, Originals};
use super::pairs::{ANSWER_BACK, BACK_STEM, QUESTION_BACK};
use super::picture_set::MAX_FACES;
use super::store::{Store, file_name};
use super::{ColumnLanguages, Content, Kind, MySets, NamedPicture, PictureSet, album, word_list};
use crate::files::{self, FileError};
use crate::gfx::{Framing, PICTURE_ENDINGS, Picture, picture_extension};
use crate::messages::AnyError;
use crate::sound::SOUND_ENDINGS;
use crate::worker::report_progress;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use super::word_list::MAX_CELL_LETTERS;

pub const BACKS: [&str; 3] = [album::BACK, QUESTION_BACK, ANSWER_BACK];
const CAMERA_BACK_NUMBER: usize = 0;
const QUESTION_BACK_NUMBER: usize = 1;
/// It is enough to tell whether a photo can be read.
const TRIAL_SIDE: u32 = 160;

/// One card of a pair.
#[derive(Clone, Default)]
pub struct Side {
    /// Its words, or the name of its file.
    pub text: String,
    /// It is never decoded, so that a set of any size takes little memory.
    pub file: Option<Arc<NamedPicture>>,
    pub framing: Framing,
}

#[derive(Clone)]
pub struct Draft {
    pub name: String,
    /// The folder or the pasted list among the user's sets whose place it takes when it is saved.
    pub replaces: Option<PathBuf>,
    pub languages: ColumnLanguages,
    /// A pair with one empty side has the other twice.
    pub pairs: Vec<[Side; 2]>,
    /// With no file, it is the one of `BACKS` that has `back_number()`.
    pub back: Side,
    pub chosen_back: Option<usize>,
}

impl Side {
    /// A photo or a sound.
    pub fn of_file(path: &Path) -> Result<Self, FileError> {
        let side = Self::unread(path);
        path.metadata().map_err(|error| FileError::new(path, error))?;
        if let Some(photo) = side.photo() {
            Self::read_photo(photo, TRIAL_SIDE)?;
        }
        Ok(side)
    }

    pub fn of_face(face: &NamedPicture) -> Self {
        if let Content::Drawn(_) = face.content {
            return Self { text: face.title.clone(), ..Self::default() };
        }
        if face.is_built_in() {
            return Self { text: face.title.clone(), ..Self::unread(&face.path) };
        }
        // A draft may be taken up again in another working folder.
        let path = std::path::absolute(&face.path).unwrap_or(face.path.clone());
        Self { text: face.title.clone(), ..Self::unread(&path) }
    }

    /// With at most `side` pixels on its longer side.
    pub fn read_photo(path: &Path, side: u32) -> Result<Picture, FileError> {
        let store = Store::of(path);
        if store == Store::Disk {
            files::check_is_file(path)?;
        }
        let picture = store.picture(path, side).map_err(|error| error.in_file(path))?;
        Ok(picture.into_raster(side as i32))
    }

    /// One for each file, which must be sound. A folder gives one for each of its pictures that is
    /// not among the `present` photos of the set. A file may come again, for another crop.
    pub fn of_paths(paths: &[PathBuf], present: &[PathBuf]) -> Result<Vec<Self>, FileError> {
        let mut originals = Originals::default();
        let known: HashSet<Original> =
            present.iter().filter_map(|photo| originals.of(photo)).collect();
        let mut is_new = |side: &Self| {
            let original = side.photo().and_then(|photo| originals.of(photo));
            !original.is_some_and(|original| known.contains(&original))
        };
        let mut sides = Vec::new();
        for (done, path) in paths.iter().enumerate() {
            report_progress(done, paths.len()).map_err(|cause| FileError::new(path, cause))?;
            if path.is_dir() {
                sides.extend(Self::of_folder(path)?.into_iter().filter(&mut is_new));
            } else {
                sides.push(Self::of_file(path)?);
            }
        }
        Ok(sides)
    }

    /// One for each picture in it, in the chooser's order. There must be some.
    fn of_folder(folder: &Path) -> Result<Vec<Self>, FileError> {
        let mut photos = files::list_folder(folder)?;
        // Reading a named pipe would never end.
        photos.retain(|entry| picture_extension(&entry.name).is_some() && entry.path.is_file());
        if photos.is_empty() {
            return Err(FileError::new(folder, SetError::EmptyFolder));
        }
        Ok(photos.iter().map(|entry| Self::unread(&entry.path)).collect())
    }

    pub(super) fn unread(path: &Path) -> Self {
        let name = file_name(path);
        let sound =
            SOUND_ENDINGS.into_iter().find(|ending| name.to_ascii_lowercase().ends_with(ending));
        let stem = &name[..name.len() - sound.or(picture_extension(&name)).map_or(0, str::len)];
        let file =
            NamedPicture::new(Store::of(path), path.to_owned(), stem, stem.replace('_', " "));
        let content = if sound.is_some() { Content::Sound } else { Content::Photo };
        Self {
            text: file.title.clone(),
            file: Some(Arc::new(NamedPicture { content, ..file })),
            framing: Framing::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.file.is_none() && self.text.trim().is_empty()
    }

    pub fn photo(&self) -> Option<&Path> {
        let file = self.file.as_ref()?;
        if file.is_photo() { Some(&file.path) } else { None }
    }

    /// How a card that is no photo will look, on the `kind`'s paper.
    pub fn word_card(&self, kind: usize) -> Option<Picture> {
        let words = match &self.file {
            Some(_) => format!("♪\u{a0}{}", self.text),
            None => word_list::tidied(&self.text),
        };
        Artwork::Words(words).draw(SQUARE, COLORS[kind]).picture().ok()
    }
}

impl Draft {
    /// It has one empty pair.
    pub fn new(name: String) -> Self {
        Self {
            name,
            replaces: None,
            languages: ColumnLanguages::default(),
            pairs: vec![Default::default()],
            back: Side::default(),
            chosen_back: None,
        }
    }

    /// It is saved as a further set.
    pub fn copy_of(set: &PictureSet) -> Self {
        let mut draft = Self::new(set.name().to_owned());
        draft.languages = set.languages;
        draft.pairs.clear();
        for pair in 0..set.pairs() {
            let [one, other] = set.faces_of(pair).map(|face| &set.faces[face]);
            let are_twins = one.content == other.content && one.path == other.path;
            let second = if are_twins { Side::default() } else { Side::of_face(other) };
            draft.pairs.push([Side::of_face(one), second]);
        }
        if let Some(folder) = set.own_path()
            && set.kind == Kind::Pairs
        {
            let backs = PICTURE_ENDINGS.map(|ending| folder.join(format!("{BACK_STEM}{ending}")));
            if let Some(back) = backs.iter().find(|back| back.is_file()) {
                draft.back = Side::unread(back);
            }
            if set.word_list.is_some() && set.faces.iter().any(|face| face.is_photo()) {
                // It keeps the back that it has, which its photos would turn into the camera.
                draft.chosen_back = Some(QUESTION_BACK_NUMBER);
            }
        }
        draft
    }

    /// It is saved in the place of the `set` if that is among `my_sets`.
    pub fn of_set(set: &PictureSet, my_sets: Option<&MySets>) -> Self {
        let mut draft = Self::copy_of(set);
        if let Some(path) = set.own_path()
            && my_sets.is_some_and(|my_sets| my_sets.has(path))
            && set.origin.reading.names_in.is_none()
        {
            draft.replaces = Some(path.to_owned());
        }
        draft
    }

    /// Until one is chosen, only a set with photos has the camera.
    pub fn back_number(&self) -> usize {
        // The path of a built-in picture is relative.
        let is_photo = |side: &Side| side.photo().is_some_and(Path::is_absolute);
        let has_photos = self.pairs.iter().flatten().any(is_photo);
        self.chosen_back.unwrap_or(if has_photos {
            CAMERA_BACK_NUMBER
        } else {
            QUESTION_BACK_NUMBER
        })
    }

    pub fn photos(&self) -> Vec<PathBuf> {
        self.pairs.iter().flatten().filter_map(Side::photo).map(Path::to_owned).collect()
    }

    /// Each becomes a pair.
    pub fn add_photos(&mut self, photos: Vec<Side>) {
        self.pairs.retain(|pair| !pair.iter().all(Side::is_empty));
        self.pairs.extend(photos.into_iter().map(|photo| [photo, Side::default()]));
    }

    /// Whether it can be saved.
    pub fn check(&self) -> Result<(), AnyError> {
        if self.name.trim().is_empty() {
            return Err(SetError::NoName.into());
        }
        if self.begun_pairs().len() > MAX_FACES {
            return Err(SetError::TooManyPairs { limit: MAX_FACES }.into());
        }
        let is_blank = |pair: &[Side; 2]| pair.iter().all(Side::is_empty);
        if let Some(index) = self.begun_pairs().iter().position(is_blank) {
            return Err(SetError::EmptyPair { number: index + 1 }.into());
        }
        for side in self.pairs.iter().flatten() {
            if side.file.is_none() {
                word_list::check(&word_list::tidied(&side.text))?;
            }
        }
        Ok(())
    }

    /// Without a last one that only waits to be typed.
    pub(super) fn begun_pairs(&self) -> &[[Side; 2]] {
        match &self.pairs[..] {
            [begun @ .., last] if !begun.is_empty() && last.iter().all(Side::is_empty) => begun,
            all => all,
        }
    }
}
