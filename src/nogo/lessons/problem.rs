//! A position, and what the side to move is to do in it.

use crate::messages::AnyError;
use crate::nogo::opponent::proof::Prover;
use crate::nogo::rules::{Board, Game, Goals, Move, Stone};
use crate::nogo::{save_file, sgf};
use crate::record::{NodeId, ROOT, Record};

/// Of a teacher's problem with no answer: the longest proof that is looked for, and its most positions.
const MOST_MOVES: u32 = 8;
const POSITIONS: u64 = 400_000;
/// In a note, these mark an answer.
const RIGHT_WORDS: [&str; 7] =
    ["right", "correct", "správně", "richtig", "correcto", "correto", "верно"];

errors! {
    pub enum BadProblem {
        "lesson-no-answer"(moves = MOST_MOVES) => NoAnswer,
        "lesson-too-many" => TooMany { most: usize },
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
}

impl Problem {
    /// A line such as `take 2 ..../.0X./..../....`, for Black. The goals may follow.
    pub(super) fn of_line(line: &str) -> Option<Self> {
        let [verb, moves, diagram, ref goals @ ..] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let rows: Vec<&str> = diagram.split('/').collect();
        let mut board = Board::new(rows.len(), rows[0].len()).ok()?;
        rows.iter()
            .enumerate()
            .try_for_each(|(row, letters)| save_file::read_row(letters, row, &mut board))
            .ok()?;
        let start = Game::new(board, Stone::Black)
            .ok()?
            .played_to(goals.first().unwrap_or(&"1").parse().ok()?);
        let task = if verb == "hold" { Task::HoldOut } else { Task::Capture };
        Some(Self { start, task: task(moves.parse().ok()?), note: String::new() })
    }

    /// The position before the first move, and its node.
    pub fn start_of(record: &Record<Move>) -> Result<(Game, NodeId), AnyError> {
        let mut start = sgf::start(record)?;
        // The stones may be set up after the root.
        let mut first = ROOT;
        while let &[next] = record[first].children()
            && record[next].step.is_none()
        {
            sgf::enter(&mut start, &record[next])?;
            first = next;
        }
        for (side, _) in record[first].children().iter().filter_map(|&id| record[id].step).take(1) {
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

    /// Where the record's answer is a forced win, or it has none, every other way to win counts too.
    pub fn of_record(record: Record<Move>) -> Result<Self, AnyError> {
        let (start, first) = Self::start_of(&record)?;
        let mut end = start.clone();
        let mut moves = 0;
        let mut here = first;
        while let Some(next) =
            right_child(&record, here).filter(|&next| sgf::enter(&mut end, &record[next]).is_ok())
        {
            moves += u32::from(record[next].step.is_some_and(|(side, _)| side == start.mover()));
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
        let note = [&record[ROOT].note, &record[first].note]
            .into_iter()
            .find(|note| !note.is_empty())
            .cloned()
            .unwrap_or_default();
        match proof {
            Some((quickest, _)) => {
                Ok(Self { start, task: Task::Capture(quickest.max(moves)), note })
            }
            None if moves == 0 => Err(BadProblem::NoAnswer.into()),
            None => {
                let mut record = record;
                record.visit(first);
                Ok(Self {
                    start: start.played_to(Goals([Goals::MOST; 2])),
                    task: Task::AsWritten(record),
                    note,
                })
            }
        }
    }
}

/// Whether a line that is marked right goes through `node`. With no marks, the main line is right.
pub(super) fn leads_right(record: &Record<Move>, node: NodeId) -> bool {
    let is_marked = |id: NodeId| {
        let note = record[id].note.to_lowercase();
        let is_said = note
            .split(|letter: char| !letter.is_alphabetic())
            .find(|word| !word.is_empty())
            .is_some_and(|word| RIGHT_WORDS.contains(&word));
        record[id].step.is_some()
            && (is_said || record[id].note.contains("RIGHT") || record[id].mark == "!")
    };
    let up = |from: NodeId| {
        std::iter::successors(Some(from), |&id| (id != ROOT).then(|| record[id].parent()))
    };
    let mut marked = (0..record.len()).filter(|&id| is_marked(id)).peekable();
    match marked.peek() {
        Some(_) => {
            marked.any(|id| up(id).any(|above| above == node))
                || up(node).skip(1).any(|id| {
                    is_marked(id)
                        && record[id]
                            .children()
                            .first()
                            .is_some_and(|&next| record.onwards(next).any(|on| on == node))
                })
        }
        None => record.onwards(ROOT).any(|id| id == node),
    }
}

pub(super) fn right_child(record: &Record<Move>, node: NodeId) -> Option<NodeId> {
    record[node].children().iter().copied().find(|&child| leads_right(record, child))
}
