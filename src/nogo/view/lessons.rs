//! The lessons' window: the chapters, a problem on its board, and what came of the last move.

use super::board::BoardWidget;
use super::goban::{Scene, number_moves};
use super::lesson_words;
use crate::collection::Format;
use crate::files::FileError;
use crate::gfx::{Rect, Size};
use crate::library::Library;
use crate::messages::Label;
use crate::nogo::archive::GoFile;
use crate::nogo::lessons::{Attempt, Chapter, Lesson, Topic, Verdict, read_chapter};
use crate::nogo::session::{GoMatch, LessonAction, LessonHappening, LessonSession};
use crate::nogo::settings::Aids;
use crate::record::Drawing;
use crate::sound::{Cue, Speaker};
use crate::ui::{
    Align, Dialog, DialogState, DroppedFiles, FileRequest, Form, Key, Panel, PersonField, Reply,
    Room, Scroll, SessionAtSeat, Style, Touch, Ui,
};
use std::path::Path;

const CHAPTERS_AND_BOARD: Room = Room::new(Size::new(700, 540), Size::new(470, 300));
/// The words on the sign are as wide as the column.
const WORDS: Room = Room::new(Size::new(250, 0), Size::new(230, 0));
const SIGN_PADDING: i32 = 10;
const LEAST_SIGN_HEIGHT: i32 = 80;

pub struct LessonsDialog {
    session: LessonSession,
    board: BoardWidget,
    scroll: Scroll,
    name: PersonField,
    own_chapter: Reply<Chapter>,
}

impl LessonsDialog {
    pub fn new(library: &Library) -> Self {
        let session = LessonSession::new(library);
        Self {
            name: PersonField::new(session.progress().learner()),
            session,
            board: BoardWidget::default(),
            scroll: Scroll::default(),
            own_chapter: Reply::default(),
        }
    }

    fn follow_session(&mut self, speaker: &Speaker) {
        for happening in self.session.take_happenings() {
            match happening {
                LessonHappening::Opened => {
                    if let Ok(attempt) = self.session.attempt() {
                        self.board = BoardWidget::new(attempt.game.board());
                    }
                }
                LessonHappening::Solved => speaker.play(Cue::Pair),
            }
        }
    }

    fn show_board(&mut self, ui: &mut Ui<'_>, area: Rect, touch: Touch) {
        ui.panel(area, Panel::plain(ui.theme.felt, ui.px(10)));
        let Ok(attempt) = self.session.attempt() else { return };
        let is_open = attempt.verdict == Verdict::Open;
        // Lessons show liberties and ataris. In exercises, seeing them is the task.
        let topic = &self.session.chapter().topic;
        let is_lesson = matches!(topic, Topic::Lesson(_));
        let aids = Aids {
            last_move: is_open,
            liberties: is_lesson,
            ataris: is_lesson && *topic != Topic::Lesson(Lesson::Atari),
        };
        let scene = Scene {
            game: &attempt.game,
            aids,
            drawing: numbered_drawing(attempt),
            hint: self.session.hint(),
            ghost: if is_open { Some(attempt.game.mover()) } else { None },
        };
        let chosen = ui.on(ui.theme.felt, |ui| self.board.show(ui, area, touch, &scene, true));
        if let Some(spot) = chosen {
            self.session.act(LessonAction::Touch(spot));
        }
    }

    fn show_words(&self, form: &mut Form<'_, '_>) {
        let chapter = self.session.chapter();
        form.paragraph(Style::Heading, &lesson_words::title(&chapter.topic));
        let number = self.session.place().problem + 1;
        form.aside(&tr!("lesson-number", number, count = chapter.problem_count()));
        form.paragraph(Style::Body, &lesson_words::explanation(&self.session));
        form.stretching(WORDS);

        let words = lesson_words::task_or_verdict(&self.session);
        let padding = form.ui.px(SIGN_PADDING);
        let height = form.ui.paragraph_height(Style::Strong, &words, form.width() - 2 * padding);
        let sign = form.area(Size::new(0, form.ui.px(LEAST_SIGN_HEIGHT).max(height + 2 * padding)));
        let ui = &mut *form.ui;
        let swatch = if self.session.is_solved() { ui.theme.primary } else { ui.theme.accent };
        ui.panel(sign, Panel::plain(swatch, ui.px(8)));
        let inside = sign.inset(padding, padding);
        ui.on(swatch, |ui| ui.paragraph(inside, Style::Strong, Align::Left, &words));
    }

