//! What the school needs to know of a game.

use super::chapter::Chapter;
use crate::messages::AnyError;
use crate::record::Record;
use crate::session::{BoardGame, KeptGame};
use std::sync::atomic::AtomicBool;

pub type PositionOf<C> = <<C as Course>::Game as BoardGame>::Position;
pub type MoveOf<C> = <<C as Course>::Game as BoardGame>::Move;
pub type FileOf<C> = <<C as Course>::Game as BoardGame>::File;

/// One game's problems under one rule set, and their judge. The methods that have a `stop` run on a
/// worker. Once it is set, their answer is thrown away.
pub trait Course: Sized + Send + Sync + 'static {
    type Game: KeptGame;
    /// Names one of its chapters.
    type Topic: Copy + Send + 'static;
    /// A problem as far as it has been solved.
    type Problem: Clone + Send + Sync + 'static;

    /// The word under which the library keeps ratings and people's own exercises.
    fn rules(&self) -> String;

    /// The lessons, and then the exercises. It is called when Lessons is opened.
    fn chapters(&self) -> Vec<Chapter<Self>>;

    /// The `Entry::key` of a user's problem.
    fn key(record: &Record<MoveOf<Self>>) -> Result<String, AnyError>;

    /// Makes a problem of a user's record, or tells why it is unsound. Where `bad_move_in` finds
    /// a move, the task is to do better.
    fn problem_of(
        &self,
        record: &Record<MoveOf<Self>>,
        stop: &AtomicBool,
    ) -> Result<Self::Problem, AnyError>;

    /// A record that starts at this position, and has no moves.
    fn record_at(position: &PositionOf<Self>) -> Record<MoveOf<Self>>;

    /// The one in which the learner is to move.
    fn position(problem: &Self::Problem) -> &PositionOf<Self>;

    /// The position after a move, or why the rules forbid the move.
    fn after(
        position: &PositionOf<Self>,
        played: &MoveOf<Self>,
    ) -> Result<PositionOf<Self>, AnyError>;

    /// Judges a legal move, and brings the `problem` up to date.
    fn judge(
        &self,
        problem: &mut Self::Problem,
        played: &MoveOf<Self>,
        stop: &AtomicBool,
    ) -> Judgement<Self>;

    fn hint(&self, problem: &Self::Problem, stop: &AtomicBool) -> Option<MoveOf<Self>>;
}

pub struct Judgement<C: Course> {
    pub verdict: Verdict,
    /// The position after each move that follows: the other side's reply, or a whole refutation.
    pub replies: Vec<PositionOf<C>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The move is right, and the learner has another to find.
    Right,
    Solved,
    /// The reason is in whole sentences.
    Wrong(AnyError),
}
