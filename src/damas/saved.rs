//! A game of checkers, as the library keeps it.

use super::pdn::{PdnError, Reader, write_whole};
use super::rules::Route;
use super::session::Checkers;
use super::settings::{Preferences, Settings};
use crate::damas::rules::Rules;
use crate::files::InputError;
use crate::keep::Fields;
use crate::library::Kind;
use crate::record::Record;
use crate::session::KeptGame;
use crate::settings::SettingsTable;

impl KeptGame for Checkers {
    type Preferences = Preferences;
    const KIND: Kind = Kind::Checkers;
    const RECORD_KEY: &str = "pdn";

    fn settings(&self, preferences: Preferences) -> Fields {
        Settings { players: self.players, preferences }.fields()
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
        let Settings { players, preferences } = Settings::read(kept)?;
        Ok((self.with_players(players), preferences))
    }
}
