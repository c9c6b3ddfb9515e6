//! What a match needs to know of its players and its files.

use super::judge::Judge;
use super::playable::{Ending, Playable};
use crate::clocks::TimeControl;
use crate::collection::Format;
use crate::engine::Found;
use crate::game_log::GameLog;
use crate::record::{Node, Properties, Record};
use crate::settings::engine::EngineProgram;
use crate::side::Side;
use crate::worker::Worker;
use std::fmt::Display;
use std::time::Duration;

/// The players of one game.
pub trait BoardGame: Sized + 'static {
    type Move: Clone + PartialEq + Display + Send + Sync + 'static;
    type Position: Playable<Move = Self::Move>;
    /// Who plays each side, how well the computer does, and the clock.
    type Players;
    type File: Format<Game = Record<Self::Move>>;
    /// Indexed by `Detail`.
    const DETAIL_TAGS: [&str; 5];
    /// The tag for how a game ended, where its result does not tell.
    const ENDING_TAG: Option<&str>;
    /// For `strftime`.
    const DATE_FORMAT: &str;
    /// Whether Undo goes move by move until a person has moved, and also takes back a computer's
    /// opening move. Without a list of moves, that would leave nobody to make it.
    const IS_BROWSED: bool;
    /// Whether a move of each side shares one number.
    const NUMBERS_PAIRS: bool;

    fn move_number(node: &Node<Self::Move>, opener: Side) -> usize {
        match node.step {
            _ if !Self::NUMBERS_PAIRS => node.moves(),
            Some((side, _)) if side == opener => node.moves() / 2 + 1,
            _ => node.moves().div_ceil(2),
        }
    }

    /// Seeds the computer, and writes the log's first lines.
    fn begin(
        &mut self,
        seed: u64,
        record: &Record<Self::Move>,
        position: &Self::Position,
        log: &GameLog,
    );
    fn is_computer(&self, side: Side) -> bool;
    /// What a record calls this side's player.
    fn name(&self, side: Side) -> String;
    fn time_control(&self) -> TimeControl;
    fn reseat(&mut self, players: Self::Players, log: &GameLog);
    fn set_computer(&mut self, side: Side, is_computer: bool, log: &GameLog);
    /// Only a game that can talk to other programs is given one.
    fn use_engine(&mut self, _program: Option<EngineProgram>) {}
    /// The players for a game of this `record`.
    fn opened(&self, record: &Record<Self::Move>) -> Self;

    /// `number` counts single moves, and `position` is the one after this one.
    fn log_move(
        &self,
        number: usize,
        step: (Side, &Self::Move),
        by_computer: bool,
        position: &Self::Position,
        log: &GameLog,
    );
    /// The position is another, and not by a move.
    fn look_again(&mut self, _position: &Self::Position) {}
    /// On a clock, the computer has a `budget`.
    fn search(
        &mut self,
        position: &Self::Position,
        task: Task,
        budget: Option<Duration>,
    ) -> Worker<Found<Self::Move>>;
    fn pace(&self, position: &Self::Position) -> Pace;
    /// How long the last move takes to show. Nobody is charged for that.
    fn time_to_show(_position: &Self::Position) -> Duration {
        Duration::ZERO
    }
    /// Asked instead of `search` while the pace has instant moves.
    fn instant_move(&mut self, _position: &Self::Position) -> Option<Self::Move> {
        None
    }
    /// One that `must_repeat` leaves out whatever differs from run to run, such as threads.
    fn judge(&self, must_repeat: bool) -> Box<dyn Judge<Self::Position>>;

    /// For a `position` that awaits a count: its node's `properties`, with the count that seems right.
    fn propose_count(
        &self,
        _position: &Self::Position,
        properties: Properties,
    ) -> Worker<Properties> {
        Worker::start(move |_, _| properties)
    }
    /// A count has been proposed or corrected.
    fn log_count(&self, _position: &Self::Position, _log: &GameLog) {}

    /// The opening book's moves, the best first.
    fn book_moves(_position: &Self::Position) -> Vec<Self::Move> {
        Vec::new()
    }

    /// As a record spells it.
    fn result(position: &Self::Position, ending: Ending) -> String;
    /// The tags that give a time control, each with its value.
    fn clock_tags(control: TimeControl) -> Vec<(&'static str, String)>;
    /// For a new file.
    fn file_name(record: &Record<Self::Move>) -> &'static str;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Move,
    Hint,
}

/// Where a game stands among its moves.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub ply: usize,
    /// With the moves that can be redone.
    pub length: usize,
    pub mover: Side,
    pub is_over: bool,
}

/// How the computer that is to move takes its turn.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// After the last move, so that the eye can tell the two apart.
    pub wait: Duration,
    /// How many moves are then made with no search.
    pub instant_moves: usize,
}
