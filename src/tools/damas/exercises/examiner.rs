//! Finds the solution of a position, and holds it to ever deeper searches.

use super::shots::is_shot;
use crate::damas::endgame::Tables;
use crate::damas::exercises::{gain, lead};
use crate::damas::rules::{Game, Position, Route, Rules};
use crate::damas::search::{Limits, Master, NodeLimit, Score, Style, Task, Verdict, proven};
use std::sync::atomic::AtomicBool;

/// The most moves of the solver.
pub const MOST_MOVES: usize = 5;
/// The solution scores at least this against every defence.
const WINNING: Score = 100;
/// No other move of the solver scores more.
const EVEN: Score = 20;
/// With so few pieces a man more often fails to win, so the search must see the end of the game.
const FEW_PIECES: u32 = 6;

/// The nodes of the search that finds a solution.
const FINDING_NODES: u64 = 1000;
/// Those of the searches that confirm it. Most candidates fail the cheap ones.
const CONFIRMING_NODES: [u64; 3] = [2000, 12_000, 100_000];
const WAITING_NODES: u64 = 10_000;
const TABLE_BYTES: usize = 1 << 20;

pub struct Examiner<'a> {
    master: Master,
    tables: &'a Tables,
}

impl<'a> Examiner<'a> {
    pub fn new(rules: Rules, tables: &'a Tables) -> Self {
        Self { master: Master::new(Style::built_in(rules), TABLE_BYTES, 1), tables }
    }

    /// Makes what follows independent of earlier searches.
    pub fn forget(&mut self) {
        self.master.forget();
    }

    /// The best of the `routes`, if there are any.
    pub fn best(&mut self, game: &Game, routes: Vec<Route>, nodes: u64) -> Option<Verdict> {
        if routes.is_empty() {
            return None;
        }
        let limits = Limits { deadline: None, depth: None, stop: &AtomicBool::new(false) };
        let node_limit = NodeLimit::about(nodes);
        let task = Task { game, routes, limits, node_limit, endgames: Some(self.tables) };
        Some(self.master.search(task, &mut |_| {}))
    }

    /// The master's play for both sides, if it soon wins material and no other first move does as well.
    pub fn solution(&mut self, start: Position) -> Option<Vec<Route>> {
        let mut game = Game::new(start);
        while !is_finished(&game) {
            let position = game.position();
            let is_solvers_turn = position.side() == start.side();
            if is_solvers_turn && game.ply() >= 2 * MOST_MOVES {
                return None;
            }
            let mut routes = position.routes();
            if routes.len() == 1 {
                game.play(routes.remove(0));
                continue;
            }
            let best = self.best(&game, routes, FINDING_NODES)?;
            if is_solvers_turn && best.score < WINNING - EVEN {
                return None;
            }
            if is_solvers_turn && !self.is_only_way(&game, &best.route, FINDING_NODES) {
                return None;
            }
            game.play(best.route);
        }
        let has_taken = game.routes().iter().step_by(2).any(|route| route.effect().captured != 0);
        if !has_taken || game.ply() < 3 || has_rival_shot(start, &game.routes()[0]) {
            return None;
        }
        Some(game.routes().to_vec())
    }

    pub fn confirms(&mut self, start: Position, solution: &[Route]) -> bool {
        CONFIRMING_NODES.into_iter().all(|nodes| self.holds(start, solution, nodes))
            && !self.can_wait(start, solution)
    }

    /// Whether a king may step aside and back, and win later. The other searches take such a
    /// repetition for a draw, so each step is searched here as the start of a new game.
    pub fn can_wait(&mut self, start: Position, solution: &[Route]) -> bool {
        let mut position = start;
        for route in solution {
            if position.side() == start.side() {
                let mut steps = position.routes();
                steps.retain(|step| step != route && position.is_reversible(step.effect()));
                if steps.iter().any(|step| self.keeps_lead(position.after(step.effect()))) {
                    return true;
                }
            }
            position = position.after(route.effect());
        }
        false
    }

    /// For the side that has just moved. Only a side with a king can repeat a position.
    fn keeps_lead(&mut self, position: Position) -> bool {
        let board = position.board();
        if board.own & board.kings == 0 {
            return false;
        }
        self.forget();
        let defence = self.best(&Game::new(position), position.routes(), WAITING_NODES);
        defence.is_none_or(|defence| -defence.score > 2 * EVEN)
    }

    /// The first move's rivals get all the `nodes`, since those of later moves are a sacrifice behind.
    fn holds(&mut self, start: Position, solution: &[Route], nodes: u64) -> bool {
        let mut game = Game::new(start);
        for route in solution {
            let holds = if game.ply() == 0 {
                self.is_only_way(&game, route, nodes)
            } else if game.position().side() == start.side() {
                self.is_only_way(&game, route, nodes / 6)
            } else {
                self.best_other(&game, route, nodes / 4).is_none_or(|score| score <= -WINNING)
            };
            if !holds {
                return false;
            }
            game.play(route.clone());
        }
        self.is_won(&game, nodes / 2)
    }

    fn is_only_way(&mut self, game: &Game, route: &Route, nodes: u64) -> bool {
        self.best_other(game, route, nodes).is_none_or(|score| score <= EVEN)
    }

    fn best_other(&mut self, game: &Game, route: &Route, nodes: u64) -> Option<Score> {
        let mut others = game.position().routes();
        others.retain(|other| other.effect() != route.effect());
        Some(self.best(game, others, nodes)?.score)
    }

    /// For the side that began the game.
    fn is_won(&mut self, game: &Game, nodes: u64) -> bool {
        let position = game.position();
        let is_solvers_turn = position.side() == game.start().side();
        let Some(verdict) = self.best(game, position.routes(), nodes) else {
            return !is_solvers_turn;
        };
        let score = if is_solvers_turn { verdict.score } else { -verdict.score };
        let is_sure = position.board().piece_count() > FEW_PIECES || proven(score).is_some();
        score >= WINNING && is_sure
    }
}

fn is_finished(game: &Game) -> bool {
    let start = game.start();
    let position = game.position();
    let is_ahead = gain(start, position) >= 100 && lead(position, start.side()) >= 100;
    !position.can_move() || is_ahead && !position.must_capture()
}

/// The master prunes unlikely sacrifices, so it could overlook a second solution.
fn has_rival_shot(start: Position, first: &Route) -> bool {
    let mut rivals = start.routes();
    rivals.retain(|route| route != first);
    rivals.iter().any(|rival| is_shot(start, rival.effect(), MOST_MOVES + 1))
}
