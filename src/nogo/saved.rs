//! An Atari Go game in progress, as it is kept between runs.

use super::rules::board::SIDES;
use super::rules::{Board, Game, Spot, Stone};
use crate::files::Fault;
use crate::keep::Fields;

const STONE_KEYS: [&str; 2] = ["black-stones", "white-stones"];

pub fn game(game: &Game) -> Fields {
    let (start, word) = (game.start(), |spot: Spot| format!("{},{}", spot.row, spot.column));
    let fields = Fields::default()
        .with("game-height", start.height())
        .with("game-width", start.width())
        .with("first", game.mover_at(0).name().to_lowercase())
        .with_list("moves", game.moves().iter().copied().map(word))
        .with("ply", game.played().len());
    Stone::BOTH.into_iter().zip(STONE_KEYS).fold(fields, |fields, (stone, key)| {
        fields.with_list(
            key,
            start.stones().filter(|&(_, other)| other == stone).map(|(spot, _)| word(spot)),
        )
    })
}

pub fn read_game(fields: &Fields) -> Result<Game, Fault> {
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
    let first = fields.read("first", |text| {
        Stone::BOTH
            .into_iter()
            .find(|stone| stone.name().eq_ignore_ascii_case(text))
            .ok_or("expected black or white")
    })?;
    let mut game = Game::new(start, first).map_err(Fault::new)?;
    fields.each("moves", |word| {
        read_spot(word).filter(|&spot| game.check(spot).is_ok()).map(|spot| game.play(spot))
    })?;
    game.go_to(fields.number("ply", 0..=game.moves().len())?);
    Ok(game)
}

fn read_spot(word: &str) -> Option<Spot> {
    let (row, column) = word.split_once(',')?;
    Some(Spot { row: row.parse().ok()?, column: column.parse().ok()? })
}
