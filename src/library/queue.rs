//! What a program and its library's thread share.

use super::change::Change;
use super::error::LibraryError;
use super::people::People;
use super::reading::Question;
use crate::worker::Waker;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Weak};
use std::time::Duration;

#[derive(Default)]
pub(super) struct Queue {
    /// The changes that are not written yet, each with a number that is larger than all before it.
    pub changes: Vec<(u64, Arc<Change>)>,
    pub last_number: u64,
    pub questions: Vec<Box<dyn Question>>,
    /// Why the last try failed.
    pub trouble: Option<LibraryError>,
    /// The thread is to have another turn, without waiting for its time to try again.
    pub wants_turn: bool,
    pub is_in_turn: bool,
    pub wants_people: bool,
    pub people: Arc<People>,
    /// Where a damaged database has been put, until the user has been told.
    pub set_aside: Option<PathBuf>,
    /// Somebody has given up waiting. Nobody waits again until the thread has caught up.
    pub is_late: bool,
    pub is_closing: bool,
}

impl Queue {
    pub fn unwritten_work(&self) -> Vec<Arc<Change>> {
        let changes = self.changes.iter().map(|(_, change)| change);
        changes.filter(|change| change.is_work()).cloned().collect()
    }

    pub fn is_written_up_to(&self, number: u64) -> bool {
        self.changes.first().is_none_or(|&(first, _)| first > number)
    }

    /// Whether the thread has done all that it can for now.
    pub fn is_settled(&self) -> bool {
        !self.wants_turn && !self.is_in_turn
    }

    pub fn is_locked_out(&self) -> bool {
        self.trouble == Some(LibraryError::Busy)
    }
}

pub(super) struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
    waker: Weak<Waker>,
}

impl Shared {
    pub fn new() -> Self {
        Self {
            queue: Mutex::default(),
            changed: Condvar::new(),
            waker: Arc::downgrade(&Waker::of_this_thread()),
        }
    }

    pub fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().expect("nothing panics while it holds the queue")
    }

    /// Changes the queue, and tells whoever waits on it.
    pub fn update<T>(&self, change: impl FnOnce(&mut Queue) -> T) -> T {
        let answer = change(&mut self.lock());
        self.changed.notify_all();
        answer
    }

    /// With no `patience`, it waits for as long as it takes.
    pub fn wait_until(
        &self,
        patience: Option<Duration>,
        is_done: impl Fn(&Queue) -> bool,
    ) -> MutexGuard<'_, Queue> {
        let goes_on = |queue: &mut Queue| !is_done(queue);
        let queue = match patience {
            Some(patience) => {
                let outcome = self.changed.wait_timeout_while(self.lock(), patience, goes_on);
                outcome.ok().map(|(queue, _)| queue)
            }
            None => self.changed.wait_while(self.lock(), goes_on).ok(),
        };
        queue.expect("nothing panics while it holds the queue")
    }

    pub fn wake_window(&self) {
        if let Some(waker) = self.waker.upgrade() {
            waker.wake();
        }
    }
}
