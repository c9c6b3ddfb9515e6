//! A game that ends with a count, which the computer proposes and the players correct and accept.
//! The count is among the properties of the node at which play has stopped.

use super::action::{CountAction, MatchHappening};
use super::board_game::BoardGame;
use super::contract::{Refusal, Seat};
use super::match_state::{Counting, Mode, Progress};
use super::playable::{Playable, Reason};
use super::two_sided_match::Match;
use crate::messages::AnyError;
use crate::record::Properties;
use crate::side::Side;
use std::time::Instant;

impl<G: BoardGame> Match<G> {
    /// Whether play has stopped at the cursor for a count that nobody has yet accepted.
    pub fn is_counting(&self) -> bool {
        let is_played_here = self.mode == Mode::Playing(self.record.here());
        let is_end_of_study = self.is_study() && self.record.node().children().is_empty();
        self.position.awaits_count()
            && (is_played_here || is_end_of_study)
            && !matches!(self.counting, Counting::Resumed)
            && self.ending().is_none()
            && self.result_here().is_none()
    }

    pub(super) fn act_on_count(&mut self, seat: Seat, action: CountAction) -> Result<(), Refusal> {
        if seat == Seat::Watcher {
            return Err(Refusal::Watching);
        }
        if !self.is_counting() {
            return Err(Refusal::NotCounting);
        }
        match action {
            CountAction::Correct(properties) => {
                self.progress = Progress::Changed;
                self.unsaved.add_play();
                self.note_count(properties);
            }
            CountAction::Accept if self.is_study() => return Err(Refusal::InStudy),
            CountAction::Accept => self.accept_count()?,
            CountAction::Resume(properties) => {
                self.note_count(properties);
                self.log.write(|| "count resumed".to_owned());
                self.counting = Counting::Resumed;
                self.interrupt(MatchHappening::Interrupted);
            }
        }
        Ok(())
    }

    pub(super) fn counts_deadline(&self) -> Option<Instant> {
        let is_due = match &self.counting {
            Counting::Proposing(worker) => worker.is_finished(),
            _ if !self.is_counting() => false,
            _ => self.position.counted_ending().is_none() || self.has_nobody_to_ask(),
        };
        if is_due { Some(self.now) } else { None }
    }

    pub(super) fn advance_count(&mut self) {
        if self.counts_deadline().is_none() {
            return;
        }
        match std::mem::replace(&mut self.counting, Counting::Open) {
            Counting::Proposing(worker) => self.take_proposal(worker.finish().map_err(Into::into)),
            _ if self.position.counted_ending().is_some() => _ = self.accept_count(),
            _ => {
                let properties = self.record.node().properties.clone();
                let worker = self.game.propose_count(&self.position, properties);
                self.counting = Counting::Proposing(worker);
            }
        }
    }

    fn take_proposal(&mut self, proposal: Result<Properties, AnyError>) {
        match proposal {
            Ok(properties) if self.is_counting() => self.note_count(properties),
            Ok(_) => {}
            Err(cause) => {
                // Two more passes try again.
                self.counting = Counting::Resumed;
                self.trouble = Some(cause);
                self.interrupt(MatchHappening::Failed);
            }
        }
    }

    fn has_nobody_to_ask(&self) -> bool {
        !self.is_study() && Side::BOTH.into_iter().all(|side| self.game.is_computer(side))
    }

    fn note_count(&mut self, properties: Properties) {
        let here = self.record.here();
        self.record[here].properties = properties;
        (self.position, _) = G::Position::reach(&mut self.record);
        self.counting = Counting::Open;
        self.game.log_count(&self.position, &self.log);
        self.happenings.push(MatchHappening::Edited);
    }

    fn accept_count(&mut self) -> Result<(), Refusal> {
        let ending = self.position.counted_ending().ok_or(Refusal::NotCounting)?;
        let properties = self.record.node().properties.clone();
        self.declare(ending.winner, Reason::Count);
        // Where moves were taken back, the game ends in a new node.
        let here = self.record.here();
        self.record[here].properties = properties;
        Ok(())
    }
}
