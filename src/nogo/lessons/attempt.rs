//! One try at a problem: each move is judged and answered.

use super::problem::{Problem, Task, leads_right, right_child};
use crate::nogo::opponent::proof::{Prover, TooHard};
use crate::nogo::rules::{Game, Move};
use crate::nogo::sgf;
use crate::record::{Drawing, NodeId, ROOT};

/// For judging one move.
pub(super) const POSITIONS: u64 = 3_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    Solved,
    /// The other side has an answer.
    Escaped,
    /// The other side captures.
    Captured,
    /// It is not the record's answer, or could not be proved.
    Unknown,
}

#[derive(Clone)]
pub struct Attempt {
    pub problem: Problem,
    pub game: Game,
    /// The moves so far, and those that show why the last was wrong.
    pub line: Vec<Move>,
    pub verdict: Verdict,
    /// The teacher's words on the last move.
    pub note: String,
    node: NodeId,
    /// The position after each move since the learner's last.
    replies: Vec<Game>,
}

impl Attempt {
    pub fn new(problem: Problem) -> Self {
        let node = if let Task::AsWritten(record) = &problem.task { record.here() } else { ROOT };
        Self {
            game: problem.start.clone(),
            line: Vec::new(),
            verdict: Verdict::Open,
            note: problem.note.clone(),
            problem,
            node,
            replies: Vec::new(),
        }
    }

    /// The teacher's marks on the present position.
    pub fn drawing(&self) -> Drawing {
        match &self.problem.task {
            _ if self.line.is_empty() => self.problem.drawing.clone(),
            Task::AsWritten(record) if self.verdict != Verdict::Unknown => {
                record[self.node].drawing.clone()
            }
            _ => Drawing::default(),
        }
    }

    /// How many the learner has left, if the task allows so many `moves`.
    pub fn moves_left_of(&self, moves: u32) -> u32 {
        moves.saturating_sub(self.line.len().div_ceil(2) as u32)
    }

    pub fn hint(&self) -> Option<Move> {
        if self.verdict != Verdict::Open {
            return None;
        }
        let mut prover = Prover::new(POSITIONS);
        match &self.problem.task {
            &Task::Capture(moves) => {
                let proof = prover.quickest(&self.game, self.moves_left_of(moves)).ok()?;
                let (_, attack) = proof?;
                Some(attack)
            }
            &Task::HoldOut(moves) => {
                let (defence, _) = prover.best_defence(&self.game, moves).ok()?;
                Some(defence)
            }
            Task::AsWritten(record) => {
                let next = right_child(record, self.node)?;
                let (_, answer) = record[next].step?;
                Some(answer)
            }
        }
    }

    /// The move must have been checked. Returns the position after each move that answers it.
    pub fn play(&mut self, played: Move) -> Vec<Game> {
        self.game.play(played);
        self.line.push(played);
        self.verdict = match self.game.winner() {
            Some(winner) if winner == self.problem.start.mover() => Verdict::Solved,
            Some(_) => Verdict::Captured,
            None => self.answer(&mut Prover::new(POSITIONS)).unwrap_or(Verdict::Unknown),
        };
        std::mem::take(&mut self.replies)
    }

    fn push(&mut self, played: Move) {
        self.game.play(played);
        self.line.push(played);
        self.replies.push(self.game.clone());
    }

    fn answer(&mut self, prover: &mut Prover) -> Result<Verdict, TooHard> {
        match self.problem.task {
            Task::Capture(moves) => {
                let (defence, holds) =
                    prover.best_defence(&self.game, self.moves_left_of(moves))?;
                if self.show_capture(prover, if holds { 1 } else { 0 })? {
                    return Ok(Verdict::Captured);
                }
                self.push(defence);
                if holds {
                    Ok(Verdict::Escaped)
                } else if self.game.is_over() {
                    Ok(Verdict::Solved)
                } else {
                    Ok(Verdict::Open)
                }
            }
            Task::HoldOut(moves) => {
                let is_captured = self.show_capture(prover, moves)?;
                Ok(if is_captured { Verdict::Captured } else { Verdict::Solved })
            }
            Task::AsWritten(_) => Ok(self.follow_record().unwrap_or(Verdict::Unknown)),
        }
    }

    /// Plays out the mover's win against the best defence, if it has one within so many `moves`.
    fn show_capture(&mut self, prover: &mut Prover, moves: u32) -> Result<bool, TooHard> {
        let before = self.line.len();
        while !self.game.is_over()
            && let Some((quickest, attack)) = prover.quickest(&self.game, moves)?
        {
            self.push(attack);
            if !self.game.is_over() {
                let (defence, _) = prover.best_defence(&self.game, quickest - 1)?;
                self.push(defence);
            }
        }
        Ok(self.line.len() > before)
    }

    /// A wrong line is played to its end.
    fn follow_record(&mut self) -> Option<Verdict> {
        let Task::AsWritten(record) = &self.problem.task else { return None };
        let last = *self.line.last()?;
        let is_played = |&id: &NodeId| record[id].step.is_some_and(|(_, played)| played == last);
        let candidates = record[self.node].children().iter().copied().filter(is_played);
        self.node = candidates.max_by_key(|&id| leads_right(record, id))?;
        let is_right = leads_right(record, self.node);
        self.note.clone_from(&record[self.node].note);
        let replies = if is_right {
            Vec::from_iter(right_child(record, self.node))
        } else {
            record.onwards(self.node).skip(1).collect()
        };
        for reply in replies {
            if sgf::enter(&mut self.game, &record[reply]).is_err() {
                break;
            }
            if let Some((_, played)) = record[reply].step {
                self.line.push(played);
            }
            self.replies.push(self.game.clone());
            self.node = reply;
            if !record[reply].note.is_empty() {
                self.note.clone_from(&record[reply].note);
            }
        }
        let goes_on = right_child(record, self.node).is_some();
        Some(if !is_right {
            Verdict::Escaped
        } else if goes_on {
            Verdict::Open
        } else {
            Verdict::Solved
        })
    }
}
