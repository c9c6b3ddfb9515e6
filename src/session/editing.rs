//! Changes to a match's record other than moves.

use super::action::{Edit, MatchHappening};
use super::board_game::BoardGame;
use super::contract::Refusal;
use super::match_state::{NextUndo, Progress, Unsaved};
use super::playable::Playable;
use super::two_sided_match::Match;
use crate::collection::Detail;
use crate::record::{Node, Properties, ROOT, Record};

impl<G: BoardGame> Match<G> {
    /// The node at the cursor, if a set-up can be changed there without harm to any move.
    pub fn set_up_node(&self) -> Option<&Node<G::Move>> {
        let node = self.record.node();
        if node.step.is_none() && node.children().is_empty() { Some(node) } else { None }
    }

    pub(super) fn edit(&mut self, edit: Edit<G::Move>) -> Result<(), Refusal> {
        if self.changes_nothing(&edit) {
            return Ok(());
        }
        let here = self.record.here();
        let next_undo = match edit {
            Edit::Promote | Edit::Delete | Edit::DeleteEngineWork => NextUndo::Rearrangement,
            _ => NextUndo::Move,
        };
        match edit {
            Edit::Promote => self.record.promote(),
            Edit::Delete => self.move_cursor(Record::delete)?,
            Edit::Restore => self.move_cursor(Record::restore)?,
            Edit::Note(text) => self.record[here].note = text,
            Edit::Mark(mark) => self.record[here].set_mark(mark),
            Edit::Detail(detail, text) => self.set_detail(detail, &text),
            Edit::Drawing(drawing) => self.record[here].drawing = drawing,
            Edit::Properties(properties) => self.record[here].properties = properties,
            Edit::SetUp(properties) => self.set_up(properties)?,
            Edit::Review(mistakes) => {
                for mistake in mistakes {
                    self.record.add_engine_mark(mistake.node, mistake.mark);
                    self.record.add_engine_line(mistake.before, mistake.side, mistake.better);
                }
            }
            Edit::DeleteEngineWork => self.move_cursor(Record::delete_engine_work)?,
        }
        self.next_undo = next_undo;
        self.progress = Progress::Changed;
        self.unsaved = Unsaved::Study;
        self.happenings.push(MatchHappening::Edited);
        Ok(())
    }

    fn changes_nothing(&self, edit: &Edit<G::Move>) -> bool {
        match edit {
            Edit::Promote => self.record.is_in_main_line(),
            Edit::Delete => self.record.here() == ROOT,
            Edit::Restore => !self.record.can_restore(),
            Edit::Review(mistakes) => mistakes.is_empty(),
            Edit::DeleteEngineWork => !self.record.has_engine_work(),
            _ => false,
        }
    }

    fn set_detail(&mut self, detail: Detail, text: &str) {
        let tag = G::DETAIL_TAGS[detail as usize];
        if text.is_empty() {
            self.record.tags_mut().remove(tag)
        } else {
            self.record.tags_mut().set(tag, text)
        }
        // Whoever copies a score sheet may fill in the result before the moves.
        if detail == Detail::Result {
            self.is_closed = false;
            self.declared = None;
            if let Some(tag) = G::ENDING_TAG {
                self.record.tags_mut().remove(tag);
            }
        }
    }

    fn set_up(&mut self, properties: Properties) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        let here = record.here();
        if self.set_up_node().is_some() {
            record[here].properties = properties;
        } else {
            let node = record.add(here, Node::new(None, properties));
            record.follow(node);
        }
        if let Err(cause) = G::Position::first(&record) {
            return Err(Refusal::BadSetUp { cause });
        }
        let (_, obstacle) = G::Position::reach(&mut record);
        if let Some(cause) = obstacle {
            return Err(Refusal::BadSetUp { cause });
        }
        self.record = record;
        self.find_position();
        Ok(())
    }
}
