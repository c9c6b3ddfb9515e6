//! Draughts on paper: running text, with diagrams at the marked moves.

use super::printed_board;
use crate::damas::pdn;
use crate::damas::rules::{Game, Route};
use crate::damas::session::Checkers;
use crate::gfx::Diagram;
use crate::messages::{Choice, Label};
use crate::print::{Block, Credits, Printable, Problem, running_text};
use crate::record::{
    BoardMark, DIAGRAM_GLYPHS, Figure, GLYPH, Node, NodeId, Pen, Place, Properties, Record,
};

/// A longer line between named players is a game, though it begin with a set-up.
const LONGEST_SOLUTION: usize = 24;

impl Printable for Checkers {
    const DIAGRAM_COMMAND: Label = Label("command-mark-diagram");
    const MARKS_POSITION_BEFORE: bool = false;

    fn credits(record: &Record<Route>) -> Credits {
        let tag = |name: &str| record.tags().get(name).unwrap_or_default().to_owned();
        let rules = pdn::start_of(record).rules().label();
        Credits {
            title: String::new(),
            place: tag("Site"),
            round: tag("Round"),
            annotator: tag("Annotator"),
            rules: format!("{}: {rules}", tr!("checkers-rules-label")),
        }
    }

    fn chapter(record: &Record<Route>, start: Game) -> Vec<Block> {
        running_text::<Self>(record, start)
    }

    fn printed_diagram(record: &Record<Route>, id: NodeId, game: &Game) -> Diagram {
        printed_board::of(game.position(), &record[id].drawing)
    }

    fn has_diagram_mark(node: &Node<Route>) -> bool {
        node.properties.all(GLYPH).any(is_diagram_glyph)
    }

    fn toggle_diagram_mark(node: &Node<Route>) -> Properties {
        let mut properties = node.properties.clone();
        if Self::has_diagram_mark(node) {
            properties.0.retain(|(name, number)| name != GLYPH || !is_diagram_glyph(number));
        } else {
            properties.add(GLYPH, DIAGRAM_GLYPHS[0]);
        }
        properties
    }

    fn is_set_up(game: &Game) -> bool {
        game.position() != game.rules().start()
    }

    fn is_problem(problem: &Problem<'_, Self>) -> bool {
        !problem.has_players() || problem.length() <= LONGEST_SOLUTION
    }

    /// Old collections state it only by their results.
    fn task(problem: &Problem<'_, Self>) -> String {
        let side = problem.position.position().side();
        let rules = problem.position.rules();
        let result = problem.record.tags().get("Result");
        if problem.is_amid_a_game() {
            tr!("match-to-move", side)
        } else if result == Some(pdn::result(rules, Some(side))) {
            tr!("print-to-win", side)
        } else if result == Some(pdn::result(rules, None)) {
            tr!("print-to-draw", side)
        } else {
            tr!("match-to-move", side)
        }
    }

    /// The problem once more, with arrows for its first move.
    fn solution_diagram(problem: &Problem<'_, Self>) -> Option<Diagram> {
        let (_, route) = problem.first_step()?;
        let mut drawing = problem.record[problem.node].drawing.clone();
        for hop in route.squares().windows(2) {
            let figure = Figure::ArrowTo(Place::from(hop[1]));
            drawing.0.push(BoardMark { place: Place::from(hop[0]), figure, pen: Pen::default() });
        }
        Some(printed_board::of(problem.position.position(), &drawing))
    }
}

fn is_diagram_glyph(number: &str) -> bool {
    DIAGRAM_GLYPHS.contains(&number)
}
