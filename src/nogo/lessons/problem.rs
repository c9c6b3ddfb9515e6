//! A position, and what the side to move is to do in it.

use super::answers::Answers;
use super::attempt::Attempt;
use crate::messages::AnyError;
use crate::nogo::opponent::proof::Prover;
use crate::nogo::rules::{Game, Goals, Move, Spot};
use crate::nogo::{save_file, sgf};
use crate::record::{Drawing, NodeId, ROOT, Record};
use std::sync::Arc;

/// Of a teacher's problem with no answer: the longest proof that is looked for, and its most positions.
const MOST_MOVES: u32 = 8;
const POSITIONS: u64 = 400_000;
const MOST_NODES: usize = 10_000;

errors! {
    pub enum BadProblem {
        "lesson-no-answer"(moves = MOST_MOVES) => NoAnswer,
        "lesson-no-right-line" => NoRightLine,
        "sgf-too-many-nodes"(limit = MOST_NODES) => TooLarge,
    }
}

#[derive(Clone)]
pub enum Task {
    /// Win within so many moves.
    Capture(u32),
    /// Find a move after which the other side cannot.
    HoldOut(u32),
    /// Find a move after which one's own string on this spot cannot be captured.
    Live(Spot),
    /// Find a move after which the other side's string on this spot cannot be saved.
    Kill(Spot),
    /// Have so many points of territory after one move.
    Surround(usize),
    /// Take the last neutral points, pass, and point out these dead stones.
    Finish(Vec<Spot>),
    /// Follow one of a teacher's right lines.
    AsWritten(Arc<Answers>),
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

    /// Where the record's answers are forced wins, or it has none, every other way to win counts too.
    pub fn of_record(record: Record<Move>) -> Result<Self, AnyError> {
        let (start, answers) = read_answers(record)?;
        Self::of_answers(start, answers)
    }

    fn of_answers(start: Game, answers: Answers) -> Result<Self, AnyError> {
        let Answers { record, first, .. } = &answers;
        let noted = if record[ROOT].note.is_empty() { *first } else { ROOT };
        let note = record[noted].note.clone();
        let drawn = if record[*first].drawing.is_empty() { ROOT } else { *first };
        let drawing = record[drawn].drawing.clone();
        let quickest = |most: u32| {
            let (moves, _) = Prover::new(POSITIONS).quickest(&start, most).ok()??;
            Some(moves)
        };
        if answers.moves_after(*first).is_empty() {
            let moves = quickest(MOST_MOVES).ok_or(BadProblem::NoAnswer)?;
            return Ok(Self { start, task: Task::Capture(moves), note, drawing });
        }
        if answers.ways().is_empty() {
            return Err(BadProblem::NoRightLine.into());
        }
        if let Some(moves) = longest_win(&start, &answers)
            && quickest(moves).is_some()
        {
            return Ok(Self { start, task: Task::Capture(moves), note, drawing });
        }
        Ok(Self { start: endless(start), task: Task::AsWritten(Arc::new(answers)), note, drawing })
    }

    /// The moves of each right line of a teacher's record. For one that has only stones, it is the
    /// line that the search finds.
    pub fn right_lines(record: Record<Move>) -> Result<Vec<Vec<Move>>, AnyError> {
        let (start, answers) = read_answers(record)?;
        let mut lines = Vec::new();
        for way in answers.ways() {
            lines.push(answers.steps(&way).into_iter().map(|(_, played)| played).collect());
        }
        if lines.is_empty() {
            let mut attempt = Attempt::new(Self::of_answers(start, answers)?);
            while let Some(hint) = attempt.hint() {
                attempt.play(hint);
            }
            lines.push(attempt.line);
        }
        Ok(lines)
    }
}

fn read_answers(record: Record<Move>) -> Result<(Game, Answers), AnyError> {
    if record.len() > MOST_NODES {
        return Err(BadProblem::TooLarge.into());
    }
    let (start, first) = Problem::start_of(&record)?;
    let answers = Answers::new(record, first, &endless(start.clone()));
    Ok((start, answers))
}

/// Where the record decides, no capture may end its line early.
fn endless(start: Game) -> Game {
    start.played_to(Goals([Goals::MOST; 2]))
}

/// The most moves that the learner makes in a right line, if each of those lines wins the game.
fn longest_win(start: &Game, answers: &Answers) -> Option<u32> {
    let learner = start.mover();
    let mut longest = 0;
    for way in answers.ways() {
        if answers.replay(start, &way)?.winner() != Some(learner) {
            return None;
        }
        let moves = answers.steps(&way).iter().filter(|(side, _)| *side == learner).count();
        longest = longest.max(moves as u32);
    }
    Some(longest)
}
