//! How much time a position deserves, by the course of its search so far.

use super::Score;

/// What is left of a change of mind after one more pass.
const FADING: f64 = 0.6;
/// A score that falls by so much in one pass doubles the time, were there no limit.
const ALARMING_FALL: f64 = 12.0;

#[derive(Default)]
pub struct Difficulty {
    /// How often the best move has changed, with the last passes counting most.
    changes_of_mind: f64,
    nodes_of_best_move: u64,
    score_before_pass: Score,
}

impl Difficulty {
    pub fn begin_pass(&mut self, score: Score) {
        self.changes_of_mind *= FADING;
        self.score_before_pass = score;
    }

    pub fn note_best_move(&mut self, nodes: u64) {
        self.nodes_of_best_move += nodes;
    }

    pub fn note_change_of_mind(&mut self, nodes: u64) {
        self.nodes_of_best_move = nodes;
        self.changes_of_mind += 1.0;
    }

    /// From about a third to 4, after a pass that ended with this `score` and so many `nodes` in all.
    pub fn after_pass(&self, score: Score, nodes: u64) -> f64 {
        // Rivals that take few nodes to refute are no rivals.
        let rivalry = 1.45 - self.nodes_of_best_move as f64 / nodes.max(1) as f64;
        let wavering = 0.8 + 0.5 * self.changes_of_mind.min(2.0);
        let fall = f64::from(self.score_before_pass - score) / ALARMING_FALL;
        let worry = 1.0 + fall.clamp(0.0, 0.6);
        rivalry * wavering * worry
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_settled_move_is_plain_and_a_change_of_mind_in_trouble_is_hard() {
        let mut difficulty = Difficulty::default();
        difficulty.begin_pass(10);
        difficulty.note_best_move(900);
        assert!(difficulty.after_pass(10, 1000) < 0.5);
        difficulty.begin_pass(10);
        difficulty.note_change_of_mind(500);
        assert!(difficulty.after_pass(-20, 2000) > 2.0);
    }
}
