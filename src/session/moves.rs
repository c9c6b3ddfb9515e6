//! Moves through a match's record, new moves, and the end of the game.

use super::action::{Edit, MatchHappening};
use super::board_game::BoardGame;
use super::contract::Refusal;
use super::match_state::{Mode, NextUndo, Progress, Unsaved};
use super::playable::{Ending, Playable, Reason};
use super::two_sided_match::{Match, name_players};
use crate::collection::Detail;
use crate::library::Id;
use crate::messages::AnyError;
use crate::record::{Node, NodeId, Properties, Record};
use crate::side::Side;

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
    fn fill_in_details_at_first_change(&mut self) {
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

    pub(super) fn note_time_control(&mut self) {
        if self.clocks.is_some() {
            for (tag, value) in G::clock_tags(self.game.time_control()) {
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
        let Some(step) = self.record.node().step.clone() else { return false };
        let here = self.record.here();
        let parent = self.record.node().parent();
        let is_twin = |&id: &NodeId| id != here && self.record[id].step.as_ref() == Some(&step);
        let twin = match self.record[parent].children().iter().copied().find(is_twin) {
            Some(twin) => twin,
            None => self.record.add(parent, Node::new(Some(step), Properties::default())),
        };
        self.record.follow(twin);
        true
    }

    /// The line that is played out first becomes the game.
    fn finish(&mut self, ending: Ending) {
        if !self.has_result() {
            if !self.record.is_in_main_line() {
                self.record.promote();
            }
            if self.record.node().children().is_empty() {
                let result = G::result(&self.position, ending);
                self.record.tags_mut().set(G::DETAIL_TAGS[Detail::Result as usize], result);
                self.note_reason(ending.reason);
                self.is_closed = true;
            }
        }
        self.unsaved = Unsaved::Play;
    }

    /// Ends the game in a way that the board does not show.
    pub(super) fn declare(&mut self, winner: Option<Side>, reason: Reason) {
        let ending = Ending { winner, reason };
        if !self.has_result() {
            self.end_main_line_here();
        }
        self.fill_in_details_at_first_change();
        self.declared = Some((self.record.here(), ending));
        self.progress = Progress::Changed;
        let result = G::result(&self.position, ending);
        self.log.write(|| format!("end result={result} reason={reason}"));
        self.finish(ending);
        self.happenings.push(MatchHappening::Edited);
        self.interrupt(MatchHappening::Interrupted);
    }
}
