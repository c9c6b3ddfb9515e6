//! The library as the rest of a program has it. Nothing here waits for longer than its patience.

use super::change::Change;
use super::database::{Database, Setup};
use super::error::{LibraryError, Result};
use super::other_files::{OtherFiles, OtherLibrary};
use super::people::People;
use super::queue::{Queue, Shared};
use super::reading::Reading;
use super::writer::Writer;
use crate::files::printable;
use std::cell::{Cell, OnceCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

/// At its end a program waits so long for another program's lock.
const LAST_PATIENCE: Duration = Duration::from_secs(30);
const HURRIED_PATIENCE: Duration = Duration::from_millis(1500);

/// Clones are the same library. It is opened when it is first used.
#[derive(Clone)]
pub struct Library(Rc<Connection>);

/// The way to the library's thread.
struct Connection {
    setup: Arc<Setup>,
    shared: Arc<Shared>,
    thread: OnceCell<JoinHandle<()>>,
    patience: Duration,
    /// The number of the last change that was a move.
    last_move: Cell<u64>,
    /// Whether work that is still unwritten at the end goes into a temporary folder.
    rescues_at_end: Cell<bool>,
    /// How long the end waits for unwritten work.
    last_patience: Cell<Duration>,
}

/// A library that lasts as long as the program.
impl Default for Library {
    fn default() -> Self {
        let setup = Setup {
            folder: None,
            old_files: Box::new(Vec::new),
            rename: |_, _, _, name| name.to_owned(),
        };
        Self::new(setup, Self::TERMINALS_PATIENCE)
    }
}

impl Library {
    /// Enough for a slow disk, and too little to feel like a freeze.
    pub const WINDOWS_PATIENCE: Duration = Duration::from_millis(200);
    pub const TERMINALS_PATIENCE: Duration = LAST_PATIENCE;
    /// The endings of a library in another file.
    pub const ENDINGS: &[&str] = &[".xparlor", ".sqlite"];

    pub fn new(setup: Setup, patience: Duration) -> Self {
        let shared = Arc::new(Shared::new());
        #[cfg(test)]
        OF_THIS_THREAD.with_borrow_mut(|all| all.push(Arc::downgrade(&shared)));
        Self(Rc::new(Connection {
            setup: Arc::new(setup),
            shared,
            thread: OnceCell::new(),
            patience,
            last_move: Cell::new(0),
            rescues_at_end: Cell::new(false),
            last_patience: Cell::new(LAST_PATIENCE),
        }))
    }

    fn hand_over(&self, put: impl FnOnce(&mut Queue)) {
        let Connection { setup, shared, thread, .. } = &*self.0;
        shared.update(|queue| {
            put(queue);
            queue.wants_turn = true;
            if thread.get().is_none() {
                queue.wants_people = true;
            }
        });
        thread.get_or_init(|| {
            let setup = setup.clone();
            let shared = shared.clone();
            std::thread::spawn(move || Writer::new(setup, shared).run())
        });
    }

    /// It is written as soon as it can be, and tried again until it is.
    pub fn change(&self, change: Change) {
        self.change_all(vec![change]);
    }

    /// They are written together.
    pub fn change_all(&self, changes: Vec<Change>) {
        self.hand_over(|queue| {
            for change in changes {
                if let Change::Write(new) = &change {
                    queue.changes.retain(|(_, old)| match &**old {
                        Change::Write(old) => old.key != new.key,
                        _ => true,
                    });
                }
                queue.last_number += 1;
                queue.changes.push((queue.last_number, Arc::new(change)));
            }
        });
    }

    pub(super) fn note_move(&self) {
        self.0.last_move.set(self.0.shared.lock().last_number);
    }

    /// Called before a move is made, so that a kill never loses two.
    pub fn wait_for_last_move(&self) {
        let number = self.0.last_move.get();
        self.wait_until(|queue| queue.is_written_up_to(number) || queue.trouble.is_some());
    }

    fn wait_until(&self, is_done: impl Fn(&Queue) -> bool) {
        let is_over = |queue: &Queue| is_done(queue) || queue.is_late;
        let mut queue = self.0.shared.wait_until(Some(self.0.patience), is_over);
        if !is_done(&queue) && !queue.is_settled() {
            queue.is_late = true;
        }
    }

    /// The answer comes later, and wakes the window. It reflects all changes made before the call.
    pub fn ask<T: Send + Sync + 'static>(
        &self,
        ask: impl Fn(&Database) -> Result<T> + Send + 'static,
    ) -> Reading<T> {
        let (reading, question) = Reading::of(ask);
        self.hand_over(|queue| queue.questions.push(question));
        reading
    }

    /// Like `ask`, but waits a moment, which is enough unless another program holds the lock.
    pub fn read<T: Send + Sync + 'static>(
        &self,
        ask: impl Fn(&Database) -> Result<T> + Send + 'static,
    ) -> Reading<T> {
        let reading = self.ask(ask);
        self.wait_until(|_| reading.outcome().is_some());
        reading
    }

    /// For a command whose whole job it is. It outwaits an import, but not a lock that stays.
    pub fn read_however_long<T: Send + Sync + 'static>(
        &self,
        ask: impl Fn(&Database) -> Result<T> + Send + 'static,
    ) -> Reading<T> {
        let reading = self.ask(ask);
        let is_answered = |_: &Queue| reading.outcome().is_some();
        drop(self.0.shared.wait_until(None, |queue| is_answered(queue) || queue.is_locked_out()));
        drop(self.0.shared.wait_until(Some(LAST_PATIENCE), is_answered));
        reading
    }

    /// The people as they were last read. It is another `Arc` only when they have changed.
    pub fn people(&self) -> Arc<People> {
        self.0.shared.lock().people.clone()
    }

    /// Reads them again, with this program's changes and those of others.
    pub fn refresh_people(&self) -> Arc<People> {
        self.hand_over(|queue| queue.wants_people = true);
        self.wait_until(Queue::is_settled);
        self.people()
    }

    /// Why nothing is being written, for as long as that is so.
    pub fn trouble(&self) -> Option<LibraryError> {
        self.0.shared.lock().trouble.clone()
    }

    /// Where a damaged database has been put. It is told once.
    pub fn take_set_aside(&self) -> Option<PathBuf> {
        self.0.shared.lock().set_aside.take()
    }

    pub fn has_unwritten_work(&self) -> bool {
        !self.0.unwritten_work().is_empty()
    }

    /// Tries to write all now, and waits for that for as long as a window can.
    pub fn flush(&self) {
        if self.has_unwritten_work() {
            self.hand_over(|_| {});
            self.wait_until(Queue::is_settled);
        }
    }

    /// Has the window woken when all is written.
    pub fn wake_when_written(&self) -> Reading<()> {
        self.ask(|_| Ok(()))
    }

    /// The user's data folder, unless nothing is kept.
    pub fn folder(&self) -> Option<PathBuf> {
        self.0.setup.folder.clone()
    }

    pub fn other_files(&self) -> OtherFiles {
        self.0.other_files()
    }

    /// Adds the games, people and results of another library, and returns how many games it has.
    pub fn bring_in(&self, other: OtherLibrary) -> usize {
        let is_game = |change: &&Change| matches!(change, Change::AddGame(_));
        let games = other.changes.iter().filter(is_game).count();
        self.change_all(other.changes);
        games
    }

    /// For a program that somebody plays at, and that may end with no chance to ask them.
    pub fn rescue_at_end(&self) {
        self.0.rescues_at_end.set(true);
    }

    /// The program has been told to end, and may soon be killed.
    pub fn hurry(&self) {
        self.0.last_patience.set(HURRIED_PATIENCE);
    }

    /// The user has been asked, so the program's end waits for nothing.
    pub fn give_up_unwritten_work(&self) {
        self.0.rescues_at_end.set(false);
        self.0.shared.update(|queue| queue.is_closing = true);
    }
}

