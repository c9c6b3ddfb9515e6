//! The clocks of a match.

use super::board_game::BoardGame;
use super::playable::{Playable, Reason};
use super::two_sided_match::Match;
use crate::clocks::Clocks;
use std::time::Instant;

impl<G: BoardGame> Match<G> {
    /// The clocks start with the first move.
    fn running_clocks(&self) -> Option<Clocks> {
        let is_stopped = self.is_paused || self.are_clocks_held || self.is_counting();
        if self.has_changed() && !is_stopped && self.is_live() { self.clocks } else { None }
    }

    /// Charges the mover for the time up to `now`, which may end the game.
    pub(super) fn run_clocks(&mut self, now: Instant) {
        let passed = now.saturating_duration_since(self.now.max(self.clock_start));
        self.now = now;
        let Some(mut clocks) = self.running_clocks() else { return };
        let mover = self.position.mover();
        let is_time_up = clocks.charge(mover, passed);
        self.clocks = Some(clocks);
        if is_time_up {
            self.declare(Some(mover.other()), Reason::Time);
        }
    }

    /// When the face of the running clock next changes.
    pub(super) fn next_tick(&self) -> Option<Instant> {
        let clocks = self.running_clocks()?;
        let start = self.now.max(self.clock_start);
        Some(start + clocks.next_tick(self.position.mover()))
    }

    pub(super) fn note_time_control(&mut self) {
        if self.clocks.is_some() {
            for (tag, value) in G::clock_tags(self.game.time_control()) {
                self.record.tags_mut().set(tag, &value);
            }
        }
    }
}
