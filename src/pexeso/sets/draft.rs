//! A set that is being made in the editor.

use super::artwork::{Artwork, COLORS, SQUARE};
use super::error::SetError;
use super::pairs::{ANSWER_BACK, BACK_STEM, QUESTION_BACK};
use super::picture_set::MAX_FACES;
use super::store::{Store, file_name};
use super::{Content, Kind, NamedPicture, PictureSet, album, word_list};
use crate::files::FileError;
use crate::gfx::{Framing, Picture, picture_extension};
use crate::messages::AnyError;
use crate::sound::SOUND_ENDINGS;
use crate::worker::report_progress;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use super::word_list::MAX_CELL_LETTERS;

pub const BACKS: [&str; 3] = [album::BACK, QUESTION_BACK, ANSWER_BACK];
const PREVIEW_SIDE: u32 = 800;

/// One card of a pair.
#[derive(Clone, Default)]
pub struct Side {
    /// Its words, or the name of its file.
    pub text: String,
    pub file: Option<Arc<NamedPicture>>,
    pub framing: Framing,
}

#[derive(Clone)]
pub struct Draft {
    /// A pair with one empty side has the other twice.
    pub pairs: Vec<[Side; 2]>,
    /// With no file, it is the one of `BACKS` that has `back_number`.
    pub back: Side,
    pub back_number: usize,
}

impl Side {
    /// A photo or a sound.
    pub fn of_file(path: &Path) -> Result<Self, FileError> {
        let side = Self::unread(path);
        path.metadata().map_err(|error| FileError::new(path, error))?;
        if let Some(file) = &side.file {
            file.picture().map_err(|flaw| file.error(flaw))?;
        }
        Ok(side)
    }

    fn of_face(face: &NamedPicture) -> Self {
        match face.content {
            Content::Drawn(_) => Self { text: face.title.clone(), ..Self::default() },
            Content::Photo | Content::Sound => Self::unread(&face.path),
        }
    }

    /// One for each file, which must be sound, and one for each picture in a folder.
    pub fn of_paths(paths: &[PathBuf]) -> Result<Vec<Self>, FileError> {
        let mut sides = Vec::new();
        for (done, path) in paths.iter().enumerate() {
            report_progress(done, paths.len()).map_err(|cause| FileError::new(path, cause))?;
            if path.is_dir() {
                sides.extend(Self::of_folder(path)?);
            } else {
                // Only a trial, so that the editor holds just the pictures that it shows.
                Self::of_file(path)?;
                sides.push(Self::unread(path));
            }
        }
        Ok(sides)
    }

    /// One for each picture in it, of which there must be some.
    fn of_folder(folder: &Path) -> Result<Vec<Self>, FileError> {
        let mut photos: Vec<PathBuf> = Store::Disk.files(folder)?;
        photos.retain(|path| picture_extension(&file_name(path)).is_some());
        if photos.is_empty() {
            return Err(FileError::new(folder, SetError::EmptyFolder));
        }
        Ok(photos.iter().map(|path| Self::unread(path)).collect())
    }

    pub(super) fn unread(path: &Path) -> Self {
        let name = file_name(path);
        let sound =
            SOUND_ENDINGS.into_iter().find(|ending| name.to_ascii_lowercase().ends_with(ending));
        let stem = &name[..name.len() - sound.or(picture_extension(&name)).map_or(0, str::len)];
        let file = NamedPicture::new(Store::Disk, path.to_owned(), stem, stem.replace('_', " "))
            .kept_at(PREVIEW_SIDE, None);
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

    pub fn photo(&self) -> Option<&Picture> {
        self.file.as_ref().filter(|file| file.is_photo())?.picture().ok()
    }

    /// As its card will look, on the `kind`'s paper.
    pub fn preview(&self, kind: usize, side: i32) -> Option<Picture> {
        let words = match &self.file {
            Some(file) if file.is_photo() => return Some(self.photo()?.framed(self.framing, side)),
            Some(_) => format!("♪\u{a0}{}", self.text),
            None => word_list::tidied(&self.text),
        };
        Artwork::Words(words).draw(SQUARE, COLORS[kind]).picture().ok()
    }
}

impl Draft {
    /// It begins as the `set` if that is one of the user's own, and else with one empty pair.
    pub fn new(set: &PictureSet) -> Self {
        let has_two_faces = set.kind == Kind::Pairs;
        let mut draft = Self {
            pairs: Vec::new(),
            back: Side::default(),
            back_number: usize::from(has_two_faces),
        };
        let Some(folder) = set.own_path() else {
            draft.pairs.push(Default::default());
            return draft;
        };
        for pair in 0..set.pairs() {
            let [one, other] = set.faces_of(pair).map(|face| &set.faces[face]);
            let are_twins = one.content == other.content && one.path == other.path;
            let second = if are_twins { Side::default() } else { Side::of_face(other) };
            draft.pairs.push([Side::of_face(one), second]);
        }
        let back = folder.join(format!("{BACK_STEM}.jpg"));
        if has_two_faces && back.is_file() {
            draft.back = Side::unread(&back);
        }
        draft
    }

    /// Each becomes a pair.
    pub fn add_photos(&mut self, photos: Vec<Side>) {
        self.pairs.retain(|pair| !pair.iter().all(Side::is_empty));
        self.pairs.extend(photos.into_iter().map(|photo| [photo, Side::default()]));
    }

    /// Whether it can be saved.
    pub fn check(&self) -> Result<(), AnyError> {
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
