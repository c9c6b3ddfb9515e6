//! A set that is being made in the editor. Its photos are only read: it is saved as a new folder.

use super::artwork::Artwork;
use super::error::SetError;
use super::pairs::{ANSWER_BACK, BACK_STEM, PAIRS_FILE, QUESTION_BACK};
use super::picture_set::MAX_FACES;
use super::store::{Store, file_name};
use super::{Content, NamedPicture, PictureSet, album, word_list};
use crate::files::{self, FileError, spreadsheet};
use crate::gfx::{Framing, MAX_PICTURE_BYTES, Picture, Size, picture_extension};
use crate::messages::AnyError;
use crate::sound::SOUND_ENDINGS;
use std::collections::HashSet;
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use super::word_list::MAX_CELL_LETTERS;

pub const BACKS: [&str; 3] = [album::BACK, QUESTION_BACK, ANSWER_BACK];
const PREVIEW_SIDE: u32 = 800;
const SAVED_SIDE: i32 = 720;
const LARGEST_SOURCE: u32 = 4096;
const MAX_NAME_LETTERS: usize = 50;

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
        side.file
            .iter()
            .try_for_each(|file| file.picture().map(drop).map_err(|flaw| file.error(flaw)))?;
        Ok(side)
    }

    /// One for each picture in it, of which there must be some.
    pub fn of_folder(folder: &Path) -> Result<Vec<Self>, FileError> {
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
        let words = || match &self.file {
            Some(_) => format!("♪\u{a0}{}", self.text),
            None => word_list::tidied(&self.text),
        };
        match self.file.as_ref().filter(|file| file.is_photo()) {
            Some(_) => Some(self.photo()?.framed(self.framing, side)),
            None => Artwork::Words(words())
                .draw(super::artwork::SQUARE, super::artwork::COLORS[kind])
                .picture()
                .ok(),
        }
    }

    /// The bytes of its file as it is passed on, and their ending. A photo loses its camera's notes.
    fn export(&self, file: &NamedPicture) -> Result<(Vec<u8>, String), FileError> {
        if !file.is_photo() {
            let ending = file.path.extension().unwrap_or_default().to_string_lossy().into_owned();
            return Ok((files::read(&file.path, MAX_PICTURE_BYTES)?, ending));
        }
        let whole = Store::Disk
            .picture(&file.path, LARGEST_SOURCE)
            .map_err(|error| error.in_file(&file.path))?;
        Ok((
            whole.framed(self.framing, SAVED_SIDE).to_jpeg(Size::square(SAVED_SIDE)),
            "jpg".to_owned(),
        ))
    }
}

impl Draft {
    /// It begins as the `set` if that is one of the user's own, and else with one empty pair.
    pub fn new(set: &PictureSet) -> Self {
        let side = |face: &NamedPicture| match face.content {
            Content::Drawn(_) => Side { text: face.title.clone(), ..Side::default() },
            _ => Side::unread(&face.path),
        };
        let pair = |pair: usize| {
            let [one, other] = set.faces_of(pair).map(|face| &set.faces[face]);
            [
                side(one),
                if (&one.content, &one.path) == (&other.content, &other.path) {
                    Side::default()
                } else {
                    side(other)
                },
            ]
        };
        let pairs = set
            .own_path()
            .map_or(vec![Default::default()], |_| (0..set.pairs()).map(pair).collect());
        let back = set
            .own_path()
            .map(|folder| folder.join(format!("{BACK_STEM}.jpg")))
            .filter(|back| set.kind == super::Kind::Pairs && back.is_file());
        Self {
            pairs,
            back: back.map(|back| Side::unread(&back)).unwrap_or_default(),
            back_number: usize::from(set.kind == super::Kind::Pairs),
        }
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
        let mut words = self.pairs.iter().flatten().filter(|side| side.file.is_none());
        Ok(words.try_for_each(|side| word_list::check(&word_list::tidied(&side.text)))?)
    }

    /// Without a last one that only waits to be typed.
    fn begun_pairs(&self) -> &[[Side; 2]] {
        match &self.pairs[..] {
            [begun @ .., last] if !begun.is_empty() && last.iter().all(Side::is_empty) => begun,
            all => all,
        }
    }

    /// The `folder` must be new. It appears whole or not at all.
    pub fn save(&self, folder: &Path) -> Result<(), FileError> {
        let blame = |error: std::io::Error| FileError::new(folder, error);
        if folder.symlink_metadata().is_ok() {
            return Err(FileError::new(folder, SetError::NameTaken));
        }
        let mut scratch = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o777))
            .tempdir_in(folder.parent().unwrap_or(folder))
            .map_err(blame)?;
        let mut taken = HashSet::from([BACK_STEM.to_owned()]);
        let mut cell = |side: &Side| -> Result<String, FileError> {
            let Some(file) = &side.file else { return Ok(word_list::tidied(&side.text)) };
            let (bytes, ending) = side.export(file)?;
            let name = format!("{}.{ending}", free_name(&side.text, &mut taken));
            files::save(&scratch.path().join(&name), &bytes).map(|()| name)
        };
        let mut rows = vec![vec!["Question".to_owned(), "Answer".to_owned()]];
        for pair in self.begun_pairs() {
            let cells = pair
                .iter()
                .filter(|side| !side.is_empty())
                .map(&mut cell)
                .collect::<Result<Vec<_>, _>>()?;
            rows.push(cells.into_iter().cycle().take(2).collect());
        }
        files::save(&scratch.path().join(PAIRS_FILE), &spreadsheet::write(rows))?;
        let usual = || Picture::built_in(BACKS[self.back_number]).to_jpeg(Size::square(SAVED_SIDE));
        let back = self
            .back
            .file
            .as_ref()
            .map(|file| self.back.export(file))
            .transpose()?
            .map_or_else(usual, |(bytes, _)| bytes);
        files::save(&scratch.path().join(format!("{BACK_STEM}.jpg")), &back)?;
        std::fs::rename(scratch.path(), folder).map_err(blame)?;
        scratch.disable_cleanup(true);
        Ok(())
    }
}

/// A file name like `title` that any disk can hold, and that is not yet `taken` in any letter case.
fn free_name(title: &str, taken: &mut HashSet<String>) -> String {
    let plain = word_list::tidied(
        &title.replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), " "),
    );
    let plain = format!(
        "{:.MAX_NAME_LETTERS$}",
        Some(plain.trim_start_matches(['.', ' ']))
            .filter(|name| !name.is_empty())
            .unwrap_or("card")
    );
    let mut names =
        (1..).map(|number| if number == 1 { plain.clone() } else { format!("{plain} {number}") });
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}
