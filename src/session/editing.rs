//! Changes to a match's record other than moves.

use super::action::{Edit, MatchHappening};
use super::board_game::BoardGame;
use super::contract::Refusal;
use super::playable::Playable;
use super::review::Mistake;
use super::two_sided_match::Match;
use crate::collection::Detail;
use crate::record::{Node, Properties, ROOT, Record};

impl<G: BoardGame> Match<G> {
    /// The node at the cursor, if a set-up can be changed there without harm to any move.
    pub fn set_up_node(&self) -> Option<&Node<G::Move>> {
        Some(self.record.node()).filter(|node| node.step.is_none() && node.children().is_empty())
    }

    pub(super) fn edit(&mut self, edit: Edit<G::Move>) -> Result<(), Refusal> {
        let here = self.record.here();
        match edit {
            Edit::Promote if self.record.is_in_main_line() => return Ok(()),
            Edit::Delete if here == ROOT => return Ok(()),
            Edit::Restore if !self.record.can_restore() => return Ok(()),
            Edit::Promote => self.record.promote(),
            Edit::Delete => self.move_cursor(Record::delete)?,
            Edit::Restore => self.move_cursor(Record::restore)?,
            Edit::Note(ref text) => self.record[here].note.clone_from(text),
            Edit::Mark(mark) => self.record[here].mark = mark.to_owned(),
            Edit::Detail(detail, ref text) => self.set_detail(detail, text),
            Edit::Properties(ref properties) => self.record[here].properties.clone_from(properties),
            Edit::SetUp(ref properties) => self.set_up(properties.clone())?,
            Edit::Review(ref mistakes) if mistakes.is_empty() => return Ok(()),
            Edit::Review(ref mistakes) => mistakes.iter().for_each(|mistake| self.mark(mistake)),
        }
        self.is_rearranged = matches!(edit, Edit::Promote | Edit::Delete);
        self.has_changed = true;
        self.is_worked_on = true;
        self.is_ahead_of_file = true;
        self.happenings.push(MatchHappening::Edited);
        Ok(())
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
        match self.set_up_node() {
            Some(_) => record[here].properties = properties,
            None => {
                let node = record.add(here, Node::new(None, properties));
                record.follow(node);
            }
        }
        let obstacle =
            G::Position::first(&record).err().or_else(|| G::Position::reach(&mut record).1);
        obstacle.map_or(Ok(()), |cause| Err(Refusal::BadSetUp { cause }))?;
        self.record = record;
        self.find_position();
        Ok(())
    }

    /// A person's own mark stays.
    fn mark(&mut self, mistake: &Mistake<G::Move>) {
        if self.record[mistake.node].mark.is_empty() {
            self.record[mistake.node].mark = mistake.mark.to_owned();
        }
        let sides = [mistake.side, mistake.side.other()].into_iter().cycle();
        sides.zip(&mistake.better).fold(mistake.before, |parent, (side, better)| {
            self.record.add_move(parent, side, better.clone())
        });
    }
}
