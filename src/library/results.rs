//! Results, from which progress is worked out.

use super::database::Database;
use super::error::Result;
use super::games::Kind;
use super::id::Id;
use super::people::{PersonId, Who};
use super::people_rows::Found;
use rusqlite::{Params, Row};
use std::collections::{BTreeMap, HashSet};

/// One person's part in one finished game of Pexeso or Flip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub id: Id,
    pub kind: Kind,
    pub who: Who,
    /// Local time, as 2026-12-29 09:15.
    pub date: String,
    /// The set or the coin.
    pub title: String,
    /// The number of cards or of flips.
    pub size: usize,
    pub moves: usize,
    /// The pairs found, or the right guesses.
    pub score: usize,
    /// In Pexeso, the moves whose first card's mate had been shown.
    pub chances: usize,
    /// One for each chance. Earlier releases kept only those that were missed.
    pub tries: Vec<PairTry>,
    /// In Flip, as Y and N.
    pub guesses: String,
    pub coins: String,
    /// Whether it counts for Pexeso's best solitaire, or on the page of Flip's present class.
    pub is_ranked: bool,
}

impl GameResult {
    /// One of today, with all its numbers still to be filled in.
    pub fn new(kind: Kind, who: Who, title: &str) -> Self {
        Self {
            id: Id::fresh(),
            kind,
            who,
            date: jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M").to_string(),
            title: title.to_owned(),
            size: 0,
            moves: 0,
            score: 0,
            chances: 0,
            tries: Vec::new(),
            guesses: String::new(),
            coins: String::new(),
            is_ranked: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairTry {
    pub pair: String,
    pub is_right: bool,
}

/// All of a person's tries at one pair in one game.
pub struct PairInGame {
    pub pair: String,
    /// Whether every one of them was.
    pub is_right: bool,
    pub days_ago: i64,
}

fn result_in(row: &Row<'_>) -> rusqlite::Result<GameResult> {
    let name: Option<String> = row.get("name")?;
    Ok(GameResult {
        id: row.get("id")?,
        kind: row.get("kind")?,
        who: Who { id: row.get("person")?, name: name.unwrap_or_default(), face: row.get("face")? },
        date: row.get("date")?,
        title: row.get("title")?,
        size: row.get("size")?,
        moves: row.get("moves")?,
        score: row.get("score")?,
        chances: row.get("chances")?,
        tries: Vec::new(),
        guesses: row.get("guesses")?,
        coins: row.get("coins")?,
        is_ranked: row.get("is_ranked")?,
    })
}

impl Database {
    /// The oldest first.
    pub(super) fn results_where(&self, test: &str, values: impl Params) -> Result<Vec<GameResult>> {
        let sql = format!(
            "SELECT results.*, name, face FROM results LEFT JOIN people ON people.id = person
             WHERE {test} ORDER BY date, results.id"
        );
        let mut results = self.rows(&sql, values, result_in)?;
        for result in &mut results {
            result.tries = self.rows(
                "SELECT pair, is_right FROM pair_tries WHERE result = ? ORDER BY rank",
                [result.id],
                |row| Ok(PairTry { pair: row.get(0)?, is_right: row.get(1)? }),
            )?;
        }
        Ok(results)
    }

    pub fn results(&self, kind: Kind) -> Result<Vec<GameResult>> {
        self.results_where("kind = ?", [kind])
    }

    pub fn ranked_results(&self, kind: Kind) -> Result<Vec<GameResult>> {
        self.results_where("kind = ? AND is_ranked", [kind])
    }

    pub fn results_of(&self, person: Option<PersonId>) -> Result<Vec<GameResult>> {
        self.results_where("person IS ?", [person])
    }

    /// How each pair went in each of somebody's games with either of the `titles`, the oldest first.
    pub fn pair_history(&self, who: &Who, titles: &[String; 2]) -> Result<Vec<PairInGame>> {
        let found = self.find_person(who)?;
        if found == Found::Stranger {
            return Ok(Vec::new());
        }
        self.rows(
            "SELECT pair, min(is_right), coalesce(CAST(
                 julianday(date('now', 'localtime')) - julianday(substr(date, 1, 10)) AS INTEGER), 0)
             FROM results JOIN pair_tries ON result = id
             WHERE person IS ? AND kind = ? AND title IN (?, ?)
             GROUP BY id, pair ORDER BY date, id",
            (found.id(), Kind::Pexeso, &titles[0], &titles[1]),
            |row| Ok(PairInGame { pair: row.get(0)?, is_right: row.get(1)?, days_ago: row.get(2)? }),
        )
    }

    /// The fewest moves in which somebody has cleared each number of cards alone. The records of
    /// earlier releases have no names, so they are everybody's.
    pub fn best_solitaires(&self, who: &Who) -> Result<BTreeMap<usize, usize>> {
        let found = self.find_person(who)?;
        let bests = self.rows(
            "SELECT cards, min(moves) FROM (
                 SELECT cards, moves FROM old_bests
                 UNION ALL SELECT size, moves FROM results
                     WHERE ? AND person IS ? AND kind = ? AND is_ranked)
             GROUP BY cards",
            (found != Found::Stranger, found.id(), Kind::Pexeso),
            |row| row.try_into(),
        )?;
        Ok(bests.into_iter().collect())
    }

