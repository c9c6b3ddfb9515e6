//! The checkers window: the 3D board, the panel beside it and the status line.

mod board;
mod board_user;
mod classroom;
#[cfg(test)]
mod coach_tests;
pub mod diagram;
mod editor;
mod ending_words;
mod flat;
pub mod flight;
mod game_dialog;
mod lesson_words;
mod lettering;
mod model;
pub mod orbit;
mod overlay;
mod panel;
mod play_out_dialog;
mod presented;
mod printed;
mod printed_board;
mod progress_grid;
#[cfg(test)]
mod rules_tests;
pub mod scene;
mod selection;
mod sheet_dialog;
mod status;
#[cfg(test)]
mod study_tests;
mod tables_dialog;
#[cfg(test)]
mod tables_tests;
#[cfg(test)]
mod tests;
mod typing;
pub mod viewport;
pub mod wood_scene;
#[cfg(test)]
mod wood_tests;
mod woodwork;

pub use model::Model;

use super::hub;
use super::pdn::Pdn;
use super::session::{Checkers, CheckersMatch, OutsideEngine};
use crate::collection::{Collection, Format, Source, check_games};
use crate::files::{FileError, InputError};
use crate::gfx::{Diagram, Picture, Size};
use crate::keep::Fields;
use crate::messages::Label;
use crate::school::MistakesDialog;
use crate::session::{MatchAction, MatchHappening};
use crate::settings::engine::KeptEngine;
use crate::ui::Key::{self, Char};
use crate::ui::{
    Areas, Command, Dialog, DroppedFiles, EngineDialog, EngineProtocol, FILE_MENU, FileWork,
    GameFiles, GameInfo, PLAY_MENU, STUDY_MENU, SessionAtSeat, StudyTable, StudyView, Ui,
    VIEW_MENU, View, WindowSpec,
};
use board::Board;
use classroom::CheckersClassroom;
use editor::Editor;
use game_dialog::GameDialog;
use orbit::Orbit;
use play_out_dialog::PlayOutDialog;
use sheet_dialog::SheetDialog;
use std::f32::consts::PI;
use std::time::Instant;
use tables_dialog::TablesDialog;
use typing::Typing;

pub const INFO: GameInfo = GameInfo {
    program: "xdamas",
    class: "XDamas",
    title: Label("checkers-title"),
    motto: Label("checkers-motto"),
    icon: include_str!("icon.svg"),
    colors: Model::tones,
    files: Some(GameFiles { endings: Pdn::ENDINGS, check: check_games::<Pdn> }),
};
const HUB: EngineProtocol = EngineProtocol {
    hint: Label("checkers-engine-hint"),
    usual_arguments: "hub",
    tell_choice: |name| tr!("engine-chosen", name),
    greet: hub::greet,
};
/// In a smaller table the panel is left out, and the menus and keys still work.
const LEAST_FOR_PANEL: Size = Size::new(600, 440);

pub struct CheckersView {
    board: Board,
    typing: Typing,
    table: StudyTable<Checkers>,
    kept_engine: KeptEngine,
}

impl CheckersView {
    pub fn new(model: Model, background: Option<Picture>, is_remote: bool) -> Self {
        Self {
            board: Board::new(model, background, is_remote),
            typing: Typing::default(),
            table: StudyTable::default(),
            kept_engine: KeptEngine::default(),
        }
    }

    pub fn keeping_engine(self, kept_engine: KeptEngine) -> Self {
        Self { kept_engine, ..self }
    }

    /// Opens Lessons with a file of problems, at this `problem` or at the first unsolved one.
    pub fn show_problems(
        &self,
        games: Collection<Pdn>,
        problem: Option<usize>,
        play: &mut SessionAtSeat<'_, CheckersMatch>,
    ) {
        CheckersClassroom::like(&self.board).open_problems(games, problem, play);
    }

