//! A match in time: moves, the computer's turn on a worker, the clocks and the end.

use super::action::{Edit, MatchAction, MatchHappening};
use super::board_game::{BoardGame, Standing, Task};
use super::contract::{Refusal, Seat, Session};
use super::draw_offer;
use super::playable::{Ending, Playable, Reason};
use super::sharing::{Occupant, Place, Right};
use super::two_sided_match::{Match, name_players};
use crate::clocks::Clocks;
use crate::collection::{Detail, Source};
use crate::game_log::GameLog;
use crate::library::Id;
use crate::messages::{Cause, Choice};
use crate::record::{Node, NodeId, Properties, Record};
use crate::side::Side;
use std::time::{Duration, Instant};

impl<G: BoardGame> Match<G> {
    fn step(&mut self, by: isize) -> Result<(), Refusal> {
        if by < 0 && self.is_rearranged {
            return self.edit(Edit::Restore);
        }
        let Standing { ply, mover, .. } = self.standing();
        let skips_reply = (self.has_changed || !G::IS_BROWSED)
            && !self.is_study
            && self.lone_person() == Some(mover);
        let next = ply.checked_add_signed(if skips_reply { 2 * by } else { by });
        self.move_cursor(|record| record.go_to(next.unwrap_or(if G::IS_BROWSED { 0 } else { ply })))
    }

    pub(super) fn move_cursor(
        &mut self,
        change: impl FnOnce(&mut Record<G::Move>),
    ) -> Result<(), Refusal> {
        let before = self.record.here();
        change(&mut self.record);
        if self.record.here() == before {
            return Ok(());
        }
        let obstacle = self.find_position();
        self.log.write(|| format!("goto ply={}", self.record.node().moves()));
        obstacle.map_or(Ok(()), |cause| Err(Refusal::CannotShow { cause }))
    }

    pub(super) fn find_position(&mut self) -> Option<Cause> {
        let obstacle;
        (self.position, obstacle) = G::Position::reach(&mut self.record);
        self.game.look_again(&self.position);
        self.is_rearranged = false;
        self.interrupt(MatchHappening::WentToAnotherPly);
        obstacle
    }

    fn play(&mut self, legal: G::Move, by_computer: bool) -> Result<(), Refusal> {
        let side = self.position.mover();
        self.fill_in_details_at_first_change();
        self.leave_finished_game();
        let nodes = self.record.len();
        self.record.play(side, legal.clone());
        if let Err(cause) = self.position.enter(self.record.node()) {
            self.record.go_to(self.record.ply() - 1);
            return Err(Refusal::CannotShow { cause });
        }
        self.has_changed |= !by_computer || self.lone_person() != Some(side.other());
        if self.record.len() > nodes {
            self.is_ahead_of_file = true;
            self.is_worked_on |= self.is_study;
        }
        self.is_rearranged = false;
        self.game.log_move(
            self.record.node().moves(),
            (side, &legal),
            by_computer,
            &self.position,
            &self.log,
        );
        if !self.is_study {
            self.live = Some(self.record.here());
            if let Some(clocks) = &mut self.clocks {
                clocks.reward(side);
            }
            self.clock_start = self.now + G::time_to_show(&self.position);
            if let Some(ending) = self.position.ending() {
                self.finish(ending);
            }
        }
        self.interrupt(MatchHappening::Moved);
        Ok(())
    }

    /// Only a game of our own gets its players and its date.
    fn fill_in_details_at_first_change(&mut self) {
        let is_from_file = self.source.as_ref().and_then(Source::index).is_some();
        if self.has_changed || self.is_study || is_from_file {
            return;
        }
        name_players(&self.game, self.record.tags_mut());
        self.note_time_control();
        if self.detail(Detail::Date).is_none() {
            let today = jiff::ZonedDateTime::now().strftime(G::DATE_FORMAT).to_string();
            self.record.tags_mut().set(G::DETAIL_TAGS[Detail::Date as usize], &today);
        }
    }

    fn note_time_control(&mut self) {
        if self.clocks.is_some() {
            for (tag, value) in G::clock_tags(self.time_control()) {
                self.record.tags_mut().set(tag, &value);
            }
        }
    }

    /// In the words of PDN's `Termination`. The moves tell of an ordinary ending without a clock.
    fn note_reason(&mut self, reason: Reason) {
        let Some(tag) = G::ENDING_TAG else { return };
        let words = match reason {
            Reason::Rules if self.clocks.is_none() => return,
            Reason::Rules => "normal",
            Reason::Resignation => "resignation",
            Reason::Time => "time forfeit",
            Reason::Agreement => "agreement",
        };
        self.record.tags_mut().set(tag, words);
    }

    /// Moves that were taken back become a variation. Before the first move there can be none,
    /// so they stay in the library as a game of their own.
    fn end_main_line_here(&mut self) {
        if self.record.node().children().is_empty() || self.repeat_last_move() {
            return;
        }
        let here = self.record.here();
        while let Some(&child) = self.record[here].children().first() {
            self.record.visit(child);
            self.record.delete();
        }
        self.key = Id::fresh();
    }

