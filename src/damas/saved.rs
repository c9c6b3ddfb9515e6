//! The checkers settings and games, as they are kept between runs.

use super::pdn::{PdnError, Reader, write_whole};
use super::rules::Route;
use super::search::MAX_MILLISECONDS;
use super::session::{Checkers, Players};
use crate::clocks::TimeControl;
use crate::damas::rules::Rules;
use crate::files::InputError;
use crate::keep::Fields;
use crate::library::Kind;
use crate::record::Record;
use crate::session::KeptGame;

#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    pub shows_numbers: bool,
    pub is_flat: bool,
    /// Whether a new game opens with three moves drawn by lot.
    pub has_ballot: bool,
    /// For a new game. A record names its own.
    pub rules: Rules,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { shows_numbers: false, is_flat: false, has_ballot: false, rules: Rules::English }
    }
}

pub fn settings(players: Players, preferences: Preferences) -> Fields {
    Fields::default()
        .with("black", players.sides[0])
        .with("white", players.sides[1])
        .with("level", players.level)
        .with("time", players.milliseconds)
        .with("clock", players.clock)
        .with("rules", preferences.rules)
        .with("ballot", preferences.has_ballot)
        .with("flat", preferences.is_flat)
        .with("show-numbers", preferences.shows_numbers)
}

pub fn read_settings(fields: &Fields) -> Result<(Players, Preferences), InputError> {
    let players = Players {
        sides: [fields.get("black")?, fields.get("white")?],
        level: fields.get("level")?,
        milliseconds: fields.number("time", 1..=MAX_MILLISECONDS)?,
        clock: TimeControl::read(fields)?,
    };
    // Older games have none of these, nor the rules.
    let [is_flat, has_ballot] =
        ["flat", "ballot"].map(|key| fields.text(key).map_or(Ok(false), |_| fields.switch(key)));
    Ok((
        players,
        Preferences {
            shows_numbers: fields.switch("show-numbers")?,
            is_flat: is_flat?,
            has_ballot: has_ballot?,
            rules: fields.text("rules").map_or(Ok(Rules::English), |_| fields.get("rules"))?,
        },
    ))
}

impl KeptGame for Checkers {
    type Preferences = Preferences;
    const KIND: Kind = Kind::Checkers;
    const RECORD_KEY: &str = "pdn";

    fn settings(&self, preferences: Preferences) -> Fields {
        settings(self.players, preferences)
    }

    fn write_record(record: &Record<Route>) -> String {
        write_whole(record)
    }

    fn read_record(kept: &Fields) -> Result<Record<Route>, InputError> {
        kept.read(Self::RECORD_KEY, |text| {
            Reader::new(text)
                .next()
                .ok_or(InputError::new(PdnError::NoGame))?
                .replay(Rules::English)
        })
    }

    fn resumed(&self, kept: &Fields) -> Result<(Self, Preferences), InputError> {
        read_settings(kept).map(|(players, preferences)| (self.with_players(players), preferences))
    }

    fn assumed_rules(preferences: Preferences) -> String {
        preferences.rules.to_string()
    }
}