impl Connection {
    fn unwritten_work(&self) -> Vec<Arc<Change>> {
        self.shared.lock().unwritten_work()
    }

    fn other_files(&self) -> OtherFiles {
        OtherFiles { setup: self.setup.clone(), shared: self.shared.clone() }
    }

    fn rescue(&self) {
        let name = format!("xparlor-unsaved-{}.xparlor", super::Id::fresh());
        let path = std::env::temp_dir().join(name);
        match self.other_files().save_unwritten_work(&path) {
            Ok(()) => log::warn!(
                "what could not be saved is in {}; Bring in, in My games, reads it",
                printable(&path.to_string_lossy())
            ),
            Err(error) => log::error!("{error}"),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let Some(thread) = self.thread.take() else { return };
        // Tidying up is worth only a short wait.
        let has_work = !self.unwritten_work().is_empty();
        let patience = if has_work { self.last_patience.get() } else { self.patience };
        self.shared.update(|queue| {
            if !queue.changes.is_empty() {
                queue.wants_turn = true;
            }
        });
        let is_over = |queue: &Queue| {
            let waits_for_lock = has_work && queue.is_locked_out();
            queue.is_closing || (queue.is_settled() && !waits_for_lock)
        };
        let is_settled = self.shared.wait_until(Some(patience), is_over).is_settled();
        self.shared.update(|queue| queue.is_closing = true);
        if is_settled {
            thread.join().ok();
        }
        if self.rescues_at_end.get() && !self.unwritten_work().is_empty() {
            self.rescue();
        }
    }
}

#[cfg(test)]
thread_local! {
    static OF_THIS_THREAD: std::cell::RefCell<Vec<std::sync::Weak<Shared>>> = Default::default();
}

/// Waits until each library of this thread has done what it can.
#[cfg(test)]
pub fn settle_libraries() {
    OF_THIS_THREAD.with_borrow_mut(|all| {
        all.retain(|shared| shared.strong_count() > 0);
        for shared in all.iter().filter_map(std::sync::Weak::upgrade) {
            drop(shared.wait_until(None, |queue| queue.is_settled() || queue.is_closing));
        }
    });
}
