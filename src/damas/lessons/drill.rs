//! A lesson's problem: a goal, and the number of moves in which to reach it.

use super::goal::Goal;
use super::solver::Solver;
use crate::damas::rules::{Game, Route};

errors! {
    /// Why a legal move does not do the task.
    pub enum Slip {
        "course-slip-elsewhere" => Elsewhere,
        "course-slip-too-few" => TooFew,
        "course-slip-taken" => Taken,
        "course-slip-no-gain" => NoGain,
        "course-slip-no-king" => NoKing,
        "course-slip-no-win" => NoWin,
    }
}

/// What a move has done for the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Solved,
    Right { reply: Route },
    Wrong { slip: Slip, refutation: Option<Route> },
}

/// A problem as far as it has been solved. The learner is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub game: Game,
    pub goal: Goal,
    /// At least one.
    pub moves_left: u32,
}

impl Drill {
    /// The quickest way to the goal.
    pub fn hint(&self) -> Option<Route> {
        let position = self.game.position();
        let mut solver = self.solver();
        let further = solver.moves_needed(position, self.moves_left)? - 1;
        position.routes().into_iter().find(|route| {
            solver.further_moves_needed(position.after(route.effect()), further).is_some()
        })
    }

    /// Judges a legal move. If it is right and not the last, it is played, and so is the reply.
    pub fn play(&mut self, route: &Route) -> Progress {
        let after = self.game.position().after(route.effect());
        if self.goal.is_met(self.game.start(), after) {
            return Progress::Solved;
        }
        let moves_left = self.moves_left - 1;
        let mut solver = self.solver();
        let mut defences = Vec::new();
        for reply in after.routes() {
            let needed = solver.moves_needed(after.after(reply.effect()), moves_left);
            defences.push((needed, reply));
        }
        // The longest defence, and of equals the one that takes most.
        let best = defences
            .into_iter()
            .max_by_key(|(needed, reply)| (needed.unwrap_or(u32::MAX), reply.prey().count()));
        match best {
            Some((Some(_), reply)) => {
                self.game.play(route.clone());
                self.game.play(reply.clone());
                self.moves_left = moves_left;
                Progress::Right { reply }
            }
            Some((None, reply)) => self.refute(reply),
            None => Progress::Wrong { slip: self.slip(), refutation: None },
        }
    }

    /// The reply is shown only where it is a part of the reason.
    fn refute(&self, reply: Route) -> Progress {
        let is_capture = reply.effect().captured != 0;
        match self.goal {
            Goal::Gain | Goal::Crown | Goal::Win if is_capture => {
                Progress::Wrong { slip: Slip::Taken, refutation: Some(reply) }
            }
            Goal::Reach(_) => Progress::Wrong { slip: self.slip(), refutation: None },
            _ if self.moves_left == 1 => Progress::Wrong { slip: self.slip(), refutation: None },
            _ => Progress::Wrong { slip: self.slip(), refutation: Some(reply) },
        }
    }

    fn slip(&self) -> Slip {
        match self.goal {
            Goal::Reach(_) => Slip::Elsewhere,
            Goal::Take(2..) => Slip::TooFew,
            Goal::Take(_) | Goal::Obey | Goal::Gain => Slip::NoGain,
            Goal::Crown => Slip::NoKing,
            Goal::Win => Slip::NoWin,
        }
    }

    fn solver(&self) -> Solver {
        Solver::new(self.goal, self.game.start())
    }
}
