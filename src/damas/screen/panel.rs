//! The panel beside the board: the players, the moves, the computer's progress and the buttons.

use super::board::Board;
use super::command::Command;
use super::model::Model;
use super::play::Play;
use super::progress_grid;
use crate::damas::{Game, Side};
use crate::gfx::{Rect, Size};
use crate::ui::{Align, Items, Panel, Scroll, Style, Ui};

pub const WIDTH: i32 = 250;
const ROW: i32 = 32;
const GAP: i32 = 8;
const GRID_HEIGHT: i32 = 132;

pub fn show(
    ui: &mut Ui<'_>,
    area: Rect,
    play: &Play,
    scroll: &mut Scroll,
    board: &Board,
) -> Option<Command> {
    let paper = ui.theme.paper;
    ui.panel(
        area,
        Panel { swatch: paper, edge: ui.theme.edge, edge_width: ui.px(1), radius: ui.px(10) },
    );
    ui.on(paper, |ui| {
        let mut body = area.inset(ui.px(10), ui.px(10));
        for side in Side::BOTH {
            player(ui, body.cut_top(ui.px(ROW)), play, side);
        }
        body.cut_top(ui.px(GAP));
        let mut from_bottom =
            |height: i32| body.cut_bottom(ui.px(height + GAP)).cut_bottom(ui.px(height));
        let [numbers, views, grid, aids, history] =
            [22, ROW, GRID_HEIGHT, ROW, ROW].map(&mut from_bottom);

        let mut commands = vec![
            move_list(ui, body, play.game(), scroll),
            buttons(ui, history, &[(Command::Undo, "Undo"), (Command::Redo, "Redo")]),
            buttons(ui, aids, &[(Command::Hint, "Hint"), (Command::MoveNow, "Move now")]),
            buttons(
                ui,
                views,
                &[
                    (Command::TopView, "Top"),
                    (Command::Flip, "Flip"),
                    (Command::ResetView, "Reset"),
                ],
            ),
        ];
        progress_grid::show(ui, grid, &play.progress(), board.orbit(), play.task().is_some());
        let mut is_ticked = board.shows_numbers;
        ui.check_box(numbers, "Square numbers", &mut is_ticked);
        commands.push((is_ticked != board.shows_numbers).then_some(Command::Numbers));
        commands.into_iter().flatten().next()
    })
}

fn player(ui: &mut Ui<'_>, rect: Rect, play: &Play, side: Side) {
    let position = play.game().position();
    let is_to_move = position.side() == side && play.game().outcome().is_none();
    let swatch = if is_to_move { ui.theme.accent } else { ui.swatch };
    ui.panel(rect, Panel::plain(swatch, ui.px(6)));
    ui.on(swatch, |ui| {
        let mut line = rect.inset(ui.px(6), 0);
        let (color, edge, width) = (Model::color(side), swatch.ink, ui.px(1));
        ui.drawing(
            ("piece", color, edge),
            line.cut_left(ui.px(20)).centred(Size::square(ui.px(20))),
            move |canvas, whole| {
                canvas.rounded(whole, whole.width, edge);
                canvas.rounded(whole.inset(width, width), whole.width, color);
            },
        );
        line.cut_left(ui.px(8));
        ui.text(
            line.cut_right(ui.px(24)),
            Style::Strong,
            Align::Right,
            &position.bits(side).count_ones().to_string(),
        );
        let name = play
            .record()
            .tags
            .get(side.name())
            .map_or(play.seats().name(side), crate::files::printable);
        ui.text(line, if is_to_move { Style::Strong } else { Style::Body }, Align::Left, &name);
    });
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

fn buttons(ui: &mut Ui<'_>, row: Rect, commands: &[(Command, &str)]) -> Option<Command> {
    let mut chosen = None;
    for (index, &(command, label)) in commands.iter().enumerate() {
        if ui.button(row.column(index, commands.len(), ui.px(GAP)), label) {
            chosen = Some(command);
        }
    }
    chosen
}
