//! Each pupil's lessons and rating.

use super::chapter::Chapter;
use super::course::Course;
use super::history::History;
use crate::library::{Attempt, Library, PersonId, Reading, by_class};
use crate::session::KeptGame;
use std::collections::{HashMap, HashSet};

pub struct ClassTable {
    /// Nothing for the table of everybody.
    pub class: Option<String>,
    pub pupils: Vec<PupilRow>,
}

#[derive(Clone)]
pub struct PupilRow {
    pub name: String,
    /// Those whose problems are all solved.
    pub lessons: usize,
    /// The rated ones that are solved.
    pub exercises: usize,
    pub rating: Option<i32>,
    pub is_settled: bool,
}

/// The table of everybody, and then one for each class.
pub fn read<C: Course>(
    library: &Library,
    rules: String,
    chapters: &[Chapter<C>],
) -> Reading<Vec<ClassTable>> {
    let mut lessons: Vec<Vec<String>> = Vec::new();
    let mut exercises: HashSet<String> = HashSet::new();
    for chapter in chapters {
        if chapter.is_lesson() && !chapter.entries.is_empty() {
            lessons.push(chapter.entries.iter().map(|entry| entry.key.clone()).collect());
        }
        let rated = chapter.entries.iter().filter(|entry| entry.rating.is_some());
        exercises.extend(rated.map(|entry| entry.key.clone()));
    }
    library.read(move |database| {
        let mut attempts: HashMap<Option<PersonId>, Vec<Attempt>> = HashMap::new();
        for attempt in database.attempts(C::Game::KIND)? {
            attempts.entry(attempt.who.id).or_default().push(attempt);
        }
        let people = database.people()?.all;
        let mut rows = HashMap::new();
        for person in &people {
            let history = History::of(&rules, attempts.get(&Some(person.id)).into_iter().flatten());
            let is_solved = |key: &String| history.has_solved(key);
            let row = PupilRow {
                name: person.name.clone(),
                lessons: lessons.iter().filter(|keys| keys.iter().all(is_solved)).count(),
                exercises: exercises.iter().filter(|key| is_solved(key)).count(),
                rating: history.rating(),
                is_settled: history.is_settled(),
            };
            rows.insert(person.id, row);
        }
        let mut tables = Vec::new();
        for (class, members) in by_class(&people) {
            let pupils = members.iter().map(|person| rows[&person.id].clone()).collect();
            tables.push(ClassTable { class, pupils });
        }
        Ok(tables)
    })
}
