//! Lends the engine to a worker, and shows how far it has come.

use crate::damas::rules::{Game, Route};
use crate::damas::search::{Deadline, Engine, Level, Limits, Progress, Resources};
use crate::session::Found;
use crate::worker::Worker;
use std::sync::{Arc, Mutex, PoisonError};

pub struct Thinker {
    engine: Arc<Mutex<Engine>>,
    progress: Arc<Mutex<Progress>>,
    resources: Resources,
}

impl Thinker {
    pub fn new(seed: u64, resources: Resources) -> Self {
        let engine = Arc::new(Mutex::new(Engine::with_resources(seed, resources.clone())));
        Self { engine, progress: Arc::default(), resources }
    }

    pub fn resources(&self) -> Resources {
        self.resources.clone()
    }

    pub fn start(&self, game: Game, level: Level, deadline: Deadline) -> Worker<Found<Route>> {
        let engine = self.engine.clone();
        let shown = self.progress.clone();
        Worker::start(move |stop, waker| {
            let mut report = |progress: &Progress| {
                shown.lock().unwrap_or_else(PoisonError::into_inner).clone_from(progress);
                waker.wake();
            };
            let limits = Limits { deadline: Some(deadline), depth: None, stop };
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            let verdict = engine.choose(&game, level, limits, &mut report);
            Ok(verdict.map(|verdict| verdict.route))
        })
    }

    /// That of the search under way, or of the last one.
    pub fn progress(&self) -> Progress {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
