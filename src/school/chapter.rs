//! A lesson, or a set of exercises.

use super::bad_move::bad_move_in;
use super::course::{Course, FileOf, MoveOf, PositionOf};
use crate::collection::{Collection, Format};
use crate::files::{FileError, printable};
use crate::library::OwnExercise;
use crate::messages::AnyError;
use crate::record::Record;
use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

const MOST_PROBLEMS: usize = 10_000;

errors! {
    pub enum ChapterError {
        "lesson-too-many" => TooMany { most: usize },
        "school-no-problems" => NoProblems,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heading<Topic> {
    Lesson(Topic),
    Exercises(Topic),
    /// Every rated exercise of the course, in the order that fits the learner.
    Practice,
    /// The learner's own exercises, from the library.
    Own,
    /// The bad moves of the game that has just been reviewed.
    Mistakes,
    /// The problems in a user's file of this name.
    File(String),
}

pub struct Chapter<C: Course> {
    pub heading: Heading<C::Topic>,
    /// The positions that show a lesson's idea before its problems, one step after another.
    pub demonstration: Vec<PositionOf<C>>,
    pub entries: Vec<Entry<C>>,
    /// The start of the game that the learner is invited to after the last problem.
    pub game: Option<PositionOf<C>>,
}

/// One problem of a chapter.
pub struct Entry<C: Course> {
    /// The name under which tries are kept. It must be the same in every release, and must differ
    /// between rule sets.
    pub key: String,
    /// Only an exercise that has one counts for the learner's rating.
    pub rating: Option<u16>,
    pub(super) source: Arc<Source<C>>,
}

type Preparation<P> = Arc<dyn Fn(&AtomicBool) -> Result<P, AnyError> + Send + Sync>;

pub(super) enum Source<C: Course> {
    Ready(C::Problem),
    /// It is examined when it is opened.
    Written(Record<MoveOf<C>>),
    /// It is prepared when it is opened.
    Deferred(Preparation<C::Problem>),
    Unreadable(AnyError),
}

impl<C: Course> Clone for Entry<C> {
    fn clone(&self) -> Self {
        Self { key: self.key.clone(), rating: self.rating, source: self.source.clone() }
    }
}

impl<C: Course> Entry<C> {
    pub fn new(key: String, rating: Option<u16>, problem: C::Problem) -> Self {
        Self { key, rating, source: Arc::new(Source::Ready(problem)) }
    }

    /// An unrated problem that takes time to `prepare`. That runs on a worker.
    pub fn deferred(
        key: String,
        prepare: impl Fn(&AtomicBool) -> Result<C::Problem, AnyError> + Send + Sync + 'static,
    ) -> Self {
        Self { key, rating: None, source: Arc::new(Source::Deferred(Arc::new(prepare))) }
    }

    pub(super) fn of_record(record: Record<MoveOf<C>>) -> Result<Self, AnyError> {
        Ok(Self { key: C::key(&record)?, rating: None, source: Arc::new(Source::Written(record)) })
    }

    /// The move that the learner is to improve on.
    pub(super) fn bad_move(&self) -> Option<&MoveOf<C>> {
        let Source::Written(record) = &*self.source else { return None };
        bad_move_in(record)
    }

    fn of_game(games: &Collection<FileOf<C>>, index: usize) -> Self {
        let read = || -> Result<Self, AnyError> { Self::of_record(games.game(index)?) };
        read().unwrap_or_else(|cause| Self {
            key: String::new(),
            rating: None,
            source: Arc::new(Source::Unreadable(cause)),
        })
    }

    pub(super) fn is_unreadable(&self) -> bool {
        matches!(*self.source, Source::Unreadable(_))
    }
}

impl<C: Course> Chapter<C> {
    pub fn new(heading: Heading<C::Topic>, entries: Vec<Entry<C>>) -> Self {
        Self { heading, demonstration: Vec::new(), entries, game: None }
    }

    /// A problem that cannot be read keeps its number. A file is refused only if all are like that.
    pub(super) fn of_file(games: &Collection<FileOf<C>>) -> Result<Self, FileError> {
        let path = games.source(None).path;
        if games.len() > MOST_PROBLEMS {
            return Err(FileError::new(&path, ChapterError::TooMany { most: MOST_PROBLEMS }));
        }
        let entries: Vec<Entry<C>> =
            (0..games.len()).map(|index| Entry::of_game(games, index)).collect();
        if entries.iter().all(Entry::is_unreadable) {
            let first = games.game(0).map_err(|fault| fault.in_file(&path))?;
            C::key(&first).map_err(|cause| FileError::new(&path, cause))?;
        }
        let title = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        Ok(Self::new(Heading::File(title), entries))
    }

    pub(super) fn of_own(exercises: &[OwnExercise]) -> Self {
        let path = format!("own{}", FileOf::<C>::ENDINGS[0]);
        let mut entries = Vec::new();
        for exercise in exercises {
            let games = Collection::of(Path::new(&path), exercise.text.clone().into_bytes(), None);
            entries.push(Entry::of_game(&games.assuming(&exercise.rules), 0));
        }
        // Two libraries that were joined may each have had the position.
        let mut keys = HashSet::new();
        entries.retain(|entry| entry.is_unreadable() || keys.insert(entry.key.clone()));
        Self::new(Heading::Own, entries)
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.heading, Heading::Lesson(_))
    }
}
