//! The positions that the threads of a search are busy with, so that each can take another move.

use super::transpositions::Key;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A shallower search is over before it pays to share it out.
pub const LEAST_DEPTH: i32 = 3;
const SLOTS: usize = 1 << 10;

/// A claim that is lost to a race or a collision only makes two threads search the same move.
pub struct Claims([AtomicU64; SLOTS]);

/// Holds until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; SLOTS])
    }

    /// `None` if the position is claimed already.
    pub fn claim(&self, Key(key): Key) -> Option<Claim<'_>> {
        let slot = &self.0[key as usize % SLOTS];
        if slot.swap(key, Relaxed) == key { None } else { Some(Claim(slot)) }
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
