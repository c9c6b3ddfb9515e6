//! Finds out how soon a goal can be forced. It tries every move, which suits a few pieces only.

use super::goal::Goal;
use crate::damas::rules::Position;
use std::collections::HashMap;

pub struct Solver {
    goal: Goal,
    start: Position,
    /// The answers of `can_force`.
    known: HashMap<(Position, u32), bool>,
}

impl Solver {
    pub fn new(goal: Goal, start: Position) -> Self {
        Self { goal, start, known: HashMap::new() }
    }

    /// How many moves the learner, who is to move, needs against the best defence.
    pub fn moves_needed(&mut self, position: Position, most: u32) -> Option<u32> {
        (1..=most).find(|&moves| self.can_force(position, moves))
    }

    /// The same where the learner has just moved.
    pub fn further_moves_needed(&mut self, position: Position, most: u32) -> Option<u32> {
        (0..=most).find(|&moves| self.cannot_be_stopped(position, moves))
    }

    fn can_force(&mut self, position: Position, moves: u32) -> bool {
        if let Some(&answer) = self.known.get(&(position, moves)) {
            return answer;
        }
        let answer =
            successors(position).into_iter().any(|next| self.cannot_be_stopped(next, moves - 1));
        self.known.insert((position, moves), answer);
        answer
    }

    fn cannot_be_stopped(&mut self, position: Position, moves: u32) -> bool {
        if self.goal.is_met(self.start, position) {
            return true;
        }
        if moves == 0 || !position.can_move() {
            return false;
        }
        successors(position).into_iter().all(|next| self.can_force(next, moves))
    }
}

fn successors(position: Position) -> Vec<Position> {
    let mut successors = Vec::new();
    position.for_each_move(|played| successors.push(position.after(played)));
    successors
}
