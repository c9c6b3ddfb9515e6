//! Moves through a match's record, and new moves.

use super::action::{Edit, MatchHappening};
use super::board_game::BoardGame;
use super::contract::Refusal;
use super::match_state::{Counting, Mode, NextUndo, Progress, Unsaved};
use super::playable::Playable;
use super::two_sided_match::{Match, name_players};
use crate::collection::Detail;
use crate::messages::AnyError;
use crate::record::Record;

impl<G: BoardGame> Match<G> {
    pub(super) fn step(&mut self, by: isize) -> Result<(), Refusal> {
        if by < 0 && self.next_undo == NextUndo::Rearrangement {
            return self.edit(Edit::Restore);
        }
        let is_browsing = G::IS_BROWSED && !self.has_changed();
        let is_lone_persons_turn = self.lone_person() == Some(self.position.mover());
        let skips_reply = is_lone_persons_turn && !is_browsing && !self.is_study();
        let plies = if skips_reply { 2 * by } else { by };
        let target = match self.record.ply().checked_add_signed(plies) {
            Some(ply) => ply,
            None if G::IS_BROWSED => 0,
            None => return Ok(()),
        };
        self.move_cursor(|record| record.go_to(target))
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
        match obstacle {
            Some(cause) => Err(Refusal::CannotShow { cause }),
            None => Ok(()),
        }
    }

    /// Plays the record up to its cursor. Returns why it stopped short, if it did.
    pub(super) fn find_position(&mut self) -> Option<AnyError> {
        let (position, obstacle) = G::Position::reach(&mut self.record);
        self.position = position;
        self.game.look_again(&self.position);
        self.counting = Counting::Open;
        self.next_undo = NextUndo::Move;
        self.interrupt(MatchHappening::WentToAnotherPly);
        obstacle
    }

    pub(super) fn play(&mut self, legal: G::Move, by_computer: bool) -> Result<(), Refusal> {
        let side = self.position.mover();
        self.fill_in_details_at_first_change();
        self.leave_finished_game();
        let nodes_before = self.record.len();
        self.record.play(side, legal.clone());
        if let Err(cause) = self.position.enter(self.record.node()) {
            self.record.go_to(self.record.ply() - 1);
            return Err(Refusal::CannotShow { cause });
        }
        let is_against_person = by_computer && self.lone_person() == Some(side.other());
        if !is_against_person {
            self.progress = Progress::Changed;
        }
        if self.record.len() > nodes_before {
            if self.is_study() {
                self.unsaved = Unsaved::Study;
            } else {
                self.unsaved.add_play();
            }
        }
        self.next_undo = NextUndo::Move;
        self.counting = Counting::Open;
        self.game.log_move(
            self.record.node().moves(),
            (side, &legal),
            by_computer,
            &self.position,
            &self.log,
        );
        if !self.is_study() {
            self.mode = Mode::Playing(self.record.here());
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
    pub(super) fn fill_in_details_at_first_change(&mut self) {
        if self.has_changed() || self.is_study() || self.is_from_file() {
            return;
        }
        name_players(&self.game, self.record.tags_mut());
        self.note_time_control();
        if self.detail(Detail::Date).is_none() {
            let today = jiff::ZonedDateTime::now().strftime(G::DATE_FORMAT).to_string();
            self.record.tags_mut().set(G::DETAIL_TAGS[Detail::Date as usize], &today);
        }
    }
}
