//! All that another database holds, as changes that bring it into this one. That serves for work
//! that had to be saved elsewhere, and for whatever can still be read of a damaged library.

use super::change::Change;
use super::database::Database;
use super::error::{LibraryError, Result};
use super::id::Id;
use super::people::PersonId;
use crate::worker::report_progress;

type ReadRow = fn(&Database, Id) -> Result<Option<Change>>;

/// How the rows of each table are read.
const TABLES: [(&str, ReadRow); 5] = [
    ("games", game),
    ("results", result),
    ("attempts", attempt),
    ("own_exercises", own_exercise),
    ("guesses", guesses),
];

impl Database {
    /// What can be read of a damaged database. A bad row costs only itself.
    pub(super) fn remains(&self) -> Vec<Change> {
        let people = self.people().unwrap_or_default();
        let mut changes: Vec<Change> = people.all.into_iter().map(Change::AddPerson).collect();
        for (id, successor) in people.former {
            changes.push(Change::AddFormerPerson { id, successor });
        }
        for (table, read) in TABLES {
            for id in self.readable_ids(table) {
                changes.extend(read(self, id).ok().flatten());
            }
        }
        let bests = self.rows("SELECT cards, moves FROM old_bests", [], |row| row.try_into());
        for (cards, moves) in bests.unwrap_or_default() {
            changes.push(Change::AddOldBest { cards, moves });
        }
        // To read the old files again would bring back what the user has removed.
        let names = self.values("SELECT name FROM imported_files", []);
        changes.extend(names.unwrap_or_default().into_iter().map(Change::NoteImported));
        changes
    }

    /// From each end of a table up to its first bad page.
    fn readable_ids(&self, table: &str) -> Vec<Id> {
        let mut ids = Vec::new();
        for order in ["ASC", "DESC"] {
            let sql = format!("SELECT id FROM {table} NOT INDEXED ORDER BY id {order}");
            let outcome = self.each_row(&sql, [], |row| {
                ids.push(row.get(0)?);
                Ok(())
            });
            if outcome.is_ok() {
                break;
            }
        }
        ids
    }

    /// For a sound database that another program has written.
    pub(super) fn contents(&self) -> Result<Vec<Change>> {
        let people = self.people()?.all;
        let mut changes: Vec<Change> = people.into_iter().map(Change::AddStranger).collect();
        let mut rows = Vec::new();
        for (table, read) in TABLES {
            // Another library is read as it is, and one of version 1 has no own exercises.
            if table == "own_exercises" && self.version()? < 2 {
                continue;
            }
            for id in self.values(&format!("SELECT id FROM {table}"), [])? {
                rows.push((read, id));
            }
        }
        for (done, &(read, id)) in rows.iter().enumerate() {
            report_progress(done, rows.len())
                .map_err(|cause| LibraryError::Other { cause: cause.into() })?;
            changes.extend(read(self, id)?);
        }
        Ok(changes)
    }
}

fn game(database: &Database, id: Id) -> Result<Option<Change>> {
    Ok(database.game(id)?.map(Change::AddGame))
}

fn result(database: &Database, id: Id) -> Result<Option<Change>> {
    Ok(database.results_where("results.id = ?", [id])?.pop().map(Change::AddResult))
}

fn attempt(database: &Database, id: Id) -> Result<Option<Change>> {
    Ok(database.attempts_where("attempts.id = ?", [id])?.pop().map(Change::AddAttempt))
}

fn own_exercise(database: &Database, id: Id) -> Result<Option<Change>> {
    let exercise = database.own_exercises_where("own_exercises.id = ?", [id])?.pop();
    Ok(exercise.map(Change::AddOwnExercise))
}

fn guesses(database: &Database, id: Id) -> Result<Option<Change>> {
    let sql = "SELECT person, letters FROM guesses WHERE id = ?";
    let row: Option<(PersonId, String)> = database.row(sql, [id], |row| row.try_into())?;
    let Some((person, letters)) = row else { return Ok(None) };
    Ok(Some(Change::AddGuesses { id, who: database.who(Some(person))?, letters }))
}
