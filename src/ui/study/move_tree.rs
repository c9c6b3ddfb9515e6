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
    opening: Option<NodeId>,
    reply: Option<NodeId>,
}

/// The rows as the list has them, with two cells to each.
struct Cells<'a, M> {
    rows: &'a [Row],
    record: &'a Record<M>,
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
        let rows = self.rows.get_or_insert_with(|| rows(record, position.opener()));
        let cells = Cells { rows, record };
        let selected = cells.cell_of(record.here());
        let draw = |ui: &mut Ui<'_>, cell: usize, face: Rect| {
            draw_cell::<G>(ui, face, &cells, cell, position);
        };
        let pick = ui.drawn_list(rect, &mut self.scroll, [cells.count(), 2], selected, draw)?;
        if pick.by_pointer { cells.node_in(pick.index) } else { cells.reach(selected, pick.index) }
    }
}

impl<M: PartialEq> Cells<'_, M> {
    fn count(&self) -> usize {
        2 * self.rows.len()
    }

    fn node_in(&self, cell: usize) -> Option<NodeId> {
        let row = self.rows.get(cell / 2)?;
        let node = if is_opening(cell) { row.opening } else { row.reply };
        // An action earlier in this pass may have brought another record.
        node.filter(|&id| id < self.record.len())
    }

    fn cell_of(&self, node: NodeId) -> Option<usize> {
        for (number, row) in self.rows.iter().enumerate() {
            if row.opening == Some(node) {
                return Some(2 * number);
            }
            if row.reply == Some(node) {
                return Some(2 * number + 1);
            }
        }
        None
    }

    /// Where a key leads that asks for the `wanted` cell. It passes over empty ones, and from the
    /// first move it goes back to the root.
    fn reach(&self, selected: Option<usize>, wanted: usize) -> Option<NodeId> {
        let last_up_to = |end: usize| (0..=end).rev().find_map(|cell| self.node_in(cell));
        match selected {
            Some(0) if wanted == 0 => Some(ROOT),
            Some(present) if wanted < present => Some(last_up_to(wanted).unwrap_or(ROOT)),
            _ => {
                let next = (wanted..self.count()).find_map(|cell| self.node_in(cell));
                next.or_else(|| last_up_to(wanted))
            }
        }
    }
}

fn is_opening(cell: usize) -> bool {
    cell.is_multiple_of(2)
}

fn draw_cell<G: Presented>(
    ui: &mut Ui<'_>,
    mut face: Rect,
    cells: &Cells<'_, G::Move>,
    cell: usize,
    position: &G::Position,
) {
    let row = &cells.rows[cell / 2];
    let indents = row.depth.min(MOST_INDENTS);
    for level in 1..=indents {
        let mut bar = face.cut_left(ui.px(INDENT)).cut_left(ui.px(2));
        if row.begins_variation && level == indents {
            bar.cut_top(ui.px(6));
        }
        if is_opening(cell) {
            ui.frame.fill(bar, ui.theme.edge);
        }
    }
    let label = if let Some(id) = cells.node_in(cell) {
        label::<G>(&cells.record[id], position)
    } else if G::NUMBERS_PAIRS
        && is_opening(cell)
        && let Some(reply) = cells.node_in(cell + 1)
    {
        format!("{}. …", G::move_number(&cells.record[reply], position.opener()))
    } else {
        return;
    };
    let style =
        if row.depth > 0 { Style::Small } else { ui.style_to_fit(Style::Body, &label, face.width) };
    ui.text(face, style, Align::Left, &label);
}

fn rows<M: PartialEq>(record: &Record<M>, opener: Side) -> Vec<Row> {
    let mover = |id: NodeId| record[id].step.as_ref().map(|&(side, _)| side);
    let mut rows: Vec<Row> = Vec::new();
    let mut depth = 0;
    let mut last = Visit::Close;
    for visit in record.in_reading_order() {
        match visit {
            Visit::Open => depth += 1,
            Visit::Close => depth -= 1,
            Visit::Node(id) => {
                let begins_variation = last == Visit::Open;
                let follows_opening =
                    matches!(last, Visit::Node(before) if mover(before) == Some(opener));
                if mover(id) != Some(opener.other()) {
                    rows.push(Row { depth, begins_variation, opening: Some(id), reply: None });
                } else if follows_opening && let Some(row) = rows.last_mut() {
                    row.reply = Some(id);
                } else {
                    rows.push(Row { depth, begins_variation, opening: None, reply: Some(id) });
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
    let Some((side, played)) = &node.step else { return format!("{}{dot}", tr!("study-set-up")) };
    let played = position.spell(played);
    if *side == opener || !G::NUMBERS_PAIRS {
        format!("{}. {played}{mark}{dot}", G::move_number(node, opener))
    } else {
        format!("{played}{mark}{dot}")
    }
}
