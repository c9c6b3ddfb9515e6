//! What printing needs to know of a game.

use super::paragraph::Block;
use crate::gfx::Diagram;
use crate::messages::{AnyError, Label};
use crate::record::{Node, NodeId, Properties, ROOT, Record};
use crate::session::{BoardGame, Playable};
use crate::side::Side;

pub trait Printable: BoardGame {
    /// The command that marks a move for a diagram.
    const DIAGRAM_COMMAND: Label;
    /// Whether that mark stands for the position before its move, and not for the one after it.
    const MARKS_POSITION_BEFORE: bool;

    fn credits(record: &Record<Self::Move>) -> Credits;
    /// All that a book has under a game's heading. `start` is the position at the root.
    fn chapter(record: &Record<Self::Move>, start: Self::Position) -> Vec<Block>;
    /// The `position` after a node, with what is drawn there, in black and white.
    fn printed_diagram(
        record: &Record<Self::Move>,
        id: NodeId,
        position: &Self::Position,
    ) -> Diagram;

    fn has_diagram_mark(node: &Node<Self::Move>) -> bool;
    /// The node's properties, with that mark put on or taken off.
    fn toggle_diagram_mark(node: &Node<Self::Move>) -> Properties;

    /// Whether it is another position than the one in which games begin.
    fn is_set_up(position: &Self::Position) -> bool;
    /// Whether it is meant to be solved, and is not a game that began in an unusual position.
    fn is_problem(problem: &Problem<'_, Self>) -> bool;
    /// A copy whose main line is the solution, if that of `record` is not.
    fn with_solution_first(_record: &Record<Self::Move>) -> Option<Record<Self::Move>> {
        None
    }
    /// What the solver is to do.
    fn task(problem: &Problem<'_, Self>) -> String {
        tr!("match-to-move", side = problem.solver())
    }
    /// A picture for the page of solutions, if there is a solution.
    fn solution_diagram(problem: &Problem<'_, Self>) -> Option<Diagram>;
}

/// What a heading has besides the players, the event, the date and the result. Any may be empty.
#[derive(Default)]
pub struct Credits {
    pub title: String,
    pub place: String,
    pub round: String,
    pub annotator: String,
    pub rules: String,
}

/// A position of a record, whose solution is what follows it.
pub struct Problem<'a, G: Printable> {
    pub record: &'a Record<G::Move>,
    /// It is on the main line.
    pub node: NodeId,
    pub position: G::Position,
    /// The first move of the game's next problem, which this solution must not give away.
    pub end: Option<NodeId>,
}

impl<'a, G: Printable> Problem<'a, G> {
    /// The position before the first move.
    pub fn of(record: &'a Record<G::Move>) -> Result<Self, AnyError> {
        let mut position = G::Position::first(record)?;
        let mut node = ROOT;
        while let &[next] = record[node].children()
            && record[next].step.is_none()
        {
            position.enter(&record[next])?;
            node = next;
        }
        Ok(Self { record, node, position, end: None })
    }

    /// Every position of the main line that is marked for a diagram.
    pub fn at_marks(record: &'a Record<G::Move>) -> Result<Vec<Self>, AnyError> {
        let is_marked = |id: NodeId| record[id].step.is_some() && G::has_diagram_mark(&record[id]);
        let mut problems: Vec<Self> = Vec::new();
        let mut position = G::Position::first(record)?;
        for node in record.onwards(ROOT) {
            if node != ROOT {
                position.enter(&record[node])?;
            }
            let next = record[node].children().first().copied();
            let marker = if G::MARKS_POSITION_BEFORE { next } else { Some(node) };
            if marker.is_some_and(is_marked) {
                if let Some(earlier) = problems.last_mut() {
                    earlier.end = next;
                }
                problems.push(Self { record, node, position: position.clone(), end: None });
            }
        }
        Ok(problems)
    }

    /// The main line of the solution.
    pub fn line(&self) -> impl Iterator<Item = NodeId> {
        self.record.onwards(self.node).skip(1).take_while(|&id| Some(id) != self.end)
    }

    pub fn is_amid_a_game(&self) -> bool {
        self.record[self.node].moves() > 0
    }

    pub fn first_step(&self) -> Option<&(Side, G::Move)> {
        let &first = self.record[self.node].children().first()?;
        self.record[first].step.as_ref()
    }

    /// A record of Go may give the first move to either side.
    pub fn solver(&self) -> Side {
        self.first_step().map_or(self.position.mover(), |&(side, _)| side)
    }

    /// How many moves the main line has.
    pub fn length(&self) -> usize {
        self.record.onwards(self.node).filter(|&id| self.record[id].step.is_some()).count()
    }

    pub fn has_players(&self) -> bool {
        super::heading::players::<G>(self.record, self.position.opener()).len() == 2
    }

    /// All notes before the first move, as one. Those amid a game would give the answer away.
    pub fn note(&self) -> String {
        if self.is_amid_a_game() {
            return String::new();
        }
        let mut notes = Vec::new();
        for id in self.record.onwards(ROOT) {
            notes.push(self.record[id].note.as_str());
            if id == self.node {
                break;
            }
        }
        notes.join(" ")
    }
}
