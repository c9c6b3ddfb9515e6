//! Reads a file on another thread, so that neither the window nor any guest waits for it.

use crate::files::{FileError, printable};
use crate::ui::{Key, Ui};
use crate::worker::Job;
use std::path::{Path, PathBuf};

/// Dropping it cancels the reading.
pub struct FileReading<T> {
    path: PathBuf,
    job: Job<Result<T, FileError>>,
}

impl<T: Send + 'static> FileReading<T> {
    pub fn start(
        path: &Path,
        read: impl FnOnce(&Path) -> Result<T, FileError> + Send + 'static,
    ) -> Self {
        let jobs_path = path.to_owned();
        Self { path: path.to_owned(), job: Job::start(move || read(&jobs_path)) }
    }

    /// Takes the reading out of `place`, and gives its outcome, if it has ended.
    pub fn take_finished(place: &mut Option<Self>) -> Option<Result<T, FileError>> {
        let answer = place.as_mut()?.job.take_answer()?;
        let path = place.take()?.path;
        Some(answer.unwrap_or_else(|failure| Err(FileError::new(&path, failure))))
    }

    /// Fills a dialog meanwhile. Returns whether it was cancelled.
    pub fn show(&self, ui: &mut Ui<'_>) -> bool {
        ui.asks("reading");
        let (body, mut footer) = ui.dialog_areas();
        ui.message(body, &tr!("dialog-reading"), &printable(&self.path.to_string_lossy()));
        // An Enter that was typed ahead must not cancel it.
        ui.pressed(&[Key::Enter]);
        ui.right_button(&mut footer, &tr!("dialog-cancel"), true) || ui.is_dismissed()
    }
}
