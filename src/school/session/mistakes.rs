//! A game's bad moves become a chapter, and join the learner's own exercises.

use super::{Place, School};
use crate::library::{Change, Id, OwnExercise};
use crate::record::Record;
use crate::school::chapter::{Chapter, Entry, Heading};
use crate::school::course::{Course, MoveOf};
use crate::school::progress::Progress;
use crate::session::KeptGame;

impl<C: Course> School<C> {
    pub(super) fn add_mistakes(&mut self, records: Vec<Record<MoveOf<C>>>) {
        let mut entries: Vec<Entry<C>> = Vec::new();
        for record in records {
            let text = C::Game::write_record(&record);
            let Ok(entry) = Entry::of_record(record) else { continue };
            if entries.iter().any(|earlier| earlier.key == entry.key) {
                continue;
            }
            if !self.has_own_exercise(&entry.key) {
                self.library.change(Change::AddOwnExercise(OwnExercise {
                    id: Id::fresh(),
                    kind: C::Game::KIND,
                    rules: self.course.rules(),
                    who: self.learner().clone(),
                    text,
                }));
            }
            entries.push(entry);
        }
        let learner = self.learner().clone();
        self.progress = Progress::of(&self.library, C::Game::KIND, self.course.rules(), learner);
        self.follow_library();
        self.chapters.push(Chapter::new(Heading::Mistakes, entries));
        self.open(Place { chapter: self.chapters.len() - 1, problem: 0 });
    }

    fn has_own_exercise(&self, key: &str) -> bool {
        let own = self.chapters.iter().find(|chapter| matches!(chapter.heading, Heading::Own));
        own.is_some_and(|own| own.entries.iter().any(|entry| entry.key == key))
    }
}
