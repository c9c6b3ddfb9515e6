//! The page: the chapters, the sign over the board, and the panel beside it.

use super::class_dialog::ClassDialog;
use super::classroom::{BoardInput, Classroom, MatchOf, TopicOf, chapter_title};
use super::layout::Layout;
use super::sign::{ButtonPlace, Sign};
use super::{chapter_list, rating_plot};
use crate::collection::{Collection, Format};
use crate::files::{Decoded, FileError, check_is_file, printable};
use crate::gfx::Rect;
use crate::library::Who;
use crate::messages::{all_of, sentence};
use crate::record::Record;
use crate::school::course::{Course, FileOf, MoveOf};
use crate::school::session::{Action, Place};
use crate::school::{Chapter, Entry, Happening, Heading, School, Stage};
use crate::session::Playable;
use crate::sound::Cue;
use crate::ui::{
    Align, DroppedFiles, FileRequest, FileWork, Key, Page, PersonField, Reply, Scroll,
    SessionAtSeat, Style, Touch, Ui,
};
use encoding_rs::Encoding;
use std::array::from_fn;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

/// The status line names so many unreadable problems.
const MOST_NAMED: usize = 8;

type Games<R> = Arc<Collection<FileOf<<R as Classroom>::Course>>>;

/// A user's file, with its problems.
struct ProblemFile<R: Classroom> {
    games: Games<R>,
    chapter: Chapter<R::Course>,
}

impl<R: Classroom> ProblemFile<R> {
    fn of(games: Games<R>) -> Result<Self, FileError> {
        Ok(Self { chapter: Chapter::of_file(&games)?, games })
    }

    fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Decoded<Self>, FileError> {
        check_is_file(path)?;
        let games = Collection::open(path, encoding)?;
        if encoding.is_none() && games.len() > 0 && games.bad_letters().is_some() {
            return Ok(Decoded::in_other_encoding(games.bytes()));
        }
        Ok(Decoded::Read(Self::of(Arc::new(games))?))
    }
}

pub struct SchoolPage<R: Classroom> {
    school: School<R::Course>,
    classroom: R,
    /// Why the board has refused the last click.
    refusal: Option<String>,
    name: PersonField,
    scroll: Scroll,
    /// In a narrow window, whether the chapters have the board's place.
    shows_chapters: bool,
    chosen_file: Reply<ProblemFile<R>>,
    /// The file of each chapter that has one, by its title.
    files: Vec<(String, Games<R>)>,
}

impl<R: Classroom> SchoolPage<R> {
    /// `play.open_page` shows it.
    pub fn new(course: R::Course, classroom: R, play: &SessionAtSeat<'_, MatchOf<R>>) -> Self {
        let school = School::new(course, &play.own.library, play.now);
        Self {
            name: PersonField::new(school.learner()),
            school,
            classroom,
            refusal: None,
            scroll: Scroll::default(),
            shows_chapters: false,
            chosen_file: Reply::default(),
            files: Vec::new(),
        }
    }

    /// Shows the page with the `games` as a chapter, at this `problem` or the first unsolved one.
    pub fn open_with_file(
        mut self,
        games: Games<R>,
        problem: Option<usize>,
        play: &mut SessionAtSeat<'_, MatchOf<R>>,
    ) {
        let path = games.source(None).path;
        let work = FileWork::read(&path, move |_| ProblemFile::<R>::of(games));
        play.wait_for(work, move |outcome, play| match outcome {
            Ok(file) => {
                self.add_file(file, play);
                if let Some(problem) = problem {
                    self.act(Action::Open(Place { problem, ..self.school.place() }), play);
                }
                play.open_page(self);
            }
            Err(error) => play.notify(error),
        });
    }

    /// Shows the page at the first problem of one more `chapter`.
    pub fn open_with_chapter(
        mut self,
        chapter: Chapter<R::Course>,
        play: &mut SessionAtSeat<'_, MatchOf<R>>,
    ) {
        self.act(Action::AddChapter(chapter), play);
        if self.school.place().problem != 0 {
            self.act(Action::Open(Place { problem: 0, ..self.school.place() }), play);
        }
        play.open_page(self);
    }

