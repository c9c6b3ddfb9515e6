//! The panel beside the board: the players, the moves, the computer's progress and the buttons.

use super::orbit::Orbit;
use super::{game_dialog, progress_grid};
use crate::damas::session::{Checkers, CheckersMatch};
use crate::gfx::Rect;
use crate::session::BoardGame;
use crate::side::Side;
use crate::ui::{SessionAtSeat, StudyTable, Style, Ui};

pub const WIDTH: i32 = 260;
const ROW: i32 = 32;
const GAP: i32 = 10;
const GRID_HEIGHT: i32 = 132;

pub fn show(
    ui: &mut Ui<'_>,
    area: Rect,
    play: &mut SessionAtSeat<'_, CheckersMatch>,
    table: &mut StudyTable<Checkers>,
    orbit: Orbit,
) {
    ui.side_panel(area, |ui, mut body| {
        play.player_lines(ui, &mut body);
        body.cut_top(ui.px(GAP));
        let has_ended = play.offers_another_game();
        let has_computer = Side::BOTH.into_iter().any(|side| play.game().is_computer(side));
        let mut cut_row =
            |height: i32| body.cut_bottom(ui.px(height + GAP)).cut_bottom(ui.px(height));
        let again = if has_ended { Some(cut_row(ROW)) } else { None };
        let grid = if has_computer && !has_ended { Some(cut_row(GRID_HEIGHT)) } else { None };
        let buttons = cut_row(ROW);
        table.move_list(ui, body, play);
        play.panel_buttons(ui, buttons, Style::Body);
        if let Some(grid) = grid {
            progress_grid::show(
                ui,
                grid,
                &play.game().thinker.progress(),
                orbit,
                play.task().is_some(),
            );
        }
        if let Some(place) = again
            && ui.toggle_button(place, &tr!("dialog-play-again"), true)
        {
            game_dialog::play_again(play);
        }
    })
}
