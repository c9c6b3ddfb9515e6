//! A back and its faces.

use super::error::SetError;
use super::named_picture::Looks;
use super::{Flaw, NamedPicture, Origin, copies};
use crate::files::FileError;
use crate::game_log::quoted;
use crate::gfx::Picture;
use crate::pexeso::rules::Grid;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub(super) const MAX_FACES: usize = 4096;
/// Photographs are reduced so that those of the largest game keep about this many pixels.
const KEPT_PIXELS: usize = 32 << 20;
const MAX_KEPT_SIDE: usize = 1024;
/// A larger set forgets its decoded pictures at each deal.
const KEPT_FACES: usize = Grid::MAX_CARDS / 2;

#[derive(Clone)]
pub struct PictureSet {
    pub origin: Origin,
    /// Tells this set's sprites from those of the same files when they were read before.
    pub edition: u64,
    pub back: Rc<Picture>,
    pub faces: Vec<Arc<NamedPicture>>,
    /// Someone's own pictures, with no list: a damaged one is no reason to refuse them all.
    pub is_album: bool,
    /// The file names of an album's pictures that are no faces, each with the reason.
    pub left_out: Vec<(String, Flaw)>,
}

impl PictureSet {
    pub(super) fn new(
        origin: Origin,
        back: Picture,
        faces: Vec<NamedPicture>,
        is_album: bool,
    ) -> Self {
        let side =
            (KEPT_PIXELS / faces.len().clamp(1, KEPT_FACES)).isqrt().min(MAX_KEPT_SIDE) as u32;
        let looks = is_album.then(Looks::default);
        let faces =
            faces.into_iter().map(|face| Arc::new(face.kept_at(side, looks.clone()))).collect();
        let edition = if origin.path.is_some() { next_edition() } else { 0 };
        Self { origin, edition, back: Rc::new(back), faces, is_album, left_out: Vec::new() }
    }

    pub fn name(&self) -> &str {
        &self.origin.name
    }

    pub fn album_folder(&self) -> Option<&Path> {
        self.origin.path.as_deref().filter(|_| self.is_album)
    }

    /// Refuses a listed set with a broken face. The built-in ones are sound, and albums forgiving.
    pub(super) fn check_faces(&self) -> Result<(), FileError> {
        if self.origin.path.is_none() || self.is_album {
            return Ok(());
        }
        self.faces
            .iter()
            .try_for_each(|face| face.picture().map(drop).map_err(|flaw| face.error(flaw)))?;
        self.warn_of_copies();
        Ok(())
    }

    /// A list's author chose its faces, and without one of them it might not fill its board.
    pub(super) fn warn_of_copies(&self) {
        for [copy, original] in copies::find(&self.faces) {
            log::warn!("{}", copy.error(&Flaw::CopyOf(original.file_name())));
        }
    }

    pub fn check_fills(&self, grid: Grid) -> Result<(), SetError> {
        let (has, needs) = (self.faces.len(), grid.pictures_needed());
        let too_small = || SetError::TooSmall { name: quoted(self.name()), has, grid, needs };
        (has >= needs).then_some(()).ok_or_else(too_small)
    }

    /// `grid`, or a smaller one if there are too few pictures for it.
    pub fn fitted(&self, grid: Grid) -> Grid {
        self.check_fills(grid).map_or_else(|_| Grid::largest_for(self.faces.len()), |()| grid)
    }

    /// Without the faces that have proved flawed, which it names in a warning. There is none if
    /// all have.
    pub fn for_next_deal(&self) -> Option<Self> {
        let mut next = Self { faces: Vec::new(), ..self.clone() };
        for face in &self.faces {
            match face.known_flaw() {
                Some(flaw) => {
                    log::warn!("{}; it is left out", face.error(flaw));
                    next.left_out.push((face.file_name(), flaw.clone()));
                    next.edition = next_edition();
                }
                None if self.faces.len() > KEPT_FACES => {
                    next.faces.push(Arc::new(face.undecoded()))
                }
                None => next.faces.push(face.clone()),
            }
        }
        Some(next).filter(|next| !next.faces.is_empty())
    }
}

fn next_edition() -> u64 {
    static EDITIONS: AtomicU64 = AtomicU64::new(1);
    EDITIONS.fetch_add(1, Ordering::Relaxed)
}
