//! An Atari Go game in progress, as it is kept between runs.

use super::rules::board::SIDES;
use super::rules::{Board, Game, Move, Spot, Stone};
use super::session::AtariGo;
use super::settings::Settings;
use super::sgf;
use crate::files::Fault;
use crate::keep::Fields;
use crate::record::Record;
use crate::session::KeptGame;

const STONE_KEYS: [&str; 2] = ["black-stones", "white-stones"];

/// Formats 1 and 2 have lists of stones and moves.
fn read_lists(fields: &Fields) -> Result<Record<Move>, Fault> {
    let mut start =
        Board::new(fields.number("game-height", SIDES)?, fields.number("game-width", SIDES)?)
            .map_err(Fault::new)?;
    for (stone, key) in Stone::BOTH.into_iter().zip(STONE_KEYS) {
        fields.each(key, |word| {
            let spot =
                read_spot(word).filter(|&spot| start.contains(spot) && start.at(spot).is_none())?;
            start.play(spot, stone);
            Some(())
        })?;
    }
    let mut game = Game::new(start, fields.get("first")?).map_err(Fault::new)?;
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

impl KeptGame for AtariGo {
    type Preferences = Settings;

    fn settings(&self, settings: Settings) -> Fields {
        settings.fields()
    }

    fn fields(&self, record: &Record<Move>, settings: Settings) -> Fields {
        Settings { players: self.players, ..settings }
            .fields()
            .with("sgf", sgf::write(record, "UTF-8"))
    }

    fn read_record(kept: &Fields) -> Result<Record<Move>, Fault> {
        if kept.text("sgf").is_none() {
            return read_lists(kept);
        }
        kept.read("sgf", |text| sgf::read(text, 1).map(|(record, _)| record))
    }

    fn resumed(&self, kept: &Fields) -> Result<(Self, Settings), Fault> {
        Settings::read(kept).map(|settings| (Self::new(settings), settings))
    }

    fn describe(kept: &Fields, game: &Game, moves: usize) -> Result<String, Fault> {
        let [black, white] = Settings::read(kept)?.players;
        Ok(tr!(
            "go-kept",
            choice = black,
            white,
            size = format!("{}x{}", game.board().height(), game.board().width()),
            moves
        ))
    }
}
