//! A position, and what the side to move is to do in it.

use crate::messages::AnyError;
use crate::nogo::opponent::proof::Prover;
use crate::nogo::rules::{Board, Game, Goals, Move, Stone};
use crate::nogo::{save_file, sgf};
use crate::record::{Drawing, Node, NodeId, ROOT, Record};

/// Of a teacher's problem with no answer: the longest proof that is looked for, and its most positions.
const MOST_MOVES: u32 = 8;
const POSITIONS: u64 = 400_000;
/// In a note, these mark an answer.
const RIGHT_WORDS: [&str; 7] =
    ["right", "correct", "správně", "richtig", "correcto", "correto", "верно"];

errors! {
    pub enum BadProblem {
        "lesson-no-answer"(moves = MOST_MOVES) => NoAnswer,
    }
}

#[derive(Clone)]
pub enum Task {
    /// Win within so many moves.
    Capture(u32),
    /// Find a move after which the other side cannot.
    HoldOut(u32),
    /// Follow a line that the record marks as right, or its main line.
    AsWritten(Record<Move>),
}

#[derive(Clone)]
pub struct Problem {
    pub start: Game,
    pub task: Task,
    /// The teacher's words.
    pub note: String,
    pub drawing: Drawing,
}

impl Problem {
    /// A line such as `take 2 ..../.0X./..../....`, for Black. The goals may follow.
    pub(super) fn of_line(line: &str) -> Option<Self> {
        let [verb, moves, diagram, ref goals @ ..] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let rows: Vec<&str> = diagram.split('/').collect();
        let mut board = Board::new(rows.len(), rows[0].len()).ok()?;
        for (row, letters) in rows.iter().enumerate() {
            save_file::read_row(letters, row, &mut board).ok()?;
        }
        let goals = match goals.first() {
            Some(goals) => goals.parse().ok()?,
            None => Goals::FIRST_CAPTURE,
        };
        let start = Game::new(board, Stone::Black).ok()?.played_to(goals);
        let moves = moves.parse().ok()?;
        let task = if verb == "hold" { Task::HoldOut(moves) } else { Task::Capture(moves) };
        Some(Self { start, task, note: String::new(), drawing: Drawing::default() })
    }

    /// The position before the first move, and its node.
    pub fn start_of(record: &Record<Move>) -> Result<(Game, NodeId), AnyError> {
        let mut start = sgf::start(record)?;
        // Editors give every file a komi and rules of Go, also one of problems.
        if start.is_counted() {
            start = start.played_to(Goals::FIRST_CAPTURE);
        }
        // The stones may be set up after the root.
        let mut first = ROOT;
        while let &[next] = record[first].children()
            && record[next].step.is_none()
        {
            sgf::enter(&mut start, &record[next])?;
            first = next;
        }
        if let Some((side, _)) = record[first].children().iter().find_map(|&id| record[id].step) {
            start.give_move_to(side);
        }
        Ok((start, first))
    }

    /// The same in every release.
    pub fn fingerprint(start: &Game) -> String {
        let mut sum = flate2::Crc::new();
        for row in save_file::rows(start.board()) {
            sum.update(row.as_bytes());
        }
        format!("{:08x}", sum.sum())
    }

    /// The task of doing better than the move that was `played` at the start of the `record`: to make
    /// the capture that it missed, or to prevent the one that it allowed.
    pub fn instead_of(played: Move, record: &Record<Move>) -> Result<Self, AnyError> {
        let (start, _) = Self::start_of(record)?;
        let quickest = |game: &Game| {
            let (moves, _) = Prover::new(POSITIONS).quickest(game, MOST_MOVES).ok()??;
            Some(moves)
        };
        let holds_out = |moves: u32| {
            Prover::new(POSITIONS).best_defence(&start, moves).is_ok_and(|(_, holds)| holds)
        };
        if let Some(spot) = played.0 {
            start.check(spot)?;
        }
        let mut after = start.clone();
        after.play(played);
        let task = if let Some(moves) = quickest(&start) {
            Task::Capture(moves)
        } else if !after.is_over()
            && let Some(moves) = quickest(&after)
            && holds_out(moves)
        {
            Task::HoldOut(moves)
        } else {
            return Err(BadProblem::NoAnswer.into());
        };
        Ok(Self { start, task, note: String::new(), drawing: Drawing::default() })
    }

    /// Where the record's answer is a forced win, or it has none, every other way to win counts too.
    pub fn of_record(mut record: Record<Move>) -> Result<Self, AnyError> {
        let (start, first) = Self::start_of(&record)?;
        let mut end = start.clone();
        let mut moves = 0;
        let mut here = first;
        while let Some(next) = right_child(&record, here)
            && sgf::enter(&mut end, &record[next]).is_ok()
        {
            if record[next].step.is_some_and(|(side, _)| side == start.mover()) {
                moves += 1;
            }
            here = next;
        }
        let most = if moves == 0 {
            MOST_MOVES
        } else if end.winner() == Some(start.mover()) && right_child(&record, here).is_none() {
            moves
        } else {
            0
        };
        let proof = Prover::new(POSITIONS).quickest(&start, most).ok().flatten();
        let noted = if record[ROOT].note.is_empty() { first } else { ROOT };
        let note = record[noted].note.clone();
        let drawn = if record[first].drawing.is_empty() { ROOT } else { first };
        let drawing = record[drawn].drawing.clone();
        if let Some((quickest, _)) = proof {
            return Ok(Self { start, task: Task::Capture(quickest.max(moves)), note, drawing });
        }
        if moves == 0 {
            return Err(BadProblem::NoAnswer.into());
        }
        record.visit(first);
        // The record decides, so no capture may end its line early.
        let start = start.played_to(Goals([Goals::MOST; 2]));
        Ok(Self { start, task: Task::AsWritten(record), note, drawing })
    }
}

/// Whether a line that is marked right goes through `node`. With no marks, the main line is right.
pub(super) fn leads_right(record: &Record<Move>, node: NodeId) -> bool {
    let marked: Vec<NodeId> =
        (0..record.len()).filter(|&id| is_marked_right(&record[id])).collect();
    if marked.is_empty() {
        return record.onwards(ROOT).any(|id| id == node);
    }
    for mark in marked {
        let comes_before = way_to_root(record, mark).any(|id| id == node);
        let comes_after = record.onwards(mark).any(|id| id == node);
        if comes_before || comes_after {
            return true;
        }
    }
    false
}

pub fn is_marked_right(node: &Node<Move>) -> bool {
    if node.step.is_none() {
        return false;
    }
    let note = node.note.to_lowercase();
    let mut words = note.split(|letter: char| !letter.is_alphabetic());
    let first_word = words.find(|word| !word.is_empty()).unwrap_or_default();
    RIGHT_WORDS.contains(&first_word) || node.note.contains("RIGHT") || node.mark == "!"
}

fn way_to_root(record: &Record<Move>, from: NodeId) -> impl Iterator<Item = NodeId> {
    let parent = |&id: &NodeId| if id == ROOT { None } else { Some(record[id].parent()) };
    std::iter::successors(Some(from), parent)
}

pub(super) fn right_child(record: &Record<Move>, node: NodeId) -> Option<NodeId> {
    record[node].children().iter().copied().find(|&child| leads_right(record, child))
}