    /// The jumps of a move that is not yet whole are taken back first.
    fn undo(&mut self, play: &mut SessionAtSeat<'_, CheckersMatch>) {
        if self.board.path().len() > 1 {
            self.board.put_down()
        } else {
            play.act(MatchAction::Step(-1))
        }
    }
}

impl StudyView for CheckersView {
    type Game = Checkers;

    fn table(&self) -> &StudyTable<Checkers> {
        &self.table
    }

    fn table_mut(&mut self) -> &mut StudyTable<Checkers> {
        &mut self.table
    }

    fn diagram(&self, play: &CheckersMatch) -> Diagram {
        let near = self.board.orbit().nearer_side();
        diagram::with_drawing(play.position().position(), near, &play.record().node().drawing)
    }
}

type Row = Command<CheckersView>;

impl View for CheckersView {
    type Session = CheckersMatch;

    const COMMANDS: &[Row] = &[
        Row::new_game(|_, play| {
            play.open(GameDialog::new_game(
                play.game().players,
                play.own.preferences,
                &play.people(),
            ))
        })
        .for_guests_as(|_, play| play.act(play.rematch())),
        Row::settings(|_, play| play.open(GameDialog::settings(play.game().players))),
        Row::lessons(|view, play| {
            let classroom = CheckersClassroom::like(&view.board);
            play.open_page(classroom.page(play.position().rules(), play))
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
        Row::new(FILE_MENU, Label("command-print-exercises"), &[], |_, play| {
            play.open(SheetDialog::new(play.position().rules()))
        })
        .on_pages(),
        Row::COPY_GAME,
        Row::COPY_POSITION,
        Row::PASTE,
        Row::UNDO.doing(Self::undo).for_guests(),
        Row::REDO,
        Row::HINT,
        Row::FIRST,
        Row::LAST,
        Row::MOVE_NOW,
        Row::RESIGN,
        Row::DRAW,
        Row::new(PLAY_MENU, Label("command-engine"), &[], |view, play| {
            let in_use = play.game().outside.as_ref().map(OutsideEngine::program);
            play.open(EngineDialog::new(&HUB, view.kept_engine.clone(), in_use))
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
            play.open_editor(Editor::new(
                play.position().position(),
                view.board.orbit().nearer_side(),
            ))
        }),
        Row::new(STUDY_MENU, Label("command-play-out"), &[], |view, play| {
            if !play.may_consult() {
                return play.notify(tr!("study-not-unseen"));
            }
            let classroom = CheckersClassroom::like(&view.board);
            play.open(PlayOutDialog::new(classroom, play.position().position()))
        }),
        Row::new(STUDY_MENU, Label("command-tables"), &[], |_, play| {
            if let Some(queue) = play.game().table_queue.clone() {
                play.open(TablesDialog::new(queue, play.position().rules()));
            }
        })
        .when(|_, play| play.game().table_queue.is_some()),
        Row::look(VIEW_MENU),
        Row::new(VIEW_MENU, Label("checkers-flat"), &[Char('d')], |_, play| {
            play.own.preferences.is_flat = !play.own.preferences.is_flat
        })
        .for_guests()
        .on_pages()
        .ticked(|_, play| play.own.preferences.is_flat),
        Row::new(VIEW_MENU, Label("checkers-top"), &[Char('t')], |view, play| {
            view.board.move_view(play.now, Orbit::toggled_top)
        })
        .for_guests(),
        Row::new(VIEW_MENU, Label("checkers-flip"), &[Char('f')], |view, play| {
            view.board.move_view(play.now, |orbit| orbit.turned(PI, 0.0))
        })
        .for_guests(),
        Row::zoom_in(|view, play| view.board.move_view(play.now, |orbit| orbit.zoomed(1.0))),
        Row::zoom_out(|view, play| view.board.move_view(play.now, |orbit| orbit.zoomed(-1.0))),
        Row::reset_view(|view, play| view.board.take_seat(play)),
        Row::new(VIEW_MENU, Label("checkers-numbers"), &[Char('n')], |_, play| {
            play.own.preferences.shows_numbers = !play.own.preferences.shows_numbers
        })
        .for_guests()
        .on_pages()
        .ticked(|_, play| play.own.preferences.shows_numbers),
        Row::language(VIEW_MENU),
        Row::full_screen(VIEW_MENU),
    ];

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, CheckersMatch>,
    ) -> Result<(), FileError> {
        play.open_dropped(files)
    }

    fn open_problems(&mut self, file: Source, play: &mut SessionAtSeat<'_, CheckersMatch>) {
        let classroom = CheckersClassroom::like(&self.board);
        let path = file.path.clone();
        play.wait_for(FileWork::read(&path, move |_| file.open()), |outcome, play| match outcome {
            Ok(games) => classroom.open_problems(games, None, play),
            Err(error) => play.notify(error),
        });
    }

    fn for_guest(&self, is_remote: bool) -> Self {
        Self {
            board: self.board.for_guest(is_remote),
            typing: Typing::default(),
            table: StudyTable::default(),
            kept_engine: KeptEngine::default(),
        }
    }

    fn sit_down(&mut self, play: &SessionAtSeat<'_, CheckersMatch>) {
        self.board.hear(MatchHappening::Began, play);
        self.table.hear(MatchHappening::Interrupted, play);
    }

    fn help(play: &CheckersMatch) -> String {
        tr!("checkers-help", choice = play.position().rules())
    }

    fn window(&self, _: &CheckersMatch) -> WindowSpec {
        WindowSpec::new(INFO.title, Size::new(1140, 700), Size::new(640, 560))
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, CheckersMatch>) {
        let Areas { board: table, panel: side, status: bottom } =
            self.table.areas(ui, panel::WIDTH, LEAST_FOR_PANEL);
        // The board is first in the Tab order, but takes only the keys that nothing else wants.
        let mut touch = ui.touch_and_focus(table);
        if ui.pressed(&[Key::Escape]) {
            self.typing = Typing::default();
            self.board.put_down();
            self.table.lift_pencil();
            play.act(MatchAction::ShowHint(None));
            ui.focus(&mut touch);
        }
        // A move that has been begun takes its keys from any widget, and a note keeps its digits.
        if !self.typing.text().is_empty() {
            self.typing.follow_keys(ui, play);
        }
        match side {
            Some(side) if self.table.is_open() => self.table.panel(ui, side, play, |_, _| {}),
            Some(side) => panel::show(ui, side, play, &mut self.table, self.board.orbit()),
            None => {}
        }
        self.typing.follow_keys(ui, play);
        self.table.take_input(ui, play);
        self.board.show(ui, table, touch, &mut self.table, play);
        if !self.table.is_reviewing() && !self.board.is_moving() && !play.is_study() {
            status::show_result(ui, table, play);
        }
        status::show(ui, bottom, play, self.board.path(), self.typing.text());
    }

    fn hear(&mut self, happening: &MatchHappening, play: &SessionAtSeat<'_, CheckersMatch>) {
        if matches!(happening, MatchHappening::Began | MatchHappening::WentToAnotherPly) {
            self.typing = Typing::default();
        }
        play.make_heard(
            *happening,
            play.position().last_route().is_some_and(|route| route.effect().captured != 0),
        );
        self.table.hear(*happening, play);
        self.board.hear(*happening, play);
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, CheckersMatch>) {
        self.board.advance(play.now);
        self.table.advance(play);
        if let Some(bad_moves) = self.table.take_bad_moves(play) {
            let page = CheckersClassroom::like(&self.board).page(play.position().rules(), play);
            play.open(MistakesDialog::new(page, bad_moves, play));
        }
        if !play.is_paused && !self.board.is_moving() {
            self.typing.play_what_waits(play);
        }
    }

    fn editor_of(&self, draft: &Fields) -> Result<Box<dyn Dialog<CheckersMatch>>, InputError> {
        Ok(Box::new(Editor::resumed(draft)?))
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.board.deadline(now)
    }
}
