//! Runs the search on a worker thread, so that the window stays live.

use crate::damas::Game;
use crate::damas::search::{Engine, Level, Limits, Progress, Verdict};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

pub struct Thinker {
    shared: Arc<Shared>,
    worker: Option<JoinHandle<Option<Verdict>>>,
}

struct Shared {
    engine: Mutex<Engine>,
    progress: Mutex<Progress>,
    stop: AtomicBool,
}

impl Thinker {
    pub fn new(seed: u64) -> Self {
        let shared = Shared {
            engine: Mutex::new(Engine::new(seed)),
            progress: Mutex::default(),
            stop: AtomicBool::new(false),
        };
        Self { shared: Arc::new(shared), worker: None }
    }

    pub fn start(&mut self, game: Game, level: Level, time: Duration) {
        self.cancel();
        self.shared.stop.store(false, Ordering::Relaxed);
        let (shared, deadline) = (self.shared.clone(), Instant::now() + time);
        self.worker = Some(std::thread::spawn(move || {
            let limits = Limits { deadline: Some(deadline), depth: None, stop: &shared.stop };
            let mut report = |progress: &Progress| {
                shared.progress.lock().unwrap_or_else(PoisonError::into_inner).clone_from(progress)
            };
            shared.engine.lock().ok()?.choose(&game, level, limits, &mut report)
        }));
    }

    /// That of the search under way, or of the last one.
    pub fn progress(&self) -> Progress {
        self.shared.progress.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn is_finished(&self) -> bool {
        self.worker.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Ends the search, which takes well under a millisecond, and gives its best move so far.
    pub fn finish(&mut self) -> Option<Verdict> {
        self.shared.stop.store(true, Ordering::Relaxed);
        self.worker.take()?.join().ok()?
    }

    pub fn cancel(&mut self) {
        self.finish();
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.cancel();
    }
}
