//! The Atari Go window: the board, the panel beside it and the status line.

mod board;
mod diagram;
mod dialogs;
mod goban;
mod lens;
mod panel;
mod presented;
mod status;
#[cfg(test)]
mod tests;
mod tile;
mod tools;

use super::session::{AtariGo, GoMatch};
use super::settings::Settings;
use crate::gfx::{Diagram, Size};
use crate::messages::Label;
use crate::session::MatchHappening;
use crate::side::Side;
use crate::ui::Key::{self, Char};
use crate::ui::{
    Command, GameInfo, PANEL_WIDTH, STUDY_MENU, Seated, StudyTable, StudyView, Ui, VIEW_MENU, View,
    WindowSpec,
};
use board::BoardWidget;
use dialogs::GameDialog;
use lens::Lens;
use tools::Tool;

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
    table: StudyTable<AtariGo>,
    tool: Tool,
}

impl StudyView for GoView {
    type Game = AtariGo;

    fn table(&self) -> &StudyTable<AtariGo> {
        &self.table
    }

    fn table_mut(&mut self) -> &mut StudyTable<AtariGo> {
        &mut self.table
    }

    fn diagram(&self, play: &GoMatch) -> Diagram {
        diagram::of(play.position().board(), &play.record().node().properties)
    }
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
        Row::MY_GAMES,
        Row::LIST,
        Row::PREVIOUS_GAME,
        Row::NEXT_GAME,
        Row::SAVE_PICTURE,
        Row::COPY_GAME,
        Row::COPY_POSITION,
        Row::PASTE,
        Row::UNDO,
        Row::REDO,
        Row::HINT,
        Row::FIRST,
        Row::LAST,
        Row::RESIGN,
        Row::DRAW,
        Row::STUDY,
        Row::ANALYSIS,
        Row::REVIEW,
        Row::BETTER_MOVE,
        Row::PROMOTE,
        Row::DELETE,
        Row::RESTORE,
        Row::new(STUDY_MENU, Label("command-set-up"), &[Char('e')], |view, play| {
            view.table.set_study(play, true);
            view.tool = Tool::Stone(Some(Side::Black));
        }),
        Row::new(STUDY_MENU, Label("go-pass"), &[Char('x')], |_, play| tools::pass(play))
            .when(|_, play| play.is_study()),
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
        let width = if self.table.is_open() { PANEL_WIDTH } else { panel::WIDTH };
        let side =
            ui.theme.fits(LEAST_FOR_PANEL, table.size()).then(|| table.cut_right(ui.px(width)));
        let strips = self.table.strips(ui, &mut table);
        // The board is first in the Tab order, but takes only the keys that nothing else wants.
        let mut touch = ui.touch_and_focus(table);
        if ui.pressed(&[Key::Escape]) {
            self.tool = Tool::Move;
            ui.focus(&mut touch);
        }
        self.board.lay_out(ui, table, play.position().board());
        match side {
            Some(side) if self.table.is_open() => {
                self.table.panel(ui, side, play, |ui, body| self.tool.choose(ui, body))
            }
            Some(side) => panel::show(ui, side, play, self.board.placement)
                .into_iter()
                .for_each(|middle| self.board.lens.look_at(middle)),
            None => {}
        }
        self.table.show_strips(ui, strips, play, Side::Black);
        let tool = if self.table.is_open() { self.tool.clone() } else { Tool::Move };
        let extras = goban::Extras { ghost: tool.ghost(play), best_moves: self.table.best_moves() };
        if let Some(spot) = self.board.show(ui, table, touch, play, extras) {
            tool.apply(spot, play);
        }
        status::show(ui, bottom, play, &tool);
    }

    fn hear(&mut self, happening: &MatchHappening, play: &Seated<'_, GoMatch>) {
        play.make_heard(*happening, false);
        self.table.hear(*happening, play);
        if *happening == MatchHappening::Began {
            (self.board, self.tool) = (BoardWidget::new(play.position().board()), Tool::Move);
        }
    }

    fn advance(&mut self, play: &mut Seated<'_, GoMatch>) {
        self.table.advance(play);
    }
}
