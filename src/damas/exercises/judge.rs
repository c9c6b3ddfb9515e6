//! Tells whether a tried move is right, and what follows it.

use super::gain::gain;
use super::problem::{
    Adviser, Aim, Problem, Source, WINNING, forcing_part, punishing_part, score_when_over,
};
use crate::damas::rules::{Game, Route};
use crate::damas::search::{Engine, Score, Verdict, proven};
use std::sync::atomic::AtomicBool;

/// A solver who has kept a lead for so many plies need not turn it into material.
const PATIENCE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The move is right. After the `reply`, the solver has the `next` problem.
    Right { reply: Route, next: Problem },
    /// The move is right and the last. A `reply` may still belong to the solution.
    Solved { reply: Option<Route> },
    /// The `refutation` is the play after the move. It is empty if the move ends the game.
    Wrong { refutation: Vec<Route>, cost: Cost },
}

/// What a wrong move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// It lets the chance pass.
    Misses,
    Loses,
    /// In an ending, it turns a win into a draw.
    ThrowsWin,
    /// The position is still won, but a draw rule ends the game first.
    TooSlow,
    /// In an ending, it turns a win into a loss.
    TurnsWinToLoss,
    ThrowsDraw,
    /// It is the last move of an ending that was lost from the start.
    EndsResistance,
    /// It cannot be judged, since the tables have failed.
    Unknown,
}

impl Problem {
    /// The judgement of a move that follows the author's solution, which needs no search.
    pub fn judge_at_once(&self, route: &Route) -> Option<Judgement> {
        if self.source != Source::Author || route.effect() != self.hint().effect() {
            return None;
        }
        let [_, reply, line @ ..] = self.line.as_slice() else {
            return Some(Judgement::Solved { reply: None });
        };
        if line.is_empty() {
            return Some(Judgement::Solved { reply: Some(reply.clone()) });
        }
        let mut game = self.game.clone();
        game.play(route.clone());
        game.play(reply.clone());
        let next = Self { game, line: line.to_vec(), ..*self };
        Some(Judgement::Right { reply: reply.clone(), next })
    }

    /// Judges any legal move. It may search, so it belongs on a worker. Gives nothing if it is stopped.
    pub fn judge(
        &self,
        route: &Route,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<Judgement> {
        if let Some(judgement) = self.judge_at_once(route) {
            return Some(judgement);
        }
        let mut master = Adviser { engine, stop };
        let judgement = match self.aim {
            Aim::PlayOut(promise) => self.judge_by_tables(route, promise, &mut master),
            Aim::Win | Aim::Hold | Aim::Improve => self.judge_by_search(route, &mut master),
        };
        if master.is_stopped() { None } else { Some(judgement) }
    }

    fn judge_by_search(&self, route: &Route, master: &mut Adviser<'_>) -> Judgement {
        let mut game = self.game.clone();
        game.play(route.clone());
        let defence = master.best(&game, &[]);
        let score = -defence.as_ref().map_or(score_when_over(&game), |defence| defence.score);
        // A second search may think less of the hint, but whoever follows it must not be told off.
        let is_hint = route.effect() == self.hint().effect();
        if score < self.bar && !is_hint {
            let cost = if score <= -WINNING { Cost::Loses } else { Cost::Misses };
            let refutation = match &defence {
                Some(defence) if cost == Cost::Loses => punishing_part(game.position(), defence),
                Some(defence) => forcing_part(game.position(), defence),
                None => Vec::new(),
            };
            return Judgement::Wrong { refutation, cost };
        }
        match defence {
            Some(defence) if self.aim == Aim::Win && !has_gained(&game) => {
                self.play_on(game, defence, master)
            }
            _ => Judgement::Solved { reply: None },
        }
    }

    /// The solver has made a winning move in `game`, and has nothing to show for it yet.
    fn play_on(&self, mut game: Game, defence: Verdict, master: &mut Adviser<'_>) -> Judgement {
        let reply = defence.route;
        game.play(reply.clone());
        if !has_gained(&game)
            && let Some(best) = master.best(&game, &[])
            && !self.has_lasted(&game, best.score)
        {
            let line = forcing_part(game.position(), &best);
            let next = Self { game, line, source: Source::Master, ..*self };
            return Judgement::Right { reply, next };
        }
        Judgement::Solved { reply: Some(reply) }
    }

    /// Whether play should end with no gain: the master sees no end to it, or no longer sees the win.
    fn has_lasted(&self, game: &Game, score: Score) -> bool {
        score < self.bar || game.ply() >= PATIENCE && proven(score).is_none()
    }
}

/// Whether the solver has won a man's worth, and no capture is due.
fn has_gained(game: &Game) -> bool {
    !game.position().must_capture() && gain(game.start(), game.position()) >= 100
}
