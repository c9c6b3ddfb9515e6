//! A learner's way through the lessons: the open problem, the attempt at it, and what is solved.

use crate::library::{Library, Who};
use crate::messages::AnyError;
use crate::nogo::lessons::{self, Attempt, Chapter, Progress, Verdict};
use crate::nogo::rules::{BoardError, Spot};

pub enum LessonAction {
    /// Plays a stone. Once the attempt is over, it goes on to the next problem if this one was
    /// solved, and else begins this one again.
    Touch(Spot),
    /// An attempt that is over begins again first.
    Hint,
    TryAgain,
    /// After the last problem comes the first.
    Next,
    Previous,
    /// Opens the first unsolved problem in the chapter of this index.
    OpenChapter(usize),
    /// Adds a teacher's chapter, and opens it.
    AddChapter(Chapter),
    SetLearner(Who),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonHappening {
    /// A problem lies on the board as it begins.
    Opened,
    Solved,
}

/// Where a problem is in the course. Both count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ProblemPlace {
    pub chapter: usize,
    pub problem: usize,
}

pub struct LessonSession {
    library: Library,
    /// Never empty.
    chapters: Vec<Chapter>,
    place: ProblemPlace,
    /// A teacher's problem may have no answer.
    attempt: Result<Attempt, AnyError>,
    hint: Option<Spot>,
    /// Why the last stone could not be played.
    refusal: Option<BoardError>,
    progress: Progress,
    happenings: Vec<LessonHappening>,
}

impl LessonSession {
    /// It opens at the first problem that the last learner has not yet solved.
    pub fn new(library: &Library) -> Self {
        let chapters = lessons::built_in();
        let progress = Progress::of_last_learner(library);
        let mut place = ProblemPlace::default();
        for (index, chapter) in chapters.iter().enumerate() {
            if let Some(problem) = progress.first_unsolved(chapter) {
                place = ProblemPlace { chapter: index, problem };
                break;
            }
        }
        Self {
            library: library.clone(),
            attempt: chapters[place.chapter].problem(place.problem).map(Attempt::new),
            chapters,
            place,
            hint: None,
            refusal: None,
            progress,
            happenings: vec![LessonHappening::Opened],
        }
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// The one that is open.
    pub fn chapter(&self) -> &Chapter {
        &self.chapters[self.place.chapter]
    }

    pub fn place(&self) -> ProblemPlace {
        self.place
    }

    pub fn attempt(&self) -> Result<&Attempt, &AnyError> {
        self.attempt.as_ref()
    }

    pub fn hint(&self) -> Option<Spot> {
        self.hint
    }

    pub fn refusal(&self) -> Option<&BoardError> {
        self.refusal.as_ref()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether the present attempt has solved its problem.
    pub fn is_solved(&self) -> bool {
        self.attempt().is_ok_and(|attempt| attempt.verdict == Verdict::Solved)
    }

    pub fn act(&mut self, action: LessonAction) {
        match action {
            LessonAction::Touch(spot) => self.touch(spot),
            LessonAction::Hint => self.find_hint(),
            LessonAction::TryAgain => self.open(self.place),
            LessonAction::Next => self.open_next(),
            LessonAction::Previous => self.open_previous(),
            LessonAction::OpenChapter(chapter) => self.open_chapter(chapter),
            LessonAction::AddChapter(chapter) => {
                self.chapters.push(chapter);
                self.open_chapter(self.chapters.len() - 1);
            }
            LessonAction::SetLearner(learner) => {
                if learner != *self.progress.learner() {
                    self.progress = Progress::of(&self.library, learner);
                }
            }
        }
    }

    /// Those since the last call.
    pub fn take_happenings(&mut self) -> Vec<LessonHappening> {
        std::mem::take(&mut self.happenings)
    }

    fn open(&mut self, place: ProblemPlace) {
        self.place = place;
        self.attempt = self.chapter().problem(place.problem).map(Attempt::new);
        self.hint = None;
        self.refusal = None;
        self.happenings.push(LessonHappening::Opened);
    }

    fn open_chapter(&mut self, chapter: usize) {
        let problem = self.progress.first_unsolved(&self.chapters[chapter]).unwrap_or(0);
        self.open(ProblemPlace { chapter, problem });
    }

    fn open_next(&mut self) {
        let ProblemPlace { chapter, problem } = self.place;
        if problem + 1 < self.chapter().problem_count() {
            self.open(ProblemPlace { chapter, problem: problem + 1 });
        } else {
            self.open(ProblemPlace { chapter: (chapter + 1) % self.chapters.len(), problem: 0 });
        }
    }

    fn open_previous(&mut self) {
        let ProblemPlace { chapter, problem } = self.place;
        if problem > 0 {
            self.open(ProblemPlace { chapter, problem: problem - 1 });
        } else if chapter > 0 {
            let last = self.chapters[chapter - 1].problem_count() - 1;
            self.open(ProblemPlace { chapter: chapter - 1, problem: last });
        }
    }

    fn touch(&mut self, spot: Spot) {
        let Ok(attempt) = &self.attempt else { return };
        match attempt.verdict {
            Verdict::Open => self.play(spot),
            Verdict::Solved => self.open_next(),
            Verdict::Escaped | Verdict::Captured | Verdict::Unknown => self.open(self.place),
        }
    }

    fn play(&mut self, spot: Spot) {
        let Ok(attempt) = &mut self.attempt else { return };
        self.refusal = attempt.play(spot).err();
        self.hint = None;
        if attempt.verdict == Verdict::Open {
            return;
        }
        let is_solved = attempt.verdict == Verdict::Solved;
        let fingerprint = &self.chapters[self.place.chapter].fingerprints[self.place.problem];
        self.progress.note_try(fingerprint, is_solved);
        if is_solved {
            self.happenings.push(LessonHappening::Solved);
        }
    }

    fn find_hint(&mut self) {
        if self.attempt().is_ok_and(|attempt| attempt.verdict != Verdict::Open) {
            self.open(self.place);
        }
        if let Ok(attempt) = &self.attempt {
            self.hint = attempt.hint().and_then(|hint| hint.0);
        }
    }
}
