//! One try at a problem: each move is judged and answered.

use super::answers::Answers;
use super::life;
use super::problem::{Problem, Task};
use crate::messages::AnyError;
use crate::nogo::opponent::proof::{Prover, TooHard};
use crate::nogo::rules::{Game, Move, Spot};
use crate::nogo::sgf;
use crate::record::{Drawing, NodeId, ROOT};
use crate::side::Side;

/// For judging one move.
pub(super) const POSITIONS: u64 = 3_000_000;

errors! {
    /// `side` is the learner's.
    pub enum Failure {
        "lesson-escaped" => Escaped { side: Side },
        "lesson-captured" => Captured { side: Side },
        "lesson-self-captured" => SelfCaptured,
        "lesson-lives" => Lives,
        "lesson-dies" => Dies,
        "lesson-too-little" => TooLittle { points: usize },
        "lesson-point-left" => PointLeft,
        "lesson-nothing-left" => NothingLeft,
        "lesson-not-dead" => NotDead,
        "lesson-not-the-answer" => NotTheAnswer,
    }
}

errors! {
    pub enum Refusal {
        "lesson-not-a-stone" => NotAStone,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    Solved,
    Failed(Failure),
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
    /// Where the line is in the teacher's record.
    node: NodeId,
    /// The position after each move since the learner's last.
    replies: Vec<Game>,
}

/// The position after a move in a lesson. Two passes bring the count, and a move is then a click on
/// a dead stone.
pub fn after(game: &Game, played: Move) -> Result<Game, AnyError> {
    let mut after = game.clone();
    if let Some(count) = game.count()
        && game.awaits_count()
    {
        let is_stone = |&spot: &Spot| game.board().at(spot).is_some();
        let spot = played.0.filter(is_stone).ok_or(Refusal::NotAStone)?;
        after.set_count(count.toggled(game.board(), spot));
        return Ok(after);
    }
    if let Some(spot) = played.0 {
        game.check(spot)?;
    }
    after.play(played);
    if after.awaits_count() {
        after.set_count(after.count_with(&[]));
    }
    Ok(after)
}

/// The mover's stone that surrounds the most, and its territory then.
pub(super) fn widest_border(game: &Game) -> Option<(usize, Spot)> {
    let territory = |spot: Spot| {
        let count = after(game, Move(Some(spot))).ok()?.count_with(&[]);
        Some((count.territory(game.mover()).count(), spot))
    };
    game.legal_spots().filter_map(territory).max()
}

/// The points that belong to nobody if these stones are `dead`.
fn neutral_points(game: &Game, dead: &[Spot]) -> Vec<Spot> {
    let count = game.count_with(dead);
    game.legal_spots().filter(|&spot| count.owner(spot).is_none()).collect()
}

impl Attempt {
    pub fn new(problem: Problem) -> Self {
        let node = if let Task::AsWritten(answers) = &problem.task { answers.first } else { ROOT };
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

    /// The problem's marks stay until the teacher's record has others.
    pub fn drawing(&self) -> Drawing {
        if let Task::AsWritten(answers) = &self.problem.task
            && !answers.record[self.node].drawing.is_empty()
        {
            return answers.record[self.node].drawing.clone();
        }
        let mut drawing = self.problem.drawing.clone();
        let start = self.problem.start.board();
        drawing.0.retain(|mark| {
            let spot = mark.place.into();
            self.game.board().at(spot) == start.at(spot)
        });
        drawing
    }

    /// How many the learner has left, if the task allows so many `moves`.
    pub fn moves_left_of(&self, moves: u32) -> u32 {
        moves.saturating_sub(self.line.len().div_ceil(2) as u32)
    }

    pub fn hint(&self) -> Option<Move> {
        if self.verdict != Verdict::Open {
            return None;
        }
        let game = &self.game;
        let mut prover = Prover::new(POSITIONS);
        match &self.problem.task {
            &Task::Capture(moves) => {
                let (_, attack) = prover.quickest(game, self.moves_left_of(moves)).ok()??;
                Some(attack)
            }
            &Task::HoldOut(moves) => {
                let (defence, _) = prover.best_defence(game, moves).ok()?;
                Some(defence)
            }
            &Task::Live(prey) | &Task::Kill(prey) => life::vital_move(game, prey),
            Task::Surround(_) => widest_border(game).map(|(_, spot)| Move(Some(spot))),
            Task::Finish(dead) => match game.count() {
                Some(count) => {
                    let unmarked = dead.iter().find(|spot| !count.dead().contains(spot))?;
                    Some(Move(Some(*unmarked)))
                }
                None => Some(Move(neutral_points(game, dead).pop())),
            },
            Task::AsWritten(answers) => {
                let mut moves = answers.moves_after(self.node).into_iter();
                let (_, answer) = answers.record[moves.find(|&id| answers.is_right(id))?].step?;
                Some(answer)
            }
        }
    }

    /// The move must have been checked. Returns the position after each move that answers it.
    pub fn play(&mut self, played: Move) -> Vec<Game> {
        let before = self.game.clone();
        self.push(played);
        self.replies.clear();
        self.verdict = match self.game.winner() {
            Some(winner) if winner == self.learner() => Verdict::Solved,
            Some(_) => Verdict::Failed(Failure::SelfCaptured),
            None => self.judge(&before, played).unwrap_or(Verdict::Failed(Failure::NotTheAnswer)),
        };
        std::mem::take(&mut self.replies)
    }

    fn learner(&self) -> Side {
        self.problem.start.mover()
    }

    fn push(&mut self, played: Move) {
        if let Ok(game) = after(&self.game, played) {
            self.game = game;
            self.line.push(played);
            self.replies.push(self.game.clone());
        }
    }

    fn judge(&mut self, before: &Game, played: Move) -> Result<Verdict, TooHard> {
        let prover = &mut Prover::new(POSITIONS);
        let side = self.learner();
        Ok(match self.problem.task.clone() {
            Task::Capture(moves) => self.judge_attack(prover, moves)?,
            Task::HoldOut(moves) if self.show_capture(prover, moves)? => {
                Verdict::Failed(Failure::Captured { side })
            }
            Task::HoldOut(_) => Verdict::Solved,
            Task::Live(prey) if life::dies(&self.game, prey) => self.refute(prey, Failure::Dies),
            Task::Kill(prey) if !life::dies(&self.game, prey) => self.refute(prey, Failure::Lives),
            Task::Live(_) | Task::Kill(_) => Verdict::Solved,
            Task::Surround(points) => self.judge_border(points),
            Task::Finish(dead) => self.judge_ending(before, played, &dead),
            Task::AsWritten(answers) => self.follow_record(&answers, played),
        })
    }

    fn judge_attack(&mut self, prover: &mut Prover, moves: u32) -> Result<Verdict, TooHard> {
        let side = self.learner();
        let (defence, holds) = prover.best_defence(&self.game, self.moves_left_of(moves))?;
        if holds && self.show_capture(prover, 1)? {
            return Ok(Verdict::Failed(Failure::Captured { side }));
        }
        self.push(defence);
        if holds {
            Ok(Verdict::Failed(Failure::Escaped { side }))
        } else if self.game.is_over() {
            Ok(Verdict::Solved)
        } else {
            Ok(Verdict::Open)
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

    /// The other side takes the point that decides about the string on `prey`.
    fn refute(&mut self, prey: Spot, failure: Failure) -> Verdict {
        if let Some(vital) = life::vital_move(&self.game, prey) {
            self.push(vital);
        }
        Verdict::Failed(failure)
    }

    /// The count is shown either way, after the other side has gone through the gap that is left.
    fn judge_border(&mut self, wanted: usize) -> Verdict {
        let learner = self.learner();
        let territory = |game: &Game| game.count_with(&[]).territory(learner).count();
        let is_solved = territory(&self.game) >= wanted;
        if !is_solved && let Some((_, gap)) = widest_border(&self.problem.start) {
            self.push(Move(Some(gap)));
        }
        self.game.set_count(self.game.count_with(&[]));
        self.replies.push(self.game.clone());
        if is_solved {
            Verdict::Solved
        } else {
            Verdict::Failed(Failure::TooLittle { points: territory(&self.game) })
        }
    }

    fn judge_ending(&mut self, before: &Game, played: Move, dead: &[Spot]) -> Verdict {
        if before.awaits_count() {
            if played.0.is_some_and(|spot| !dead.contains(&spot)) {
                return Verdict::Failed(Failure::NotDead);
            }
        } else {
            let neutral = neutral_points(before, dead);
            let is_right = match played.0 {
                Some(spot) => neutral.contains(&spot),
                None => neutral.is_empty(),
            };
            if !is_right && neutral.is_empty() {
                return Verdict::Failed(Failure::NothingLeft);
            }
            if !self.game.awaits_count() {
                self.push(Move(neutral_points(&self.game, dead).pop()));
            }
            if !is_right {
                return Verdict::Failed(Failure::PointLeft);
            }
        }
        let is_counted = self.game.count().is_some_and(|count| count.dead() == dead);
        if is_counted { Verdict::Solved } else { Verdict::Open }
    }

    /// A right line is followed up to the learner's next move, and a wrong one to its end.
    fn follow_record(&mut self, answers: &Answers, played: Move) -> Verdict {
        let record = &answers.record;
        let mut candidates = answers.moves_after(self.node);
        candidates.retain(|&id| record[id].step.is_some_and(|(_, own)| own == played));
        let right = candidates.iter().find(|&&id| answers.is_right(id));
        let Some(&node) = right.or(candidates.first()) else {
            return Verdict::Failed(Failure::NotTheAnswer);
        };
        self.node = node;
        self.note.clone_from(&record[node].note);
        while let Some(next) = answers.next(self.node) {
            let step = record[next].step;
            if right.is_some() && step.is_some_and(|(side, _)| side == self.learner()) {
                return Verdict::Open;
            }
            if sgf::enter(&mut self.game, &record[next]).is_err() {
                break;
            }
            if step.is_some() || sgf::has_set_up(&record[next]) {
                self.line.extend(step.map(|(_, reply)| reply));
                self.replies.push(self.game.clone());
            }
            self.node = next;
            if !record[next].note.is_empty() {
                self.note.clone_from(&record[next].note);
            }
        }
        if right.is_some() { Verdict::Solved } else { Verdict::Failed(Failure::NotTheAnswer) }
    }
}
