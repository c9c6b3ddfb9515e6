//! Who finds player e's moves: the search for captures, the playouts of a counted game, or the
//! user's own engine.

use super::Player;
use super::gtp::client::{self, Client};
use super::opponent::{self, Level};
use super::playouts::{self, Choice, LARGEST_SIDE, Task};
use super::rules::{Count, Game, Move, Spot};
use crate::chance::Chance;
use crate::engine::Found;
use crate::messages::AnyError;
use crate::settings::engine::EngineProgram;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The same position always gets the same proposal.
const COUNTING_SEED: u64 = 1;

errors! {
    pub enum TooLarge {
        "go-too-large-to-play"(most = LARGEST_SIDE) => ToPlay,
        "go-too-large-to-judge"(most = LARGEST_SIDE) => ToJudge,
    }
}

/// The default one is our own. A clone shares the user's engine.
#[derive(Clone, Default)]
pub struct Computer {
    outside: Option<Arc<OutsideEngine>>,
}

/// It plays every counted game, and is started when it is first needed.
struct OutsideEngine {
    /// A copy of the client's, which can be read while that thinks.
    program: EngineProgram,
    client: Mutex<Client>,
}

impl OutsideEngine {
    fn client(&self) -> MutexGuard<'_, Client> {
        self.client.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Computer {
    pub fn new(program: Option<EngineProgram>) -> Self {
        let Some(program) = program else { return Self::default() };
        let client = Mutex::new(Client::new(program.clone()));
        Self { outside: Some(Arc::new(OutsideEngine { program, client })) }
    }

    pub fn program(&self) -> Option<EngineProgram> {
        Some(self.outside.as_ref()?.program.clone())
    }

    /// Says why it cannot play a counted game of this size.
    pub fn check_size(&self, height: usize, width: usize) -> Result<(), AnyError> {
        if self.outside.is_some() {
            client::check_board(height, width)?;
        } else if height.max(width) > LARGEST_SIDE {
            return Err(TooLarge::ToPlay.into());
        }
        Ok(())
    }

    /// Says why it cannot play the `game`.
    pub fn check(&self, game: &Game) -> Result<(), AnyError> {
        if !game.is_counted() {
            return Ok(());
        }
        self.check_size(game.board().height(), game.board().width())
    }

    /// The `players`, with a person in its place if it cannot play the `game`.
    pub fn seat(&self, players: [Player; 2], game: &Game) -> [Player; 2] {
        let can_play = self.check(game).is_ok();
        players.map(|player| match player {
            Player::Engine if !can_play => Player::Human,
            player => player,
        })
    }

    /// A legal move in a game that is not over, found by `deadline` or as soon as `stop` is set.
    pub fn choose(
        &self,
        game: &Game,
        level: Level,
        deadline: Instant,
        stop: &AtomicBool,
        chance: &mut Chance,
    ) -> Found<Move> {
        if !game.is_counted() {
            return Ok(Some(opponent::choose(game, level, deadline, stop, chance)));
        }
        self.check(game)?;
        let time = deadline.saturating_duration_since(Instant::now());
        let Some(outside) = &self.outside else {
            let seed = chance.below(usize::MAX) as u64;
            return Ok(Some(by_playouts(game, &[], level, time, stop, seed).played));
        };
        outside.client().think(game, time, stop)
    }

    /// With the stones that seem dead. Where our own opponent plays, its opinion is taken.
    pub fn propose_count(&self, game: &Game, stop: &AtomicBool) -> Count {
        if !playouts::plays_on(game.board())
            && let Some(outside) = &self.outside
            && let Some(dead) = outside.client().dead_stones(game, stop)
        {
            return game.count_with(&dead);
        }
        let komi = game.komi().unwrap_or_default().points();
        game.count_with(&playouts::dead_stones(game.board(), komi, COUNTING_SEED))
    }
}

/// Our own opponent's move in a counted game, on none of the `excluded` points.
pub fn by_playouts(
    game: &Game,
    excluded: &[Spot],
    level: Level,
    time: Duration,
    stop: &AtomicBool,
    seed: u64,
) -> Choice {
    let mut forbidden = game.repeating_spots();
    forbidden.extend(excluded);
    playouts::choose(&Task {
        board: game.board(),
        mover: game.mover(),
        komi: game.komi().unwrap_or_default().points(),
        forbidden: &forbidden,
        opponent_passed: game.passes() > 0,
        last: game.last(),
        level,
        time,
        stop,
        seed,
    })
}
