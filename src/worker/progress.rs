//! How far a long job has come, and the wish to cancel it. The job may report from however deep
//! in its calls, since each thread knows who watches it.

use super::{Waker, WorkFailure};
use std::cell::RefCell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};

pub struct Progress {
    /// There is none until the job first reports.
    percent: Mutex<Option<usize>>,
    is_cancelled: AtomicBool,
    waker: Arc<Waker>,
}

thread_local!(static OF_THIS_THREAD: RefCell<Option<Arc<Progress>>> = const { RefCell::new(None) });

static IS_PROGRAM_ENDING: AtomicBool = AtomicBool::new(false);

/// Every job's next report fails, so that it tidies up before the program is ended.
pub fn cancel_all_jobs() {
    IS_PROGRAM_ENDING.store(true, SeqCst);
}

impl Progress {
    /// It wakes the loop of the calling thread whenever it has changed.
    pub fn new() -> Arc<Self> {
        Arc::new(Self {
            percent: Mutex::new(None),
            is_cancelled: AtomicBool::new(false),
            waker: Waker::of_this_thread(),
        })
    }

    /// Runs `work`, whose reports come here.
    pub fn watch<T>(self: Arc<Self>, work: impl FnOnce() -> T) -> T {
        let outer = OF_THIS_THREAD.replace(Some(self));
        let outcome = work();
        OF_THIS_THREAD.set(outer);
        outcome
    }

    pub fn percent(&self) -> Option<usize> {
        *self.percent.lock().ok()?
    }

    /// The job's next report fails.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, SeqCst);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(SeqCst) || IS_PROGRAM_ENDING.load(SeqCst)
    }
}

/// Call it only where the job can still stop and leave nothing behind. It does nothing where
/// nobody watches, as in a terminal.
pub fn report_progress(done: usize, all: usize) -> Result<(), WorkFailure> {
    let Some(progress) = OF_THIS_THREAD.with_borrow(Clone::clone) else { return Ok(()) };
    if progress.is_cancelled() {
        return Err(WorkFailure::Cancelled);
    }
    let percent = Some(100 * done / all.max(1));
    if let Ok(mut shown) = progress.percent.lock()
        && *shown != percent
    {
        *shown = percent;
        progress.waker.wake();
    }
    Ok(())
}
