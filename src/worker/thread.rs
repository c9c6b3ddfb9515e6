//! The thread of a worker. It knows no type of answer, so that it is compiled only once.

use super::{Waker, catch_panic};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::JoinHandle;

pub type Work = Box<dyn FnOnce(&AtomicBool, &Waker) + Send>;

/// Dropping it stops the work, and waits for its end.
pub struct WorkThread {
    /// Set by us to stop the work, and by the work when it has ended.
    is_over: Arc<AtomicBool>,
    handle: Option<JoinHandle<()>>,
}

impl WorkThread {
    pub fn start(work: Work) -> Self {
        let is_over = Arc::new(AtomicBool::new(false));
        let flag = is_over.clone();
        let waker = Waker::of_this_thread();
        #[cfg(test)]
        let mishap = super::mishaps::Mishap::of_new_worker();
        let handle = std::thread::spawn(move || {
            // Work that panics leaves no answer, which tells its owner.
            _ = catch_panic(|| {
                #[cfg(test)]
                mishap.happen();
                work(&flag, &waker);
            });
            flag.store(true, SeqCst);
            waker.wake();
        });
        Self { is_over, handle: Some(handle) }
    }

    pub fn is_over(&self) -> bool {
        self.is_over.load(SeqCst)
    }

    /// Stops the work and waits for its end. Returns whether that had not been done before.
    pub fn stop(&mut self) -> bool {
        self.is_over.store(true, SeqCst);
        let Some(handle) = self.handle.take() else { return false };
        _ = handle.join();
        true
    }

    /// From now on, nothing waits for the work's end.
    pub fn abandon(&mut self) {
        self.handle = None;
    }
}

impl Drop for WorkThread {
    fn drop(&mut self) {
        self.stop();
    }
}
