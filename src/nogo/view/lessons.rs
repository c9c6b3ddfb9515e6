//! The lessons' window: the chapters, a problem on its board, and what came of the last move.

use super::board::BoardWidget;
use super::goban::Scene;
use super::lesson_words;
use crate::collection::{Collection, Format};
use crate::files::{FileError, printable};
use crate::gfx::{Rect, Size};
use crate::library::Library;
use crate::messages::Label;
use crate::nogo::archive::GoFile;
use crate::nogo::lessons::{Attempt, BadProblem, Chapter, Lesson, Topic, Verdict};
use crate::nogo::rules::Spot;
use crate::nogo::session::{GoMatch, LessonAction, LessonHappening, LessonSession};
use crate::nogo::settings::Aids;
use crate::nogo::sgf::BoardMark;
use crate::sound::{Cue, Speaker};
use crate::ui::{
    Align, Answer, Dialog, FileChooser, FileReading, Key, Panel, PersonField, Purpose, Scroll,
    SessionAtSeat, Style, Ui, WindowSpec,
};
use std::path::Path;

const WINDOW: WindowSpec =
    WindowSpec::new(Label("go-lessons"), Size::new(1000, 660), Size::new(860, 560));
const MOST_PROBLEMS: usize = 10_000;

pub struct LessonsDialog {
    session: LessonSession,
    board: BoardWidget,
    scroll: Scroll,
    name: PersonField,
    chooser: Option<FileChooser>,
    reading: Option<FileReading<Chapter>>,
}

impl LessonsDialog {
    pub fn new(library: &Library) -> Self {
        let session = LessonSession::new(library);
        Self {
            name: PersonField::new(session.progress().learner()),
            session,
            board: BoardWidget::default(),
            scroll: Scroll::default(),
            chooser: None,
            reading: None,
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

    fn show_board(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let touch = ui.touch_and_focus(area);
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
            marks: move_numbers(attempt).into_iter().collect(),
            hint: self.session.hint(),
            ghost: if is_open { Some(attempt.game.mover()) } else { None },
        };
        let chosen = ui.on(ui.theme.felt, |ui| self.board.show(ui, area, touch, &scene, true));
        if let Some(spot) = chosen {
            self.session.act(LessonAction::Touch(spot));
        }
    }

    fn show_words(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let chapter = self.session.chapter();
        let title = lesson_words::title(&chapter.topic);
        let is_solved = self.session.is_solved();
        ui.text(
            area.cut_top(ui.px(30)),
            ui.style_to_fit(Style::Heading, &title, area.width),
            Align::Left,
            &title,
        );
        let number = self.session.place().problem + 1;
        ui.note(
            area.cut_top(ui.px(30)),
            Style::Body,
            Align::Left,
            &tr!("lesson-number", number, count = chapter.problem_count()),
        );
        let steps = area.cut_bottom(ui.px(42)).cut_bottom(ui.px(34));
        let tools = area.cut_bottom(ui.px(42)).cut_bottom(ui.px(34));
        let sign = area.cut_bottom(ui.px(104));
        let swatch = if is_solved { ui.theme.primary } else { ui.theme.accent };
        ui.paragraph(area, Style::Body, Align::Left, &lesson_words::explanation(&self.session));
        ui.panel(sign, Panel::plain(swatch, ui.px(8)));
        let words = lesson_words::task_or_verdict(&self.session);
        ui.on(swatch, |ui| {
            ui.paragraph(sign.inset(ui.px(10), ui.px(10)), Style::Strong, Align::Left, &words)
        });
        let gap = ui.px(8);
        if ui.button(tools.column(0, 2, gap), &tr!("command-hint")) {
            self.session.act(LessonAction::Hint);
        }
        if ui.button(tools.column(1, 2, gap), &tr!("lesson-again")) {
            self.session.act(LessonAction::TryAgain);
        }
        if ui.toggle_button(steps.column(0, 2, gap), &tr!("lesson-previous"), false)
            || ui.pressed(&[Key::PageUp])
        {
            self.session.act(LessonAction::Previous);
        }
        if ui.toggle_button(steps.column(1, 2, gap), &tr!("lesson-next"), is_solved)
            || ui.pressed(&[Key::PageDown])
        {
            self.session.act(LessonAction::Next);
        }
    }

    fn show_chapters(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        play: &mut SessionAtSeat<'_, GoMatch>,
    ) {
        let own = area.cut_bottom(ui.px(42)).cut_bottom(ui.px(34));
        let mut name = area.cut_bottom(ui.px(42)).cut_bottom(ui.px(34));
        let pick = ui.drawn_list(
            area,
            &mut self.scroll,
            [self.session.chapters().len(), 1],
            Some(self.session.place().chapter),
            |ui, index, mut row| {
                let chapter = &self.session.chapters()[index];
                let title = &lesson_words::title(&chapter.topic);
                let solved = self.session.progress().solved_count(chapter);
                let count = if solved == chapter.problem_count() {
                    "✓".to_owned()
                } else {
                    format!("{solved}/{}", chapter.problem_count())
                };
                ui.text(
                    row.cut_right(ui.text_width(Style::Small, &count) + ui.px(4)),
                    Style::Small,
                    Align::Right,
                    &count,
                );
                ui.text(row, ui.style_to_fit(Style::Body, title, row.width), Align::Left, title);
            },
        );
        if let Some(pick) = pick {
            self.session.act(LessonAction::OpenChapter(pick.index));
        }
        ui.text(name.cut_left(ui.px(56)), Style::Body, Align::Left, &tr!("people-name"));
        self.name.show(ui, name, play);
        self.session.act(LessonAction::SetLearner(self.name.who()));
        if ui.button(own, &tr!("lesson-own")) || ui.pressed(&[Key::Control('o')]) {
            self.chooser = Some(FileChooser::new(Purpose::Open, GoFile::ENDINGS, Path::new(".")));
        }
    }
}

/// The moves of a finished attempt are numbered, if there were several.
fn move_numbers(attempt: &Attempt) -> Vec<(Spot, BoardMark)> {
    let mut marks = Vec::new();
    if attempt.verdict == Verdict::Open || attempt.line.len() < 2 {
        return marks;
    }
    for (index, played) in attempt.line.iter().enumerate() {
        if let Some(spot) = played.0 {
            marks.push((spot, BoardMark::Text((index + 1).to_string())));
        }
    }
    marks
}

fn read_chapter(path: &Path) -> Result<Chapter, FileError> {
    let games = Collection::<GoFile>::open(path, None)?;
    if games.len() > MOST_PROBLEMS {
        return Err(FileError::new(path, BadProblem::TooMany { most: MOST_PROBLEMS }));
    }
    let mut records = Vec::new();
    for index in 0..games.len().max(1) {
        records.push(games.game(index).map_err(|fault| fault.in_file(path))?);
    }
    let title = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    Chapter::of_teacher(title, records).map_err(|cause| FileError::new(path, cause))
}

impl Dialog<GoMatch> for LessonsDialog {
    fn window(&self) -> WindowSpec {
        self.chooser.as_ref().map_or(WINDOW, FileChooser::window)
    }

