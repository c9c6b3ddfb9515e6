//! Flip's settings and game in progress, as they are kept between runs.

use super::oracle::Memory;
use super::rules::{Flip, Game, MAX_FLIPS, Rules, letters};
use super::session::{Desk, FlipSession};
use crate::files::Fault;
use crate::keep::{Fields, ResumeError, Saved};
use crate::session::Seat;

pub fn settings(rules: Rules) -> Fields {
    Fields::default().with("coin", rules.coin).with("flips", rules.flips)
}

pub fn read_settings(fields: &Fields) -> Result<Rules, Fault> {
    Ok(Rules { coin: fields.get("coin")?, flips: fields.number("flips", 1..=MAX_FLIPS)? })
}

/// The coins are kept with the guesses, since a later oracle might toss them otherwise.
fn game(Desk { name, game }: &Desk) -> Option<Fields> {
    let word = |flip: &Flip| letters([flip.guess, flip.coin]);
    (!game.flips().is_empty() && !game.is_over()).then(|| {
        Fields::default()
            .with("game-coin", game.rules().coin)
            .with("game-flips", game.rules().flips)
            .with("seed", game.seed())
            .with("game-player", name)
            .with_list("moves", game.flips().iter().map(word))
    })
}

fn read_game(fields: &Fields, memory: &Memory) -> Result<Desk, Fault> {
    let name = fields.text("game-player").unwrap_or_default().to_owned();
    let rules = Rules {
        coin: fields.get("game-coin")?,
        flips: fields.number("game-flips", 1..=MAX_FLIPS)?,
    };
    let mut game = Game::new(rules, fields.get("seed")?, &memory.guesses(&name));
    fields.each("moves", |word| {
        let index =
            ["NN", "NY", "YN", "YY"].iter().position(|known| known.eq_ignore_ascii_case(word))?;
        game.repeat(Flip { guess: index >= 2, coin: index % 2 == 1 }).map(drop)
    })?;
    Ok(Desk { name, game })
}

impl Saved for FlipSession {
    type Preferences = ();

    fn settings(&self, (): ()) -> Fields {
        settings(self.game().rules())
    }

    fn game_in_progress(&self, (): ()) -> Option<Fields> {
        game(self.desk(Seat::SHARED))
    }

    fn is_played_out(&self) -> bool {
        self.game().is_over()
    }

    fn describe(kept: &Fields) -> Result<String, ResumeError> {
        let game = read_game(kept, &Memory::default())?.game;
        let Rules { coin, flips } = game.rules();
        Ok(tr!("flip-kept", score = game.score(), done = game.flips().len(), flips, coin))
    }

    fn resume(&mut self, kept: &Fields) -> Result<(), ResumeError> {
        self.take_up(read_game(kept, &self.memory)?);
        Ok(())
    }
}
