//! The checkers settings and game in progress, as they are kept between runs.

use super::pdn::{self, Reader, Record};
use super::search::MAX_MILLISECONDS;
use super::view::Seats;
use crate::files::Fault;
use crate::keep::Fields;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub seats: Seats,
    pub shows_numbers: bool,
}

impl Settings {
    pub fn fields(self) -> Fields {
        let [black, white] = self.seats.sides.map(|seat| seat.label().to_lowercase());
        Fields::default()
            .with("black", black)
            .with("white", white)
            .with("level", self.seats.level.word())
            .with("time", self.seats.milliseconds)
            .with("show-numbers", self.shows_numbers)
    }

    pub fn read(fields: &Fields) -> Result<Self, Fault> {
        let seats = Seats {
            sides: [fields.get("black")?, fields.get("white")?],
            level: fields.get("level")?,
            milliseconds: fields.number("time", 1..=MAX_MILLISECONDS)?,
        };
        Ok(Self { seats, shows_numbers: fields.switch("show-numbers")? })
    }
}

pub struct KeptGame {
    pub record: Record,
    pub settings: Settings,
    pub seed: u64,
}

impl KeptGame {
    pub fn fields(&self) -> Fields {
        self.settings
            .fields()
            .with("seed", self.seed)
            .with("pdn", &self.record)
            .with("ply", self.record.game.ply())
    }

    pub fn read(fields: &Fields) -> Result<Self, Fault> {
        let mut record = fields.read("pdn", |text| {
            Reader::new(text).next().ok_or(Fault::new(pdn::NO_GAME))?.replay()
        })?;
        record.game.go_to(fields.number("ply", 0..=record.game.routes().len())?);
        Ok(Self { record, settings: Settings::read(fields)?, seed: fields.get("seed")? })
    }
}
