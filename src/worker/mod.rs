//! Work on another thread, which wakes the event loop when it has news.

#[cfg(test)]
pub mod mishaps;
mod progress;

pub use progress::{Progress, cancel_all_jobs, report_progress};

use crate::messages::Language;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::JoinHandle;

/// A pipe that the loop of one thread sleeps on. It holds one byte at most, so it never blocks.
pub struct Waker {
    reader: PipeReader,
    writer: PipeWriter,
    is_set: AtomicBool,
    has_news: AtomicBool,
}

thread_local!(static WAKER: Arc<Waker> = Arc::new(Waker::new()));

impl Waker {
    fn new() -> Self {
        let (reader, writer) = io::pipe().expect("two more files can be opened");
        Self { reader, writer, is_set: AtomicBool::new(false), has_news: AtomicBool::new(false) }
    }

    pub fn of_this_thread() -> Arc<Self> {
        WAKER.with(Arc::clone)
    }

    pub fn wake(&self) {
        self.has_news.store(true, SeqCst);
        self.nudge();
    }

    /// Whether a worker has woken it since the last call.
    pub fn take_news(&self) -> bool {
        self.has_news.swap(false, SeqCst)
    }

    /// Wakes the loop for something that is no news to the windows.
    pub fn nudge(&self) {
        if !self.is_set.swap(true, SeqCst) {
            (&self.writer).write_all(&[0]).ok();
        }
    }

    /// Sleeps until it is woken, and resets it.
    pub fn wait(&self) {
        (&self.reader).read_exact(&mut [0]).ok();
        self.is_set.store(false, SeqCst);
    }

    /// Returns whether it had been woken. Look at the workers afterwards, not before.
    pub fn reset(&self) -> bool {
        self.is_set.swap(false, SeqCst) && (&self.reader).read_exact(&mut [0]).is_ok()
    }
}

impl AsFd for Waker {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.reader.as_fd()
    }
}

errors! {
    pub enum WorkFailure {
        "work-panicked" => Panicked,
        "work-cancelled" => Cancelled,
    }
}

/// Keeps a bug in `work` from ending the thread. The panic's own words go to standard error.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, WorkFailure> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| WorkFailure::Panicked)
}

/// Sets a flag when it is dropped, so that even a panic stops the threads that watch the flag.
pub struct SetOnDrop<'a>(pub &'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

/// Dropping it stops the work.
pub struct Worker<T> {
    /// Set by us to stop the work, and by the work when it has ended.
    is_over: Arc<AtomicBool>,
    thread: Option<JoinHandle<Result<T, WorkFailure>>>,
}

impl<T: Send + 'static> Worker<T> {
    /// `work` must return promptly once its flag is set. It may use the waker to tell of progress.
    pub fn start(work: impl FnOnce(&AtomicBool, &Waker) -> T + Send + 'static) -> Self {
        let is_over = Arc::new(AtomicBool::new(false));
        let flag = is_over.clone();
        let waker = Waker::of_this_thread();
        #[cfg(test)]
        let mishap = mishaps::Mishap::of_new_worker();
        let thread = std::thread::spawn(move || {
            let answer = catch_panic(|| {
                #[cfg(test)]
                mishap.happen();
                work(&flag, &waker)
            });
            flag.store(true, SeqCst);
            waker.wake();
            answer
        });
        Self { is_over, thread: Some(thread) }
    }
}

impl<T> Worker<T> {
    pub fn is_finished(&self) -> bool {
        self.is_over.load(SeqCst)
    }

    /// Stops the work, and gives its answer so far.
    pub fn finish(mut self) -> Result<T, WorkFailure> {
        self.stop().expect("only `finish` and `drop` take the answer of a worker that is owned")
    }

    fn stop(&mut self) -> Option<Result<T, WorkFailure>> {
        self.is_over.store(true, SeqCst);
        let thread = self.thread.take()?;
        Some(thread.join().unwrap_or(Err(WorkFailure::Panicked)))
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Work that cannot be stopped, such as the reading of a file. Dropping it waits for nothing.
pub struct Job<T>(Worker<T>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let language = Language::present();
        Self(Worker::start(move |_, _| language.speaking(work)))
    }

    /// It is given once, when the work has ended.
    pub fn take_answer(&mut self) -> Option<Result<T, WorkFailure>> {
        if self.0.is_finished() { self.0.stop() } else { None }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.0.thread = None;
    }
}

/// Whether a worker of this thread is running, or has ended since the last call.
#[cfg(test)]
pub fn workers_have_news() -> bool {
    WAKER.with(|waker| {
        let is_running = Arc::strong_count(waker) > 1;
        let has_ended = waker.reset();
        is_running || has_ended
    })
}
