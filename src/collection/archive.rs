//! My games: the collection to which finished games are added.

use super::format::{Format, Spelling};
use super::saving::{SavePlan, Way};
use super::source::Source;
use crate::keep::{Document, Home};
use std::path::Path;

/// The default one keeps nothing.
#[derive(Default)]
pub struct Archive {
    file: Document,
    /// Where the present game was last put.
    place: Option<Source>,
}

impl Archive {
    pub fn of<F: Format>(home: &Home) -> Self {
        Self { file: home.data(&format!("my-games{}", F::ENDINGS[0])), place: None }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.path()
    }

    pub fn for_another_game(&self) -> Self {
        Self { file: self.file.clone(), place: None }
    }

    /// Brings an earlier copy up to date, if that loses nothing. Returns whether the game is in.
    pub fn add<F: Format>(&mut self, game: &F::Game) -> bool {
        if self.path().is_none() || F::write(game, Spelling::USUAL).is_err() {
            return false;
        }
        let place = self.file.while_locked(|path| {
            let plan = SavePlan::<F>::new(path, game, self.place.as_ref())?;
            plan.carry_out(plan.usual_way().unwrap_or(Way::Add))
        });
        place.map(|place| self.place = Some(place)).is_some()
    }
}
