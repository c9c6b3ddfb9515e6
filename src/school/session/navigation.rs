//! The way from one problem to another.

use super::{Happening, Place, School, Stage, Work};
use crate::library::Who;
use crate::school::chapter::{Chapter, ChapterError, Entry, Heading, Source};
use crate::school::course::{Course, PositionOf};
use crate::school::pending::Pending;
use crate::school::progress::Progress;
use crate::session::KeptGame;

impl<C: Course> School<C> {
    pub fn entry(&self) -> Option<&Entry<C>> {
        self.chapter().entries.get(self.place.problem)
    }

    pub(super) fn first_unsolved(&self, chapter: usize) -> Option<usize> {
        let is_unsolved =
            |entry: &Entry<C>| !entry.is_unreadable() && !self.history().has_solved(&entry.key);
        self.chapters[chapter].entries.iter().position(is_unsolved)
    }

    fn is_in_practice(&self) -> bool {
        matches!(self.chapter().heading, Heading::Practice)
    }

    /// A lesson begins with its demonstration, unless the learner is in the middle of its problems.
    pub(super) fn open_chapter(&mut self, chapter: usize) {
        let problem = self.first_unsolved(chapter).unwrap_or(0);
        self.place = Place { chapter, problem };
        if self.is_in_practice() {
            self.open_fitting();
        } else if problem == 0 && !self.chapter().demonstration.is_empty() {
            self.show_step(0);
        } else {
            self.open(self.place);
        }
    }

    fn open_fitting(&mut self) {
        let entries = self.chapter().entries.iter();
        let exercises: Vec<(&str, u16)> =
            entries.map(|entry| (entry.key.as_str(), entry.rating.unwrap_or(0))).collect();
        let problem = self.history().choose(&exercises, &self.skipped).unwrap_or(0);
        self.open(Place { problem, ..self.place });
    }

    pub(super) fn open_next(&mut self) {
        let Place { chapter, problem } = self.place;
        if let Stage::Showing(step) = self.stage {
            if step + 1 < self.chapter().demonstration.len() {
                return self.show_next_step(step + 1);
            }
            if !self.chapter().entries.is_empty() {
                return self.open(self.place);
            }
        }
        if self.is_in_practice() {
            self.practised.push(problem);
            self.open_fitting();
        } else if problem + 1 < self.chapter().entries.len() {
            self.open(Place { chapter, problem: problem + 1 });
        } else if self.stage != Stage::Inviting
            && let Some(game) = self.chapter().game.clone()
        {
            self.invite_to(game);
        } else {
            self.open_chapter((chapter + 1) % self.chapters.len());
        }
    }

    fn invite_to(&mut self, game: PositionOf<C>) {
        self.clear_board();
        self.trail.push(game);
        self.stage = Stage::Inviting;
        self.happenings.push(Happening::Opened);
    }

    pub(super) fn open_previous(&mut self) {
        let Place { chapter, problem } = self.place;
        let is_showing = matches!(self.stage, Stage::Showing(_));
        if let Stage::Showing(step @ 1..) = self.stage {
            self.trail.pop();
            self.stage = Stage::Showing(step - 1);
            self.happenings.push(Happening::WentBack);
        } else if self.stage == Stage::Inviting {
            self.open(self.place);
        } else if self.is_in_practice() {
            if let Some(problem) = self.practised.pop() {
                self.open(Place { chapter, problem });
            }
        } else if problem > 0 {
            self.open(Place { chapter, problem: problem - 1 });
        } else if !is_showing && !self.chapter().demonstration.is_empty() {
            self.show_step(0);
        } else if chapter > 0 {
            let last = self.chapters[chapter - 1].entries.len().saturating_sub(1);
            self.open(Place { chapter: chapter - 1, problem: last });
        }
    }

    fn clear_board(&mut self) {
        self.attempt = None;
        self.trail.clear();
        self.has_had_hint = false;
        self.stop_answering();
    }

    pub(super) fn stop_answering(&mut self) {
        self.work = None;
        self.replies.clear();
        self.hint = None;
        self.refusal = None;
    }

    pub(super) fn show_step(&mut self, step: usize) {
        self.clear_board();
        self.trail = self.chapter().demonstration[..=step].to_vec();
        self.stage = Stage::Showing(step);
        self.happenings.push(Happening::Opened);
    }

    fn show_next_step(&mut self, step: usize) {
        self.show_move(self.chapter().demonstration[step].clone());
        self.stage = Stage::Showing(step);
    }

    pub(super) fn open(&mut self, place: Place) {
        self.place = place;
        self.clear_board();
        let Some(entry) = self.entry().cloned() else {
            self.stage = Stage::Unusable(ChapterError::NoProblems.into());
            return;
        };
        if self.is_in_practice() {
            self.skipped.push(entry.key);
        }
        match &*entry.source {
            Source::Ready(problem) => self.begin(problem.clone()),
            Source::Unreadable(cause) => self.stage = Stage::Unusable(cause.clone()),
            Source::Deferred(prepare) => {
                let prepare = prepare.clone();
                self.work = Some(Work::Examining(Pending::start(move |stop| prepare(stop))));
                self.stage = Stage::Examining;
            }
            Source::Written(record) => {
                let course = self.course.clone();
                let record = record.clone();
                let pending = Pending::start(move |stop| course.problem_of(&record, stop));
                self.work = Some(Work::Examining(pending));
                self.stage = Stage::Examining;
            }
        }
    }

    pub(super) fn add_chapter(&mut self, chapter: Chapter<C>) {
        if let Heading::File(title) = &chapter.heading {
            self.chapters.retain(|old| !matches!(&old.heading, Heading::File(old) if old == title));
        }
        self.chapters.push(chapter);
        self.open_chapter(self.chapters.len() - 1);
    }

    /// A problem that nobody has touched gives way to one that fits the new learner.
    pub(super) fn set_learner(&mut self, learner: Who) {
        if learner == *self.learner() {
            return;
        }
        self.progress = Progress::of(&self.library, C::Game::KIND, self.course.rules(), learner);
        self.skipped.clear();
        self.practised.clear();
        self.follow_library();
        if self.is_in_practice() && self.trail.len() == 1 {
            self.open_fitting();
        }
    }

    /// The chapter of the learner's own exercises comes and goes with them.
    pub(super) fn follow_library(&mut self) {
        let Some(own) = self.progress.take_answer() else { return };
        let is_own = |chapter: &Chapter<C>| matches!(chapter.heading, Heading::Own);
        let old = self.chapters.iter().position(is_own);
        if let Some(old) = old {
            self.chapters.remove(old);
        }
        if !own.is_empty() {
            self.chapters.push(Chapter::of_own(&own));
        }
        match old {
            Some(old) if old == self.place.chapter => {
                self.open_chapter(self.chapters.iter().position(is_own).unwrap_or(0));
            }
            Some(old) if old < self.place.chapter => self.place.chapter -= 1,
            _ => {}
        }
    }
}
