//! The panel beside the board: the players, the moves, the computer's progress and the buttons.

use super::model::Model;
use super::orbit::Orbit;
use super::progress_grid;
use crate::damas::rules::{Game, Side};
use crate::damas::session::CheckersMatch;
use crate::files::printable;
use crate::gfx::Rect;
use crate::session::MatchAction;
use crate::ui::{Items, Scroll, Seated, Style, Ui};

pub const WIDTH: i32 = 260;
const ROW: i32 = 32;
const GAP: i32 = 10;
const GRID_HEIGHT: i32 = 132;

pub fn show(
    ui: &mut Ui<'_>,
    area: Rect,
    play: &mut Seated<'_, CheckersMatch>,
    scroll: &mut Scroll,
    orbit: Orbit,
) {
    ui.side_panel(area, |ui, mut body| {
        for side in Side::BOTH {
            player(ui, body.cut_top(ui.px(ROW)), play, side);
        }
        body.cut_top(ui.px(GAP));
        let [grid, buttons] = [GRID_HEIGHT, ROW]
            .map(|height| body.cut_bottom(ui.px(height + GAP)).cut_bottom(ui.px(height)));
        if let Some(ply) = move_list(ui, body, play.game(), scroll) {
            play.act(MatchAction::GoTo(ply));
        }
        play.panel_buttons(ui, buttons, Style::Body);
        progress_grid::show(ui, grid, &play.thinker.progress(), orbit, play.task().is_some());
    })
}

fn player(ui: &mut Ui<'_>, rect: Rect, play: &CheckersMatch, side: Side) {
    let position = play.game().position();
    let is_to_move = position.side() == side && play.game().outcome().is_none();
    let (player, level) = (play.players.sides[side as usize], play.players.level);
    let tagged = play.record.tags.get(side.tag()).filter(|&name| name != play.players.tag(side));
    let name = tagged.map_or_else(|| tr!("checkers-seat", player, level), printable);
    ui.player_line(
        rect,
        Model::color(side),
        &name,
        &position.bits(side).count_ones().to_string(),
        is_to_move,
    );
}

fn move_list(ui: &mut Ui<'_>, rect: Rect, game: &Game, scroll: &mut Scroll) -> Option<usize> {
    // When White begins, the first cell stands for the move that Black did not make.
    let blank = game.start().side() as usize;
    let label = |cell: usize| {
        let route =
            cell.checked_sub(blank).map_or("…".to_owned(), |ply| game.routes()[ply].to_string());
        if cell.is_multiple_of(2) { format!("{}. {route}", cell / 2 + 1) } else { route }
    };
    let items = Items { count: game.routes().len() + blank, columns: 2, label: &label };
    let pick = ui.list(rect, scroll, items, (game.ply() + blank).checked_sub(1))?;
    Some(pick.index + 1 - blank)
}
