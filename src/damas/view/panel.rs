//! The panel beside the board: the players, the moves, the computer's progress and the buttons.

use super::orbit::Orbit;
use super::progress_grid;
use crate::damas::session::{Checkers, CheckersMatch};
use crate::gfx::Rect;
use crate::ui::{Seated, StudyTable, Style, Ui};

pub const WIDTH: i32 = 260;
const ROW: i32 = 32;
const GAP: i32 = 10;
const GRID_HEIGHT: i32 = 132;

pub fn show(
    ui: &mut Ui<'_>,
    area: Rect,
    play: &mut Seated<'_, CheckersMatch>,
    table: &mut StudyTable<Checkers>,
    orbit: Orbit,
) {
    ui.side_panel(area, |ui, mut body| {
        play.player_lines(ui, &mut body);
        body.cut_top(ui.px(GAP));
        let [grid, buttons] = [GRID_HEIGHT, ROW]
            .map(|height| body.cut_bottom(ui.px(height + GAP)).cut_bottom(ui.px(height)));
        table.move_list(ui, body, play);
        play.panel_buttons(ui, buttons, Style::Body);
        progress_grid::show(ui, grid, &play.thinker.progress(), orbit, play.task().is_some());
    })
}
