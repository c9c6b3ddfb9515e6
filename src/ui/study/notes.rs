//! The note of the node at the cursor. Each node's note has its own undo.

use super::presented::Presented;
use crate::gfx::Rect;
use crate::record::{NodeId, ROOT};
use crate::session::{Edit, Match, MatchAction};
use crate::ui::{SessionAtSeat, TextArea, Ui};
use std::collections::HashMap;

pub struct Notes {
    node: NodeId,
    area: TextArea,
    /// Those of other nodes that have been edited.
    edited: HashMap<NodeId, TextArea>,
    /// Whether the note is to take the keyboard when it is next shown.
    pub wants_focus: bool,
}

impl Default for Notes {
    fn default() -> Self {
        Self { node: ROOT, area: TextArea::new(""), edited: HashMap::new(), wants_focus: false }
    }
}

impl Notes {
    pub fn show<G: Presented>(
        &mut self,
        ui: &mut Ui<'_>,
        rect: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        self.turn_to(play.record().here(), &play.record().node().note);
        if self.wants_focus {
            self.wants_focus = false;
            ui.focus_next();
            self.area.move_to_end();
        }
        let prompt =
            if self.node == ROOT { tr!("study-game-note") } else { tr!("study-move-note") };
        ui.text_area(rect, &mut self.area, &prompt);
        if self.area.text() != play.record().node().note {
            play.act(MatchAction::Edit(Edit::Note(self.area.text().to_owned())));
        }
    }

    fn turn_to(&mut self, node: NodeId, note: &str) {
        if node != self.node {
            let next = self.edited.remove(&node).unwrap_or_else(|| TextArea::new(note));
            let last = std::mem::replace(&mut self.area, next);
            if last.has_history() {
                self.edited.insert(self.node, last);
            }
            self.node = node;
        }
        if self.area.text() != note {
            self.area = TextArea::new(note);
        }
    }
}
