//! Which lines of a teacher's record are right. Each program that writes problems has its own sign.

use crate::nogo::rules::{Game, Move};
use crate::nogo::sgf;
use crate::record::{Node, NodeId, Record};
use crate::side::Side;

const RIGHT_WORDS: [&str; 9] = [
    "right",
    "correct",
    "správně",
    "richtig",
    "correcto",
    "correcta",
    "correto",
    "correta",
    "верно",
];
/// Beside one of those, a verdict has only such words, as in "Also correct" or "That's right".
const FILLING_WORDS: [&str; 26] = [
    "also",
    "too",
    "yes",
    "that",
    "this",
    "it",
    "s",
    "is",
    "the",
    "a",
    "answer",
    "solution",
    "move",
    "line",
    "variation",
    "také",
    "taky",
    "auch",
    "también",
    "respuesta",
    "também",
    "resposta",
    "тоже",
    "также",
    "well",
    "done",
];
const WRONG_WORDS: [&str; 9] = [
    "wrong",
    "incorrect",
    "failure",
    "špatně",
    "falsch",
    "incorrecto",
    "errado",
    "incorreto",
    "неверно",
];

/// A problem's record, with its right lines.
pub struct Answers {
    pub record: Record<Move>,
    /// The node with the position that is set.
    pub first: NodeId,
    /// The last node of each right line, in the order of the file.
    ends: Vec<NodeId>,
    /// For each node, whether a right line goes through it.
    is_right: Vec<bool>,
}

impl Answers {
    /// The right lines are those that are marked so. With no such mark, they are those that are not
    /// marked as wrong, and with neither, the main line. A line with an illegal move is never right.
    pub fn new(record: Record<Move>, first: NodeId, start: &Game) -> Self {
        let learner = start.mover();
        let mut marked = Vec::new();
        let mut leaves = Vec::new();
        let mut has_wrong_mark = false;
        let mut waiting = vec![first];
        while let Some(id) = waiting.pop() {
            let node = &record[id];
            if is_marked_wrong(node, learner) {
                has_wrong_mark = true;
                continue;
            }
            if is_marked_right(node, learner) {
                marked.push(id);
            }
            if node.children().is_empty() {
                leaves.push(id);
            }
            waiting.extend(node.children().iter().rev());
        }
        let mut answers =
            Self { is_right: vec![false; record.len()], record, first, ends: Vec::new() };
        let ends = if !marked.is_empty() {
            answers.ends_after(&marked, learner)
        } else if has_wrong_mark {
            leaves
        } else {
            Vec::from_iter(answers.record.onwards(first).last())
        };
        for end in ends {
            let way = answers.way_to(end);
            if answers.record[end].moves() > 0 && answers.replay(start, &way).is_some() {
                answers.ends.push(end);
                for id in way {
                    answers.is_right[id] = true;
                }
            }
        }
        answers
    }

    /// A line goes on after its last mark, by the first move that is not wrong.
    fn ends_after(&self, marked: &[NodeId], learner: Side) -> Vec<NodeId> {
        let mut has_later_mark = vec![false; self.record.len()];
        for &id in marked {
            for earlier in self.way_to(self.record[id].parent()) {
                has_later_mark[earlier] = true;
            }
        }
        let is_not_wrong = |&&id: &&NodeId| !is_marked_wrong(&self.record[id], learner);
        let mut ends = Vec::new();
        for &id in marked.iter().filter(|&&id| !has_later_mark[id]) {
            let mut end = id;
            while let Some(&next) = self.record[end].children().iter().find(is_not_wrong) {
                end = next;
            }
            ends.push(end);
        }
        ends
    }

    /// The nodes after the first, up to `end`.
    fn way_to(&self, end: NodeId) -> Vec<NodeId> {
        let mut way = Vec::new();
        let mut here = end;
        while here != self.first {
            way.push(here);
            here = self.record[here].parent();
        }
        way.reverse();
        way
    }

