//! Tries at exercises, from which ticks and ratings are worked out, and people's own exercises.

use super::database::Database;
use super::error::Result;
use super::games::Kind;
use super::id::Id;
use super::people::Who;
use super::people_rows::Found;
use rusqlite::{Params, Row};

/// One try at an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: Id,
    pub kind: Kind,
    /// The word for the rule set. It is empty in Go.
    pub rules: String,
    pub who: Who,
    pub exercise: String,
    /// The exercise's own. Lessons and users' problems have none.
    pub rating: Option<u16>,
    pub is_right: bool,
}

/// A problem that belongs to one person, such as a position in which they went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnExercise {
    pub id: Id,
    pub kind: Kind,
    pub rules: String,
    pub who: Who,
    /// As PDN or SGF.
    pub text: String,
}

fn who_in(row: &Row<'_>) -> rusqlite::Result<Who> {
    let name: Option<String> = row.get("name")?;
    Ok(Who { id: row.get("person")?, name: name.unwrap_or_default(), face: row.get("face")? })
}

fn attempt_in(row: &Row<'_>) -> rusqlite::Result<Attempt> {
    Ok(Attempt {
        id: row.get("id")?,
        kind: row.get("kind")?,
        who: who_in(row)?,
        exercise: row.get("exercise")?,
        is_right: row.get("is_right")?,
        // Another library is read as it is, and one of version 1 lacks these columns.
        rules: row.get("rules").unwrap_or_default(),
        rating: row.get("rating").unwrap_or_default(),
    })
}

fn own_exercise_in(row: &Row<'_>) -> rusqlite::Result<OwnExercise> {
    Ok(OwnExercise {
        id: row.get("id")?,
        kind: row.get("kind")?,
        rules: row.get("rules")?,
        who: who_in(row)?,
        text: row.get("text")?,
    })
}

impl Database {
    /// The oldest first.
    pub(super) fn attempts_where(&self, test: &str, values: impl Params) -> Result<Vec<Attempt>> {
        let sql = format!(
            "SELECT attempts.*, name, face FROM attempts LEFT JOIN people ON people.id = person
             WHERE {test} ORDER BY attempts.id"
        );
        self.rows(&sql, values, attempt_in)
    }

    /// Everybody's, the oldest first.
    pub fn attempts(&self, kind: Kind) -> Result<Vec<Attempt>> {
        self.attempts_where("kind = ?", [kind])
    }

    /// The oldest first.
    pub fn attempts_of(&self, kind: Kind, who: &Who) -> Result<Vec<Attempt>> {
        match self.find_person(who)? {
            Found::Stranger => Ok(Vec::new()),
            found => self.attempts_where("person IS ? AND kind = ?", (found.id(), kind)),
        }
    }

    /// Whoever last tried an exercise.
    pub fn last_learner(&self, kind: Kind) -> Result<Who> {
        let person = self
            .value("SELECT person FROM attempts WHERE kind = ? ORDER BY id DESC LIMIT 1", [kind])?;
        self.who(person.flatten())
    }

    pub(super) fn add_attempt(&self, attempt: &Attempt) -> Result<()> {
        let person = self.find_or_add_person(&attempt.who)?;
        let Attempt { id, kind, exercise, is_right, rules, rating, .. } = attempt;
        self.run(
            "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)",
            (id, kind, person, exercise, is_right, rules, rating),
        )?;
        Ok(())
    }

    pub(super) fn own_exercises_where(
        &self,
        test: &str,
        values: impl Params,
    ) -> Result<Vec<OwnExercise>> {
        let sql = format!(
            "SELECT own_exercises.*, name, face
             FROM own_exercises LEFT JOIN people ON people.id = person
             WHERE {test} ORDER BY own_exercises.id"
        );
        self.rows(&sql, values, own_exercise_in)
    }

    /// The oldest first.
    pub fn own_exercises(&self, kind: Kind, rules: &str, who: &Who) -> Result<Vec<OwnExercise>> {
        match self.find_person(who)? {
            Found::Stranger => Ok(Vec::new()),
            found => self.own_exercises_where(
                "person IS ? AND kind = ? AND rules = ?",
                (found.id(), kind, rules),
            ),
        }
    }

    /// A text that the person has already is not added again.
    pub(super) fn add_own_exercise(&self, exercise: &OwnExercise) -> Result<()> {
        let person = self.find_or_add_person(&exercise.who)?;
        self.run(
            "INSERT OR IGNORE INTO own_exercises SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS (
                 SELECT 1 FROM own_exercises
                 WHERE kind = ?2 AND person IS ?3 AND rules = ?4 AND text = ?5)",
            (exercise.id, exercise.kind, person, &exercise.rules, &exercise.text),
        )?;
        Ok(())
    }
}
