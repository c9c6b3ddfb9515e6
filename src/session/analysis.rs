//! The best three moves of a position, judged ever more deeply on a worker.

use super::judge::{Judge, Opinion, Worth};
use super::playable::Playable;
use crate::messages::AnyError;
use crate::worker::Worker;
use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

pub const LINES: usize = 3;
/// For each line, in each round.
const EFFORTS: [u64; 6] = [10_000, 60_000, 300_000, 1_500_000, 6_000_000, 24_000_000];

type Verdicts<P> = Vec<(<P as Playable>::Move, Worth)>;

enum State {
    Stopped,
    Working(Worker<Result<(), AnyError>>),
    /// It has gone as deep as it goes, or has failed.
    Ended,
}

pub struct Analysis<P: Playable> {
    judge: Arc<Mutex<Box<dyn Judge<P>>>>,
    lines: Arc<Mutex<Vec<Opinion<P::Move>>>>,
    verdicts: Arc<Mutex<Verdicts<P>>>,
    state: State,
}

impl<P: Playable> Analysis<P> {
    pub fn new(judge: Box<dyn Judge<P>>) -> Self {
        Self {
            judge: Arc::new(Mutex::new(judge)),
            lines: Arc::default(),
            verdicts: Arc::default(),
            state: State::Stopped,
        }
    }

    /// Begins with `position`, unless it has begun with one since it was last stopped.
    pub fn follow(&mut self, position: &P) {
        if !matches!(self.state, State::Stopped) {
            return;
        }
        self.lines = Arc::default();
        self.verdicts = Arc::default();
        let shown_verdicts = self.verdicts.clone();
        let judge = self.judge.clone();
        let shown = self.lines.clone();
        let position = position.clone();
        self.state = State::Working(Worker::start(move |stop, waker| {
            let mut judge = judge.lock().unwrap_or_else(PoisonError::into_inner);
            if position.ending().is_some() {
                return Ok(());
            }
            judge.check(&position)?;
            for effort in EFFORTS {
                let lines = best_lines(judge.as_mut(), &position, effort, stop);
                // The tables may become ready at any time.
                let verdicts = judge.verdicts(&position, stop);
                if stop.load(Relaxed) {
                    break;
                }
                if let Some(cause) = judge.trouble() {
                    return Err(cause);
                }
                *shown.lock().unwrap_or_else(PoisonError::into_inner) = lines;
                *shown_verdicts.lock().unwrap_or_else(PoisonError::into_inner) = verdicts;
                waker.wake();
            }
            Ok(())
        }));
    }

    pub fn stop(&mut self) {
        self.state = State::Stopped;
    }

    /// Told once.
    pub fn take_trouble(&mut self) -> Option<AnyError> {
        match std::mem::replace(&mut self.state, State::Ended) {
            State::Working(worker) if worker.is_finished() => match worker.finish() {
                Ok(outcome) => outcome.err(),
                Err(failure) => Some(failure.into()),
            },
            unchanged => {
                self.state = unchanged;
                None
            }
        }
    }

    /// Those of every legal move, if the position is in the endgame tables.
    pub fn verdicts(&self) -> Vec<(P::Move, Worth)> {
        self.verdicts.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The best first.
    pub fn lines(&self) -> Vec<Opinion<P::Move>> {
        self.lines.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// The best first, each with another first move.
fn best_lines<P: Playable>(
    judge: &mut dyn Judge<P>,
    position: &P,
    effort: u64,
    stop: &AtomicBool,
) -> Vec<Opinion<P::Move>> {
    let mut lines = Vec::new();
    let mut excluded = Vec::new();
    while lines.len() < LINES
        && let Some(opinion) = judge.best_line(position, &excluded, effort, stop)
    {
        excluded.push(opinion.line[0].clone());
        lines.push(opinion);
    }
    lines.sort_by_key(|opinion| Reverse(opinion.worth));
    lines
}