    /// Up to so many of the latest, the oldest first.
    pub fn remembered_guesses(&self, who: &Who, most: usize) -> Result<String> {
        let person = self.find_person(who)?.id();
        let mut games: Vec<String> = self.values(
            "SELECT letters FROM guesses WHERE person = ? ORDER BY id DESC LIMIT ?",
            (person, most),
        )?;
        games.reverse();
        let all = games.concat();
        Ok(all[all.ceil_char_boundary(all.len().saturating_sub(most))..].to_owned())
    }

    pub(super) fn add_result(&self, result: &GameResult) -> Result<()> {
        let person = self.find_or_add_person(&result.who)?;
        let added = self.run(
            "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                result.id,
                result.kind,
                person,
                &result.date,
                &result.title,
                result.size,
                result.moves,
                result.score,
                result.chances,
                &result.guesses,
                &result.coins,
                result.is_ranked,
            ),
        )?;
        if added == 0 {
            return Ok(());
        }
        for (rank, tried) in result.tries.iter().enumerate() {
            self.run(
                "INSERT INTO pair_tries VALUES (?, ?, ?, ?)",
                (result.id, rank, &tried.pair, tried.is_right),
            )?;
        }
        Ok(())
    }

    pub(super) fn delete_result(&self, id: Id) -> Result<()> {
        self.run("DELETE FROM results WHERE id = ?", [id])?;
        Ok(())
    }

    pub(super) fn retitle_results(
        &self,
        old: &str,
        new: &str,
        only_of_pairs: Option<&HashSet<String>>,
    ) -> Result<()> {
        for result in self.results_where("kind = ? AND title = ?", (Kind::Pexeso, old))? {
            let has_only = |pairs: &HashSet<String>| {
                !result.tries.is_empty()
                    && result.tries.iter().all(|tried| pairs.contains(&tried.pair))
            };
            if only_of_pairs.is_none_or(has_only) {
                self.run("UPDATE results SET title = ? WHERE id = ?", (new, result.id))?;
            }
        }
        Ok(())
    }

    pub(super) fn unrank_results(&self, kind: Kind) -> Result<()> {
        self.run("UPDATE results SET is_ranked = 0 WHERE kind = ? AND is_ranked", [kind])?;
        Ok(())
    }

    pub(super) fn add_guesses(&self, id: Id, who: &Who, letters: &str) -> Result<()> {
        if let Some(person) = self.find_or_add_person(who)? {
            self.run("INSERT OR IGNORE INTO guesses VALUES (?, ?, ?)", (id, person, letters))?;
        }
        Ok(())
    }

    pub(super) fn forget_guesses(&self, who: &Who) -> Result<()> {
        let person = self.find_person(who)?.id();
        self.run("DELETE FROM guesses WHERE person = ?", [person])?;
        Ok(())
    }

    pub(super) fn add_old_best(&self, cards: usize, moves: usize) -> Result<()> {
        self.run(
            "INSERT INTO old_bests VALUES (?1, ?2) ON CONFLICT DO UPDATE SET moves = min(moves, ?2)",
            (cards, moves),
        )?;
        Ok(())
    }
}
