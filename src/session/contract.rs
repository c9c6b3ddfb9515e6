//! What every game's session does.

use super::sharing::{Occupant, Permission, Place};
use crate::messages::AnyError;
use crate::side::Side;
use std::time::Instant;

errors! {
    pub enum Refusal {
        "refusal-computers-move" => ComputersMove,
        "refusal-others-move" => OthersMove,
        "refusal-game-over" => GameOver,
        "refusal-illegal" => Illegal,
        "refusal-host-only" => HostOnly,
        "refusal-watching" => Watching,
        "refusal-in-study" => InStudy,
        "refusal-counting" => Counting,
        "refusal-not-counting" => NotCounting,
        "refusal-cannot-show" => CannotShow { cause: AnyError },
        "refusal-bad-set-up" => BadSetUp { cause: AnyError },
    }
}

pub trait Session: 'static {
    type Action;
    /// A change that views must follow, and after which the game is kept.
    type Happening;

    fn act(&mut self, seat: Seat, action: Self::Action) -> Result<(), Refusal>;

    /// Those since the last call.
    fn take_happenings(&mut self) -> Vec<Self::Happening>;

    /// Tells the time. Called before every action, at the deadline, and when a worker has news.
    fn advance(&mut self, _now: Instant) {}

    /// When something next happens without a person or a worker.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Computer players stand still behind a dialog, and while another game is shown.
    fn set_paused(&mut self, _is_paused: bool) {}

    /// While a question covers the board of the player to move, that player is not charged.
    fn hold_clocks(&mut self, _are_held: bool) {}

    fn permission(&self, action: &Self::Action) -> Permission;

    /// Whether an action waits until the last move is on disk, so that a kill never loses two.
    /// Typing and looking around need not.
    fn counts_as_move(_action: &Self::Action) -> bool {
        true
    }

    /// By the players' numbers.
    fn places(&self) -> Vec<Place>;

    /// The player to move, where they take turns.
    fn mover(&self) -> Option<usize> {
        None
    }

    fn fill(&mut self, _player: usize, _occupant: Occupant<'_>) {}

    /// Makes a seat for one more person, where any number can play.
    fn add_place(&mut self, _name: &str) -> Option<usize> {
        None
    }
}

/// For whom a view acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Whoever is to move, since all play on one display.
    Shared,
    /// The player of this number.
    Player(usize),
    /// Nobody.
    Watcher,
}

impl Seat {
    pub fn check_turn(self, player: usize) -> Result<(), Refusal> {
        match self {
            Self::Shared => Ok(()),
            Self::Player(own) if own == player => Ok(()),
            Self::Player(_) => Err(Refusal::OthersMove),
            Self::Watcher => Err(Refusal::Watching),
        }
    }

    /// In a game of two.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Player(player) => Side::BOTH.get(player).copied(),
            Self::Shared | Self::Watcher => None,
        }
    }
}

/// Lets time pass until only a person could make anything happen.
#[cfg(test)]
pub fn run_out(session: &mut impl Session) {
    let mut now = Instant::now();
    while crate::worker::workers_have_news() || session.deadline().is_some() {
        now = now.max(session.deadline().unwrap_or(now));
        session.advance(now);
        std::thread::yield_now();
    }
}
