//! The lessons' window: the chapters, a problem on its board, and what came of the last move.

use super::board::BoardWidget;
use super::goban::Scene;
use crate::collection::{Collection, Format};
use crate::files::{FileError, printable};
use crate::gfx::{Rect, Size};
use crate::library::Library;
use crate::messages::{AnyError, Label, sentence};
use crate::nogo::archive::GoFile;
use crate::nogo::lessons::{self, Attempt, BadProblem, Chapter, Progress, Task, Verdict};
use crate::nogo::rules::Spot;
use crate::nogo::session::GoMatch;
use crate::nogo::settings::Aids;
use crate::nogo::sgf::BoardMark;
use crate::sound::Cue;
use crate::ui::{
    Align, Answer, Dialog, FileChooser, FileReading, Key, Panel, PersonField, Purpose, Scroll,
    SessionAtSeat, Style, Ui, WindowSpec,
};
use std::path::Path;

const WINDOW: WindowSpec =
    WindowSpec::new(Label("go-lessons"), Size::new(1000, 660), Size::new(860, 560));
const MOST_PROBLEMS: usize = 10_000;
/// Lessons show liberties and ataris. In exercises, seeing them is the task.
const LESSONS: usize = 10;

pub struct LessonsDialog {
    chapters: Vec<Chapter>,
    chapter: usize,
    index: usize,
    attempt: Result<Attempt, AnyError>,
    hint: Option<Spot>,
    refusal: Option<String>,
    board: BoardWidget,
    scroll: Scroll,
    name: PersonField,
    progress: Progress,
    chooser: Option<FileChooser>,
    reading: Option<FileReading<Chapter>>,
}

impl LessonsDialog {
    /// It opens at the first problem that is not yet solved.
    pub fn new(library: &Library) -> Self {
        let chapters = lessons::built_in();
        let attempt = chapters[0].problem(0).map(Attempt::new);
        let progress = Progress::of_last_learner(library);
        let name = PersonField::new(progress.learner());
        let mut dialog = Self {
            chapters,
            chapter: 0,
            index: 0,
            attempt,
            hint: None,
            refusal: None,
            board: BoardWidget::default(),
            scroll: Scroll::default(),
            name,
            progress,
            chooser: None,
            reading: None,
        };
        dialog.enter(
            (0..dialog.chapters.len())
                .find(|&chapter| dialog.first_unsolved(chapter).is_some())
                .unwrap_or(0),
        );
        dialog
    }

    fn first_unsolved(&self, chapter: usize) -> Option<usize> {
        self.chapters[chapter].fingerprints.iter().position(|one| !self.progress.has_solved(one))
    }

    fn enter(&mut self, chapter: usize) {
        self.open(chapter, self.first_unsolved(chapter).unwrap_or(0));
    }

    fn open(&mut self, chapter: usize, index: usize) {
        self.chapter = chapter;
        self.index = index;
        self.hint = None;
        self.refusal = None;
        self.attempt = self.chapters[chapter].problem(index).map(Attempt::new);
        self.board = self
            .attempt
            .as_ref()
            .map(|attempt| BoardWidget::new(attempt.game.board()))
            .unwrap_or_default();
    }

    fn step(&mut self, is_forwards: bool) {
        let count = |chapter: usize| self.chapters[chapter].fingerprints.len();
        match (self.chapter, self.index) {
            (chapter, index) if is_forwards && index + 1 < count(chapter) => {
                self.open(chapter, index + 1)
            }
            (chapter, _) if is_forwards => self.open((chapter + 1) % self.chapters.len(), 0),
            (0, 0) => {}
            (chapter, 0) => self.open(chapter - 1, count(chapter - 1) - 1),
            (chapter, index) => self.open(chapter, index - 1),
        }
    }

    fn show_board(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let touch = ui.touch_and_focus(area);
        ui.panel(area, Panel::plain(ui.theme.felt, ui.px(10)));
        let Ok(attempt) = &mut self.attempt else { return };
        let is_open = attempt.verdict == Verdict::Open;
        let is_lesson = self.chapter < LESSONS;
        let numbered = attempt.line.iter().zip(1..).filter_map(|(played, number): (_, usize)| {
            Some((played.0?, BoardMark::Text(number.to_string())))
        });
        let marks = numbered.filter(|_| !is_open && attempt.line.len() > 1).collect();
        let aids = Aids {
            last_move: is_open,
            liberties: is_lesson,
            ataris: is_lesson && self.chapter != 1,
        };
        let scene = Scene {
            game: &attempt.game,
            aids,
            marks,
            hint: self.hint,
            ghost: is_open.then(|| attempt.game.mover()),
        };
        let chosen = ui.on(ui.theme.felt, |ui| self.board.show(ui, area, touch, &scene, true));
        match (chosen, attempt.verdict) {
            (None, _) => {}
            (Some(spot), Verdict::Open) => {
                self.refusal = attempt.play(spot).err().map(sentence);
                self.hint = None;
                if attempt.verdict != Verdict::Open {
                    let fingerprint = &self.chapters[self.chapter].fingerprints[self.index];
                    self.progress.note_try(fingerprint, attempt.verdict == Verdict::Solved);
                }
            }
            (Some(_), Verdict::Solved) => self.step(true),
            (Some(_), _) => self.open(self.chapter, self.index),
        }
    }

