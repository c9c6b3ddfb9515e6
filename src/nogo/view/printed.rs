//! Go on paper: numbered figures, and problems cut down to their corner.

use super::figure::{Figure, Window};
use super::figure_text::{self, FIGURE_MARK};
use crate::gfx::Diagram;
use crate::messages::Label;
use crate::nogo::lessons::is_marked_right;
use crate::nogo::rules::{Game, Move};
use crate::nogo::session::AtariGo;
use crate::nogo::sgf;
use crate::print::{Block, Credits, Printable, Problem};
use crate::record::{Node, NodeId, Properties, ROOT, Record};

impl Printable for AtariGo {
    const DIAGRAM_COMMAND: Label = Label("command-mark-figure");
    const MARKS_POSITION_BEFORE: bool = true;

    fn credits(record: &Record<Move>) -> Credits {
        let tag = |name: &str| sgf::unescaped(record.tags().get(name).unwrap_or_default());
        Credits {
            title: tag("GN"),
            place: tag("PC"),
            round: tag("RO"),
            annotator: tag("AN"),
            rules: String::new(),
        }
    }

    fn chapter(record: &Record<Move>, start: Game) -> Vec<Block> {
        figure_text::chapter(record, start)
    }

    fn printed_diagram(record: &Record<Move>, id: NodeId, game: &Game) -> Diagram {
        Figure::new(game.board()).draw(Window::of(record, game.board()), &record[id].drawing)
    }

    fn has_diagram_mark(node: &Node<Move>) -> bool {
        node.properties.index(FIGURE_MARK).is_some()
    }

    fn toggle_diagram_mark(node: &Node<Move>) -> Properties {
        let mut properties = node.properties.clone();
        if Self::has_diagram_mark(node) {
            properties.remove(FIGURE_MARK);
        } else {
            properties.add(FIGURE_MARK, "");
        }
        properties
    }

    fn is_set_up(game: &Game) -> bool {
        game.board().stones().len() > 0
    }

    fn is_problem(problem: &Problem<'_, Self>) -> bool {
        let stones = problem.record.tags().get("HA").unwrap_or("0");
        !problem.has_players() && stones.trim() == "0"
    }

    /// Collections of problems often begin with a wrong answer, and mark the right one in a note.
    fn with_solution_first(record: &Record<Move>) -> Option<Record<Move>> {
        let (learner, _) = record.onwards(ROOT).find_map(|id| record[id].step)?;
        let is_right = |&id: &NodeId| is_marked_right(&record[id], learner);
        if record.onwards(ROOT).any(|id| is_right(&id)) {
            return None;
        }
        let right = (0..record.len()).filter(is_right).find(|&id| record.holds(id))?;
        let mut reordered = record.clone();
        reordered.follow(right);
        reordered.promote();
        Some(reordered)
    }

    /// The solution's text has every move, so the figure needs no word on those that it lacks.
    fn solution_diagram(problem: &Problem<'_, Self>) -> Option<Diagram> {
        problem.first_step()?;
        let Problem { record, node, position, .. } = problem;
        let mut figure = Figure::new(position.board());
        for id in problem.line() {
            if let Some((side, played)) = record[id].step {
                figure.add(record[id].moves(), side, played);
            }
        }
        Some(figure.draw(Window::of(record, position.board()), &record[*node].drawing))
    }
}
