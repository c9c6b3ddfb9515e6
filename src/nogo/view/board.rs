//! The board as a widget: placing stones by pointer or keyboard, zooming and panning.

use super::figure::Window;
use super::goban::{self, Pointing, Scene};
use super::lens::{COMFORTABLE_PITCH, Lens, Placement};
use super::wood_board::WoodBoard;
use crate::gfx::{Point, Rect, Size};

use crate::nogo::rules::{Board, Spot};

use crate::record::{BoardMark, Place};
use crate::settings::Look;
use crate::ui::{Key, Pencil, Touch, Ui};

/// How far the pointer must move before a press becomes a drag, in layout units.
const SLOP: i32 = 6;
const LONG_STEP: i32 = 10;

/// A press of the pointer's button that has not yet ended.
#[derive(Clone, Copy)]
struct Gesture {
    start: Point,
    /// Where the board lay at the start.
    placement: Placement,
    is_drag: bool,
}

#[derive(Default)]
pub struct BoardWidget {
    pub lens: Lens,
    /// Where the board was last laid out.
    pub placement: Placement,
    cursor: Spot,
    is_cursor_used: bool,
    gesture: Option<Gesture>,
    /// The last move or hint that was brought into view.
    followed: Option<Spot>,
    wood: WoodBoard,
}

impl BoardWidget {
    pub fn new(board: &Board) -> Self {
        let cursor = Spot { row: board.height() / 2, column: board.width() / 2 };
        Self { cursor, ..Self::default() }
    }

    /// It shows only the `part` of a board.
    pub fn on(part: &Window) -> Self {
        let Window { rows, columns } = part;
        let row = rows.start.midpoint(rows.end);
        let column = columns.start.midpoint(columns.end);
        Self { cursor: Spot { row, column }, lens: Lens::on(rows, columns), ..Self::default() }
    }

    pub fn zoom(&mut self, steps: i32) {
        self.lens.zoom(self.placement, steps, self.placement.view.centre());
    }

    pub fn lay_out(&mut self, ui: &Ui<'_>, area: Rect, board: &Board) -> Placement {
        let margin = ui.px(goban::MARGIN + goban::SURROUND);
        let cells = Size::new(board.width() as i32, board.height() as i32);
        self.placement =
            self.lens.place(cells, area.inset(margin, margin), ui.px(COMFORTABLE_PITCH));
        self.placement
    }

    /// Returns the mark that the user has drawn. It comes before `show`.
    pub fn follow_pencil(
        &self,
        ui: &mut Ui<'_>,
        touch: &mut Touch,
        pencil: &mut Pencil,
    ) -> Option<BoardMark> {
        let mark = pencil.follow_pointer(touch, |at| self.placement.spot_at(at).map(Place::from));
        if touch.has_focus && mark.is_none() {
            return pencil.follow_keys(ui, Some(self.cursor.into()));
        }
        mark
    }

    /// Returns the spot that was chosen. `touch` must be that of `area`.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        mut touch: Touch,
        scene: &Scene<'_>,
        follows_moves: bool,
    ) -> Option<Spot> {
        let board = scene.game.board();
        let placement = self.lay_out(ui, area, board);
        if !ui.is_drawing {
            let by_key = self.follow_keys(ui, &mut touch, placement, board);
            let by_pointer = self.follow_pointer(touch, placement, ui.px(SLOP));
            return by_key.or(by_pointer);
        }
        let is_over = scene.game.is_over();
        if (follows_moves || is_over)
            && let Some(spot) = scene.hint.or(scene.game.last())
            && self.followed != Some(spot)
        {
            self.followed = Some(spot);
            self.lens.reveal(placement, spot);
        }
        let placement = self.lay_out(ui, area, board);
        let is_dragging = self.gesture.is_some_and(|gesture| gesture.is_drag);
        let hover = match touch.hover {
            Some(at) if !is_dragging => placement.spot_at(at),
            _ => None,
        };
        let shows_cursor =
            touch.shows_focus && !is_over && (self.is_cursor_used || hover.is_none());
        let cursor = if shows_cursor { Some(self.cursor) } else { None };
        let pointing = Pointing { hover, cursor };
        match scene.look {
            Look::Wood => self.wood.draw(ui, placement, scene, &pointing),
            Look::Classic => goban::draw(ui, placement, scene, &pointing),
        }
        None
    }

    fn follow_keys(
        &mut self,
        ui: &mut Ui<'_>,
        touch: &mut Touch,
        placement: Placement,
        board: &Board,
    ) -> Option<Spot> {
        let length = if ui.is_shifted() { LONG_STEP } else { 1 };
        let step = ui.take_key(Key::direction);
        let is_chosen = touch.has_focus && ui.pressed(&[Key::SPACE, Key::Enter]);
        if let Some(step) = step {
            let moved = |line: usize, by: i32, lines: usize| {
                line.saturating_add_signed((by * length) as isize).min(lines - 1)
            };
            self.cursor = Spot {
                row: moved(self.cursor.row, step.y, board.height()),
                column: moved(self.cursor.column, step.x, board.width()),
            };
            ui.focus(touch);
        }
        if step.is_some() || is_chosen {
            self.is_cursor_used = true;
            self.lens.reveal(placement, self.cursor);
        }
        if is_chosen { Some(self.cursor) } else { None }
    }

    fn follow_pointer(&mut self, touch: Touch, placement: Placement, slop: i32) -> Option<Spot> {
        if let Some(at) = touch.hover
            && touch.wheel != 0
        {
            self.lens.zoom(placement, -touch.wheel, at);
        }
        if let Some(at) = touch.drag.or(touch.grab) {
            let gesture =
                self.gesture.get_or_insert(Gesture { start: at, placement, is_drag: false });
            let from = gesture.placement;
            let moved = at - gesture.start;
            // Where there is nothing to pan, a shaky click is still a click.
            if moved.x.abs().max(moved.y.abs()) > slop && from.view != from.board {
                gesture.is_drag = true;
            }
            if gesture.is_drag {
                self.lens.look_at(from.cells_at(from.view.centre() - moved));
            }
        }
        if !touch.is_let_go {
            return None;
        }
        let gesture = self.gesture.take()?;
        if gesture.is_drag { None } else { placement.spot_at(touch.click?) }
    }
}