    /// The task or the verdict, and whether the problem is solved.
    fn words(&self) -> (String, bool) {
        let attempt = match &self.attempt {
            Ok(attempt) => attempt,
            Err(cause) => return (sentence(cause), false),
        };
        let side = attempt.problem.start.mover();
        let stones = attempt.problem.start.need(attempt.problem.start.mover());
        let words = match (attempt.verdict, &attempt.problem.task) {
            (Verdict::Open, &Task::Capture(moves)) if attempt.line.is_empty() => {
                tr!("lesson-capture", side, stones, moves)
            }
            (Verdict::Open, &Task::Capture(moves)) => {
                tr!("lesson-go-on", moves = attempt.left_of(moves))
            }
            (Verdict::Open, Task::HoldOut(_)) => tr!("lesson-hold", side),
            (Verdict::Open, Task::AsWritten(_)) => tr!("match-to-move", side),
            (Verdict::Solved, _) => tr!("lesson-solved"),
            (Verdict::Escaped, Task::Capture(_)) => tr!("lesson-escaped", side),
            (Verdict::Captured, _) => tr!("lesson-captured", side),
            _ => tr!("lesson-not-the-answer"),
        };
        (self.refusal.clone().unwrap_or(words), attempt.verdict == Verdict::Solved)
    }

    fn show_words(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let chapter = &self.chapters[self.chapter];
        let (words, is_solved) = self.words();
        ui.text(
            area.cut_top(ui.px(30)),
            ui.style_to_fit(Style::Heading, &chapter.title, area.width),
            Align::Left,
            &chapter.title,
        );
        ui.note(
            area.cut_top(ui.px(30)),
            Style::Body,
            Align::Left,
            &tr!("lesson-number", number = self.index + 1, count = chapter.fingerprints.len()),
        );
        let [steps, tools] = [(); 2].map(|()| area.cut_bottom(ui.px(42)).cut_bottom(ui.px(34)));
        let sign = area.cut_bottom(ui.px(104));
        let swatch = if is_solved { ui.theme.primary } else { ui.theme.accent };
        let note = self
            .attempt
            .as_ref()
            .map(|attempt| attempt.note.split_whitespace().collect::<Vec<_>>().join(" "))
            .unwrap_or_default();
        ui.paragraph(
            area,
            Style::Body,
            Align::Left,
            &printable(&format!("{}{note:.2000}", chapter.text)),
        );
        ui.panel(sign, Panel::plain(swatch, ui.px(8)));
        ui.on(swatch, |ui| {
            ui.paragraph(sign.inset(ui.px(10), ui.px(10)), Style::Strong, Align::Left, &words)
        });
        let place = |row: Rect, column: usize| row.column(column, 2, ui.theme.px(8));
        let [hint, again, back, on] =
            [place(tools, 0), place(tools, 1), place(steps, 0), place(steps, 1)];
        if ui.button(hint, &tr!("command-hint")) {
            if self.attempt.as_ref().is_ok_and(|attempt| attempt.verdict != Verdict::Open) {
                self.open(self.chapter, self.index);
            }
            self.hint = self.attempt.as_ref().ok().and_then(|attempt| attempt.hint()?.0);
        }
        if ui.button(again, &tr!("lesson-again")) {
            self.open(self.chapter, self.index);
        }
        for (rect, label, key, is_forwards) in [
            (back, tr!("lesson-previous"), Key::PageUp, false),
            (on, tr!("lesson-next"), Key::PageDown, true),
        ] {
            if ui.toggle_button(rect, &label, is_forwards && is_solved) || ui.pressed(&[key]) {
                self.step(is_forwards);
            }
        }
    }

    fn show_chapters(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        play: &mut SessionAtSeat<'_, GoMatch>,
    ) {
        let [own, mut name] = [(); 2].map(|()| area.cut_bottom(ui.px(42)).cut_bottom(ui.px(34)));
        let pick = ui.drawn_list(
            area,
            &mut self.scroll,
            [self.chapters.len(), 1],
            Some(self.chapter),
            |ui, index, mut row| {
                let Chapter { title, fingerprints, .. } = &self.chapters[index];
                let done = fingerprints.iter().filter(|one| self.progress.has_solved(one)).count();
                let count = if done == fingerprints.len() {
                    "✓".to_owned()
                } else {
                    format!("{done}/{}", fingerprints.len())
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
            self.enter(pick.index);
        }
        ui.text(name.cut_left(ui.px(56)), Style::Body, Align::Left, &tr!("people-name"));
        self.name.show(ui, name, play);
        if self.name.who() != *self.progress.learner() {
            self.progress = Progress::of(&play.own.library, self.name.who());
        }
        if ui.button(own, &tr!("lesson-own")) || ui.pressed(&[Key::Control('o')]) {
            self.chooser = Some(FileChooser::new(Purpose::Open, GoFile::ENDINGS, Path::new(".")));
        }
    }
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
                self.chapters.push(chapter);
                self.enter(self.chapters.len() - 1);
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
        let was_solved = self.words().1;
        ui.asks((
            self.chapter,
            self.index,
            self.attempt.as_ref().map(|attempt| attempt.line.len()).ok(),
        ));
        self.show_board(ui, body);
        if self.words().1 && !was_solved {
            play.own.speaker.play(Cue::Pair);
        }
        self.show_words(ui, words);
        self.show_chapters(ui, chapters, play);
        (ui.button(close, &tr!("dialog-close")) || ui.is_dismissed()).then_some(())
    }
}
