//! A lesson, or a set of exercises.

use super::course::{Course, FileOf, MoveOf, PositionOf};
use crate::collection::{Collection, Format};
use crate::files::{FileError, printable};
use crate::library::OwnExercise;
use crate::messages::AnyError;
use crate::record::Record;
use std::path::Path;
use std::sync::Arc;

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
    /// The problems in a user's file of this name.
    File(String),
}

pub struct Chapter<C: Course> {
    pub heading: Heading<C::Topic>,
    /// The positions that show a lesson's idea before its problems, one step after another.
    pub demonstration: Vec<PositionOf<C>>,
    pub entries: Vec<Entry<C>>,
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

pub(super) enum Source<C: Course> {
    Ready(C::Problem),
    /// It is examined when it is opened.
    Written(Record<MoveOf<C>>),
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

    fn of_game(games: &Collection<FileOf<C>>, index: usize) -> Self {
        let read = || -> Result<(String, Source<C>), AnyError> {
            let record = games.game(index)?;
            Ok((C::key(&record)?, Source::Written(record)))
        };
        let (key, source) =
            read().unwrap_or_else(|cause| (String::new(), Source::Unreadable(cause)));
        Self { key, rating: None, source: Arc::new(source) }
    }

    pub(super) fn is_unreadable(&self) -> bool {
        matches!(*self.source, Source::Unreadable(_))
    }
}

impl<C: Course> Chapter<C> {
    pub fn new(heading: Heading<C::Topic>, entries: Vec<Entry<C>>) -> Self {
        Self { heading, demonstration: Vec::new(), entries }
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
        Self::new(Heading::Own, entries)
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.heading, Heading::Lesson(_))
    }
}
