//! The computer's part in a match: its moves, its hints and its answer to the offer of a draw.

use super::action::MatchHappening;
use super::board_game::{BoardGame, Task};
use super::contract::{Refusal, Seat};
use super::draw_offer;
use super::match_state::Search;
use super::playable::{Playable, Reason};
use super::two_sided_match::Match;
use crate::engine::NoMove;
use crate::messages::AnyError;
use crate::side::Side;
use std::time::{Duration, Instant};

errors! {
    pub enum Hopeless {
        "engine-would-resign" => ByEngine,
    }
}

impl<G: BoardGame> Match<G> {
    /// When the computer next has something to do.
    pub(super) fn computers_deadline(&self) -> Option<Instant> {
        // It answers an offer before it moves.
        if let Some(offer) = &self.draw_offer {
            return if offer.is_finished() { Some(self.now) } else { None };
        }
        if self.is_paused {
            return None;
        }
        if let Some(search) = &self.search {
            return if search.worker.is_finished() { Some(self.due) } else { None };
        }
        if self.task() != Some(Task::Move) {
            return None;
        }
        // A search starts at once, and only its move waits.
        let needs_search = self.game.pace(&self.position).instant_moves == 0;
        Some(if needs_search { self.now } else { self.due })
    }

    /// Does whatever is due.
    pub(super) fn advance_computer(&mut self) {
        if self.draw_offer.is_some() {
            self.follow_draw_offer();
            return;
        }
        if self.computers_deadline().is_none_or(|deadline| self.now < deadline) {
            return;
        }
        if self.search.is_some() {
            self.use_answer();
            return;
        }
        let instant_moves = self.game.pace(&self.position).instant_moves;
        if instant_moves == 0 {
            self.think(Task::Move);
        }
        for _ in 0..instant_moves {
            if let Some(found) = self.game.instant_move(&self.position) {
                self.play_found(found);
            }
        }
    }

    pub(super) fn move_now(&mut self, seat: Seat) -> Result<(), Refusal> {
        match self.check_turn(seat) {
            Err(Refusal::ComputersMove) if self.search.is_some() => self.use_answer(),
            Ok(()) | Err(Refusal::ComputersMove) => self.think_for_person(Task::Move),
            Err(refusal) => return Err(refusal),
        }
        Ok(())
    }

    /// Drops whatever the computer was doing, since the game is no longer as it was.
    pub(super) fn interrupt(&mut self, happening: MatchHappening) {
        let mut wait = self.game.pace(&self.position).wait;
        if let Some(budget) = self.budget() {
            wait = wait.min(budget);
        }
        self.due = self.now + wait;
        self.search = None;
        self.hint = None;
        // The offer was of the game as it stood.
        self.draw_offer = None;
        self.happenings.push(happening);
    }

    /// How long the computer may take over its move, if a clock limits that.
    fn budget(&self) -> Option<Duration> {
        let clocks = self.clocks?;
        if self.is_live() { Some(clocks.budget(self.position.mover())) } else { None }
    }

    fn think(&mut self, task: Task) {
        let worker = self.game.search(&self.position, task, self.budget());
        self.search = Some(Search { task, worker });
    }

    pub(super) fn think_for_person(&mut self, task: Task) {
        self.interrupt(MatchHappening::Interrupted);
        self.think(task);
        self.due = self.now;
    }

    fn use_answer(&mut self) {
        let Some(Search { task, worker }) = self.search.take() else { return };
        let answer = worker.finish().unwrap_or_else(|failure| Err(failure.into()));
        match answer {
            Ok(Some(found)) if task == Task::Move => self.play_found(found),
            Ok(found) => self.hint = found,
            Err(NoMove::Resigned) if task == Task::Move && self.is_computers_turn() => {
                self.declare(Some(self.position.mover().other()), Reason::Resignation);
            }
            Err(NoMove::Resigned) => self.fail(task, Hopeless::ByEngine.into()),
            Err(NoMove::Failed(cause)) => self.fail(task, cause),
        }
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.is_live() && self.game.is_computer(self.position.mover())
    }

    /// The game stays, and a person may move for the computer or have it try again.
    fn fail(&mut self, task: Task, cause: AnyError) {
        if task == Task::Move {
            self.mode.set_play_node(None);
        }
        self.trouble = Some(cause);
        self.interrupt(MatchHappening::Failed);
    }

    /// A move that leads into a broken variation ends the computer's turn too.
    fn play_found(&mut self, found: G::Move) {
        if self.play(found, true).is_err() {
            self.mode.set_play_node(None);
        }
    }

    pub(super) fn offer_draw_to(&mut self, side: Side) {
        if !self.game.is_computer(side) {
            self.declare(None, Reason::Agreement);
            return;
        }
        let judge = self.game.judge(true);
        self.draw_offer = Some(draw_offer::weigh(self.position.clone(), side, judge));
    }

    fn follow_draw_offer(&mut self) {
        let Some(offer) = self.draw_offer.take_if(|offer| offer.is_finished()) else { return };
        match offer.finish() {
            Ok(true) => self.declare(None, Reason::Agreement),
            Ok(false) => self.happenings.push(MatchHappening::DrawDeclined),
            Err(_) => self.happenings.push(MatchHappening::DrawNotWeighed),
        }
    }
}
