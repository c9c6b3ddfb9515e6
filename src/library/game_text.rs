//! A game's text. A move adds a short edit to it, and so costs the same however long the game is.

use super::database::Database;
use super::error::{LibraryError, Result};
use super::games::GameId;
use crate::keep::Fields;

/// In an edit, the value of a key that has gone.
const GONE: &str = "-";

impl Database {
    pub fn text_of(&self, game: GameId) -> Result<Fields> {
        let text: Option<String> = self.value("SELECT text FROM texts WHERE game = ?", [game])?;
        let mut fields = parse(&text.unwrap_or_default())?;
        let edits: Vec<String> =
            self.values("SELECT text FROM edits WHERE game = ? ORDER BY number", [game])?;
        for edit in edits {
            apply(&parse(&edit)?, &mut fields).ok_or(LibraryError::Damaged)?;
        }
        Ok(fields)
    }

    pub(super) fn put_text(&self, game: GameId, fields: &Fields) -> Result<()> {
        self.run("INSERT OR REPLACE INTO texts VALUES (?, ?)", (game, fields.to_string()))?;
        self.run("DELETE FROM edits WHERE game = ?", [game])?;
        Ok(())
    }

    /// The stored text must be `old`.
    pub(super) fn edit_text(&self, game: GameId, old: &Fields, new: &Fields) -> Result<()> {
        let edit = difference(old, new).to_string();
        self.run("INSERT INTO edits (game, text) VALUES (?, ?)", (game, edit))?;
        Ok(())
    }

    pub(super) fn fold_edits(&self, game: GameId) -> Result<()> {
        let edit: Option<i64> = self.value("SELECT number FROM edits WHERE game = ?", [game])?;
        if edit.is_some() {
            self.put_text(game, &self.text_of(game)?)?;
        }
        Ok(())
    }
}

/// SQLite has no checksums, so a text that does not read is the sign of a damaged page.
fn parse(text: &str) -> Result<Fields> {
    text.parse().map_err(|_| LibraryError::Damaged)
}

/// For each value that differs: where the change begins, how many bytes go, and what comes instead.
fn difference(old: &Fields, new: &Fields) -> Fields {
    let mut edit = Fields::default();
    for key in old.keys() {
        if new.text(key).is_none() {
            edit = edit.with(key, GONE);
        }
    }
    for key in new.keys() {
        if old.text(key) != new.text(key) {
            let before = old.text(key).unwrap_or_default();
            let after = new.text(key).unwrap_or_default();
            edit = edit.with(key, splice(before, after));
        }
    }
    edit
}

fn splice(before: &str, after: &str) -> String {
    let same_head = before.bytes().zip(after.bytes()).take_while(|(old, new)| old == new).count();
    let start = after.floor_char_boundary(same_head);
    let before = &before[start..];
    let after = &after[start..];
    let from_the_end = before.bytes().rev().zip(after.bytes().rev());
    let same_tail = from_the_end.take_while(|(old, new)| old == new).count();
    let end = after.ceil_char_boundary(after.len() - same_tail);
    let removed = before.len() - (after.len() - end);
    format!("{start} {removed} {}", &after[..end])
}

fn apply(edit: &Fields, fields: &mut Fields) -> Option<()> {
    for key in edit.keys() {
        let change = edit.text(key)?;
        let mut value = fields.take(key).unwrap_or_default();
        if change == GONE {
            continue;
        }
        let (start, rest) = change.split_once(' ')?;
        let (removed, added) = rest.split_once(' ')?;
        let start: usize = start.parse().ok()?;
        let range = start..start.checked_add(removed.parse().ok()?)?;
        value.get(range.clone())?;
        value.replace_range(range, added);
        fields.set(key, value);
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    #[test]
    fn an_edit_turns_any_text_into_any_other() {
        let mut chance = Chance::new(1);
        let letters: Vec<char> = "ab žř€\n-\"".chars().collect();
        let mut any_fields = || {
            let mut fields = Fields::default();
            for key in ["one", "two"] {
                if chance.happens(0.8) {
                    let length = chance.below(7);
                    fields.set(key, (0..length).filter_map(|_| chance.pick(&letters)).collect());
                }
            }
            fields
        };
        for _ in 0..5000 {
            let mut old = any_fields();
            let new = any_fields();
            let edit = parse(&difference(&old, &new).to_string()).unwrap();
            apply(&edit, &mut old).unwrap();
            assert_eq!(old, new);
        }
    }

    #[test]
    fn an_edit_holds_only_what_has_changed() {
        assert_eq!(splice("1. 11-15 {a} 23-19 *", "1. 11-15 {až} 23-19 *"), "11 0 ž");
    }
}
