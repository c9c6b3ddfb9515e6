//! The panel beside the board: the players, the moves, the computer's progress and the buttons.

use super::board::Board;
use super::command::Command;
use super::model::Model;
use super::play::Play;
use super::progress_grid;
use crate::damas::rules::{Game, Side};
use crate::files::printable;
use crate::gfx::Rect;
use crate::ui::{Items, Scroll, Ui};

pub const WIDTH: i32 = 260;
const ROW: i32 = 32;
const GAP: i32 = 8;
const GRID_HEIGHT: i32 = 132;

pub fn show(
    ui: &mut Ui<'_>,
    area: Rect,
    play: &Play,
    scroll: &mut Scroll,
    board: &Board,
    is_analysing: bool,
) -> Option<Command> {
    ui.side_panel(area, |ui, mut body| {
        for side in Side::BOTH {
            player(ui, body.cut_top(ui.px(ROW)), play, side);
        }
        body.cut_top(ui.px(GAP));
        let mut from_bottom =
            |height: i32| body.cut_bottom(ui.px(height + GAP)).cut_bottom(ui.px(height));
        let [switches, views, grid, aids, history] =
            [22, ROW, GRID_HEIGHT, ROW, ROW].map(&mut from_bottom);

        let mut commands = vec![
            move_list(ui, body, play.game(), scroll),
            ui.button_row(
                history,
                &[(Command::Undo, "Undo"), (Command::Redo, "Redo"), (Command::Review, "Review")],
            ),
            ui.button_row(aids, &[(Command::Hint, "Hint"), (Command::MoveNow, "Move now")]),
            ui.button_row(
                views,
                &[
                    (Command::TopView, "Top"),
                    (Command::Flip, "Flip"),
                    (Command::ResetView, "Reset"),
                ],
            ),
        ];
        progress_grid::show(ui, grid, &play.progress(), board.orbit(), play.task().is_some());
        let boxes = [
            (Command::Numbers, "Numbers", board.shows_numbers),
            (Command::Analysis, "Analysis", is_analysing),
        ];
        for (column, (command, label, is_on)) in boxes.into_iter().enumerate() {
            let mut is_ticked = is_on;
            ui.check_box(switches.column(column, 2, ui.px(GAP)), label, &mut is_ticked);
            commands.push((is_ticked != is_on).then_some(command));
        }
        commands.into_iter().flatten().next()
    })
}

fn player(ui: &mut Ui<'_>, rect: Rect, play: &Play, side: Side) {
    let position = play.game().position();
    let is_to_move = position.side() == side && play.game().outcome().is_none();
    let name = play.record().tags.get(side.name()).map_or(play.seats().name(side), printable);
    ui.seat(
        rect,
        Model::color(side),
        &name,
        &position.bits(side).count_ones().to_string(),
        is_to_move,
    );
}

fn move_list(ui: &mut Ui<'_>, rect: Rect, game: &Game, scroll: &mut Scroll) -> Option<Command> {
    // When White begins, the first cell stands for the move that Black did not make.
    let blank = game.start().side() as usize;
    let label = |cell: usize| {
        let route =
            cell.checked_sub(blank).map_or("…".to_owned(), |ply| game.routes()[ply].to_string());
        if cell.is_multiple_of(2) { format!("{}. {route}", cell / 2 + 1) } else { route }
    };
    let items = Items { count: game.routes().len() + blank, columns: 2, label: &label };
    let pick = ui.list(rect, scroll, items, (game.ply() + blank).checked_sub(1))?;
    Some(Command::GoTo(pick.index + 1 - blank))
}
