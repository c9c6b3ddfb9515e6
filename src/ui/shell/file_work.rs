//! Reads or writes a file on another thread, so that neither the window nor any guest waits for it.

use super::dialog::{Dialog, DialogState};
use crate::files::{FileError, printable};
use crate::library::{Library, Saved};
use crate::messages::Label;
use crate::session::Session;
use crate::ui::{Form, Key, SessionAtSeat, Ui};
use crate::worker::{Job, Progress, Slot};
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

/// All of a `FileWork` but its outcome, so that this is compiled only once.
struct FileJob {
    path: PathBuf,
    access: Access,
    /// Nothing is sent on it. The work drops the sender when it ends, even by a panic.
    end: Receiver<()>,
    progress: Arc<Progress>,
    /// It wakes the window when it ends.
    _job: Job<()>,
}

impl FileJob {
    fn start(access: Access, path: &Path, work: Box<dyn FnOnce(&Path) + Send>) -> Self {
        let (sender, end) = mpsc::channel();
        let jobs_path = path.to_owned();
        let progress = Progress::new();
        let jobs_progress = progress.clone();
        let job = Job::start(move || {
            jobs_progress.watch(|| work(&jobs_path));
            drop(sender);
        });
        Self { path: path.to_owned(), access, end, progress, _job: job }
    }

    fn ends_within(&self, patience: Duration) -> bool {
        self.end.recv_timeout(patience) == Err(RecvTimeoutError::Disconnected)
    }

    fn outcome_in<T>(&self, slot: &Slot<Result<T, FileError>>) -> Result<T, FileError> {
        slot.take().map_err(|failure| FileError::new(&self.path, failure))?
    }
}

impl Drop for FileJob {
    fn drop(&mut self) {
        match self.access {
            Access::Read => self.progress.cancel(),
            Access::Write => _ = self.end.recv(),
        }
    }
}

pub struct FileWork<T> {
    job: FileJob,
    outcome: Arc<Slot<Result<T, FileError>>>,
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
        let outcome = Slot::new();
        let slot = outcome.clone();
        let job = FileJob::start(access, path, Box::new(move |path| slot.fill(work(path))));
        Self { job, outcome }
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
        if self.job.ends_within(patience) { Some(self.job.outcome_in(&self.outcome)) } else { None }
    }
}

impl<S: Session + Saved> SessionAtSeat<'_, S> {
    /// Work that is slow gets a dialog meanwhile. The `sequel` is left out if the user cancels it.
    pub fn wait_for<T: Send + 'static>(
        &mut self,
        work: FileWork<T>,
        sequel: impl FnOnce(Result<T, FileError>, &mut SessionAtSeat<'_, S>) + 'static,
    ) {
        let FileWork { job, outcome } = work;
        let conclude: Conclusion<S> = Box::new(move |job, play| {
            let outcome = job.outcome_in(&outcome);
            if outcome.is_ok() || !job.progress.is_cancelled() {
                sequel(outcome, play);
            }
        });
        if job.ends_within(Library::WINDOWS_PATIENCE) {
            conclude(&job, self);
        } else {
            self.open(WaitingDialog { job, conclude: Some(conclude) });
        }
    }
}

/// What follows when a job has ended.
type Conclusion<S> = Box<dyn FnOnce(&FileJob, &mut SessionAtSeat<'_, S>)>;

struct WaitingDialog<S: Session + Saved> {
    job: FileJob,
    conclude: Option<Conclusion<S>>,
}

impl<S: Session + Saved> Dialog<S> for WaitingDialog<S> {
    fn title(&self) -> Label {
        match self.job.access {
            Access::Read => Label("dialog-reading"),
            Access::Write => Label("dialog-saving"),
        }
    }

    fn show(&mut self, ui: &mut Ui<'_>, _: &mut SessionAtSeat<'_, S>) -> DialogState {
        let mut form = Form::begin(ui);
        form.message(&self.title().to_string(), &printable(&self.job.path.to_string_lossy()));
        if let Some(percent) = self.job.progress.percent() {
            form.progress_bar(percent);
        }
        if self.job.progress.is_cancelled() {
            form.remark(&tr!("dialog-cancelling"));
            form.end_with([]);
            return DialogState::Open;
        }
        // An Enter that was typed ahead must not cancel it.
        form.ui.pressed(&[Key::Enter]);
        let state = form.end_with_one(&tr!("dialog-cancel"));
        if self.job.access == Access::Write && state == DialogState::Closed {
            // A write stops only where it reports its progress, so it may yet succeed.
            self.job.progress.cancel();
            return DialogState::Open;
        }
        state
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        if !self.job.ends_within(Duration::ZERO) {
            return DialogState::Open;
        }
        if let Some(conclude) = self.conclude.take() {
            conclude(&self.job, play);
        }
        DialogState::Closed
    }
}
