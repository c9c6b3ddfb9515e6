//! The end of a game, and what that does to its record.

use super::action::MatchHappening;
use super::board_game::BoardGame;
use super::match_state::{Progress, Unsaved};
use super::playable::{Ending, Reason};
use super::two_sided_match::Match;
use crate::collection::Detail;
use crate::library::Id;
use crate::record::{Node, NodeId, Properties, Source};
use crate::side::Side;

impl<G: BoardGame> Match<G> {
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

    /// The line that is played out first becomes the game.
    pub(super) fn finish(&mut self, ending: Ending) {
        if !self.has_result() {
            if !self.record.is_in_main_line() {
                self.record.promote();
            }
            if self.record.node().children().is_empty() {
                let result = G::result(&self.position, ending);
                self.record.tags_mut().set(G::DETAIL_TAGS[Detail::Result as usize], &result);
                self.note_reason(ending.reason);
                self.is_closed = true;
            }
        }
        self.unsaved = Unsaved::Play;
    }

    /// What follows the end of a finished game is a variation of its last move, as books have it.
    pub(super) fn leave_finished_game(&mut self) {
        if self.result_here().is_some() && !self.repeat_last_move() {
            self.is_closed = false;
        }
    }

    /// In the words of PDN's `Termination`. The moves tell of an ordinary ending without a clock.
    fn note_reason(&mut self, reason: Reason) {
        let Some(tag) = G::ENDING_TAG else { return };
        let words = match reason {
            Reason::Rules if self.clocks.is_none() => return,
            Reason::Rules | Reason::Count => "normal",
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

    /// Goes to a variation that begins with the move at the cursor, if a move is there.
    fn repeat_last_move(&mut self) -> bool {
        let Some(step) = self.record.node().step.clone() else { return false };
        let here = self.record.here();
        let parent = self.record.node().parent();
        let is_twin = |&id: &NodeId| {
            let node = &self.record[id];
            id != here && node.step.as_ref() == Some(&step) && node.source == Source::Author
        };
        let twin = match self.record[parent].children().iter().copied().find(is_twin) {
            Some(twin) => twin,
            None => self.record.add(parent, Node::new(Some(step), Properties::default())),
        };
        self.record.follow(twin);
        true
    }
}