    /// What follows the end of a finished game is a variation of its last move, as books have it.
    fn leave_finished_game(&mut self) {
        if self.result_here().is_some() && !self.repeat_last_move() {
            self.is_closed = false;
        }
    }

    /// Goes to a variation that begins with the move at the cursor, if a move is there.
    fn repeat_last_move(&mut self) -> bool {
        let parent = self.record.node().parent();
        let step = self.record.node().step.clone();
        let is_twin = |&id: &NodeId| id != self.record.here() && self.record[id].step == step;
        let twin =
            self.record[parent].children().iter().copied().find(is_twin).filter(|_| step.is_some());
        let add = || Some(self.record.add(parent, Node::new(Some(step?), Properties::default())));
        twin.or_else(add).map(|twin| self.record.follow(twin)).is_some()
    }

    /// The line that is played out first becomes the game.
    fn finish(&mut self, ending: Ending) {
        if self.detail(Detail::Result).is_none() {
            if !self.record.is_in_main_line() {
                self.record.promote();
            }
            if self.record.node().children().is_empty() {
                self.record.tags_mut().set(
                    G::DETAIL_TAGS[Detail::Result as usize],
                    G::result(&self.position, ending),
                );
                self.note_reason(ending.reason);
                self.is_closed = true;
            }
        }
        self.is_worked_on = false;
        self.is_ahead_of_file = true;
    }

    fn declare(&mut self, winner: Option<Side>, reason: Reason) {
        let ending = Ending { winner, reason };
        if self.detail(Detail::Result).is_none() {
            self.end_main_line_here();
        }
        self.fill_in_details_at_first_change();
        self.declared = Some((self.record.here(), ending));
        self.has_changed = true;
        self.log
            .write(|| format!("end result={} reason={reason}", G::result(&self.position, ending)));
        self.finish(ending);
        self.happenings.push(MatchHappening::Edited);
        self.interrupt(MatchHappening::Interrupted);
    }

