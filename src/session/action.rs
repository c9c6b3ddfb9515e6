//! What can be done to a match, and what then happens.

use super::board_game::BoardGame;
use super::review::Mistake;
use crate::collection::{Detail, Listing, Source};
use crate::library::Who;
use crate::record::{Drawing, NodeId, Properties, Record};
use crate::settings::engine::EngineProgram;

pub enum MatchAction<G: BoardGame> {
    Begin(G, Record<G::Move>, Origin),
    Reseat(G::Players),
    /// With none, our own engine plays and analyses.
    UseEngine(Option<EngineProgram>),
    Play(G::Move),
    /// Back or on to the next position in which a person is to move. Just after a promotion or a
    /// deletion, a step back undoes that.
    Step(isize),
    /// A ply of the present line.
    GoTo(usize),
    Visit(NodeId),
    /// Like `Visit`, but the line goes on from the node by its first children.
    Follow(NodeId),
    FindHint,
    ShowHint(Option<G::Move>),
    /// Cuts the computer's thinking short, or has it make the next move for either side.
    MoveNow,
    Resign,
    /// The computer decides, and answers later. Between people, it is sent once both agree.
    Draw,
    Count(CountAction),
    /// In study the computer waits, the clocks stand, and either side can be moved.
    Study(bool),
    Edit(Edit<G::Move>),
    /// `is_whole` unless the file's format has left something out.
    SavedAs {
        source: Source,
        is_whole: bool,
    },
    /// The games of the file that this one is from.
    List(Listing<G::File>),
}

/// What the players can do while a game is being counted.
pub enum CountAction {
    /// The node's properties, with another count.
    Correct(Properties),
    /// Between people on two displays, it is sent once both agree.
    Accept,
    /// The node's properties, without the count.
    Resume(Properties),
}

/// Where a game that is begun comes from.
pub enum Origin {
    /// A new game of these people, from a usual start. It is kept from its first move.
    New([Who; 2]),
    /// One from a position that they have typed. It is kept at once.
    NewFromPosition([Who; 2]),
    /// Pasted or set up, and so in no file. It is kept at once.
    Made,
    /// It is kept from its first change.
    File(Source),
}

/// A change to the record, at its cursor.
pub enum Edit<M> {
    Promote,
    Delete,
    Restore,
    Note(String),
    Mark(&'static str),
    Detail(Detail, String),
    Drawing(Drawing),
    /// Other properties that leave the position as it is.
    Properties(Properties),
    /// The properties of `Match::set_up_node`, or else of a new node.
    SetUp(Properties),
    Review(Vec<Mistake<M>>),
    DeleteEngineWork,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchHappening {
    Began,
    /// The game before it was not finished, and waits in My games.
    PutAway,
    /// The game before it has notes or marks that its file lacks, and waits in My games.
    ChangesPutAway,
    Moved,
    WentToAnotherPly,
    /// The players or the mode are others, or the computer has begun to look for a person's move.
    Interrupted,
    EngineChanged,
    Edited,
    /// `Match::trouble` tells why the computer has no move.
    Failed,
    DrawDeclined,
    /// The computer has failed to judge the offer of a draw.
    DrawNotWeighed,
}
