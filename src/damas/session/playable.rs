//! The rules and the master, as a match asks for them.

use crate::damas::endgame::{Fate, GameValue};
use crate::damas::pdn::{set_up_at, start_of};
use crate::damas::rules::{Game, Outcome, Route};
use crate::damas::search::{Engine, by_tables, proven};
use crate::messages::AnyError;
use crate::record::{Node, Record};
use crate::session::{Ending, Judge, Opinion, Playable, Worth};
use crate::side::Side;
use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

/// With half of the pieces gone, or after so many single moves, an even game may be given up as drawn.
const DRAWISH_PLIES: usize = 40;

impl Playable for Game {
    type Move = Route;

    fn first(record: &Record<Route>) -> Result<Self, AnyError> {
        Ok(Self::new(start_of(record)))
    }

    fn enter(&mut self, node: &Node<Route>) -> Result<(), AnyError> {
        match &node.step {
            Some((_, route)) => self.play(route.clone()),
            None => *self = Self::new(set_up_at(node, self.rules()).unwrap_or(self.position())),
        }
        Ok(())
    }

    fn mover(&self) -> Side {
        self.position().side()
    }

    fn opener(&self) -> Side {
        self.rules().set().first
    }

    fn ending(&self) -> Option<Ending> {
        let winner = match self.outcome()? {
            Outcome::Won(side) => Some(side),
            _ => None,
        };
        Some(Ending::by_the_rules(winner))
    }

    fn is_legal(&self, route: &Route) -> bool {
        self.position().routes().contains(route)
    }

    fn spell(&self, route: &Route) -> String {
        route.short().to_string()
    }

    fn is_same(&self, other: &Self) -> bool {
        self.position() == other.position()
    }

    fn key(&self) -> u64 {
        self.position().key()
    }

    fn is_drawish(&self) -> bool {
        self.position().pieces().count() <= self.rules().men() || self.ply() >= DRAWISH_PLIES
    }
}

impl Judge<Game> for Engine {
    fn best_line(
        &mut self,
        game: &Game,
        excluded: &[Route],
        effort: u64,
        stop: &AtomicBool,
    ) -> Option<Opinion<Route>> {
        let verdict = self.best_other(game, excluded, effort, stop)?;
        let known = self
            .tables(game.rules())
            .and_then(|tables| tables.verdict_of_move(game, &verdict.route, stop));
        let worth = match known {
            Some(value) if value == GameValue::Draw || proven(verdict.score).is_none() => {
                worth_of_value(value)
            }
            _ => worth_of_score(verdict.score),
        };
        Some(Opinion { line: verdict.line().cloned().collect(), worth, depth: verdict.depth })
    }

    fn verdicts(&self, game: &Game, stop: &AtomicBool) -> Vec<(Route, Worth)> {
        let Some(tables) = self.tables(game.rules()) else { return Vec::new() };
        let mut verdicts = Vec::new();
        for route in game.position().routes() {
            let Some(value) = tables.verdict_of_move(game, &route, stop) else { return Vec::new() };
            verdicts.push((route, worth_of_value(value)));
        }
        verdicts
    }
}

fn worth_of_value(value: GameValue) -> Worth {
    match value {
        GameValue::Win => Worth::WinsByTables,
        GameValue::Draw => Worth::DrawByTables,
        GameValue::Loss => Worth::LosesByTables,
    }
}

pub(super) fn worth_of_score(score: i32) -> Worth {
    match proven(score) {
        Some(Fate::Win { plies }) => Worth::WinsIn(Reverse(plies)),
        Some(Fate::Loss { plies }) => Worth::LosesIn(plies),
        _ => by_tables(score).map_or(Worth::Lead(score), worth_of_value),
    }
}
