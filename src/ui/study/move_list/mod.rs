//! The list of moves: the main line in two columns, and the notes and variations flowing between.

mod blocks;
mod layout;
mod pages;

use super::presented::Presented;
use crate::gfx::{Font, Point, Rect};
use crate::record::{NodeId, ROOT, Record};
use crate::ui::widgets::Rows;
use crate::ui::{Align, Key, Panel, Scroll, Style, Touch, Ui};
use blocks::Block;
use layout::{INDENT, Layout, MARGIN, MOST_INDENTS, PADDING, Row, WordKind};
use pages::{Pages, Reader, RowPlace};

const ROW_HEIGHT: i32 = 22;
/// The list's frame, and the scroll bar that it may get.
const FRAME_AND_BAR: i32 = 28;

#[derive(Default)]
pub struct MoveList {
    /// Made when they are next shown.
    pages: Option<Pages>,
    laid_out_for: Option<Measures>,
    top: RowPlace,
    /// The node that was last brought into view, and how many rows were seen then.
    revealed: Option<(NodeId, usize)>,
    scroll: Scroll,
}

/// All that the pages depend on, other than an edit.
#[derive(PartialEq)]
struct Measures {
    width: i32,
    font_height: i32,
    /// It stands for the language.
    engine_label: String,
}

impl MoveList {
    /// After a change of the record.
    pub fn forget(&mut self) {
        self.pages = None;
        self.revealed = None;
    }

    /// Returns the node that the user picks.
    pub fn show<G: Presented>(
        &mut self,
        ui: &mut Ui<'_>,
        rect: Rect,
        record: &Record<G::Move>,
        position: &G::Position,
    ) -> Option<NodeId> {
        let touch = ui.touch_and_focus(rect);
        let width = rect.width - ui.px(FRAME_AND_BAR);
        let font_height = ui.theme.font(Style::Body).height();
        let measures =
            Some(Measures { width, font_height, engine_label: tr!("study-engine-line") });
        // An action earlier in this pass may have brought a smaller record.
        let is_of_another = self.pages.as_ref().is_some_and(|pages| pages.nodes > record.len());
        if self.laid_out_for != measures || is_of_another {
            self.laid_out_for = measures;
            self.forget();
        }
        let pages = self.pages.get_or_insert_with(|| Pages::of(record, position));
        let mut reader = Reader::<G> { pages, layout: Layout { record, position, width } };
        let height = ui.px(ROW_HEIGHT);
        let count = Rows::new(ui, rect, 0, height).visible() as usize;
        let here = record.here();
        if self.revealed != Some((here, count)) {
            self.revealed = Some((here, count));
            self.top = reader.top_to_show(ui, here, self.top, count);
        }
        let mut page = reader.page_from(ui, self.top, count);

        let rows = Rows::new(ui, rect, reader.pages.row_count(), height);
        let top = reader.pages.number_of(page.first().copied().unwrap_or_default()) as i32;
        let paging = |key: Key| {
            if matches!(key, Key::PageUp | Key::PageDown) { rows.step(key) } else { None }
        };
        self.scroll.top = top + ui.take_focused_key(touch, paging).unwrap_or(0);
        ui.scroll_frame(rect, touch, &mut self.scroll, &rows);
        if self.scroll.top != top {
            let wanted = reader.pages.place_of(self.scroll.top as usize);
            page = reader.page_from(ui, wanted, count);
        }
        self.top = page.first().copied().unwrap_or_default();

        let mut painter = RowPainter { touch, here, picked: None };
        let mut area = rows.area;
        ui.on(ui.theme.control, |ui| {
            for place in page {
                let block = &reader.pages.all.blocks[place.block];
                let room = indent(ui, area.cut_top(height), block, place.row);
                painter.row(ui, room, reader.pages.row(place));
            }
        });
        painter.picked
    }

    /// The move that the list has before or after `node`. Before the first is the root.
    pub fn neighbour(&self, node: NodeId, key: Key) -> Option<NodeId> {
        let nodes = &self.pages.as_ref()?.all.nodes;
        let place = nodes.iter().position(|&other| other == node);
        match (key, place) {
            (Key::Up, None | Some(0)) => Some(ROOT),
            (Key::Up, Some(place)) => Some(nodes[place - 1]),
            (Key::Down, None) => Some(nodes.first().copied().unwrap_or(node)),
            (Key::Down, Some(place)) => Some(nodes.get(place + 1).copied().unwrap_or(node)),
            _ => None,
        }
    }
}

/// Draws a bar for each variation that a block's `row` lies in, and returns the rest of its `room`.
fn indent(ui: &mut Ui<'_>, mut room: Rect, block: &Block, row: usize) -> Rect {
    let indents = block.depth.min(MOST_INDENTS);
    for level in 1..=indents {
        let mut bar = room.cut_left(ui.px(INDENT)).cut_right(ui.px(2));
        if block.begins_variation && row == 0 && level == indents {
            bar.cut_top(ui.px(6));
        }
        ui.frame.fill(bar, ui.theme.edge);
    }
    room
}

struct RowPainter {
    touch: Touch,
    here: NodeId,
    picked: Option<NodeId>,
}

impl RowPainter {
    fn row(&mut self, ui: &mut Ui<'_>, mut room: Rect, row: &Row) {
        match row {
            Row::Pair(cells) => {
                for (column, (text, node)) in cells.iter().enumerate() {
                    self.cell(ui, room.column(column, 2, 0), MARGIN, text, *node);
                }
            }
            Row::Run(words) => {
                for word in words {
                    let place = room.cut_left(word.width);
                    match word.kind {
                        WordKind::Move => {
                            self.cell(ui, place, PADDING, &word.text, Some(word.node))
                        }
                        WordKind::EngineLabel => engine_label(ui, place, &word.text),
                    }
                }
            }
            Row::Note(node, line, font) => {
                if self.touch.presses(room) {
                    self.picked = Some(*node);
                }
                note_line(ui, room, font, line, *node == self.here);
            }
        }
    }

    fn cell(&mut self, ui: &mut Ui<'_>, cell: Rect, margin: i32, text: &str, node: Option<NodeId>) {
        if node.is_some() && self.touch.presses(cell) {
            self.picked = node;
        }
        let is_hovered = node.is_some() && self.touch.hovers_over(cell);
        let swatch = ui.item_ground(cell, node == Some(self.here), is_hovered);
        let face = cell.inset(ui.px(margin), 0);
        if !text.is_empty() {
            let style = ui.style_to_fit(Style::Body, text, face.width);
            ui.on(swatch, |ui| ui.text(face, style, Align::Left, text));
        }
    }
}

fn engine_label(ui: &mut Ui<'_>, place: Rect, text: &str) {
    let swatch = ui.swatch.shaded(0.14);
    let badge = place.inset(ui.px(3), ui.px(2));
    ui.panel(badge, Panel::plain(swatch, ui.px(4)));
    ui.on(swatch, |ui| ui.text(badge, Style::Small, Align::Centre, text));
}

/// The note of the present move has the full ink.
fn note_line(ui: &mut Ui<'_>, room: Rect, font: &Font, line: &str, is_present: bool) {
    let swatch = if is_present { ui.swatch } else { ui.swatch.quiet() };
    let origin = room.origin() + Point::new(ui.px(MARGIN), (room.height - font.height()) / 2);
    ui.on(swatch, |ui| ui.clipped(room, |ui| ui.words_in(origin, font, line)));
}