    fn show_buttons(&mut self, form: &mut Form<'_, '_>) {
        let hint = tr!("command-hint");
        let again = tr!("lesson-again");
        let previous = tr!("lesson-previous");
        let next = tr!("lesson-next");
        let [hint_place, again_place] = form.even_buttons([&hint, &again]);
        let [previous_place, next_place] = form.even_buttons([&previous, &next]);
        let ui = &mut *form.ui;
        if ui.button(hint_place, &hint) {
            self.session.act(LessonAction::Hint);
        }
        if ui.button(again_place, &again) {
            self.session.act(LessonAction::TryAgain);
        }
        if ui.button(previous_place, &previous) || ui.pressed(&[Key::PageUp]) {
            self.session.act(LessonAction::Previous);
        }
        let is_solved = self.session.is_solved();
        if ui.toggle_button(next_place, &next, is_solved) || ui.pressed(&[Key::PageDown]) {
            self.session.act(LessonAction::Next);
        }
    }

    /// What the built-in chapters need. A teacher's title is cut short.
    fn width_of_chapters(&self, ui: &Ui<'_>) -> i32 {
        let mut width = ui.button_width(&tr!("lesson-own"));
        for chapter in self.session.chapters() {
            if !matches!(chapter.topic, Topic::Teachers { .. }) {
                let title = ui.text_width(Style::Body, &lesson_words::title(&chapter.topic));
                let count = chapter.problem_count();
                let tally = ui.text_width(Style::Small, &format!("{count}/{count}"));
                width = width.max(title + tally + ui.list_margins());
            }
        }
        width
    }

    fn show_chapters(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        play: &mut SessionAtSeat<'_, GoMatch>,
    ) {
        let own = ui.cut_button_row(&mut area);
        let mut name = ui.cut_button_row(&mut area);
        let count = self.session.chapters().len();
        let selected = Some(self.session.place().chapter);
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| {
            let chapter = &self.session.chapters()[index];
            draw_chapter(ui, row, chapter, self.session.progress().solved_count(chapter));
        };
        if let Some(pick) = ui.drawn_list(area, &mut self.scroll, [count, 1], selected, draw) {
            self.session.act(LessonAction::OpenChapter(pick.index));
        }
        let label = tr!("people-name");
        let label_width = ui.text_width(Style::Body, &label) + ui.px(10);
        ui.text(name.cut_left(label_width), Style::Body, Align::Left, &label);
        self.name.show(ui, name, play);
        self.session.act(LessonAction::SetLearner(self.name.who()));
        if ui.button(own, &tr!("lesson-own")) || ui.pressed(&[Key::Control('o')]) {
            let request = FileRequest::open(GoFile::ENDINGS, Path::new("."), read_chapter);
            play.request_file(request, self.own_chapter.sequel());
        }
    }
}

fn draw_chapter(ui: &mut Ui<'_>, mut row: Rect, chapter: &Chapter, solved: usize) {
    let count = chapter.problem_count();
    let tally = if solved == count { "✓".to_owned() } else { format!("{solved}/{count}") };
    let place = row.cut_right(ui.text_width(Style::Small, &tally) + ui.px(4));
    ui.text(place, Style::Small, Align::Right, &tally);
    ui.text(row, Style::Body, Align::Left, &lesson_words::title(&chapter.topic));
}

/// The teacher's marks. The moves of a finished attempt are numbered, if there were several.
fn numbered_drawing(attempt: &Attempt) -> Drawing {
    let mut drawing = attempt.drawing();
    if attempt.verdict != Verdict::Open && attempt.line.len() > 1 {
        number_moves(&mut drawing, &attempt.line);
    }
    drawing
}

impl Dialog<GoMatch> for LessonsDialog {
    fn title(&self) -> Label {
        Label("go-lessons")
    }

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, GoMatch>,
    ) -> Result<(), FileError> {
        files.only_among(GoFile::ENDINGS)?;
        play.read_dropped(files, |files| read_chapter(files.first()), self.own_chapter.sequel());
        Ok(())
    }

    fn advance(&mut self, _: &mut SessionAtSeat<'_, GoMatch>) -> DialogState {
        if let Some(chapter) = self.own_chapter.take() {
            self.session.act(LessonAction::AddChapter(chapter));
        }
        DialogState::Open
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, GoMatch>) -> DialogState {
        let moves = self.session.attempt().map_or(0, |attempt| attempt.line.len());
        ui.asks((self.session.place(), moves));
        let mut form = Form::begin(ui);
        let mut board = form.side(CHAPTERS_AND_BOARD);
        let chapters = board.cut_left(self.width_of_chapters(form.ui));
        board.cut_left(form.ui.px(14));
        // The board has the keyboard first, but takes only the arrows that the list and the name leave.
        let touch = form.ui.touch_and_focus(board);
        self.show_words(&mut form);
        self.show_buttons(&mut form);
        self.show_chapters(form.ui, chapters, play);
        self.follow_session(&play.own.speaker);
        self.show_board(form.ui, board, touch);
        self.follow_session(&play.own.speaker);
        form.end_with_one(&tr!("dialog-close"))
    }
}