    fn offer_draw_to(&mut self, side: Side) {
        if !self.is_computer(side) {
            return self.declare(None, Reason::Agreement);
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

    fn reseat(&mut self, change: impl FnOnce(&mut G, &GameLog)) {
        let names = Side::BOTH.map(|side| self.name(side));
        let control = self.time_control();
        change(&mut self.game, &self.log);
        for (side, name) in Side::BOTH.into_iter().zip(names) {
            let tag = G::DETAIL_TAGS[side as usize];
            if self.record.tags().get(tag) == Some(&name) {
                self.record.tags_mut().set(tag, &self.game.name(side));
            }
        }
        if self.time_control() != control {
            self.clocks = self.time_control().clocks();
            if self.has_changed && self.is_live() {
                self.note_time_control();
            }
        }
        self.play_on_if_at_the_end();
        self.interrupt(MatchHappening::Interrupted);
    }

    /// The clocks start with the first move.
    fn running_clocks(&self) -> Option<Clocks> {
        let is_stopped = self.is_paused || self.are_clocks_held;
        self.clocks.filter(|_| self.has_changed && !is_stopped && self.is_live())
    }

    fn budget(&self) -> Option<Duration> {
        self.clocks.filter(|_| self.is_live()).map(|clocks| clocks.budget(self.position.mover()))
    }

    fn think(&mut self, task: Task) {
        self.thought = Some((task, self.game.search(&self.position, task, self.budget())));
    }

    fn think_for_person(&mut self, task: Task) {
        self.interrupt(MatchHappening::Interrupted);
        self.think(task);
        self.due = self.now;
    }

    fn use_answer(&mut self) {
        let Some((task, worker)) = self.thought.take() else { return };
        match worker.finish().unwrap_or_else(|failure| Err(failure.into())) {
            Ok(Some(found)) if task == Task::Move => self.play_found(found),
            Ok(found) => self.hint = found,
            Err(cause) => {
                // The game stays, and a person may move for the computer or have it try again.
                self.live = self.live.filter(|_| task == Task::Hint);
                self.trouble = Some(cause);
                self.interrupt(MatchHappening::Failed);
            }
        }
    }

    /// A move that leads into a broken variation ends the computer's turn too.
    fn play_found(&mut self, found: G::Move) {
        if self.play(found, true).is_err() {
            self.live = None;
        }
    }

    pub(super) fn interrupt(&mut self, happening: MatchHappening) {
        let wait = self.pace(&self.position).wait.min(self.budget().unwrap_or(Duration::MAX));
        self.thought = None;
        self.hint = None;
        self.due = self.now + wait;
        // The offer was of the game as it stood.
        self.draw_offer = None;
        self.happenings.push(happening);
    }

    /// When the computer next has something to do.
    fn computers_deadline(&self) -> Option<Instant> {
        // It answers an offer before it moves.
        if let Some(offer) = &self.draw_offer {
            return offer.is_finished().then_some(self.now);
        }
        match &self.thought {
            _ if self.is_paused => None,
            Some((_, worker)) => worker.is_finished().then_some(self.due),
            None => self.task().map(|_| {
                if self.pace(&self.position).instant_moves > 0 { self.due } else { self.now }
            }),
        }
    }
}

impl<G: BoardGame> Session for Match<G> {
    type Action = MatchAction<G>;
    type Happening = MatchHappening;

    fn act(&mut self, seat: Seat, action: MatchAction<G>) -> Result<(), Refusal> {
        match action {
            MatchAction::Begin(game, record, origin) => self.begin(game, record, origin),
            MatchAction::Reseat(players) => self.reseat(|game, log| game.reseat(players, log)),
            MatchAction::Play(candidate) => {
                self.check_turn(seat)?;
                self.position.is_legal(&candidate).then_some(()).ok_or(Refusal::Illegal)?;
                self.play(candidate, false)?;
            }
            MatchAction::Step(by) => self.step(by)?,
            MatchAction::GoTo(ply) => self.move_cursor(|record| record.go_to(ply))?,
            MatchAction::Visit(node) => self.move_cursor(|record| record.visit(node))?,
            MatchAction::FindHint => {
                self.check_turn(seat).map(|()| self.think_for_person(Task::Hint))?
            }
            MatchAction::ShowHint(hint) => self.hint = hint,
            MatchAction::MoveNow => match self.check_turn(seat) {
                Err(Refusal::ComputersMove) if self.thought.is_some() => self.use_answer(),
                Ok(()) | Err(Refusal::ComputersMove) => self.think_for_person(Task::Move),
                Err(refusal) => return Err(refusal),
            },
            MatchAction::Resign => {
                self.declare(Some(self.own_side(seat)?.other()), Reason::Resignation)
            }
            MatchAction::Draw => self.offer_draw_to(self.own_side(seat)?.other()),
            MatchAction::Study(is_study) => {
                if std::mem::replace(&mut self.is_study, is_study) != is_study {
                    self.log.write(|| format!("mode study={is_study}"));
                    self.live = Some(self.record.here()).filter(|_| self.result_here().is_none());
                    self.interrupt(MatchHappening::Interrupted);
                }
            }
            MatchAction::Edit(edit) => self.edit(edit)?,
            MatchAction::SavedAs { source, is_whole } => {
                self.record = self.to_file();
                self.listing = self.listing.take().and_then(|listing| listing.read_again(&source));
                self.source = Some(source);
                self.is_ahead_of_file = !is_whole;
                self.is_worked_on &= !is_whole;
            }
            MatchAction::List(listing) => self.listing = Some(listing),
        }
        Ok(())
    }

    fn take_happenings(&mut self) -> Vec<MatchHappening> {
        std::mem::take(&mut self.happenings)
    }

    fn advance(&mut self, now: Instant) {
        let passed = now.saturating_duration_since(self.now.max(self.clock_start));
        let mover = self.position.mover();
        self.now = now;
        if let Some(mut clocks) = self.running_clocks() {
            let is_up = clocks.charge(mover, passed);
            self.clocks = Some(clocks);
            if is_up {
                self.declare(Some(mover.other()), Reason::Time);
            }
        }
        if self.draw_offer.is_some() {
            return self.follow_draw_offer();
        }
        if self.computers_deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        match self.pace(&self.position).instant_moves {
            _ if self.thought.is_some() => self.use_answer(),
            0 => self.think(Task::Move),
            count => {
                for _ in 0..count {
                    if let Some(found) = self.game.instant_move(&self.position) {
                        self.play_found(found);
                    }
                }
            }
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let start = self.now.max(self.clock_start);
        let tick =
            self.running_clocks().map(|clocks| start + clocks.next_tick(self.position.mover()));
        tick.into_iter().chain(self.computers_deadline()).min()
    }

    fn hold_clocks(&mut self, are_held: bool) {
        self.are_clocks_held = are_held;
    }

    fn right(&self, action: &MatchAction<G>) -> Right {
        self.right_to(action)
    }

    fn places(&self) -> Vec<Place> {
        Side::BOTH
            .map(|side| Place {
                label: side.label(),
                is_computer: self.is_computer(side),
                can_pass: true,
            })
            .into()
    }

    fn mover(&self) -> Option<usize> {
        Some(self.position.mover() as usize)
    }

    fn fill(&mut self, player: usize, occupant: Occupant<'_>) {
        let side = Side::BOTH[player];
        let is_computer = matches!(occupant, Occupant::Computer);
        if self.is_computer(side) != is_computer {
            self.reseat(|game, log| game.set_computer(side, is_computer, log));
        }
    }

    /// A search under way is given up, and begun afresh afterwards.
    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.thought.take_if(|(_, worker)| is_paused && !worker.is_finished());
    }
}
