//! An Atari Go game, as the library keeps it.

use super::rules::board::SIDES;
use super::rules::{Board, Game, Move, Spot, Stone};
use super::session::AtariGo;
use super::settings::Settings;
use super::{Player, Strength, sgf};
use crate::files::InputError;
use crate::keep::Fields;
use crate::library::{self, Kind};
use crate::record::Record;
use crate::session::{BoardGame, KeptGame, Playable, game_of_record};
use crate::settings::SettingsTable;

const MOST_MISSING_BRACKETS: usize = 100;
const STONE_KEYS: [&str; 2] = ["black-stones", "white-stones"];

/// Formats 1 and 2 have lists of stones and moves.
fn read_lists(fields: &Fields) -> Result<Record<Move>, InputError> {
    let mut start =
        Board::new(fields.number("game-height", SIDES)?, fields.number("game-width", SIDES)?)
            .map_err(InputError::new)?;
    for (stone, key) in Stone::BOTH.into_iter().zip(STONE_KEYS) {
        fields.each(key, |word| {
            let spot =
                read_spot(word).filter(|&spot| start.contains(spot) && start.at(spot).is_none())?;
            start.play(spot, stone);
            Some(())
        })?;
    }
    let mut game = Game::new(start, fields.get("first")?).map_err(InputError::new)?;
    let mut record = sgf::new_record(&game, Settings::read(fields)?.players);
    fields.each("moves", |word| {
        let played = Move(Some(read_spot(word).filter(|&spot| game.check(spot).is_ok())?));
        record.play(game.mover(), played);
        game.play(played);
        Some(())
    })?;
    Ok(record)
}

fn read_spot(word: &str) -> Option<Spot> {
    let (row, column) = word.split_once(',')?;
    Some(Spot { row: row.parse().ok()?, column: column.parse().ok()? })
}

/// A game that `nogo` is playing, which a window can go on with.
pub fn terminal_game(
    record: &Record<Move>,
    game: &Game,
    players: [Player; 2],
    strength: Strength,
) -> library::Game {
    let mut record = record.clone();
    if let Some(ending) = Playable::ending(game)
        && record.is_in_main_line()
        && record.tags().get("RE").is_none()
    {
        record.tags_mut().set("RE", &AtariGo::result(game, ending));
    }
    let library::Game { fields, summary } = game_of_record::<AtariGo>(&record);
    let branches = record.branches().map(|(ply, rank)| format!("{ply}:{rank}"));
    let fields = Settings { players, strength, ..Settings::default() }
        .fields()
        .under(&fields)
        .with("seed", 0)
        .with("ply", record.ply())
        .with_list("branches", branches);
    library::Game { fields, summary }
}

impl KeptGame for AtariGo {
    type Preferences = Settings;
    const KIND: Kind = Kind::Go;
    const RECORD_KEY: &str = "sgf";

    fn settings(&self, settings: Settings) -> Fields {
        settings.fields()
    }

    fn game_settings(&self, settings: Settings) -> Fields {
        Settings { players: self.players, ..settings }.fields()
    }

    fn write_record(record: &Record<Move>) -> String {
        sgf::write(record, "UTF-8")
    }

    fn read_record(kept: &Fields) -> Result<Record<Move>, InputError> {
        if kept.text(Self::RECORD_KEY).is_none() {
            return read_lists(kept);
        }
        kept.read(Self::RECORD_KEY, |text| sgf::read(text, 1).map(|(record, _)| record))
    }

    fn closed(text: &str) -> String {
        let is_closed = |text: &str| sgf::split(&format!("{text}(;)")).len() > 1;
        let mut text = text.trim_end().to_owned();
        if !is_closed(&text) {
            text += "]";
        }
        for _ in 0..MOST_MISSING_BRACKETS {
            if is_closed(&text) {
                break;
            }
            text += ")";
        }
        text
    }

    fn resumed(&self, kept: &Fields) -> Result<(Self, Settings), InputError> {
        Settings::read(kept).map(|settings| (self.with_settings(settings), settings))
    }
}
