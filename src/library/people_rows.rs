//! Finds, adds, renames, merges and removes people.

use super::database::Database;
use super::error::Result;
use super::games::GameId;
use super::people::{People, Person, PersonId, ROBOT_FACE, Who, name_key, name_words};
use rusqlite::Row;

/// The tables that have a column `person`, apart from `players`.
const TABLES_OF_PROGRESS: [&str; 4] = ["results", "attempts", "own_exercises", "guesses"];

fn person_in(row: &Row<'_>) -> rusqlite::Result<Person> {
    Ok(Person { id: row.get(0)?, name: row.get(1)?, face: row.get(2)?, class: row.get(3)? })
}

impl Database {
    pub fn people(&self) -> Result<People> {
        let all = self.rows(
            "SELECT id, name, face, class FROM people ORDER BY class, name_key, id",
            [],
            person_in,
        )?;
        let former = self.rows("SELECT id, successor FROM former_people", [], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })?;
        Ok(People { all, former: former.into_iter().collect() })
    }

    fn person(&self, id: PersonId) -> Result<Option<Person>> {
        self.row("SELECT id, name, face, class FROM people WHERE id = ?", [id], person_in)
    }

    pub(super) fn who(&self, id: Option<PersonId>) -> Result<Who> {
        let Some(id) = id else { return Ok(Who::default()) };
        Ok(self.person(id)?.as_ref().map(Who::from).unwrap_or_default())
    }

    pub(super) fn find_person(&self, who: &Who) -> Result<Found> {
        if who.is_nameless() {
            return Ok(Found::Nobody);
        }
        if let Some(id) = who.id {
            if self.person(id)?.is_some() {
                return Ok(Found::Person(id));
            }
            match self.value("SELECT successor FROM former_people WHERE id = ?", [id])? {
                Some(Some(successor)) => return Ok(Found::Person(successor)),
                Some(None) => return Ok(Found::Nobody),
                None => {}
            }
        }
        let namesake = self.value(
            "SELECT id FROM people WHERE name_key = ? ORDER BY id LIMIT 1",
            [name_key(&who.name)],
        )?;
        Ok(namesake.map_or(Found::Stranger, Found::Person))
    }

    /// Gives nothing for somebody who has no name.
    pub(super) fn find_or_add_person(&self, who: &Who) -> Result<Option<PersonId>> {
        match self.find_person(who)? {
            Found::Nobody => Ok(None),
            Found::Person(id) => Ok(Some(id)),
            Found::Stranger => {
                let count: Option<usize> = self.value("SELECT count(*) FROM people", [])?;
                let person = Person {
                    id: who.id.unwrap_or_else(PersonId::fresh),
                    name: name_words(&who.name).join(" "),
                    face: who.face.unwrap_or(count.unwrap_or(0) % ROBOT_FACE),
                    class: String::new(),
                };
                self.add_person(&person)?;
                Ok(Some(person.id))
            }
        }
    }

    pub(super) fn add_person(&self, person: &Person) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO people (id, name, name_key, face, class) VALUES (?, ?, ?, ?, ?)",
            (person.id, &person.name, name_key(&person.name), person.face, &person.class),
        )?;
        Ok(())
    }

    pub(super) fn set_face(&self, who: &Who, face: usize) -> Result<()> {
        let id = self.find_or_add_person(who)?;
        self.run("UPDATE people SET face = ? WHERE id = ?", (face, id))?;
        Ok(())
    }

    pub(super) fn edit_person(&self, person: &Person) -> Result<()> {
        let Some(old) = self.person(person.id)? else { return Ok(()) };
        self.run(
            "UPDATE people SET name = ?, name_key = ?, face = ?, class = ? WHERE id = ?",
            (&person.name, name_key(&person.name), person.face, &person.class, person.id),
        )?;
        if old.name != person.name {
            for (game, seat) in self.seats_of(person.id)? {
                self.reseat(game, seat, &person.into())?;
            }
        }
        Ok(())
    }

    /// Gives all that is known of one person to another. With no `from`, it is what has no name.
    pub(super) fn merge_people(&self, from: Option<PersonId>, into: &Who) -> Result<()> {
        let into = self.find_or_add_person(into)?;
        if into.is_none() || into == from {
            return Ok(());
        }
        let seats = match from {
            Some(from) => self.seats_of(from)?,
            None => self.nameless_seats()?,
        };
        let heir = self.who(into)?;
        for (game, seat) in seats {
            self.reseat(game, seat, &heir)?;
        }
        for table in TABLES_OF_PROGRESS {
            self.run(&format!("UPDATE {table} SET person = ? WHERE person IS ?"), (into, from))?;
        }
        match from {
            Some(from) => self.retire_person(from, into),
            None => Ok(()),
        }
    }

    /// A game that somebody else played in too stays, without this person's name.
    pub(super) fn remove_person(&self, id: PersonId) -> Result<()> {
        for (game, seat) in self.seats_of(id)? {
            let other_player: Option<i64> = self.value(
                "SELECT seat FROM players WHERE game = ? AND is_person AND person IS NOT ?",
                (game, id),
            )?;
            if other_player.is_some() {
                self.reseat(game, seat, &Who::default())?;
            } else {
                self.delete_game(game)?;
            }
        }
        for table in TABLES_OF_PROGRESS {
            self.run(&format!("DELETE FROM {table} WHERE person = ?"), [id])?;
        }
        self.retire_person(id, None)
    }

    pub(super) fn retire_person(&self, id: PersonId, successor: Option<PersonId>) -> Result<()> {
        self.run("DELETE FROM people WHERE id = ?", [id])?;
        self.run("UPDATE former_people SET successor = ? WHERE successor = ?", (successor, id))?;
        self.run("INSERT OR REPLACE INTO former_people VALUES (?, ?)", (id, successor))?;
        Ok(())
    }

    fn seats_of(&self, person: PersonId) -> Result<Vec<(GameId, usize)>> {
        self.rows(
            "SELECT game, seat FROM players WHERE is_person AND person = ?",
            [person],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )
    }

    /// Where two played with no name, nobody knows which of them is meant.
    fn nameless_seats(&self) -> Result<Vec<(GameId, usize)>> {
        self.rows(
            "SELECT game, seat FROM players WHERE is_person AND person IS NULL
             GROUP BY game HAVING count(*) = 1",
            [],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )
    }

    /// How many games a person has played in, and how many exercises they have solved.
    pub fn tally_of(&self, person: Option<PersonId>) -> Result<(usize, usize)> {
        let games = self.value(
            "SELECT count(DISTINCT game) FROM players WHERE is_person AND person IS ?",
            [person],
        )?;
        let exercises = self.value(
            "SELECT count(DISTINCT exercise) FROM attempts WHERE person IS ? AND is_right",
            [person],
        )?;
        Ok((games.unwrap_or(0), exercises.unwrap_or(0)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Found {
    Person(PersonId),
    /// Somebody who gave no name, or who has been removed.
    Nobody,
    /// A name that the library does not know yet.
    Stranger,
}

impl Found {
    pub fn id(self) -> Option<PersonId> {
        match self {
            Self::Person(id) => Some(id),
            Self::Nobody | Self::Stranger => None,
        }
    }
}
