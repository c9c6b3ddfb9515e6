//! The Atari Go window: the board, the panel beside it and the status line.

mod aftermath;
mod board;
mod classroom;
mod count_marks;
#[cfg(test)]
mod counted_tests;
mod counting;
mod diagram;
mod dialogs;
mod figure;
mod figure_text;
mod goban;
mod lens;
mod panel;
mod presented;
mod printed;
mod status;
#[cfg(test)]
mod tests;
mod tile;
mod tools;
mod wood_board;
#[cfg(test)]
mod wood_tests;
mod woodwork;

use super::Player;
use super::archive::GoFile;
use super::gtp::client;
use super::session::{AtariGo, GoCourse, GoMatch};
use super::settings::Settings;
use crate::collection::{Format, check_games};
use crate::files::FileError;
use crate::gfx::{Diagram, Size};
use crate::messages::{Label, sentence};
use crate::school::{MistakesDialog, SchoolPage};
use crate::session::{MatchAction, MatchHappening};
use crate::settings::engine::KeptEngine;
use crate::side::Side;
use crate::ui::Key::{self, Char};
use crate::ui::{
    Areas, Command, DroppedFiles, EngineDialog, EngineProtocol, FILE_MENU, GameFiles, GameInfo,
    PLAY_MENU, STUDY_MENU, SessionAtSeat, StudyTable, StudyView, Ui, VIEW_MENU, View, WindowSpec,
};
use aftermath::Aftermath;
use board::BoardWidget;
use classroom::GoClassroom;
use dialogs::GameDialog;
use goban::Scene;
use lens::Lens;
use tools::Tool;

pub const INFO: GameInfo = GameInfo {
    program: "xnogo",
    class: "XNogo",
    title: Label("go-title"),
    motto: Label("go-motto"),
    icon: include_str!("icon.svg"),
    colors: tile::colors,
    files: Some(GameFiles { endings: GoFile::ENDINGS, check: check_games::<GoFile> }),
};
const GTP: EngineProtocol = EngineProtocol {
    hint: Label("go-engine-hint"),
    usual_arguments: "--mode gtp --chinese-rules --positional-superko",
    tell_choice: |name| tr!("go-engine-chosen", name),
    greet: client::greet,
};
/// In a smaller table the panel is left out, and the menus and keys still work.
const LEAST_FOR_PANEL: Size = Size::new(540, 330);

#[derive(Default)]
pub struct GoView {
    board: BoardWidget,
    table: StudyTable<AtariGo>,
    tool: Tool,
    aftermath: Aftermath,
    kept_engine: KeptEngine,
}

impl GoView {
    pub fn keeping_engine(kept_engine: KeptEngine) -> Self {
        Self { kept_engine, ..Self::default() }
    }
}

fn choose_engine(kept: &KeptEngine, play: &mut SessionAtSeat<'_, GoMatch>) {
    play.open(EngineDialog::new(&GTP, kept.clone(), play.game().computer.program()))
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
        diagram::of(play.position().board(), &play.record().node().drawing)
    }
}

type Row = Command<GoView>;

impl View for GoView {
    type Session = GoMatch;

