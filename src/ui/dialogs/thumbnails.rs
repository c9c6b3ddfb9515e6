//! Small pictures of the files that are in view. They are made one by one, on a worker.

use crate::files::{self, FileError};
use crate::gfx::{Framing, MAX_PICTURE_BYTES, Picture};
use crate::ui::FileWork;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

/// In pixels. Each thumbnail holds 100 KB.
const SIDE: i32 = 160;
const MOST_KEPT: usize = 200;

#[derive(Clone)]
pub struct Thumbnail {
    /// No other has it, so that a file which has changed is never shown by its old sprite.
    pub number: u64,
    pub picture: Rc<Picture>,
}

impl Thumbnail {
    fn new(picture: Picture) -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self { number: COUNT.fetch_add(1, Ordering::Relaxed), picture: Rc::new(picture) }
    }
}

pub struct Thumbnails {
    make: fn(&Path) -> Result<Picture, FileError>,
    most_kept: usize,
    /// A file that cannot be read has none.
    made: HashMap<PathBuf, Option<Thumbnail>>,
    in_view: Vec<PathBuf>,
    making: Option<(PathBuf, FileWork<Picture>)>,
}

/// The default ones are small squares.
impl Default for Thumbnails {
    fn default() -> Self {
        Self::new(make_square, MOST_KEPT)
    }
}

impl Thumbnails {
    /// With more than `most_kept`, it forgets those that are out of view.
    pub fn new(make: fn(&Path) -> Result<Picture, FileError>, most_kept: usize) -> Self {
        Self { make, most_kept, made: HashMap::new(), in_view: Vec::new(), making: None }
    }

    pub fn get(&self, path: &Path) -> Option<Thumbnail> {
        self.made.get(path)?.clone()
    }

    /// These are wanted now, in place of any that were before.
    pub fn want(&mut self, in_view: Vec<PathBuf>) {
        self.in_view = in_view;
        self.start_next();
    }

    pub fn advance(&mut self) {
        let Some(outcome) = self.making.as_ref().and_then(|(_, work)| work.take_outcome()) else {
            return;
        };
        if self.made.len() >= self.most_kept {
            self.made.retain(|path, _| self.in_view.contains(path));
        }
        if let Some((path, _)) = self.making.take() {
            self.made.insert(path, outcome.ok().map(Thumbnail::new));
        }
        self.start_next();
    }

    fn start_next(&mut self) {
        if self.making.is_none()
            && let Some(path) = self.in_view.iter().find(|path| !self.made.contains_key(*path))
        {
            self.making = Some((path.clone(), FileWork::read(path, self.make)));
        }
    }
}

fn make_square(path: &Path) -> Result<Picture, FileError> {
    files::check_is_file(path)?;
    let bytes = files::read(path, MAX_PICTURE_BYTES)?;
    // It is cropped to a square, for which its shorter side must be long enough.
    let whole = Picture::decode(&path.to_string_lossy(), &bytes, 2 * SIDE as u32);
    Ok(whole.map_err(|error| error.in_file(path))?.framed(Framing::default(), SIDE))
}
