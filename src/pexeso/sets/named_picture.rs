//! One face of a set. It is decoded when it is first wanted, by whichever thread wants it.

use super::artwork::{Artwork, COLORS, SQUARE, word_card};
use super::store::{Store, file_name};
use crate::files::{self, FileError, InputError};
use crate::gfx::{Color, Likeness, Picture, PictureError, Size};
use crate::worker::catch_panic;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Why a picture cannot be a face.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error(transparent)]
    Unreadable(#[from] PictureError),
    #[error("{}", tr!("set-copy", original = _0))]
    CopyOf(String),
}

/// How the faces of one album that have been decoded look.
pub(super) type Looks = Arc<Mutex<Vec<(PathBuf, Likeness)>>>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    Photo,
    /// Its picture is its title, for where it cannot be heard.
    Sound,
    Drawn(Artwork),
}

pub struct NamedPicture {
    pub content: Content,
    /// The shape and the colours of what we draw.
    pub paper: (Size, [Color; 2]),
    /// The file's name without its extension.
    pub stem: String,
    pub title: String,
    /// The English name of the built-in picture that a file of the user's was made from.
    pub(super) built_in_name: Option<String>,
    pub path: PathBuf,
    pub(super) store: Store,
    /// The most pixels that it keeps on its longer side.
    pub(super) side: u32,
    /// Those of the faces that it must not look like.
    pub(super) others: Option<Looks>,
    pub(super) decoded: OnceLock<Result<Picture, Flaw>>,
}

impl NamedPicture {
    pub fn is_built_in(&self) -> bool {
        self.store == Store::BuiltIn && self.content == Content::Photo
    }

    pub(super) fn new(store: Store, path: PathBuf, stem: &str, title: String) -> Self {
        Self {
            content: Content::Photo,
            paper: (SQUARE, COLORS[0]),
            stem: stem.to_owned(),
            title,
            built_in_name: None,
            path,
            store,
            side: u32::MAX,
            others: None,
            decoded: OnceLock::new(),
        }
    }

    pub(super) fn drawn(artwork: Artwork, title: String) -> Self {
        Self {
            content: Content::Drawn(artwork),
            ..Self::new(Store::BuiltIn, PathBuf::new(), &title.clone(), title)
        }
    }

    pub fn is_photo(&self) -> bool {
        self.content == Content::Photo
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.content, Content::Drawn(Artwork::Dots(_) | Artwork::Clock(_)))
    }

    /// What it shows, if that is only words.
    pub fn words(&self) -> Option<String> {
        match &self.content {
            Content::Drawn(Artwork::Words(words)) => Some(words.clone()),
            Content::Sound => Some(format!("♪\u{a0}{:.198}", self.title)),
            _ => None,
        }
    }

    /// Its picture with words of at most this `size`, if it shows only words.
    pub fn lettered(&self, size: i32) -> Option<Picture> {
        word_card(&self.words()?, self.paper.0, self.paper.1, size).picture().ok()
    }

    pub(super) fn kept_at(self, side: u32, others: Option<Looks>) -> Self {
        Self { side, others, ..self }
    }

    pub(super) fn undecoded(&self) -> Self {
        let new = Self::new(self.store, self.path.clone(), &self.stem, self.title.clone());
        Self {
            content: self.content.clone(),
            paper: self.paper,
            built_in_name: self.built_in_name.clone(),
            ..new.kept_at(self.side, self.others.clone())
        }
    }

    pub fn file_name(&self) -> String {
        file_name(&self.path)
    }

    /// Its file's name as a kept game has it.
    pub fn exact_name(&self) -> String {
        files::path_to_text(self.path.file_name().unwrap_or_default())
    }

    pub fn picture(&self) -> Result<&Picture, &Flaw> {
        // A panic is kept as a flaw, or the window would meet it again when the card is turned.
        let decode = || {
            catch_panic(|| self.decode()).unwrap_or_else(|failure| {
                Err(PictureError::Damaged(InputError::new(failure)).into())
            })
        };
        self.decoded.get_or_init(decode).as_ref()
    }

    fn decode(&self) -> Result<Picture, Flaw> {
        let draw = |artwork: &Artwork| artwork.draw(self.paper.0, self.paper.1).picture();
        let picture = match &self.content {
            Content::Photo => self.store.picture(&self.path, self.side)?,
            Content::Sound => draw(&Artwork::Words(self.words().unwrap_or_default()))?,
            Content::Drawn(artwork) => draw(artwork)?,
        };
        if let Some(others) = &self.others {
            let own = Likeness::of(&picture);
            let mut others = others.lock().unwrap_or_else(PoisonError::into_inner);
            match others.iter().find(|(_, other)| other.matches(&own)) {
                Some((path, _)) if *path != self.path => return Err(Flaw::CopyOf(file_name(path))),
                Some(_) => {}
                None => others.push((self.path.clone(), own)),
            }
        }
        Ok(picture)
    }

    pub(super) fn mark_as_copy_of(&self, original: &Self) {
        self.decoded.get_or_init(|| Err(Flaw::CopyOf(original.file_name())));
    }

    pub fn is_decoded(&self) -> bool {
        self.decoded.get().is_some()
    }

    /// What was found wrong with it, if it has been decoded.
    pub fn known_flaw(&self) -> Option<&Flaw> {
        self.decoded.get()?.as_ref().err()
    }

    pub fn error(&self, flaw: &Flaw) -> FileError {
        match flaw {
            Flaw::Unreadable(error) => error.clone().in_file(&self.path),
            copy => FileError::new(&self.path, copy.clone()),
        }
    }
}
