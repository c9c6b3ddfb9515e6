//! A teacher's own problems, as a chapter.

use super::{BadProblem, Chapter};
use crate::collection::Collection;
use crate::files::{FileError, printable};
use crate::nogo::archive::GoFile;
use std::path::Path;

const MOST_PROBLEMS: usize = 10_000;

pub fn read_chapter(path: &Path) -> Result<Chapter, FileError> {
    let games = Collection::<GoFile>::open(path, None)?;
    if games.len() > MOST_PROBLEMS {
        return Err(FileError::new(path, BadProblem::TooMany { most: MOST_PROBLEMS }));
    }
    let mut records = Vec::new();
    for index in 0..games.len().max(1) {
        records.push(games.game(index).map_err(|fault| fault.in_file(path))?);
    }
    let title = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    Chapter::of_teacher(title, records).map_err(|cause| FileError::new(path, cause))
}
