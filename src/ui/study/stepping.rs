//! Going through a record with the arrow keys and the wheel.

use crate::record::{NodeId, ROOT, Record};
use crate::session::{KeptGame, Match, MatchAction};
use crate::ui::{Event, Key, SessionAtSeat, Ui};

impl<G: KeptGame> SessionAtSeat<'_, Match<G>> {
    /// With Shift or Control, the arrows are left to the board.
    pub(super) fn step_by_keys(&mut self, ui: &mut Ui<'_>) {
        let Some(Event::Key { key, shift: false }) = ui.event() else { return };
        let Some(direction) = key.direction() else { return };
        ui.pressed(&[key]);
        self.own.notice = None;
        match key {
            Key::Left | Key::Right => self.step_along_line(direction.x),
            _ => {
                if let Some(node) = other_variation(self.record(), direction.y as isize) {
                    self.act(MatchAction::Follow(node));
                }
            }
        }
    }

    /// One move back or on. After a step back out of a variation, the line that it left goes on.
    pub(super) fn step_along_line(&mut self, direction: i32) {
        let record = self.record();
        if direction > 0 {
            self.act(MatchAction::GoTo(record.ply() + 1));
        } else if direction < 0 {
            self.act(MatchAction::Follow(record.node().parent()));
        }
    }
}

/// The alternative before or after the present move. If that has none, it is one of the next move,
/// or else of the move that began the present variation.
fn other_variation<M: PartialEq>(record: &Record<M>, by: isize) -> Option<NodeId> {
    let neighbour = |node: NodeId| {
        let family = record[record[node].parent()].children();
        let rank = family.iter().position(|&id| id == node)?;
        family.get(rank.checked_add_signed(by)?).copied()
    };
    let here = record.here();
    if here != ROOT && record[record.node().parent()].children().len() > 1 {
        return neighbour(here);
    }
    if let Some(other) = record.line().get(record.ply() + 1).copied().and_then(neighbour) {
        return Some(other);
    }
    let (fork, _) = record.branches().take_while(|&(ply, _)| ply < record.ply()).last()?;
    neighbour(record.line()[fork + 1])
}
