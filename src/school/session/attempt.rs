//! The try at one problem: each move is judged on a worker, and then answered on the board.

use super::{Attempt, Happening, School, Stage, Work};
use crate::school::chapter::Entry;
use crate::school::course::{Course, Judgement, MoveOf, PositionOf, Verdict};
use crate::school::pending::Pending;
use crate::session::BoardGame;
use std::time::Duration;

/// Between two moves that are shown, so that the eye can tell them apart.
const PAUSE: Duration = Duration::from_millis(550);

impl<C: Course> School<C> {
    pub(super) fn begin(&mut self, problem: C::Problem) {
        self.stop_answering();
        self.trail = vec![C::position(&problem).clone()];
        self.attempt = Some(Attempt {
            at_start: problem.clone(),
            before_move: (problem.clone(), 1),
            present: problem,
        });
        self.stage = Stage::Asking;
        self.happenings.push(Happening::Opened);
    }

    pub(super) fn begin_again(&mut self) {
        if let Some(attempt) = &self.attempt {
            self.begin(attempt.at_start.clone());
        } else if matches!(self.stage, Stage::Showing(_)) {
            self.show_step(0);
        }
    }

    pub(super) fn go_on(&mut self) {
        match self.stage {
            Stage::Showing(_) | Stage::Solved | Stage::Unusable(_) => self.open_next(),
            Stage::Failed(_) => self.take_back(),
            Stage::Examining | Stage::Asking | Stage::Answering | Stage::Inviting => {}
        }
    }

    fn take_back(&mut self) {
        self.stop_answering();
        let Some(attempt) = &mut self.attempt else { return };
        let (problem, length) = attempt.before_move.clone();
        attempt.present = problem;
        self.trail.truncate(length);
        self.stage = Stage::Asking;
        self.happenings.push(Happening::WentBack);
    }

    pub(super) fn show_move(&mut self, position: PositionOf<C>) {
        self.next_reply = self.now + C::Game::time_to_show(&position) + PAUSE;
        self.trail.push(position);
        self.happenings.push(Happening::Moved);
    }

    pub(super) fn play(&mut self, played: MoveOf<C>) {
        let Some(attempt) = &mut self.attempt else { return };
        let after = match C::after(C::position(&attempt.present), &played) {
            Ok(after) => after,
            Err(refusal) => {
                self.refusal = Some(refusal);
                return;
            }
        };
        attempt.before_move = (attempt.present.clone(), self.trail.len());
        let mut problem = attempt.present.clone();
        let course = self.course.clone();
        self.stop_answering();
        self.work = Some(Work::Judging(Pending::start(move |stop| {
            let judgement = course.judge(&mut problem, &played, stop);
            (problem, judgement)
        })));
        self.stage = Stage::Answering;
        self.show_move(after);
    }

    pub(super) fn find_hint(&mut self) {
        if matches!(self.stage, Stage::Failed(_)) {
            self.take_back();
        }
        if self.stage != Stage::Asking {
            return;
        }
        let Some(problem) = self.problem().cloned() else { return };
        let course = self.course.clone();
        let pending = Pending::start(move |stop| course.hint(&problem, stop));
        self.work = Some(Work::FindingHint(pending));
        self.refusal = None;
        self.note_try(false);
        self.has_had_hint = true;
    }

    pub(super) fn follow_work(&mut self) {
        match &mut self.work {
            None => {}
            Some(Work::Examining(pending)) => {
                let Some(answer) = pending.take_answer() else { return };
                self.work = None;
                match answer.unwrap_or_else(|failure| Err(failure.into())) {
                    Ok(problem) => self.begin(problem),
                    Err(cause) => self.stage = Stage::Unusable(cause),
                }
            }
            Some(Work::Judging(pending)) => {
                let Some(answer) = pending.take_answer() else { return };
                self.work = None;
                match answer {
                    Ok((problem, judgement)) => self.take_judgement(problem, judgement),
                    Err(failure) => {
                        self.take_back();
                        self.refusal = Some(failure.into());
                    }
                }
            }
            Some(Work::FindingHint(pending)) => {
                let Some(answer) = pending.take_answer() else { return };
                self.work = None;
                match answer {
                    Ok(hint) => self.hint = hint,
                    Err(failure) => self.refusal = Some(failure.into()),
                }
            }
        }
    }

    fn take_judgement(&mut self, problem: C::Problem, judgement: Judgement<C>) {
        if let Some(attempt) = &mut self.attempt {
            attempt.present = problem;
        }
        self.replies = judgement.replies.into();
        match judgement.verdict {
            Verdict::Right => {}
            Verdict::Solved => {
                self.note_try(true);
                self.stage = Stage::Solved;
                self.happenings.push(Happening::Solved);
            }
            Verdict::Wrong(reason) => {
                self.note_try(false);
                self.stage = Stage::Failed(reason);
            }
        }
    }

    /// After a hint, nothing more counts.
    fn note_try(&mut self, is_right: bool) {
        let Some(Entry { key, rating, .. }) = self.entry().cloned() else { return };
        if !self.has_had_hint {
            self.progress.note_try(&key, rating, is_right);
        }
        self.skipped.retain(|skipped| *skipped != key);
    }
}
