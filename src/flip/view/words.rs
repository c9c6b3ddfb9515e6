//! The shell's words for Flip.

use crate::flip::rules::{CoinKind, Rules};
use crate::flip::saved::read_game;
use crate::flip::session::{Desk, FlipSession};
use crate::keep::Fields;
use crate::library::ResumeError;
use crate::messages::Choice;
use crate::session::Seat;
use crate::ui::{SessionWords, person_name};

impl SessionWords for FlipSession {
    fn place_label(&self, place: usize) -> String {
        let Desk { who, game, .. } = self.desk(Seat::Player(place));
        format!("{} {}/{}", person_name(&who.name), game.flips().len(), game.rules().flips)
    }

    fn describe(kept: &Fields) -> Result<String, ResumeError> {
        let game = read_game(kept, &[])?;
        let Rules { coin, flips } = game.rules();
        Ok(tr!("flip-kept", score = game.score(), done = game.flips().len(), flips, coin))
    }

    fn shown_name(name: &str) -> String {
        if name.is_empty() { tr!("people-no-name") } else { person_name(name) }
    }

    fn shown_title(title: &str) -> String {
        match title.parse::<CoinKind>() {
            Ok(coin) => coin.label(),
            Err(_) => title.to_owned(),
        }
    }
}
