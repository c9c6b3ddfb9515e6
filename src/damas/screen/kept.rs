//! The checkers settings and game in progress, as they are kept between runs.

use super::Seats;
use crate::damas::pdn::{self, Reader, Record};
use crate::damas::search::MAX_MILLISECONDS;
use crate::files::Fault;
use crate::keep::Sheet;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub seats: Seats,
    pub shows_numbers: bool,
}

impl Settings {
    pub fn sheet(self) -> Sheet {
        let [black, white] = self.seats.sides.map(|seat| seat.label().to_lowercase());
        Sheet::default()
            .with("black", black)
            .with("white", white)
            .with("level", self.seats.level.word())
            .with("time", self.seats.milliseconds)
            .with("show-numbers", self.shows_numbers)
    }

    pub fn read(sheet: &Sheet) -> Result<Self, Fault> {
        let seats = Seats {
            sides: [sheet.get("black")?, sheet.get("white")?],
            level: sheet.get("level")?,
            milliseconds: sheet.number("time", 1..=MAX_MILLISECONDS)?,
        };
        Ok(Self { seats, shows_numbers: sheet.switch("show-numbers")? })
    }
}

pub struct KeptGame {
    pub record: Record,
    pub settings: Settings,
    pub seed: u64,
}

impl KeptGame {
    pub fn sheet(&self) -> Sheet {
        self.settings
            .sheet()
            .with("seed", self.seed)
            .with("pdn", &self.record)
            .with("ply", self.record.game.ply())
    }

    pub fn read(sheet: &Sheet) -> Result<Self, Fault> {
        let mut record = sheet.read("pdn", |text| {
            Reader::new(text).next().ok_or(Fault::new(pdn::NO_GAME))?.replay()
        })?;
        record.game.go_to(sheet.number("ply", 0..=record.game.routes().len())?);
        Ok(Self { record, settings: Settings::read(sheet)?, seed: sheet.get("seed")? })
    }
}
