//! The root of one thread's search: pass after pass over the moves, each a ply deeper.

use super::claims::Claim;
use super::clock::Stopped;
use super::difficulty::Difficulty;
use super::score::{PROVEN, Score, WIN};
use super::transpositions::Key;
use super::tree::Tree;
use super::{Progress, Verdict};
use crate::damas::rules::movegen::Move;
use crate::damas::rules::{Position, Route};

/// The scores of shallower passes swing too much for a narrow window.
const FIRST_NARROW_DEPTH: u32 = 4;
/// How far from the last score a pass first expects its own.
const FIRST_MARGIN: Score = 12;

/// What a search tells while it runs.
pub enum News<'a> {
    /// A move is about to be tested, or the last one has been.
    Progress(&'a Progress),
    /// A pass is complete.
    Verdict(&'a dyn Fn() -> Verdict),
}

pub struct Deepening<'a> {
    tree: Tree<'a>,
    position: Position,
    /// The best move so far is the first.
    progress: Progress,
    score: Score,
    depth: u32,
    sequel: Vec<Move>,
    difficulty: Difficulty,
}

impl<'a> Deepening<'a> {
    /// There must be a route.
    pub fn new(mut tree: Tree<'a>, position: Position, routes: Vec<Route>) -> Self {
        let score = tree.estimate();
        let progress = Progress { depth: 0, routes, tested: 0 };
        let difficulty = Difficulty::default();
        Self { tree, position, progress, score, depth: 0, sequel: Vec::new(), difficulty }
    }

    /// Ends at the `deepest` pass, when the clock says so, or once it has seen the game's end.
    pub fn run(mut self, deepest: u32, tell: &mut dyn FnMut(News<'_>)) -> Verdict {
        while self.progress.depth < deepest && WIN - self.score.abs() > self.depth as Score {
            self.progress.depth += 1;
            self.difficulty.begin_pass(self.score);
            if self.widening_passes(tell).is_err() {
                break;
            }
            tell(News::Verdict(&|| self.verdict()));
            let difficulty = self.difficulty.after_pass(self.score, self.tree.clock.nodes());
            if !self.tree.clock.allows_another_pass(difficulty) {
                break;
            }
        }
        self.verdict()
    }

    fn verdict(&self) -> Verdict {
        let route = self.progress.routes[0].clone();
        let sequel = self.position.after(route.effect()).routes_along(&self.sequel);
        let nodes = self.tree.clock.nodes();
        Verdict { route, sequel, score: self.score, depth: self.depth, nodes }
    }

    /// Expects a score near the last one, and looks further while it is not.
    fn widening_passes(&mut self, tell: &mut dyn FnMut(News<'_>)) -> Result<(), Stopped> {
        let mut margin = FIRST_MARGIN;
        let mut alpha = self.score - margin;
        let mut beta = self.score + margin;
        if self.progress.depth < FIRST_NARROW_DEPTH || self.score.abs() >= PROVEN {
            alpha = -WIN;
            beta = WIN;
        }
        loop {
            let score = self.pass(alpha.max(-WIN), beta.min(WIN), tell)?;
            margin *= 2;
            if score <= alpha {
                alpha = score - margin;
            } else if score >= beta {
                beta = score + margin;
            } else {
                return Ok(());
            }
        }
    }

    /// Brings to `rank` the first untested move that no other thread has. All test the best one.
    fn claim_next(&mut self, rank: usize) -> Option<Claim<'a>> {
        if rank == 0 {
            return None;
        }
        let claims = self.tree.claims(self.progress.depth as i32)?;
        let untested = &mut self.progress.routes[rank..];
        let (place, claim) = untested.iter().enumerate().find_map(|(place, route)| {
            Some((place, claims.claim(Key::of(self.position.after(route.effect())))?))
        })?;
        untested[..=place].rotate_right(1);
        Some(claim)
    }

    /// The best move so far is tested first, so even part of a pass can improve on it.
    fn pass(
        &mut self,
        alpha: Score,
        beta: Score,
        tell: &mut dyn FnMut(News<'_>),
    ) -> Result<Score, Stopped> {
        let depth = self.progress.depth as i32;
        let mut best = -WIN;
        for rank in 0..self.progress.routes.len() {
            let _claim = self.claim_next(rank);
            self.progress.tested = rank;
            tell(News::Progress(&self.progress));
            let played = self.progress.routes[rank].effect();
            let reduction = if rank > 0 { Some(0) } else { None };
            let nodes_before = self.tree.clock.nodes();
            let score = self.tree.try_move(played, depth - 1, reduction, alpha.max(best), beta)?;
            let nodes = self.tree.clock.nodes() - nodes_before;
            if rank == 0 {
                self.difficulty.note_best_move(nodes);
            } else if score > alpha.max(best) {
                self.difficulty.note_change_of_mind(nodes);
            }
            if score > alpha.max(best) {
                self.progress.routes[..=rank].rotate_right(1);
                self.score = score;
                self.depth = self.progress.depth;
                // A score beyond the window comes without a line.
                if score < beta {
                    self.sequel = self.tree.sequel();
                } else if rank > 0 {
                    self.sequel.clear();
                }
            }
            best = best.max(score);
            if best >= beta {
                return Ok(best);
            }
        }
        self.progress.tested += 1;
        tell(News::Progress(&self.progress));
        Ok(best)
    }
}
