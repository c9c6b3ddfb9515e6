//! Work on another thread, which wakes the event loop when it has news.

#[cfg(test)]
pub mod mishaps;
mod progress;
mod thread;

pub use progress::{Progress, cancel_all_jobs, report_progress};

use crate::messages::Language;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};
use thread::WorkThread;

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

/// Where work on another thread leaves its answer.
pub struct Slot<T>(Mutex<Option<T>>);

impl<T> Slot<T> {
    pub fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::new(None)))
    }

    pub fn fill(&self, answer: T) {
        if let Ok(mut content) = self.0.lock() {
            *content = Some(answer);
        }
    }

    /// For work that has ended, which leaves the slot empty only by a panic.
    pub fn take(&self) -> Result<T, WorkFailure> {
        let mut content = self.0.lock().map_err(|_| WorkFailure::Panicked)?;
        content.take().ok_or(WorkFailure::Panicked)
    }
}

/// Dropping it stops the work.
pub struct Worker<T> {
    thread: WorkThread,
    answer: Arc<Slot<T>>,
}

impl<T: Send + 'static> Worker<T> {
    /// `work` must return promptly once its flag is set. It may use the waker to tell of progress.
    pub fn start(work: impl FnOnce(&AtomicBool, &Waker) -> T + Send + 'static) -> Self {
        let answer = Slot::new();
        let slot = answer.clone();
        let thread = WorkThread::start(Box::new(move |stop, waker| slot.fill(work(stop, waker))));
        Self { thread, answer }
    }
}

impl<T> Worker<T> {
    pub fn is_finished(&self) -> bool {
        self.thread.is_over()
    }

    /// Stops the work, and gives its answer so far.
    pub fn finish(mut self) -> Result<T, WorkFailure> {
        self.thread.stop();
        self.answer.take()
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
        if !self.0.is_finished() {
            return None;
        }
        let is_first_time = self.0.thread.stop();
        if is_first_time { Some(self.0.answer.take()) } else { None }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.0.thread.abandon();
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