    const COMMANDS: &[Row] = &[
        Row::new_game(|view, play| {
            let names = Some(dialogs::names(play));
            play.open(GameDialog::new(play.own.preferences, names, view.kept_engine.clone()))
        })
        .for_guests_as(|_, play| play.act(play.rematch())),
        Row::settings(|view, play| {
            let settings = Settings { players: play.game().players, ..play.own.preferences };
            play.open(GameDialog::new(settings, None, view.kept_engine.clone()));
        }),
        Row::lessons(|_, play| {
            play.open_page(SchoolPage::new(GoCourse, GoClassroom::default(), play))
        }),
        Row::OPEN,
        Row::SAVE,
        Row::SAVE_AS,
        Row::my_games(FILE_MENU),
        Row::people(FILE_MENU),
        Row::LIST,
        Row::PREVIOUS_GAME,
        Row::NEXT_GAME,
        Row::SAVE_PICTURE,
        Row::PRINT,
        Row::COPY_GAME,
        Row::COPY_POSITION,
        Row::PASTE,
        Row::UNDO,
        Row::REDO,
        Row::HINT
            .doing(|_, play| match play.game().computer.check(play.position()) {
                Ok(()) => play.act(MatchAction::FindHint),
                Err(cause) => play.notify(sentence(cause)),
            })
            .when(|_, play| {
                play.is_to_move() && play.game().computer.check(play.position()).is_ok()
            }),
        Row::new(PLAY_MENU, Label("go-pass"), &[Char('x')], |_, play| tools::pass(play))
            .for_guests()
            .when(|_, play| play.is_study() || !play.position().is_first_capture()),
        Row::new(PLAY_MENU, Label("go-count-accept"), &[Char('k')], |_, play| {
            counting::accept(play)
        })
        .for_guests()
        .when(|_, play| counting::can_accept(play)),
        Row::new(PLAY_MENU, Label("go-count-resume"), &[Char('o')], |_, play| {
            counting::resume(play)
        })
        .for_guests()
        .when(|_, play| play.is_counting()),
        Row::FIRST,
        Row::LAST,
        Row::MOVE_NOW,
        Row::RESIGN,
        Row::DRAW,
        Row::new(PLAY_MENU, Label("command-engine"), &[], |view, play| {
            choose_engine(&view.kept_engine, play)
        }),
        Row::guests(PLAY_MENU),
        Row::STUDY,
        Row::ANALYSIS,
        Row::REVIEW,
        Row::FIND,
        Row::NOTE,
        Row::MARK_DIAGRAM,
        Row::BETTER_MOVE,
        Row::LEARN,
        Row::DELETE_REVIEW,
        Row::PROMOTE,
        Row::DELETE,
        Row::RESTORE,
        Row::new(STUDY_MENU, Label("command-set-up"), &[Char('e')], |view, play| {
            view.table.set_study(play, true);
            view.tool = Tool::Stone(Some(Side::Black));
        }),
        Row::new(STUDY_MENU, Label("go-why"), &[Char('w')], |view, play| {
            if play.position().is_counted() {
                return play.notify(tr!("go-only-captures"));
            }
            view.aftermath.explain(play)
        })
        .when(|view, play| panel::can_explain(&view.aftermath, play)),
        Row::new(VIEW_MENU, Label("go-last-move"), &[], |_, play| {
            play.own.preferences.aids.last_move = !play.own.preferences.aids.last_move
        })
        .for_guests()
        .ticked(|_, play| play.own.preferences.aids.last_move),
        Row::new(VIEW_MENU, Label("go-liberties"), &[], |_, play| {
            play.own.preferences.aids.liberties = !play.own.preferences.aids.liberties
        })
        .for_guests()
        .ticked(|_, play| play.own.preferences.aids.liberties),
        Row::new(VIEW_MENU, Label("go-ataris"), &[], |_, play| {
            play.own.preferences.aids.ataris = !play.own.preferences.aids.ataris
        })
        .for_guests()
        .ticked(|_, play| play.own.preferences.aids.ataris),
        Row::zoom_in(|view, _| view.board.zoom(1)),
        Row::zoom_out(|view, _| view.board.zoom(-1)),
        Row::reset_view(|view, _| view.board.lens = Lens::default()),
        Row::look(VIEW_MENU),
        Row::language(VIEW_MENU),
        Row::full_screen(VIEW_MENU),
    ];

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, GoMatch>,
    ) -> Result<(), FileError> {
        play.open_dropped(files)
    }

    fn for_guest(&self, _: bool) -> Self {
        Self::default()
    }

    fn sit_down(&mut self, play: &SessionAtSeat<'_, GoMatch>) {
        self.board = BoardWidget::new(play.position().board());
        self.table.hear(MatchHappening::Interrupted, play);
    }

    fn help(_: &GoMatch) -> String {
        tr!("go-help")
    }

    fn window(&self, _: &GoMatch) -> WindowSpec {
        WindowSpec::new(INFO.title, Size::new(860, 700), Size::new(560, 480))
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, GoMatch>) {
        let Areas { board: table, panel: side, status: bottom } =
            self.table.areas(ui, panel::WIDTH, LEAST_FOR_PANEL);
        // The board is first in the Tab order, but takes only the keys that nothing else wants.
        let mut touch = ui.touch_and_focus(table);
        if ui.pressed(&[Key::Escape]) {
            self.tool = Tool::Move;
            self.table.lift_pencil();
            ui.focus(&mut touch);
        }
        self.board.lay_out(ui, table, play.position().board());
        match side {
            Some(side) if self.table.is_open() => {
                self.table.panel(ui, side, play, |ui, body| self.tool.choose(ui, body))
            }
            Some(side) => {
                let pressed =
                    panel::show(ui, side, play, self.board.placement, &mut self.aftermath);
                if let Some(middle) = pressed {
                    self.board.lens.look_at(middle);
                }
            }
            None => {}
        }
        self.table.take_input(ui, play);
        let tool = if self.table.is_open() { self.tool.clone() } else { Tool::Move };
        let mut drawing = play.record().node().drawing.clone();
        if let Some(pencil) = self.table.pencil(play) {
            drawing = pencil.preview(&drawing);
            if let Some(mark) = self.board.follow_pencil(ui, &mut touch, pencil) {
                play.toggle_mark(mark);
            }
        }
        drawing.0.extend_from_slice(self.aftermath.marks(play));
        goban::number_moves(&mut drawing, &self.table.best_moves());
        let scene = Scene {
            game: play.position(),
            look: play.own.look,
            aids: play.own.preferences.aids,
            drawing,
            hint: play.hint().and_then(|hint| hint.0),
            ghost: tool.ghost(play),
        };
        let has_person = play.game().players.contains(&Player::Human);
        if let Some(spot) = self.board.show(ui, table, touch, &scene, has_person) {
            tool.apply(spot, play);
        }
        status::show(ui, bottom, play, &tool);
    }

    fn hear(&mut self, happening: &MatchHappening, play: &SessionAtSeat<'_, GoMatch>) {
        play.make_heard(*happening, !play.position().removed().is_empty());
        self.aftermath.hear(*happening);
        self.table.hear(*happening, play);
        if *happening == MatchHappening::Began {
            self.board = BoardWidget::new(play.position().board());
            self.tool = Tool::Move;
        }
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, GoMatch>) {
        self.table.advance(play);
        if let Some(bad_moves) = self.table.take_bad_moves(play) {
            if play.position().is_counted() {
                play.notify(tr!("go-only-captures"));
            } else {
                let page = SchoolPage::new(GoCourse, GoClassroom::default(), play);
                play.open(MistakesDialog::new(page, bad_moves, play));
            }
        }
        if !play.own.is_guest {
            self.aftermath.advance(play);
        }
    }
}
