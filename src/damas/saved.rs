//! The checkers settings and game in progress, as they are kept between runs.

use super::pdn::{PdnError, Reader, Record};
use super::search::MAX_MILLISECONDS;
use super::session::{Checkers, CheckersMatch, Players};
use crate::files::Fault;
use crate::keep::{Fields, ResumeError, Saved};
use crate::side::Side;

#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    pub shows_numbers: bool,
}

pub fn settings(players: Players, preferences: Preferences) -> Fields {
    Fields::default()
        .with("black", players.sides[0])
        .with("white", players.sides[1])
        .with("level", players.level)
        .with("time", players.milliseconds)
        .with("show-numbers", preferences.shows_numbers)
}

pub fn read_settings(fields: &Fields) -> Result<(Players, Preferences), Fault> {
    let players = Players {
        sides: [fields.get("black")?, fields.get("white")?],
        level: fields.get("level")?,
        milliseconds: fields.number("time", 1..=MAX_MILLISECONDS)?,
    };
    Ok((players, Preferences { shows_numbers: fields.switch("show-numbers")? }))
}

fn read_record(fields: &Fields) -> Result<Record, Fault> {
    let mut record = fields.read("pdn", |text| {
        Reader::new(text).next().ok_or(Fault::new(PdnError::NoGame))?.replay()
    })?;
    record.game.go_to(fields.number("ply", 0..=record.game.routes().len())?);
    fields.get::<u64>("seed").and(Ok(record))
}

impl Saved for CheckersMatch {
    type Preferences = Preferences;

    fn settings(&self, preferences: Preferences) -> Fields {
        settings(self.players, preferences)
    }

    fn game_in_progress(&self, preferences: Preferences) -> Option<Fields> {
        self.in_progress(|| {
            self.settings(preferences).with("pdn", &self.record).with("ply", self.game().ply())
        })
    }

    fn is_played_out(&self) -> bool {
        self.has_ended_here()
    }

    fn describe(kept: &Fields) -> Result<String, ResumeError> {
        let (game, (Players { sides: [black, white], level, .. }, _)) =
            (read_record(kept)?.game, read_settings(kept)?);
        let [blacks, whites] = Side::BOTH.map(|side| game.position().bits(side).count_ones());
        let [black, white] =
            [black, white].map(|player| tr!("checkers-kept-player", player, level));
        Ok(tr!(
            "checkers-kept",
            black,
            blacks,
            white,
            whites,
            number = game.numbering(game.ply()).0
        ))
    }

    fn resume(&mut self, kept: &Fields) -> Result<Preferences, ResumeError> {
        let (players, preferences) = read_settings(kept)?;
        self.take_up(Checkers::new(read_record(kept)?, players, self.thinker.resources()), kept)?;
        Ok(preferences)
    }
}
