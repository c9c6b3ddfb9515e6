//! Lends the engine to a worker, and shows how far it has come.

use crate::damas::Game;
use crate::damas::search::{Engine, Level, Limits, Progress, Verdict};
use crate::worker::Worker;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

pub struct Thinker {
    engine: Arc<Mutex<Engine>>,
    progress: Arc<Mutex<Progress>>,
}

impl Thinker {
    pub fn new(seed: u64) -> Self {
        Self { engine: Arc::new(Mutex::new(Engine::new(seed))), progress: Arc::default() }
    }

    pub fn start(&self, game: Game, level: Level, time: Duration) -> Worker<Option<Verdict>> {
        let (engine, shown, deadline) =
            (self.engine.clone(), self.progress.clone(), Instant::now() + time);
        Worker::start(move |stop| {
            let mut report = |progress: &Progress| {
                shown.lock().unwrap_or_else(PoisonError::into_inner).clone_from(progress)
            };
            engine.lock().ok()?.choose(
                &game,
                level,
                Limits { deadline: Some(deadline), depth: None, stop },
                &mut report,
            )
        })
    }

    /// That of the search under way, or of the last one.
    pub fn progress(&self) -> Progress {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
