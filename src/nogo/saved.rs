//! An Atari Go game in progress, as it is kept between runs.

use super::rules::board::SIDES;
use super::rules::{Board, Game, Spot, Stone};
use super::session::{AtariGo, GoMatch};
use super::settings::Settings;
use crate::files::Fault;
use crate::keep::{Fields, ResumeError, Saved};

const STONE_KEYS: [&str; 2] = ["black-stones", "white-stones"];

fn game(game: &Game) -> Fields {
    let (start, word) = (game.start(), |spot: Spot| format!("{},{}", spot.row, spot.column));
    let fields = Fields::default()
        .with("game-height", start.height())
        .with("game-width", start.width())
        .with("first", game.mover_at(0))
        .with_list("moves", game.moves().iter().copied().map(word))
        .with("ply", game.played().len());
    Stone::BOTH.into_iter().zip(STONE_KEYS).fold(fields, |fields, (stone, key)| {
        fields.with_list(
            key,
            start.stones().filter(|&(_, other)| other == stone).map(|(spot, _)| word(spot)),
        )
    })
}

fn read_game(fields: &Fields) -> Result<Game, Fault> {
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

impl Saved for GoMatch {
    type Preferences = Settings;

    fn settings(&self, settings: Settings) -> Fields {
        settings.fields()
    }

    fn game_in_progress(&self, settings: Settings) -> Option<Fields> {
        self.in_progress(|| {
            game(&self.game).under(&Settings { players: self.players, ..settings }.fields())
        })
    }

    fn is_played_out(&self) -> bool {
        self.has_ended_here()
    }

    fn describe(kept: &Fields) -> Result<String, ResumeError> {
        let (game, [black, white]) = (read_game(kept)?, Settings::read(kept)?.players);
        let (size, moves) =
            (format!("{}x{}", game.board().height(), game.board().width()), game.played().len());
        kept.get::<u64>("seed")?;
        Ok(tr!("go-kept", choice = black, white, size, moves))
    }

    fn resume(&mut self, kept: &Fields) -> Result<Settings, ResumeError> {
        let settings = Settings::read(kept)?;
        self.take_up(AtariGo::new(read_game(kept)?, settings.players, settings.strength), kept)?;
        Ok(settings)
    }
}
