//! Stores, lists and finds games.

use super::database::Database;
use super::error::Result;
use super::games::{Game, GameId, GameLine, Kind, Player, Shelf, Stage, StoredGame, Summary};
use super::people::{PersonId, Who};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Row;
use rusqlite::types::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A search uses no more of its words than these.
const MOST_SEARCH_WORDS: usize = 20;
/// A start looks at so many of the latest games for one that no window here has open.
const MOST_OFFERED: usize = 20;
const MOST_GAMES_OF_GUESTS: usize = 200;

/// In lower case and without accents, so that "zoe" finds Zoë.
fn searchable(text: &str) -> String {
    let letters = text.nfd().filter(|&letter| !is_combining_mark(letter));
    letters.collect::<String>().to_lowercase().replace('_', " ")
}

fn words_of(summary: &Summary, changed: Timestamp) -> String {
    let day = TimeZone::system().to_datetime(changed).date().to_string();
    let mut words: Vec<&str> = summary.players.iter().map(|player| player.name.as_str()).collect();
    words.extend([summary.title.as_str(), summary.result.as_str(), day.as_str()]);
    searchable(&words.join("\n"))
}

fn time_in(row: &Row<'_>, column: &str) -> rusqlite::Result<Timestamp> {
    Ok(Timestamp::from_millisecond(row.get(column)?).unwrap_or_default())
}

