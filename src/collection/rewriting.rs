//! A file's next state, which is written only over the state that it was made from, and can be
//! taken back.

use super::file::checksum;
use super::saving::present_bytes;
use super::{Collection, Format};
use crate::files::{self, FileError, FileErrorKind};
use std::fs::{self, File};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Some bytes of the new file, and what was in their place.
struct Difference {
    place: Range<usize>,
    old_bytes: Vec<u8>,
}

/// It has been checked, and not yet written.
pub struct Rewrite<F> {
    old: Arc<Collection<F>>,
    new: Collection<F>,
    differences: Vec<Difference>,
}

/// A `Rewrite` that has been written.
pub struct FileChange {
    pub path: PathBuf,
    /// Of the file as it was written.
    checksum: u64,
    differences: Vec<Difference>,
    has_made_file: bool,
}

impl<F: Format> Rewrite<F> {
    /// Takes out the games at these `indices`, each with the blank space after it.
    pub(super) fn removing(old: &Arc<Collection<F>>, indices: &[usize]) -> Result<Self, FileError> {
        let mut indices = indices.to_vec();
        indices.sort_unstable();
        let mut parts = Vec::new();
        for &index in &indices {
            let part = &old.games[index].part;
            let rest = old.text[part.end..].trim_start();
            parts.push(part.start..old.text.len() - rest.len());
        }
        let mut bytes = Vec::new();
        let mut differences = Vec::new();
        let mut copied = 0;
        for removed in old.bytes_of(&parts)? {
            bytes.extend(&old.bytes()[copied..removed.start]);
            copied = removed.end;
            let old_bytes = old.bytes()[removed].to_vec();
            differences.push(Difference { place: bytes.len()..bytes.len(), old_bytes });
        }
        bytes.extend(&old.bytes()[copied..]);
        let others = (0..old.len()).filter(|index| indices.binary_search(index).is_err());
        Self::checked(old, bytes, differences, others.map(|index| old.text_of(index)))
    }

    /// Adds games with these `texts` at the end.
    pub(super) fn adding(old: &Arc<Collection<F>>, texts: &[String]) -> Result<Self, FileError> {
        let joined: String = texts.iter().flat_map(|text| [text.trim_end(), "\n\n"]).collect();
        let bytes = old.appended(&joined)?;
        if bytes.len() as u64 > F::MAX_BYTES {
            return Err(FileError::new(&old.path, FileErrorKind::WouldOutgrow));
        }
        let added = Difference { place: old.bytes().len()..bytes.len(), old_bytes: Vec::new() };
        let earlier = (0..old.len()).map(|index| old.text_of(index));
        Self::checked(old, bytes, vec![added], earlier.chain(texts.iter().map(String::as_str)))
    }

    /// The new `bytes` must hold just the `wanted` games. One that was left open would run into
    /// its new neighbour.
    fn checked<'a>(
        old: &Arc<Collection<F>>,
        bytes: Vec<u8>,
        differences: Vec<Difference>,
        wanted: impl Iterator<Item = &'a str>,
    ) -> Result<Self, FileError> {
        let new = Collection::<F>::of(&old.path, bytes, old.named_encoding);
        let plain = |text: &str| text.trim_end().replace("\r\n", "\n");
        let found = (0..new.len()).map(|index| plain(new.text_of(index)));
        if !found.eq(wanted.map(plain)) {
            return Err(FileError::new(&old.path, FileErrorKind::GamesWouldJoin));
        }
        Ok(Self { old: old.clone(), new, differences })
    }

    pub(super) fn check_unchanged(&self) -> Result<(), FileError> {
        if present_bytes::<F>(&self.old.path)? != self.old.bytes() {
            return Err(FileError::new(&self.old.path, FileErrorKind::JustChanged));
        }
        Ok(())
    }

    pub fn carry_out(self) -> Result<FileChange, FileError> {
        let path = &self.old.path;
        self.check_unchanged()?;
        let has_made_file = !path.exists();
        save_for_good(path, self.new.bytes())?;
        Ok(FileChange {
            path: path.canonicalize().unwrap_or(path.clone()),
            checksum: checksum(self.new.bytes()),
            differences: self.differences,
            has_made_file,
        })
    }
}

impl FileChange {
    /// Puts the file back byte for byte, unless it has been changed since.
    pub fn undo<F: Format>(&self) -> Result<(), FileError> {
        let path = &self.path;
        let present = present_bytes::<F>(path)?;
        if checksum(&present) != self.checksum {
            return Err(FileError::new(path, FileErrorKind::ChangedSince));
        }
        if self.has_made_file {
            return fs::remove_file(path).map_err(|error| FileError::new(path, error));
        }
        let mut bytes = Vec::new();
        let mut copied = 0;
        for Difference { place, old_bytes } in &self.differences {
            bytes.extend(&present[copied..place.start]);
            bytes.extend(old_bytes);
            copied = place.end;
        }
        bytes.extend(&present[copied..]);
        save_for_good(path, &bytes)
    }
}

/// The games may leave another file next, so even a power cut must not bring the old file back.
fn save_for_good(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    files::save(path, bytes)?;
    if let Ok(path) = path.canonicalize()
        && let Some(folder) = path.parent()
    {
        // Not every file system can do this for a folder.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
    }
    Ok(())
}
