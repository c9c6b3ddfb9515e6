//! A learner's way through a course: the open chapter, the try at its problem, and what is solved.

mod attempt;
mod mistakes;
mod navigation;

use super::chapter::{Chapter, Heading};
use super::course::{Course, Judgement, MoveOf, PositionOf};
use super::history::History;
use super::pending::Pending;
use super::progress::Progress;
use crate::library::{Library, Who};
use crate::messages::AnyError;
use crate::record::Record;
use crate::session::KeptGame;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

pub enum Action<C: Course> {
    /// Where no move is asked for, it does what `GoOn` does.
    Play(MoveOf<C>),
    /// What the stage calls for: the next step, the next problem, or another try at a wrong move.
    GoOn,
    /// It costs the tick, and counts as a miss.
    Hint,
    /// Begins the problem or the demonstration again.
    Again,
    Next,
    Previous,
    /// Opens the chapter of this index where the learner has left it.
    OpenChapter(usize),
    Open(Place),
    /// Adds a user's chapter in the place of any of its name, and opens it.
    AddChapter(Chapter<C>),
    /// Opens a chapter of these records of bad moves, and keeps them for the learner.
    AddMistakes(Vec<Record<MoveOf<C>>>),
    SetLearner(Who),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A problem or a demonstration lies on the board as it begins.
    Opened,
    /// The position is the next one.
    Moved,
    /// The position is an earlier one.
    WentBack,
    Solved,
}

/// Where a problem is in the course. Both count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub chapter: usize,
    pub problem: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// This step of a lesson's demonstration is on the board.
    Showing(usize),
    /// A user's problem is being examined.
    Examining,
    /// The problem is unreadable or unsound.
    Unusable(AnyError),
    /// The learner is to move.
    Asking,
    /// The learner's move is being judged, or the reply is still to come.
    Answering,
    Solved,
    /// The refutation is played on the board.
    Failed(AnyError),
    /// The lesson is over, and leads into a game.
    Inviting,
}

enum Work<C: Course> {
    Examining(Pending<Result<C::Problem, AnyError>>),
    Judging(Pending<(C::Problem, Judgement<C>)>),
    FindingHint(Pending<Option<MoveOf<C>>>),
}

/// The open problem at three moments.
struct Attempt<C: Course> {
    at_start: C::Problem,
    /// Before the last move, with the length of the trail then.
    before_move: (C::Problem, usize),
    present: C::Problem,
}

pub struct School<C: Course> {
    course: Arc<C>,
    library: Library,
    /// Never empty.
    chapters: Vec<Chapter<C>>,
    place: Place,
    stage: Stage,
    attempt: Option<Attempt<C>>,
    /// The positions from the start to the one on the board.
    trail: Vec<PositionOf<C>>,
    /// Those that are still to be shown.
    replies: VecDeque<PositionOf<C>>,
    next_reply: Instant,
    work: Option<Work<C>>,
    hint: Option<MoveOf<C>>,
    /// Whether a hint has been asked for since the problem was opened.
    has_had_hint: bool,
    /// Why the last move could not be played or judged.
    refusal: Option<AnyError>,
    progress: Progress,
    /// The keys that Practice has shown, the latest last, unless they were then tried.
    skipped: Vec<String>,
    /// The problems that Practice has left, for Previous.
    practised: Vec<usize>,
    happenings: Vec<Happening>,
    now: Instant,
}

impl<C: Course> School<C> {
    /// It opens at the last learner's first unfinished lesson, or else at Practice.
    pub fn new(course: C, library: &Library, now: Instant) -> Self {
        let mut chapters = course.chapters();
        let entries = chapters.iter().flat_map(|chapter| &chapter.entries);
        let rated = entries.filter(|entry| entry.rating.is_some()).cloned().collect();
        let lessons = chapters.iter().take_while(|chapter| chapter.is_lesson()).count();
        chapters.insert(lessons, Chapter::new(Heading::Practice, rated));
        let last = library.read(|database| database.last_learner(C::Game::KIND));
        let learner = last.answer().cloned().unwrap_or_default();
        let mut school = Self {
            progress: Progress::of(library, C::Game::KIND, course.rules(), learner),
            course: Arc::new(course),
            library: library.clone(),
            chapters,
            place: Place::default(),
            stage: Stage::Examining,
            attempt: None,
            trail: Vec::new(),
            replies: VecDeque::new(),
            next_reply: now,
            work: None,
            hint: None,
            has_had_hint: false,
            refusal: None,
            skipped: Vec::new(),
            practised: Vec::new(),
            happenings: Vec::new(),
            now,
        };
        school.follow_library();
        let unfinished = (0..lessons).find(|&index| school.first_unsolved(index).is_some());
        school.open_chapter(unfinished.unwrap_or(lessons));
        school
    }

    pub fn course(&self) -> &Arc<C> {
        &self.course
    }

    pub fn chapters(&self) -> &[Chapter<C>] {
        &self.chapters
    }

    /// The one that is open.
    pub fn chapter(&self) -> &Chapter<C> {
        &self.chapters[self.place.chapter]
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// There is none in a demonstration, nor before a user's problem has proved sound.
    pub fn problem(&self) -> Option<&C::Problem> {
        self.attempt.as_ref().map(|attempt| &attempt.present)
    }

    /// The positions from the start of the problem or the demonstration to the one on the board.
    pub fn trail(&self) -> &[PositionOf<C>] {
        &self.trail
    }

    pub fn hint(&self) -> Option<&MoveOf<C>> {
        self.hint.as_ref()
    }

    pub fn has_had_hint(&self) -> bool {
        self.has_had_hint
    }

    pub fn refusal(&self) -> Option<&AnyError> {
        self.refusal.as_ref()
    }

    pub fn learner(&self) -> &Who {
        self.progress.learner()
    }

    pub(super) fn history(&self) -> &History {
        self.progress.history()
    }

    pub fn solved_count(&self, chapter: &Chapter<C>) -> usize {
        chapter.entries.iter().filter(|entry| self.history().has_solved(&entry.key)).count()
    }

    pub fn act(&mut self, action: Action<C>) {
        match action {
            Action::Play(played) if self.stage == Stage::Asking => self.play(played),
            Action::Play(_) | Action::GoOn => self.go_on(),
            Action::Hint => self.find_hint(),
            Action::Again => self.begin_again(),
            Action::Next => self.open_next(),
            Action::Previous => self.open_previous(),
            Action::OpenChapter(chapter) => self.open_chapter(chapter),
            Action::Open(place) => self.open(place),
            Action::AddChapter(chapter) => self.add_chapter(chapter),
            Action::AddMistakes(records) => self.add_mistakes(records),
            Action::SetLearner(learner) => self.set_learner(learner),
        }
    }

    /// Tells the time. Called before every action, at the deadline, and when a worker has news.
    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        self.follow_library();
        self.follow_work();
        if now >= self.next_reply
            && let Some(reply) = self.replies.pop_front()
        {
            self.show_move(reply);
        }
        if self.stage == Stage::Answering && self.work.is_none() && self.replies.is_empty() {
            self.stage = Stage::Asking;
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        if self.replies.is_empty() { None } else { Some(self.next_reply) }
    }

    /// Those since the last call.
    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }
}
