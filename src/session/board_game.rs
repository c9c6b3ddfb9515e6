//! What a match needs to know of its game.

use crate::collection::Format;
use crate::game_log::GameLog;
use crate::messages::Label;
use crate::side::Side;
use crate::worker::Worker;
use std::time::Duration;

/// The moves of one game, and the players who make them.
pub trait BoardGame: 'static {
    type Move: Send;
    /// Who plays each side, and how well the computer does.
    type Players;
    type File: Format;
    /// Whether Undo goes move by move until a person has moved, and also takes back a computer's
    /// opening move. Without a list of moves, that would leave nobody to make it.
    const IS_BROWSED: bool;

    /// Seeds the computer, and writes the log's first lines.
    fn begin(&mut self, seed: u64, log: &GameLog);
    fn standing(&self) -> Standing;
    fn is_computer(&self, side: Side) -> bool;
    fn is_legal(&self, candidate: &Self::Move) -> bool;
    /// Plays a legal move in place of any that could be redone, and logs it.
    fn play(&mut self, legal: Self::Move, by_computer: bool, log: &GameLog);
    fn go_to(&mut self, ply: usize);
    fn reseat(&mut self, players: Self::Players, log: &GameLog);
    fn search(&mut self, task: Task) -> Worker<Option<Self::Move>>;
    fn pace(&self) -> Pace;
    /// Asked instead of `search` while the pace has instant moves.
    fn instant_move(&mut self) -> Option<Self::Move> {
        None
    }

    /// A game of this `record`, for the players of this one. It may come with a remark.
    fn opened(&self, record: <Self::File as Format>::Game) -> (Self, Option<Label>)
    where
        Self: Sized;
    /// What Save writes, and the name that it offers for a new file.
    fn to_file(&self) -> (<Self::File as Format>::Game, &'static str);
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
    /// A file gave it one, so the computer does not play on.
    pub has_result: bool,
}

/// How the computer that is to move takes its turn.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// After the last move, so that the eye can tell the two apart.
    pub wait: Duration,
    /// How many moves are then made with no search.
    pub instant_moves: usize,
}
