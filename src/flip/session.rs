//! One run of flips after another, and their log. The coin moves only when the player does.

use super::rules::{Flip, Game, Rules};
use crate::game_log::GameLog;
use crate::session::{Refusal, Seat, Session};

pub enum FlipAction {
    Guess(bool),
    Begin(Rules),
}

pub struct FlipSession {
    game: Game,
    log: GameLog,
    /// A flip, or else the start of a game.
    happenings: Vec<Option<Flip>>,
}

impl FlipSession {
    pub fn new(game: Game, log: GameLog) -> Self {
        let (seed, Rules { coin, flips }) = (game.seed(), game.rules());
        log.write(|| format!("game seed={seed} coin={coin} flips={flips}"));
        Self { game, log, happenings: vec![None] }
    }

    pub fn take_up(&mut self, kept: Game) {
        *self = Self::new(kept, self.log.clone());
        self.log.resume(self.game.flips().len());
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn guess(&mut self, guess: bool) -> Option<()> {
        let (flip, count) = (self.game.guess(guess)?, self.game.flips().len());
        let ([guess, coin], result) = (flip.letters(), if flip.is_hit() { "hit" } else { "miss" });
        self.log.write(|| format!("flip {count} guess={guess} coin={coin} result={result}"));
        if self.game.is_over() {
            self.log.write(|| format!("end flips={count} score={}", self.game.score()));
        }
        self.happenings.push(Some(flip));
        Some(())
    }
}

impl Session for FlipSession {
    type Action = FlipAction;
    type Happening = Option<Flip>;

    fn act(&mut self, seat: Seat, action: FlipAction) -> Result<(), Refusal> {
        seat.check_turn(0)?;
        match action {
            FlipAction::Guess(guess) => self.guess(guess).ok_or(Refusal::GameOver)?,
            FlipAction::Begin(rules) => *self = Self::new(self.game.next(rules), self.log.clone()),
        }
        Ok(())
    }

    fn take_happenings(&mut self) -> Vec<Option<Flip>> {
        std::mem::take(&mut self.happenings)
    }
}