    /// Shows the page at the course's exercises of this `topic`.
    pub fn open_at(mut self, topic: TopicOf<R>, play: &mut SessionAtSeat<'_, MatchOf<R>>)
    where
        TopicOf<R>: PartialEq,
    {
        let heading = Heading::Exercises(topic);
        let chapters = self.school.chapters();
        if let Some(index) = chapters.iter().position(|chapter| chapter.heading == heading) {
            self.act(Action::OpenChapter(index), play);
        }
        play.open_page(self);
    }

    /// Shows the page at the first of the `learner`'s bad moves.
    pub(super) fn open_with_mistakes(
        mut self,
        learner: Who,
        records: Vec<Record<MoveOf<R::Course>>>,
        play: &mut SessionAtSeat<'_, MatchOf<R>>,
    ) {
        self.name = PersonField::new(&learner);
        self.act(Action::SetLearner(learner), play);
        self.act(Action::AddMistakes(records), play);
        play.open_page(self);
    }

    pub(super) fn school(&self) -> &School<R::Course> {
        &self.school
    }

    fn add_file(&mut self, file: ProblemFile<R>, play: &mut SessionAtSeat<'_, MatchOf<R>>) {
        let ProblemFile { games, chapter } = file;
        if let Heading::File(title) = &chapter.heading {
            self.files.retain(|(old, _)| old != title);
            self.files.push((title.clone(), games));
        }
        let mut unreadable = Vec::new();
        for (index, entry) in chapter.entries.iter().enumerate() {
            if entry.is_unreadable() {
                unreadable.push((index + 1).to_string());
            }
        }
        self.act(Action::AddChapter(chapter), play);
        if unreadable.len() > MOST_NAMED {
            unreadable.truncate(MOST_NAMED);
            unreadable.push("…".to_owned());
        }
        if !unreadable.is_empty() {
            play.notify(tr!("school-unreadable", numbers = all_of(unreadable)));
        }
    }

    fn act(&mut self, action: Action<R::Course>, play: &mut SessionAtSeat<'_, MatchOf<R>>) {
        self.refusal = None;
        play.own.notice = None;
        self.school.act(action);
        self.follow_school(play);
    }

    /// What the sign's button does.
    fn go_on(&mut self, play: &mut SessionAtSeat<'_, MatchOf<R>>) {
        if *self.school.stage() == Stage::Inviting {
            play.close_page();
            R::begin_game(&self.school, play);
        } else {
            self.act(Action::GoOn, play);
        }
    }

    fn follow_school(&mut self, play: &SessionAtSeat<'_, MatchOf<R>>) {
        for happening in self.school.take_happenings() {
            match happening {
                Happening::Moved => play.own.speaker.play(Cue::Move),
                Happening::Solved => play.own.speaker.play(Cue::Pair),
                Happening::Opened | Happening::WentBack => {}
            }
            if let Some(position) = self.school.trail().last() {
                self.classroom.hear(happening, position, play);
            }
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        touch: Touch,
        play: &mut SessionAtSeat<'_, MatchOf<R>>,
    ) {
        let is_asking = *self.school.stage() == Stage::Asking;
        if !is_asking && touch.has_focus && ui.pressed(&[Key::Enter, Key::SPACE]) {
            self.go_on(play);
        }
        let Some(position) = self.school.trail().last() else { return };
        match self.classroom.show_board(ui, area, touch, position, &self.school, play) {
            Some(BoardInput::Move(played)) => self.act(Action::Play(played), play),
            Some(BoardInput::Click { refusal }) => self.refusal = refusal,
            None => {}
        }
    }

    /// The line under the chapter's title.
    fn whereabouts(&self) -> String {
        let chapter = self.school.chapter();
        let problem = self.school.place().problem;
        if let Stage::Showing(step) = self.school.stage() {
            return tr!("school-step", number = step + 1, count = chapter.demonstration.len());
        }
        if *self.school.stage() == Stage::Inviting {
            return String::new();
        }
        let Some(entry) = chapter.entries.get(problem) else { return String::new() };
        let words = match (&chapter.heading, entry.rating) {
            (Heading::Practice, Some(rating)) => tr!("school-rated", rating = rating.to_string()),
            _ => tr!("lesson-number", number = problem + 1, count = chapter.entries.len()),
        };
        if self.school.history().has_solved(&entry.key) { format!("{words}  ✓") } else { words }
    }

    fn explanation(&self) -> String {
        match self.school.chapter().heading {
            _ if *self.school.stage() == Stage::Inviting => tr!("school-play-text"),
            Heading::Lesson(topic) | Heading::Exercises(topic) => R::explanation(topic),
            Heading::Practice => tr!("school-practice-text"),
            Heading::Own | Heading::Mistakes | Heading::File(_) => {
                let Some(problem) = self.school.problem() else { return String::new() };
                if let Some(played) = self.school.entry().and_then(Entry::bad_move) {
                    let played = R::Course::position(problem).spell(played);
                    return tr!("school-you-played", played);
                }
                let note = R::note(problem, *self.school.stage() == Stage::Solved);
                let note = note.split_whitespace().collect::<Vec<_>>().join(" ");
                printable(&format!("{note:.2000}"))
            }
        }
    }

    fn open_file(&self) -> Option<Games<R>> {
        let Heading::File(title) = &self.school.chapter().heading else { return None };
        let (_, games) = self.files.iter().find(|(other, _)| other == title)?;
        Some(games.clone())
    }

    fn show_buttons(
        &mut self,
        ui: &mut Ui<'_>,
        places: [Rect; 4],
        play: &mut SessionAtSeat<'_, MatchOf<R>>,
    ) {
        let has_problem = self.school.problem().is_some();
        let buttons = [
            (tr!("command-hint"), Key::Char('h'), Action::Hint, has_problem),
            (tr!("lesson-again"), Key::Char('a'), Action::Again, true),
            (tr!("lesson-previous"), Key::PageUp, Action::Previous, true),
            (tr!("lesson-next"), Key::PageDown, Action::Next, true),
        ];
        for (place, (label, key, action, is_enabled)) in places.into_iter().zip(buttons) {
            if ui.command_button(place, Style::Body, &label, is_enabled) || ui.pressed(&[key]) {
                self.act(action, play);
            }
        }
    }

    /// With the button that shows the chapters, in one row or in two.
    fn show_button_bar(
        &mut self,
        ui: &mut Ui<'_>,
        layout: &Layout,
        play: &mut SessionAtSeat<'_, MatchOf<R>>,
    ) {
        let paper = ui.theme.paper;
        let [chapters, others @ ..] = layout.places_in_bar(ui);
        ui.side_panel(layout.button_bar, |_, _| ());
        ui.on(paper, |ui| {
            if ui.toggle_button(chapters, &tr!("school-chapters"), self.shows_chapters) {
                self.shows_chapters = !self.shows_chapters;
            }
            self.show_buttons(ui, others, play);
        });
    }

    fn show_panel(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        play: &mut SessionAtSeat<'_, MatchOf<R>>,
    ) {
        if let Some(games) = self.open_file() {
            let place = ui.cut_button_row(&mut area);
            if ui.button(place, &tr!("school-as-games")) {
                play.close_page();
                play.choose_among(games, self.school.place().problem);
            }
        }
        let title = chapter_title::<R>(&self.school, self.school.place().chapter);
        if matches!(self.school.chapter().heading, Heading::File(_)) {
            ui.cut_text(area.cut_top(ui.px(28)), Style::Heading, &title);
        } else {
            ui.flow(&mut area, Style::Heading, &title);
        }
        ui.note(area.cut_top(ui.px(18)), Style::Small, Align::Left, &self.whereabouts());
        area.cut_top(ui.px(8));
        if let Heading::Exercises(_) = self.school.chapter().heading
            && let Some(advice) = self.school.problem().map(|problem| R::note(problem, false))
            && !advice.is_empty()
        {
            ui.flow(&mut area, Style::Strong, &advice);
            area.cut_top(ui.px(8));
        }
        let explanation = self.explanation();
        if let Some(refusal) = self.refusal.clone().or(self.school.refusal().map(sentence)) {
            let sign = Sign::of_refusal(refusal);
            let place = area.cut_top(sign.height_in_column(ui, area.width).max(ui.px(48)));
            sign.show(ui, place, ButtonPlace::Below);
            area.cut_top(ui.px(8));
            if ui.paragraph_height(Style::Body, &explanation, area.width) > area.height {
                return;
            }
        }
        ui.paragraph(area, Style::Body, Align::Left, &explanation);
    }

    fn width_of_chapters(&self, ui: &Ui<'_>) -> i32 {
        let buttons = [tr!("lesson-own"), tr!("school-class")].map(|label| ui.button_width(&label));
        chapter_list::width::<R>(ui, &self.school).max(buttons[0]).max(buttons[1])
    }

    fn show_chapters(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        play: &mut SessionAtSeat<'_, MatchOf<R>>,
    ) {
        let class = ui.cut_button_row(&mut area);
        let own = ui.cut_button_row(&mut area);
        let mut name = area.cut_top(ui.px(30));
        area.cut_top(ui.px(10));
        let rating = area.cut_bottom(ui.px(rating_plot::HEIGHT).min(area.height / 2));
        area.cut_bottom(ui.px(6));

        let wish = chapter_list::show::<R>(ui, area, &mut self.scroll, &self.school);
        if let Some(chapter) = wish.chapter {
            self.act(Action::OpenChapter(chapter), play);
        }
        if wish.is_final {
            self.shows_chapters = false;
            ui.focus_first();
        }
        let label = tr!("people-name");
        let label_width = ui.text_width(Style::Body, &label) + ui.px(10);
        ui.text(name.cut_left(label_width), Style::Body, Align::Left, &label);
        self.name.show(ui, name, play);
        if self.name.who() != *self.school.learner() {
            self.act(Action::SetLearner(self.name.who()), play);
        }
        rating_plot::show(ui, rating, self.school.history());
        if ui.button(own, &tr!("lesson-own")) {
            self.choose_file(play);
        }
        if ui.button(class, &tr!("school-class")) {
            play.open(ClassDialog::new(&self.school, &play.own.library));
        }
    }

    fn choose_file(&self, play: &mut SessionAtSeat<'_, MatchOf<R>>) {
        let read = ProblemFile::<R>::read;
        let request = FileRequest::open_text(FileOf::<R::Course>::ENDINGS, Path::new("."), read);
        play.request_file(request, self.chosen_file.sequel());
    }
}

impl<R: Classroom> Page<MatchOf<R>> for SchoolPage<R> {
    fn help(&self) -> String {
        tr!("school-help")
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, MatchOf<R>>) {
        self.follow_school(play);
        let stage = std::mem::discriminant(self.school.stage());
        ui.asks((self.school.place(), stage));
        let [_, table, status] = ui.table_areas(1);
        let padding = ui.px(10);
        let sign = Sign::of::<R>(&self.school);
        let column_width = self.width_of_chapters(ui) + 2 * padding;
        let layout =
            Layout::new(ui, table, column_width, self.shows_chapters, &sign, self.school.stage());

        // The board has the keyboard first, but takes only the keys that nothing else wants.
        let touch = ui.touch_and_focus(layout.board);
        if !layout.chapters.is_empty() {
            let paper = ui.theme.paper;
            ui.frame.fill(layout.chapters, paper.ground);
            let inside = layout.chapters.inset(padding, padding);
            ui.on(paper, |ui| self.show_chapters(ui, inside, play));
        }
        ui.side_panel(layout.panel, |ui, mut inside| {
            if layout.button_bar.is_empty() {
                let lower = ui.cut_button_row(&mut inside);
                let rows = [ui.cut_button_row(&mut inside), lower];
                let places = from_fn(|index| rows[index / 2].column(index % 2, 2, padding));
                self.show_buttons(ui, places, play);
            }
            self.show_panel(ui, inside, play);
        });
        if !layout.button_bar.is_empty() {
            self.show_button_bar(ui, &layout, play);
        }
        if ui.pressed(&[Key::Control('o')]) {
            self.choose_file(play);
        }
        if !layout.board.is_empty() {
            if sign.show(ui, layout.sign, layout.sign_button) {
                self.go_on(play);
            }
            self.show_board(ui, layout.board, touch, play);
        }
        let notice = play.own.notice.clone().unwrap_or_else(|| tr!("school-status"));
        ui.status_bar(status, &[&notice], "");
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, MatchOf<R>>) {
        self.school.advance(play.now);
        if let Some(file) = self.chosen_file.take() {
            self.shows_chapters = false;
            self.add_file(file, play);
        }
        self.follow_school(play);
        self.classroom.advance(play.now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.school.deadline().into_iter().chain(self.classroom.deadline(now)).min()
    }

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, MatchOf<R>>,
    ) -> Result<(), FileError> {
        files.only_among(FileOf::<R::Course>::ENDINGS)?;
        play.read_dropped_text(
            files,
            |files, encoding| ProblemFile::<R>::read(files.first(), encoding),
            self.chosen_file.sequel(),
        );
        Ok(())
    }
}