impl Database {
    pub fn line(&self, id: GameId) -> Result<Option<GameLine>> {
        let read = |row: &Row<'_>| {
            let summary = Summary {
                stage: row.get("stage")?,
                players: Vec::new(),
                title: row.get("title")?,
                result: row.get("result")?,
                moves: row.get("moves")?,
                notes: row.get("notes")?,
            };
            Ok(GameLine { id, changed: time_in(row, "changed")?, summary })
        };
        let line = self.row(
            "SELECT stage, title, result, moves, changed, coalesce(notes.text, '') AS notes
             FROM games LEFT JOIN notes ON notes.game = id WHERE id = ?",
            [id],
            read,
        )?;
        let Some(mut line) = line else { return Ok(None) };
        line.summary.players = self.players_of(id)?;
        Ok(Some(line))
    }

    fn players_of(&self, game: GameId) -> Result<Vec<Player>> {
        let rows: Vec<(usize, String, bool, Option<PersonId>)> = self.rows(
            "SELECT seat, name, is_person, person FROM players WHERE game = ? ORDER BY rank",
            [game],
            |row| row.try_into(),
        )?;
        let mut players = Vec::new();
        for (seat, name, is_person, person) in rows {
            let who = if is_person { Some(self.who(person)?) } else { None };
            players.push(Player { seat, name, who });
        }
        Ok(players)
    }

    pub fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let Some(line) = self.line(id)? else { return Ok(None) };
        let game = Game { fields: self.text_of(id)?, summary: line.summary };
        let read = |row: &Row<'_>| {
            Ok(StoredGame {
                id,
                kind: row.get("kind")?,
                game,
                changed: line.changed,
                is_binned: row.get("is_binned")?,
                display: row.get("display")?,
                guest: row.get("guest")?,
                revision: row.get("revision")?,
            })
        };
        self.row(
            "SELECT kind, is_binned, display, guest, revision FROM games WHERE id = ?",
            [id],
            read,
        )
    }

    /// The games on a shelf that have every word of the `search`, the latest first.
    pub fn find_games(&self, kind: Kind, shelf: Shelf, search: &str) -> Result<Vec<GameId>> {
        let mut sql = "SELECT id FROM games WHERE kind = ?1 AND is_binned = ?2".to_owned();
        sql += match shelf {
            Shelf::Unfinished => " AND result = ''",
            Shelf::Finished => " AND result != ''",
            Shelf::All | Shelf::Bin => "",
        };
        let mut values = vec![Value::from(kind.to_string()), Value::from(shelf == Shelf::Bin)];
        for word in searchable(search).split_whitespace().take(MOST_SEARCH_WORDS) {
            values.push(Value::from(word.to_owned()));
            let number = values.len();
            sql += &format!(
                " AND (instr(words, ?{number})
                       OR id IN (SELECT game FROM notes WHERE instr(notes.words, ?{number})))"
            );
        }
        sql += " ORDER BY changed DESC, id DESC";
        self.values(&sql, rusqlite::params_from_iter(values))
    }

    /// Every game that is not in the bin, the oldest first. Drafts are no games yet.
    pub fn games_to_export(&self, kind: Kind) -> Result<Vec<GameId>> {
        self.values(
            "SELECT id FROM games WHERE kind = ? AND is_binned = 0 AND stage != ?
             ORDER BY changed, id",
            (kind, Stage::Draft),
        )
    }

    /// The latest game that no window on this `display` has open, unless it is finished. After a
    /// dropped ssh connection, a window on another display can live on unseen for hours.
    pub fn game_to_offer(&self, kind: Kind, display: &str) -> Result<Option<StoredGame>> {
        let latest = self.latest_free(kind, display, "stage != ?2")?;
        Ok(latest.filter(|stored| stored.game.summary.stage != Stage::Finished))
    }

    pub fn draft_to_offer(&self, kind: Kind, display: &str) -> Result<Option<StoredGame>> {
        self.latest_free(kind, display, "stage = ?2")
    }

    fn latest_free(&self, kind: Kind, display: &str, stage: &str) -> Result<Option<StoredGame>> {
        let sql = format!(
            "SELECT id, display FROM games
             WHERE kind = ?1 AND is_binned = 0 AND display IS NOT NULL AND guest IS NULL AND {stage}
             ORDER BY changed DESC, id DESC LIMIT {MOST_OFFERED}"
        );
        let latest: Vec<(GameId, String)> =
            self.rows(&sql, (kind, Stage::Draft), |row| row.try_into())?;
        for (id, its_display) in latest {
            if its_display != display || !self.is_game_open(id) {
                return self.game(id);
            }
        }
        Ok(None)
    }

    /// The games of the guests whose mark begins so, the latest first.
    pub fn games_of_guests(&self, kind: Kind, mark: &str) -> Result<Vec<StoredGame>> {
        let ids: Vec<GameId> = self.values(
            "SELECT id FROM games INDEXED BY games_of_guests
             WHERE guest >= ?1 AND guest < ?1 || '~' AND kind = ?2 AND is_binned = 0
             ORDER BY changed DESC, id DESC LIMIT ?3",
            (mark, kind, MOST_GAMES_OF_GUESTS),
        )?;
        let mut games = Vec::new();
        for id in ids {
            games.extend(self.game(id)?);
        }
        Ok(games)
    }

    /// Its number must be new.
    pub(super) fn add_game(&self, stored: &StoredGame) -> Result<()> {
        self.run(
            "INSERT INTO games VALUES (?, ?, '', ?, 0, '', '', 0, '', ?, ?, ?, 0)",
            (
                stored.id,
                stored.kind,
                stored.is_binned,
                &stored.display,
                &stored.guest,
                stored.revision,
            ),
        )?;
        self.put_summary(stored.id, None, &stored.game.summary, stored.changed)?;
        self.put_text(stored.id, &stored.game.fields)
    }

    /// A game that is here already in another state is added beside that.
    pub(super) fn bring_in_game(&self, stored: &StoredGame) -> Result<()> {
        let other_id = GameId::of_import(&format!("{} {}", stored.id, stored.game.fields), 0);
        for id in [stored.id, other_id] {
            if self.line(id)?.is_none() {
                return self.add_game(&StoredGame { id, ..stored.clone() });
            }
            if self.text_of(id)? == stored.game.fields {
                break;
            }
        }
        Ok(())
    }

    /// The players and the notes are left alone where the `old` summary has the same.
    pub(super) fn put_summary(
        &self,
        id: GameId,
        old: Option<&Summary>,
        new: &Summary,
        changed: Timestamp,
    ) -> Result<()> {
        self.run(
            "UPDATE games SET stage = ?, title = ?, result = ?, moves = ?, words = ?, changed = ?
             WHERE id = ?",
            (
                new.stage,
                &new.title,
                &new.result,
                new.moves,
                words_of(new, changed),
                changed.as_millisecond(),
                id,
            ),
        )?;
        if old.is_none_or(|old| old.players != new.players) {
            self.put_players(id, &new.players)?;
        }
        if old.is_none_or(|old| old.notes != new.notes) {
            self.run("DELETE FROM notes WHERE game = ?", [id])?;
            if !new.notes.is_empty() {
                let words = searchable(&new.notes);
                self.run("INSERT INTO notes VALUES (?, ?, ?)", (id, &new.notes, words))?;
            }
        }
        Ok(())
    }

    fn put_players(&self, game: GameId, players: &[Player]) -> Result<()> {
        self.run("DELETE FROM players WHERE game = ?", [game])?;
        for (rank, player) in players.iter().enumerate() {
            let person = match &player.who {
                Some(who) => self.find_or_add_person(who)?,
                None => None,
            };
            self.run(
                "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?)",
                (game, rank, player.seat, &player.name, player.who.is_some(), person),
            )?;
        }
        Ok(())
    }

    /// Puts another name at a seat, in the lists and in the game's own text.
    pub(super) fn reseat(&self, id: GameId, seat: usize, who: &Who) -> Result<()> {
        let Some(stored) = self.game(id)? else { return Ok(()) };
        let Game { mut fields, mut summary } = stored.game;
        let name = (self.rename)(stored.kind, &mut fields, seat, &who.name);
        for player in &mut summary.players {
            if player.seat == seat {
                player.name = name.clone();
                player.who = Some(who.clone());
            }
        }
        self.run("UPDATE games SET edition = edition + 1 WHERE id = ?", [id])?;
        self.put_summary(id, None, &summary, stored.changed)?;
        self.put_text(id, &fields)
    }

    pub(super) fn set_binned(&self, id: GameId, is_binned: bool) -> Result<()> {
        self.run("UPDATE games SET is_binned = ? WHERE id = ?", (is_binned, id))?;
        Ok(())
    }

    pub(super) fn stop_offering(&self, id: GameId) -> Result<()> {
        self.run("UPDATE games SET display = NULL WHERE id = ?", [id])?;
        Ok(())
    }

    pub(super) fn delete_game(&self, id: GameId) -> Result<()> {
        self.run("DELETE FROM edits WHERE game = ?", [id])?;
        self.run("DELETE FROM games WHERE id = ?", [id])?;
        Ok(())
    }

    /// One that has been taken out of the bin meanwhile stays.
    pub(super) fn delete_from_bin(&self, ids: &[GameId]) -> Result<()> {
        for &id in ids {
            if self.value("SELECT is_binned FROM games WHERE id = ?", [id])? == Some(true) {
                self.delete_game(id)?;
            }
        }
        Ok(())
    }
}
