//! Some games of a file, to be copied, moved or deleted together.

use super::rewriting::{FileChange, Rewrite};
use super::saving::present_bytes;
use super::{Collection, Format, Spelling};
use crate::files::{self, Decoded, FileError, FileErrorKind, InputError};
use crate::worker::report_progress;
use encoding_rs::Encoding;
use std::path::Path;
use std::sync::Arc;

pub struct Selection<F> {
    games: Arc<Collection<F>>,
    /// Only games that can be read, in the order in which they are copied.
    indices: Vec<usize>,
    /// Of the chosen games that cannot be read. They stay where they are.
    pub faults: Vec<InputError>,
}

/// What a copy or a move has written.
pub struct Transfer {
    pub addition: FileChange,
    /// Nothing for a copy.
    pub removal: Option<FileChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Originals {
    Stay,
    Go,
}

impl<F: Format> Selection<F> {
    /// Reads the `chosen` games, and shows each sound one to `visit`. There must be such a game.
    pub fn of(
        games: &Arc<Collection<F>>,
        chosen: &[usize],
        mut visit: impl FnMut(&F::Game),
    ) -> Result<Self, FileError> {
        let mut indices = Vec::new();
        let mut faults = Vec::new();
        for (done, &index) in chosen.iter().enumerate() {
            games.report_progress(done, chosen.len())?;
            match games.whole_game(index) {
                Ok(game) => {
                    visit(&game);
                    indices.push(index);
                }
                Err(fault) => faults.push(fault),
            }
        }
        if indices.is_empty() {
            return Err(faults.into_iter().next().unwrap_or_else(F::no_game).in_file(&games.path));
        }
        Ok(Self { games: games.clone(), indices, faults })
    }

    pub fn len(&self) -> usize {
        self.indices.len()
    }

    /// Their file without them. It fails if the file is no longer as it was read.
    pub fn removal(&self) -> Result<Rewrite<F>, FileError> {
        let removal = Rewrite::removing(&self.games, &self.indices)?;
        removal.check_unchanged()?;
        Ok(removal)
    }

    /// Adds them to the file at `path`, which is made if there is none. They leave their own file
    /// only after that, so a kill half way leaves them in both.
    pub fn transfer(
        &self,
        path: &Path,
        encoding: Option<&'static Encoding>,
        originals: Originals,
    ) -> Result<Decoded<Transfer>, FileError> {
        files::check_is_file(path)?;
        if files::is_same_file(path, &self.games.path) {
            return Err(FileError::new(path, FileErrorKind::SameFile));
        }
        let target = Arc::new(Collection::<F>::of(path, present_bytes::<F>(path)?, encoding));
        let is_foreign = target.len() == 0 && !target.text.trim().is_empty();
        if is_foreign || !target.holds_many() {
            return Err(FileError::new(path, FileErrorKind::HoldsOther));
        }
        if encoding.is_none() && target.bad_letters().is_some() {
            return Ok(Decoded::in_other_encoding(target.bytes()));
        }
        let addition = Rewrite::adding(&target, &self.texts_for(&target)?)?;
        let removal = match originals {
            Originals::Stay => None,
            Originals::Go => Some(self.removal()?),
        };
        let addition = addition.carry_out()?;
        match removal.map(Rewrite::carry_out).transpose() {
            Ok(removal) => Ok(Decoded::Read(Transfer { addition, removal })),
            Err(error) => {
                // Only a file that is known to have the games still can spare their copies.
                if present_bytes::<F>(&self.games.path).is_ok_and(|now| now == self.games.bytes()) {
                    addition.undo::<F>().ok();
                }
                Err(error)
            }
        }
    }

    fn texts_for(&self, target: &Collection<F>) -> Result<Vec<String>, FileError> {
        let encoding = target.section_at(target.text.len()).encoding.output_encoding();
        let spelling = Spelling { holds_many: true, encoding };
        let mut texts = Vec::new();
        for (done, &index) in self.indices.iter().enumerate() {
            self.games.report_progress(done, self.len())?;
            let text = self.games.entry(index).and_then(|entry| F::copy(entry, spelling));
            texts
                .push(text.map_err(|fault| fault.in_file(&self.games.path))?.replace("\r\n", "\n"));
        }
        Ok(texts)
    }
}

impl<F: Format> Collection<F> {
    /// Fails once the user has cancelled.
    pub(super) fn report_progress(&self, done: usize, all: usize) -> Result<(), FileError> {
        report_progress(done, all).map_err(|cause| FileError::new(&self.path, cause))
    }
}
