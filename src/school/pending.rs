//! A course's work on another thread.

use crate::worker::{Job, WorkFailure};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Dropping it tells the work to stop, and does not wait, since not every search heeds that.
pub struct Pending<T> {
    job: Job<T>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Pending<T> {
    pub fn start(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let workers_stop = stop.clone();
        Self { job: Job::start(move || work(&workers_stop)), stop }
    }

    pub fn take_answer(&mut self) -> Option<Result<T, WorkFailure>> {
        self.job.take_answer()
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::SeqCst);
    }
}
