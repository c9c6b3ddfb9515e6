//! The settings that are a list, or that take more than one line.

use super::{Level, MAX_REMEMBERED_MOVES, Mind, PLAYERS};
use crate::files::InputError;
use crate::keep::Fields;
use crate::messages::Label;
use crate::pexeso::computer::choice::Strategy;
use crate::pexeso::session::players::{Player, Players};
use crate::pexeso::sets::Origin;
use crate::settings::{Row, Setting};
use clap::Arg;

/// In a list by seats, for a seat that has none.
const NOTHING: &str = "-";
pub const PEOPLE_KEY: &str = "people";

/// The players' names, and which person of the library each is.
pub struct PlayersAndPeople;

impl Row<Players> for PlayersAndPeople {
    fn default_value(&self) -> Players {
        PLAYERS.default_value()
    }

    fn write(&self, players: &Players, fields: &mut Fields) {
        PLAYERS.write(players, fields);
        fields.set_list(PEOPLE_KEY, players.iter().map(person_word));
    }

    fn read(&self, fields: &Fields) -> Result<Players, InputError> {
        let mut players = PLAYERS.read(fields)?;
        let words = fields.text(PEOPLE_KEY).unwrap_or_default().split_whitespace();
        for (seat, word) in words.enumerate() {
            if let Some((id, name)) = word.split_once(':')
                && players.get(seat).is_some_and(|player| player.name() == name)
            {
                players.identify(seat, id.parse().ok());
            }
        }
        Ok(players)
    }

    fn options(&self) -> Vec<Arg> {
        PLAYERS.options()
    }
}

/// The name goes with the number, so that `-players` cannot seat one person under another's.
fn person_word(player: &Player) -> String {
    match player.id {
        Some(id) => format!("{id}:{}", player.name()),
        None => NOTHING.to_owned(),
    }
}

/// Their options are the program's own, since what those mean depends on `-second`.
pub struct MindRows {
    pub exact: Setting<u32>,
    pub total: Setting<u32>,
    pub strategy: Setting<Strategy>,
}

impl MindRows {
    pub(super) const fn new(
        exact: &'static str,
        total: &'static str,
        strategy: &'static str,
    ) -> Self {
        Self {
            exact: Setting::number(exact, || Mind::DEFAULT_EXACT, 0..=MAX_REMEMBERED_MOVES)
                .label(Label("pexeso-exact"))
                .named_in_objections(Label("mind-field")),
            total: Setting::number(total, || Mind::DEFAULT_TOTAL, 0..=MAX_REMEMBERED_MOVES)
                .label(Label("pexeso-total"))
                .named_in_objections(Label("mind-field")),
            strategy: Setting::new(strategy, || Strategy::Open)
                .label(Label("pexeso-strategy-row"))
                .radios(),
        }
    }
}

impl Row<Mind> for MindRows {
    fn default_value(&self) -> Mind {
        let strategy = self.strategy.default_value();
        Mind::new(self.exact.default_value(), self.total.default_value(), strategy)
    }

    fn write(&self, mind: &Mind, fields: &mut Fields) {
        self.exact.write(&mind.capacity.exact(), fields);
        self.total.write(&mind.capacity.total(), fields);
        self.strategy.write(&mind.strategy, fields);
    }

    fn read(&self, fields: &Fields) -> Result<Mind, InputError> {
        let strategy = self.strategy.read(fields)?;
        Ok(Mind::new(self.exact.read(fields)?, self.total.read(fields)?, strategy))
    }
}

/// A list with a word for each seat.
pub struct BySeat<T> {
    pub key: &'static str,
    word: fn(&T) -> String,
    parse: fn(&str) -> Option<T>,
}

pub const LEVELS: BySeat<Option<Level>> = BySeat {
    key: "levels",
    word: |level| level.map_or(NOTHING.to_owned(), |level| level.to_string()),
    parse: |word| if word == NOTHING { Some(None) } else { word.parse().ok().map(Some) },
};

pub const PORTRAITS: BySeat<usize> =
    BySeat { key: "portraits", word: usize::to_string, parse: |word| word.parse().ok() };

impl<T> Row<Vec<T>> for BySeat<T> {
    fn default_value(&self) -> Vec<T> {
        Vec::new()
    }

    fn write(&self, items: &Vec<T>, fields: &mut Fields) {
        fields.set_list(self.key, items.iter().map(self.word));
    }

    fn read(&self, fields: &Fields) -> Result<Vec<T>, InputError> {
        let mut items = Vec::new();
        if fields.text(self.key).is_some() {
            fields.each(self.key, |word| {
                items.push((self.parse)(word)?);
                Some(())
            })?;
        }
        items.truncate(Players::MAX_COUNT);
        Ok(items)
    }
}

/// Where a set came from, and in a second line how it is read.
pub struct SetRow {
    pub key: &'static str,
}

impl SetRow {
    fn reading_key(&self) -> String {
        format!("{}-reading", self.key)
    }

    pub fn write_origin(&self, origin: &Origin, fields: &mut Fields) {
        fields.set(self.key, origin.to_string());
        fields.set(&self.reading_key(), origin.reading.to_string());
    }

    pub fn read_origin(&self, fields: &Fields) -> Result<Origin, InputError> {
        let mut origin: Origin = fields.get(self.key)?;
        if fields.text(&self.reading_key()).is_some() {
            origin.reading = fields.get(&self.reading_key())?;
        }
        Ok(origin)
    }
}

impl Row<Option<Origin>> for SetRow {
    fn default_value(&self) -> Option<Origin> {
        None
    }

    fn write(&self, origin: &Option<Origin>, fields: &mut Fields) {
        if let Some(origin) = origin {
            self.write_origin(origin, fields);
        }
    }

    fn read(&self, fields: &Fields) -> Result<Option<Origin>, InputError> {
        if fields.text(self.key).is_none() {
            return Ok(None);
        }
        self.read_origin(fields).map(Some)
    }
}
