//! The Atari Go window: the board, the panel beside it and the status line.

mod board;
mod dialogs;
mod goban;
mod lens;
mod panel;
mod status;
#[cfg(test)]
mod tests;
mod tile;

use super::rules::Spot;
use super::session::GoMatch;
use super::settings::Settings;
use crate::gfx::Size;
use crate::messages::{Label, sentence};
use crate::session::{MatchAction, MatchHappening};
use crate::ui::{Command, GameInfo, Seated, Ui, VIEW_MENU, View, WindowSpec};
use board::BoardWidget;
use dialogs::{GameDialog, SelfCapture};
use lens::Lens;

pub const INFO: GameInfo = GameInfo {
    program: "xnogo",
    class: "XNogo",
    title: Label("go-title"),
    motto: Label("go-motto"),
    icon: include_str!("icon.svg"),
    help: Label("go-help"),
    colors: tile::colors,
};
/// In a smaller table the panel is left out, and the menus and keys still work.
const LEAST_FOR_PANEL: Size = Size::new(540, 330);

#[derive(Default)]
pub struct GoView {
    board: BoardWidget,
}

type Row = Command<GoView>;

impl View for GoView {
    type Session = GoMatch;

    const COMMANDS: &[Row] = &[
        Row::new_game(|_, play| play.open(GameDialog::new(play.own.preferences, true))),
        Row::settings(|_, play| {
            let settings = Settings { players: play.players, ..play.own.preferences };
            play.open(GameDialog::new(settings, false));
        }),
        Row::OPEN,
        Row::SAVE,
        Row::UNDO,
        Row::REDO,
        Row::HINT,
        Row::new(VIEW_MENU, Label("go-last-move"), &[], |_, play| {
            play.own.preferences.aids.last_move ^= true
        })
        .ticked(|_, play| play.own.preferences.aids.last_move),
        Row::new(VIEW_MENU, Label("go-liberties"), &[], |_, play| {
            play.own.preferences.aids.liberties ^= true
        })
        .ticked(|_, play| play.own.preferences.aids.liberties),
        Row::new(VIEW_MENU, Label("go-ataris"), &[], |_, play| {
            play.own.preferences.aids.ataris ^= true
        })
        .ticked(|_, play| play.own.preferences.aids.ataris),
        Row::zoom_in(|view, _| view.board.zoom(1)),
        Row::zoom_out(|view, _| view.board.zoom(-1)),
        Row::reset_view(|view, _| view.board.lens = Lens::default()),
        Row::full_screen(VIEW_MENU),
    ];

    fn window(&self, _: &GoMatch) -> WindowSpec {
        WindowSpec::new(INFO.title, Size::new(860, 700), Size::new(560, 480))
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, GoMatch>) {
        let [_, mut table, bottom] = ui.table_areas(1);
        let side = ui
            .theme
            .fits(LEAST_FOR_PANEL, table.size())
            .then(|| table.cut_right(ui.px(panel::WIDTH)));
        if let Some(spot) = self.board.show(ui, table, play) {
            choose(spot, play);
        }
        if let Some(middle) =
            side.and_then(|side| panel::show(ui, side, play, self.board.placement))
        {
            self.board.lens.look_at(middle);
        }
        status::show(ui, bottom, play);
    }

    fn hear(&mut self, happening: &MatchHappening, play: &Seated<'_, GoMatch>) {
        if *happening == MatchHappening::Began {
            self.board = BoardWidget::new(play.game.board());
        }
    }
}

fn choose(spot: Spot, play: &mut Seated<'_, GoMatch>) {
    let (game, mover) = (&play.game, play.game.mover());
    match game.check(spot) {
        Err(error) => play.notify(sentence(error)),
        Ok(())
            if play.is_to_move()
                && game.board().winner_after(spot, mover) == Some(mover.other()) =>
        {
            play.open(SelfCapture(spot))
        }
        Ok(()) => play.act(MatchAction::Play(spot)),
    }
}
