//! Reads or writes a file on another thread, so that neither the window nor any guest waits for it.

use super::dialog::{Dialog, DialogState, Sequel};
use crate::files::{FileError, printable};
use crate::library::{Library, Saved};
use crate::messages::Label;
use crate::session::Session;
use crate::ui::{Form, Key, SessionAtSeat, Ui};
use crate::worker::{Job, Progress, WorkFailure};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    /// Dropping the work cancels it.
    Read,
    /// Dropping the work waits for its end, so that the program never ends with a file half saved.
    Write,
}

pub struct FileWork<T> {
    path: PathBuf,
    access: Access,
    outcome: Receiver<Result<T, FileError>>,
    progress: Arc<Progress>,
    /// It wakes the window when it ends.
    _job: Job<()>,
}

impl<T: Send + 'static> FileWork<T> {
    pub fn read(
        path: &Path,
        read: impl FnOnce(&Path) -> Result<T, FileError> + Send + 'static,
    ) -> Self {
        Self::start(Access::Read, path, read)
    }

    pub fn write(
        path: &Path,
        write: impl FnOnce(&Path) -> Result<T, FileError> + Send + 'static,
    ) -> Self {
        Self::start(Access::Write, path, write)
    }

    pub(super) fn start(
        access: Access,
        path: &Path,
        work: impl FnOnce(&Path) -> Result<T, FileError> + Send + 'static,
    ) -> Self {
        let (sender, outcome) = mpsc::channel();
        let jobs_path = path.to_owned();
        let progress = Progress::new();
        let jobs_progress = progress.clone();
        let job = Job::start(move || {
            let outcome = jobs_progress.watch(|| work(&jobs_path));
            // Nobody listens to a reading that was cancelled.
            sender.send(outcome).ok();
        });
        Self { path: path.to_owned(), access, outcome, progress, _job: job }
    }

    /// It is there once the work has ended, and must be taken only once.
    pub fn take_outcome(&self) -> Option<Result<T, FileError>> {
        self.wait(Duration::ZERO)
    }

    /// Like `take_outcome`, but waits a moment, so that quick work needs no sign of its own.
    pub fn wait_a_moment(&self) -> Option<Result<T, FileError>> {
        self.wait(Library::WINDOWS_PATIENCE)
    }

    fn wait(&self, patience: Duration) -> Option<Result<T, FileError>> {
        match self.outcome.recv_timeout(patience) {
            Ok(outcome) => Some(outcome),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                Some(Err(FileError::new(&self.path, WorkFailure::Panicked)))
            }
        }
    }
}

impl<T> Drop for FileWork<T> {
    fn drop(&mut self) {
        match self.access {
            Access::Read => self.progress.cancel(),
            Access::Write => _ = self.outcome.recv(),
        }
    }
}

impl<S: Session + Saved> SessionAtSeat<'_, S> {
    /// Work that is slow gets a dialog meanwhile. The `sequel` is left out if the user cancels it.
    pub fn wait_for<T: Send + 'static>(
        &mut self,
        work: FileWork<T>,
        sequel: impl FnOnce(Result<T, FileError>, &mut SessionAtSeat<'_, S>) + 'static,
    ) {
        match work.wait_a_moment() {
            Some(outcome) => sequel(outcome, self),
            None => self.open(WaitingDialog { work, sequel: Some(Box::new(sequel)) }),
        }
    }
}

struct WaitingDialog<S: Session + Saved, T> {
    work: FileWork<T>,
    sequel: Option<Sequel<S, Result<T, FileError>>>,
}

impl<S: Session + Saved, T: Send + 'static> Dialog<S> for WaitingDialog<S, T> {
    fn title(&self) -> Label {
        match self.work.access {
            Access::Read => Label("dialog-reading"),
            Access::Write => Label("dialog-saving"),
        }
    }

    fn show(&mut self, ui: &mut Ui<'_>, _: &mut SessionAtSeat<'_, S>) -> DialogState {
        let mut form = Form::begin(ui);
        form.message(&self.title().to_string(), &printable(&self.work.path.to_string_lossy()));
        if let Some(percent) = self.work.progress.percent() {
            form.progress_bar(percent);
        }
        if self.work.progress.is_cancelled() {
            form.remark(&tr!("dialog-cancelling"));
            form.end_with([]);
            return DialogState::Open;
        }
        // An Enter that was typed ahead must not cancel it.
        form.ui.pressed(&[Key::Enter]);
        let state = form.end_with_one(&tr!("dialog-cancel"));
        if self.work.access == Access::Write && state == DialogState::Closed {
            // A write stops only where it reports its progress, so it may yet succeed.
            self.work.progress.cancel();
            return DialogState::Open;
        }
        state
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        let Some(outcome) = self.work.take_outcome() else { return DialogState::Open };
        if outcome.is_err() && self.work.progress.is_cancelled() {
            return DialogState::Closed;
        }
        if let Some(sequel) = self.sequel.take() {
            sequel(outcome, play);
        }
        DialogState::Closed
    }
}
