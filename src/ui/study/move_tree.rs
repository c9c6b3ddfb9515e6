//! The list of moves, with each variation indented under the move that it replaces.

use super::presented::Presented;
use crate::gfx::Rect;
use crate::messages::excerpt;
use crate::record::{Node, NodeId, ROOT, Record, Visit};
use crate::session::Playable;
use crate::side::Side;
use crate::ui::{Align, Scroll, Style, Ui};

/// Deeper variations are not indented further.
const MOST_INDENTS: usize = 5;
const INDENT: i32 = 9;

#[derive(Default)]
pub struct MoveTree {
    /// Made when they are next shown.
    rows: Option<Vec<Row>>,
    scroll: Scroll,
}

struct Row {
    depth: usize,
    begins_variation: bool,
    /// The opener's move, and the reply.
    cells: [Option<NodeId>; 2],
}

impl MoveTree {
    pub fn forget(&mut self) {
        self.rows = None;
    }

    /// Returns the node that the user picks.
    pub fn show<G: Presented>(
        &mut self,
        ui: &mut Ui<'_>,
        rect: Rect,
        record: &Record<G::Move>,
        position: &G::Position,
    ) -> Option<NodeId> {
        let opener = position.opener();
        let rows = self.rows.get_or_insert_with(|| rows(record, opener));
        // An action earlier in this pass may have brought another record.
        let node_in =
            |cell: usize| rows.get(cell / 2)?.cells[cell % 2].filter(|&id| id < record.len());
        let count = 2 * rows.len();
        let selected = (0..2 * rows.len()).find(|&cell| node_in(cell) == Some(record.here()));
        let pick =
            ui.drawn_list(rect, &mut self.scroll, [count, 2], selected, |ui, cell, mut face| {
                let row = &rows[cell / 2];
                for level in 1..=row.depth.min(MOST_INDENTS) {
                    let mut bar = face.cut_left(ui.px(INDENT)).cut_left(if cell % 2 == 0 {
                        ui.px(2)
                    } else {
                        0
                    });
                    bar.cut_top(if row.begins_variation && level == row.depth.min(MOST_INDENTS) {
                        ui.px(6)
                    } else {
                        0
                    });
                    ui.frame.fill(bar, ui.theme.edge);
                }
                let label = match (node_in(cell), node_in(cell + 1)) {
                    (Some(id), _) => label::<G>(&record[id], position),
                    (None, Some(reply)) if cell % 2 == 0 && G::NUMBERS_PAIRS => {
                        format!("{}. …", G::move_number(&record[reply], opener))
                    }
                    _ => return,
                };
                let style = if row.depth > 0 {
                    Style::Small
                } else {
                    ui.style_to_fit(Style::Body, &label, face.width)
                };
                ui.text(face, style, Align::Left, &label);
            })?;
        // The keys pass over empty cells.
        match selected {
            _ if pick.by_pointer => node_in(pick.index),
            Some(cell) if pick.index <= cell => (0..=pick.index)
                .rev()
                .find_map(node_in)
                .filter(|_| pick.index < cell)
                .or(Some(ROOT)),
            _ => {
                (pick.index..count).find_map(node_in).or_else(|| (0..count).rev().find_map(node_in))
            }
        }
    }
}

fn rows<M: PartialEq>(record: &Record<M>, opener: Side) -> Vec<Row> {
    let mut rows = Vec::<Row>::new();
    let mut depth = 0;
    let mut last = Visit::Close;
    for visit in record.in_reading_order() {
        match visit {
            Visit::Open => depth += 1,
            Visit::Close => depth -= 1,
            Visit::Node(id) => {
                let side = |id: NodeId| record[id].step.as_ref().map(|&(side, _)| side);
                let is_reply = side(id) == Some(opener.other())
                    && matches!(last, Visit::Node(before) if side(before) == Some(opener));
                if !is_reply {
                    rows.push(Row {
                        depth,
                        begins_variation: last == Visit::Open,
                        cells: [None; 2],
                    });
                }
                if let Some(row) = rows.last_mut() {
                    row.cells[usize::from(side(id) == Some(opener.other()))] = Some(id)
                }
            }
        }
        last = visit;
    }
    rows
}

/// A dot says that there is a note.
fn label<G: Presented>(node: &Node<G::Move>, position: &G::Position) -> String {
    let opener = position.opener();
    let dot = if node.note.trim().is_empty() { "" } else { " •" };
    let mark = excerpt(&node.mark);
    match node.step.as_ref().map(|(side, played)| (side, position.spell(played))) {
        Some((side, played)) if *side == opener || !G::NUMBERS_PAIRS => {
            format!("{}. {played}{mark}{dot}", G::move_number(node, opener))
        }
        Some((_, played)) => format!("{played}{mark}{dot}"),
        None => format!("{}{dot}", tr!("study-set-up")),
    }
}
