//! The shell's words for Flip.

use super::sides;
use crate::files::InputError;
use crate::flip::rules::{CoinKind, Rules};
use crate::flip::saved::{self, read_game};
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

    fn export_as_shown(kept: &Fields) -> Result<Vec<u8>, InputError> {
        saved::table(kept, |side| sides::letter(side).to_string())
    }

    fn shown_title(title: &str) -> String {
        match title.parse::<CoinKind>() {
            Ok(coin) => coin.label(),
            Err(_) => title.to_owned(),
        }
    }
}
