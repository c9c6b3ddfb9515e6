//! Shares work out among threads.

use crate::damas::endgame::Stopped;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

#[derive(Clone, Copy)]
pub struct Crew<'a> {
    pub threads: usize,
    pub stop: &'a AtomicBool,
}

impl<'a> Crew<'a> {
    pub fn on_all_cores(stop: &'a AtomicBool) -> Self {
        Self { threads: cores(), stop }
    }

    pub fn go_on(self) -> Result<(), Stopped> {
        Stopped::unless_running(self.stop)
    }

    /// Runs `work` on each `portion` of `0..count`. Each thread has a state of its own, and those
    /// are returned.
    pub fn share<State: Default + Send>(
        self,
        count: usize,
        portion: usize,
        work: impl Fn(&mut State, Range<usize>) + Sync,
    ) -> Result<Vec<State>, Stopped> {
        let next = AtomicUsize::new(0);
        let take_portions = || {
            let mut state = State::default();
            loop {
                let start = next.fetch_add(portion, Relaxed);
                if start >= count || self.go_on().is_err() {
                    return state;
                }
                work(&mut state, start..count.min(start + portion));
            }
        };
        let states = thread::scope(|scope| {
            // If the system has no more threads to give, fewer will do.
            let start = |_| thread::Builder::new().spawn_scoped(scope, take_portions).ok();
            let threads = self.threads.min(count.div_ceil(portion));
            let helpers: Vec<_> = (1..threads).map_while(start).collect();
            let mut states = vec![take_portions()];
            for helper in helpers {
                states.push(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            states
        });
        self.go_on()?;
        Ok(states)
    }
}
