//! A game that has been opened: its screen, and the keeper that saves it.

use crate::keep::{Keeper, Offer};
use crate::ui::Screen;

pub struct Host {
    pub screen: Box<dyn Screen>,
    keeper: Keeper,
    /// A kept game about which the user has yet to decide.
    pub(in crate::ui) offer: Option<Offer>,
}

impl Host {
    pub fn new(screen: impl Screen + 'static, mut keeper: Keeper) -> Self {
        keeper.begin(screen.settings(), screen.game_in_progress());
        Self { screen: Box::new(screen), keeper, offer: None }
    }

    pub fn offering_resume(mut self, is_wanted: bool) -> Self {
        self.offer =
            is_wanted.then(|| self.keeper.offer(|game| self.screen.describe(game))).flatten();
        self
    }

    pub(in crate::ui) fn resume(&mut self, offer: Offer) {
        match self.screen.resume(&offer.game) {
            Ok(()) => {
                self.keeper.take_over(offer, self.screen.settings(), self.screen.game_in_progress())
            }
            Err(error) => self.keeper.let_go(&error),
        }
    }

    pub(in crate::ui) fn take_warning(&self) -> Option<&'static str> {
        self.keeper.take_warning()
    }

    pub(in crate::ui) fn keep(&mut self) {
        if self.screen.is_played_out() {
            self.keeper.end_game();
        }
        self.keeper.keep(self.screen.settings(), self.screen.game_in_progress());
    }
}