    /// The position at the end of the `way`, if all of it can be played. Notes may follow the game's end.
    pub fn replay(&self, start: &Game, way: &[NodeId]) -> Option<Game> {
        let mut game = start.clone();
        for &id in way {
            if self.record[id].step.is_some() || !game.is_over() {
                sgf::enter(&mut game, &self.record[id]).ok()?;
            }
        }
        Some(game)
    }

    /// The nodes of each right line.
    pub fn ways(&self) -> Vec<Vec<NodeId>> {
        self.ends.iter().map(|&end| self.way_to(end)).collect()
    }

    pub fn steps(&self, way: &[NodeId]) -> Vec<(Side, Move)> {
        way.iter().filter_map(|&id| self.record[id].step).collect()
    }

    pub fn is_right(&self, node: NodeId) -> bool {
        self.is_right[node]
    }

    /// The nodes of the moves that can follow `node`. Nodes with only a note are passed over.
    pub fn moves_after(&self, node: NodeId) -> Vec<NodeId> {
        let mut moves = Vec::new();
        let mut waiting: Vec<NodeId> = self.record[node].children().iter().rev().copied().collect();
        while let Some(id) = waiting.pop() {
            if self.record[id].step.is_some() {
                moves.push(id);
            } else {
                waiting.extend(self.record[id].children().iter().rev());
            }
        }
        moves
    }

    /// On a right line the next node of that line, and on a wrong one the first.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        let mut children = self.record[node].children().iter().copied();
        children.find(|&child| self.is_right[child] == self.is_right[node])
    }
}

/// Whether the node says that the line through it is an answer for the `learner`.
pub fn is_marked_right(node: &Node<Move>, learner: Side) -> bool {
    if node.moves() == 0 {
        return false;
    }
    let is_own_move = node.step.is_some_and(|(side, _)| side == learner);
    let has = |name: &str| node.properties.index(name).is_some();
    let is_praised = is_own_move && (node.mark == "!" || node.mark == "!!" || has("TE"));
    // Glift writes "good for Black" also on White's right moves.
    let is_good = match learner {
        Side::Black => has("GB"),
        Side::White => has("GW") || (is_own_move && has("GB")),
    };
    is_praised || is_good || says_right(&node.note)
}

fn is_marked_wrong(node: &Node<Move>, learner: Side) -> bool {
    let is_own_move = node.step.is_some_and(|(side, _)| side == learner);
    let is_blamed = is_own_move && (node.mark == "?" || node.mark == "??");
    let is_faulted = is_own_move && names_a_fault(&node.note) && !says_right(&node.note);
    let is_called_wrong = is_faulted || is_verdict(&node.note, &WRONG_WORDS);
    node.moves() > 0 && (node.properties.index("WV").is_some() || is_blamed || is_called_wrong)
}

/// Whether any clause is as short and as plain as "wrong point". "Wrong would be A" is of another move.
fn names_a_fault(note: &str) -> bool {
    note.to_lowercase().split(ends_clause).any(|clause| {
        let words: Vec<&str> = clause.split_whitespace().collect();
        matches!(words[..], [first] | [first, _] if WRONG_WORDS.contains(&first))
    })
}

fn ends_clause(letter: char) -> bool {
    !letter.is_alphanumeric() && !" '’".contains(letter)
}

fn says_right(note: &str) -> bool {
    let has_capitals = note.contains("RIGHT") && !note.to_uppercase().contains("NOT RIGHT");
    let is_plus = note.split_whitespace().next() == Some("+");
    has_capitals || is_plus || is_verdict(note, &RIGHT_WORDS)
}

/// Whether the note's first clause says one of the `verdicts` and nothing more. "Right idea" does not.
fn is_verdict(note: &str, verdicts: &[&str]) -> bool {
    let note = note.to_lowercase();
    let Some(clause) = note.split(ends_clause).find(|clause| !clause.trim().is_empty()) else {
        return false;
    };
    let words = clause.split(|letter: char| !letter.is_alphabetic());
    let mut telling = words.filter(|word| !word.is_empty() && !FILLING_WORDS.contains(word));
    telling.next().is_some_and(|word| verdicts.contains(&word)) && telling.next().is_none()
}
