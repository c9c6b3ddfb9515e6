//! PDN as the format of a collection.

use super::error::PdnError;
use super::guess::guess_rules;
use super::reader::Reader;
use super::tags::{DETAIL_TAGS, result, set_up_at, spelled, start_of};
use super::tags::{FEN, GAME_TYPE, game_type, rules_of};
use super::writer::write_whole;
use crate::collection::{
    Change, Collection, Details, Entry, Format, RuleSetName, RulesGuess, Spelling,
};
use crate::damas::rules::{Route, Rules};
use crate::files::{InputError, MEGABYTE};
use crate::messages::{Alternatives, Choice};
use crate::record::{FOREWORD, GLYPH, PropertyKinds, ROOT, Record};
use crate::side::Side;
use std::ops::Range;
use std::path::Path;

const PROPERTY_KINDS: PropertyKinds = PropertyKinds {
    set_up: &[FEN],
    technical: &[GAME_TYPE, "SetUp", "Variant"],
    repeatable: &[GLYPH, FOREWORD],
};

pub struct Pdn;

impl Format for Pdn {
    type Game = Record<Route>;
    const ENDINGS: &[&str] = &[".pdn"];
    const MAX_BYTES: u64 = 128 * MEGABYTE;

    fn no_game() -> InputError {
        InputError::new(PdnError::NoGame)
    }

    fn holds_problems(games: &Collection<Self>) -> bool {
        super::problems::are_most(games)
    }

    fn split(_: &Path, text: &str) -> Vec<Range<usize>> {
        Reader::split(text)
    }

    fn guess_rules(games: &Collection<Self>) -> Option<RulesGuess> {
        guess_rules(games)
    }

    fn rule_sets() -> Vec<RuleSetName> {
        let name = |&rules: &Rules| RuleSetName {
            word: rules.to_string(),
            shown: Box::new(Alternatives(vec![rules])),
        };
        Rules::ALL.iter().map(name).collect()
    }

    fn read(entry: Entry<'_>) -> Result<Record<Route>, InputError> {
        written(entry).replay(assumed(entry))
    }

    fn details(entry: Entry<'_>) -> Details {
        let mut game = written(entry);
        let rules = named_or_assumed(&game, entry);
        game.name_players(rules);
        let value = |tag: &str| {
            if tag == "Result" {
                game.result().map(|usual| spelled(usual, rules))
            } else {
                game.tags.get(tag)
            }
        };
        DETAIL_TAGS.map(|tag| format!("{:.80}", value(tag).unwrap_or_default()))
    }

    fn opener(entry: Entry<'_>) -> Side {
        rules_in(entry).set().first
    }

    fn write(game: &Record<Route>, _: Spelling) -> Result<String, InputError> {
        Ok(write_whole(game))
    }

    /// The text stays as it is, with a `GameType` before it where that is all that it lacks.
    fn copy(entry: Entry<'_>, _: Spelling) -> Result<String, InputError> {
        if written(entry).tags.get(GAME_TYPE).is_some() {
            return Ok(entry.text.to_owned());
        }
        let record = Self::read(entry)?;
        let gap = if entry.text.starts_with('[') { "" } else { "\n" };
        let kind = game_type(rules_of(record.tags()));
        let tagged = format!("[{GAME_TYPE} \"{kind}\"]\n{gap}{}", entry.text);
        let alone = Entry { text: &tagged, rules: "", ..entry };
        if Self::change(alone, &record) == Change::Nothing {
            return Ok(tagged);
        }
        Ok(write_whole(&record))
    }

    fn moves(game: &Record<Route>) -> Option<String> {
        let line = game.main_line_text(&PROPERTY_KINDS, Route::to_string);
        if line.is_empty() {
            return None;
        }
        let start = start_of(game);
        Some(format!("{} {start}{line}", start.rules()))
    }

    fn absorb(game: &mut Record<Route>, duplicate: &Record<Route>) -> bool {
        game.absorb(duplicate, &PROPERTY_KINDS)
    }

    fn change(old: Entry<'_>, new: &Record<Route>) -> Change {
        Change::between::<Route, Self>(old, new)
    }

    fn positions(
        entry: Entry<'_>,
        note: &mut dyn FnMut(u64, &str),
    ) -> Result<Option<usize>, InputError> {
        let record = Self::read(entry)?;
        let mut position = start_of(&record);
        for node in record.onwards(ROOT).map(|id| &record[id]) {
            match &node.step {
                Some((_, route)) => {
                    note(position.key(), &route.to_string());
                    position = position.after(route.effect());
                }
                None => position = set_up_at(node, position.rules()).unwrap_or(position),
            }
        }
        note(position.key(), "");
        let winners = [Some(Side::Black), Some(Side::White), None];
        Ok(winners.into_iter().position(|winner| {
            record.tags().get("Result") == Some(result(position.rules(), winner))
        }))
    }
}

pub(super) fn written(Entry { text, line, number, .. }: Entry<'_>) -> super::reader::Entry<'_> {
    Reader::within_file(text, line, number).next().unwrap_or_default()
}

fn assumed(entry: Entry<'_>) -> Rules {
    entry.rules.parse().unwrap_or(Rules::English)
}

/// Those of a game, whether or not it is sound.
pub fn rules_in(entry: Entry<'_>) -> Rules {
    named_or_assumed(&written(entry), entry)
}

fn named_or_assumed(game: &super::reader::Entry<'_>, entry: Entry<'_>) -> Rules {
    match game.named_rules() {
        Ok(Some(rules)) => rules,
        _ => assumed(entry),
    }
}
