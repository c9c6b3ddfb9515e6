//! The states that a match can be in.

use super::board_game::Task;
use crate::engine::Found;
use crate::record::{NodeId, Properties};
use crate::worker::Worker;

/// What the people at the board are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// Play stands at this node. With the cursor elsewhere a person is only looking, and the
    /// computer waits.
    Playing(NodeId),
    /// Play stands nowhere until a person moves: the game is over, or the computer has failed.
    Looking,
    /// The computer waits, the clocks stand, and either side can be moved.
    Studying {
        /// It is kept with the game, which may be resumed for play.
        play_node: Option<NodeId>,
    },
}

impl Mode {
    pub fn new(is_study: bool, play_node: Option<NodeId>) -> Self {
        if is_study {
            return Self::Studying { play_node };
        }
        match play_node {
            Some(node) => Self::Playing(node),
            None => Self::Looking,
        }
    }

    pub fn is_study(self) -> bool {
        matches!(self, Self::Studying { .. })
    }

    /// Where play stands, or stood when study began.
    pub fn play_node(self) -> Option<NodeId> {
        match self {
            Self::Playing(node) => Some(node),
            Self::Looking => None,
            Self::Studying { play_node } => play_node,
        }
    }

    /// A study stays a study.
    pub fn set_play_node(&mut self, node: Option<NodeId>) {
        *self = Self::new(self.is_study(), node);
    }
}

/// What people have put into the game, which decides whether the library keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    /// It was only looked through, or only opened by the computer, and is not worth keeping.
    Untouched,
    /// It began from something that a person made, which is worth keeping as it is.
    SetUp,
    /// It has been played or edited.
    Changed,
}

/// What the game has that its file lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unsaved {
    Nothing,
    /// Moves or a result, or something that the file's format has left out.
    Play,
    /// Notes or variations that were made since the game was last finished or saved.
    Study,
}

impl Unsaved {
    pub fn add_play(&mut self) {
        if *self == Self::Nothing {
            *self = Self::Play;
        }
    }
}

/// What a step back takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NextUndo {
    Move,
    /// The promotion or deletion that has just been made.
    Rearrangement,
}

/// The computer's search for a move or a hint.
pub(super) struct Search<M> {
    pub task: Task,
    pub worker: Worker<Found<M>>,
}

/// How far the count of the position at the cursor has come, if it is one to be counted.
pub(super) enum Counting {
    Open,
    Proposing(Worker<Properties>),
    /// The players would rather play on.
    Resumed,
}
