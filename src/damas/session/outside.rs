//! The user's own Hub engine, as a player and as a judge.

use super::playable::worth_of_score;
use crate::damas::hub::{Client, Purpose};
use crate::damas::rules::{Game, Route};
use crate::messages::AnyError;
use crate::session::{Found, Judge, Opinion};
use crate::settings::engine::EngineProgram;
use crate::worker::Worker;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// An engine is given time, and this many positions are taken for a second of it.
const EFFORT_PER_SECOND: f32 = 3_000_000.0;
const LEAST_TIME: f32 = 0.05;

#[derive(Clone)]
pub struct OutsideEngine {
    /// A copy of the player's, which can be read while that thinks.
    program: Arc<Mutex<EngineProgram>>,
    player: Arc<Mutex<Client>>,
}

/// It has a process of its own, since it works while the player does.
struct OutsideJudge {
    client: Client,
    trouble: Option<AnyError>,
}

impl OutsideEngine {
    /// It is started when it is first needed.
    pub fn new(program: EngineProgram) -> Self {
        let player = Arc::new(Mutex::new(Client::new(program.clone())));
        Self { program: Arc::new(Mutex::new(program)), player }
    }

    pub fn program(&self) -> EngineProgram {
        self.program.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(super) fn start(&self, game: Game, time: Duration) -> Worker<Found<Route>> {
        let Self { program, player } = self.clone();
        Worker::start(move |stop, _| {
            let mut player = player.lock().unwrap_or_else(PoisonError::into_inner);
            let answer = player.think(&game, Purpose::Move, time, stop);
            program.lock().unwrap_or_else(PoisonError::into_inner).clone_from(player.program());
            Ok(answer?.map(|mut advice| advice.line.swap_remove(0)))
        })
    }

    pub(super) fn judge(&self) -> Box<dyn Judge<Game>> {
        Box::new(OutsideJudge { client: Client::new(self.program()), trouble: None })
    }
}

impl Judge<Game> for OutsideJudge {
    /// Hub cannot ask for a second best move.
    fn best_line(
        &mut self,
        game: &Game,
        excluded: &[Route],
        effort: u64,
        stop: &AtomicBool,
    ) -> Option<Opinion<Route>> {
        let time = Duration::from_secs_f32((effort as f32 / EFFORT_PER_SECOND).max(LEAST_TIME));
        if !excluded.is_empty() {
            return None;
        }
        let answer = self.client.think(game, Purpose::Analysis, time, stop);
        self.trouble = answer.as_ref().err().cloned();
        let advice = answer.ok().flatten()?;
        let worth = worth_of_score(advice.score);
        Some(Opinion { worth, line: advice.line, depth: advice.depth })
    }

    fn trouble(&self) -> Option<AnyError> {
        self.trouble.clone()
    }
}