    fn advance(&mut self, _: &mut SessionAtSeat<'_, GoMatch>) -> bool {
        match FileReading::take_finished(&mut self.reading) {
            Some(Ok(chapter)) => {
                self.chooser = None;
                self.session.act(LessonAction::AddChapter(chapter));
            }
            Some(Err(error)) => {
                if let Some(chooser) = &mut self.chooser {
                    chooser.complain(error);
                }
            }
            None => {}
        }
        false
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, GoMatch>) -> Option<()> {
        if let Some(reading) = &self.reading {
            if reading.show(ui) {
                self.reading = None;
            }
            return None;
        }
        if let Some(chooser) = &mut self.chooser {
            match chooser.show(ui)? {
                Answer::Accepted(path) => {
                    self.reading = Some(FileReading::start(&path, read_chapter))
                }
                Answer::Cancelled => self.chooser = None,
            }
            return None;
        }
        let mut body = ui.bounds.inset(ui.px(16), ui.px(16));
        let chapters = body.cut_left(ui.px(252)).cut_left(ui.px(238));
        let mut words = body.cut_right(ui.px(264)).cut_right(ui.px(250));
        let close = words.cut_bottom(ui.px(48)).cut_bottom(ui.px(34)).cut_right(ui.px(121));
        let moves = self.session.attempt().map_or(0, |attempt| attempt.line.len());
        ui.asks((self.session.place(), moves));
        self.follow_session(&play.own.speaker);
        self.show_board(ui, body);
        self.follow_session(&play.own.speaker);
        self.show_words(ui, words);
        self.show_chapters(ui, chapters, play);
        (ui.button(close, &tr!("dialog-close")) || ui.is_dismissed()).then_some(())
    }
}
