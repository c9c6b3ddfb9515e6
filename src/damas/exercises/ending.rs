//! An ending that is played out against the tables.

use super::judge::{Cost, Judgement};
use super::problem::{Adviser, Aim, Flaw, Problem, Source};
use crate::damas::endgame::{GameValue, Tables};
use crate::damas::rules::{Game, Outcome, Position, Route, Side};
use crate::damas::search::Engine;
use std::sync::atomic::AtomicBool;

/// A draw that is kept for so many moves is held.
pub const MOVES_TO_HOLD: usize = 20;

impl Problem {
    /// The `solver` plays on from `position`, after the computer's move if that comes first. The
    /// `engine` must have its tables. It belongs on a worker.
    pub fn ending(
        position: Position,
        solver: Side,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Result<Self, Flaw> {
        let tables = engine.tables(position.rules()).ok_or(Flaw::NoTables)?;
        let mut master = Adviser { engine, stop };
        let mut game = Game::new(position);
        if position.side() != solver && game.outcome().is_none() {
            game.play(perfect_move(&game, &tables, &mut master).ok_or(Flaw::NoTables)?);
        }
        if game.outcome().is_some() {
            return Err(Flaw::GameOver);
        }
        Self::in_tables(game, &tables, &mut master).ok_or(Flaw::NoTables)
    }

    fn in_tables(game: Game, tables: &Tables, master: &mut Adviser<'_>) -> Option<Self> {
        let aim = Aim::PlayOut(tables.verdict(&game, master.stop)?);
        let line = vec![perfect_move(&game, tables, master)?];
        Some(Self { game, line, source: Source::Master, aim, bar: 0 })
    }

    pub(super) fn judge_by_tables(
        &self,
        route: &Route,
        promise: GameValue,
        master: &mut Adviser<'_>,
    ) -> Judgement {
        let judgement = self.try_tables(route, promise, master);
        judgement.unwrap_or(Judgement::Wrong { refutation: Vec::new(), cost: Cost::Unknown })
    }

    /// Gives nothing if the tables fail to answer.
    fn try_tables(
        &self,
        route: &Route,
        promise: GameValue,
        master: &mut Adviser<'_>,
    ) -> Option<Judgement> {
        let tables = master.engine.tables(self.game.rules())?;
        let value = tables.verdict_of_move(&self.game, route, master.stop)?;
        let mut game = self.game.clone();
        game.play(route.clone());
        let mut reply = None;
        if game.outcome().is_none() {
            reply = Some(perfect_move(&game, &tables, master)?);
        }
        if value < promise {
            let is_won_but_for_the_rules = tables.value(game.position()) == Some(GameValue::Loss);
            let cost = match (promise, value) {
                (GameValue::Win, GameValue::Loss) => Cost::TurnsWinToLoss,
                (GameValue::Win, _) if is_won_but_for_the_rules => Cost::TooSlow,
                (GameValue::Win, _) => Cost::ThrowsWin,
                _ => Cost::ThrowsDraw,
            };
            return Some(Judgement::Wrong { refutation: Vec::from_iter(reply), cost });
        }
        let Some(reply) = reply else { return Some(Judgement::Solved { reply: None }) };
        game.play(reply.clone());
        let is_held = value == GameValue::Draw && game.ply() >= 2 * MOVES_TO_HOLD;
        let cost = match game.outcome() {
            Some(Outcome::Won(_)) => Cost::EndsResistance,
            // The large tables do not see a draw by rule coming.
            Some(_) if promise == GameValue::Win => Cost::TooSlow,
            None if !is_held => {
                let next = Self::in_tables(game, &tables, master)?;
                if next.aim != Aim::PlayOut(GameValue::Win) && promise == GameValue::Win {
                    return Some(Judgement::Wrong { refutation: vec![reply], cost: Cost::TooSlow });
                }
                return Some(Judgement::Right { reply, next });
            }
            _ => return Some(Judgement::Solved { reply: Some(reply) }),
        };
        Some(Judgement::Wrong { refutation: vec![reply], cost })
    }
}

/// The quickest win, the longest defence, or the draw that is hardest to answer. Where the tables
/// have no distances, the master picks among the moves that keep the result.
fn perfect_move(game: &Game, tables: &Tables, master: &mut Adviser<'_>) -> Option<Route> {
    let position = game.position();
    let routes = position.routes();
    let ruling = tables.small().ruling(game, &mut || master.is_stopped());
    let keeping: Vec<Route> = match ruling {
        Some(ruling) => {
            routes.into_iter().filter(|route| ruling.moves.contains(&route.effect())).collect()
        }
        None => match tables.best_among(position, &routes)? {
            (GameValue::Draw, drawing) => drawing,
            (_, best) => {
                let worse = Vec::from_iter(routes.into_iter().filter(|one| !best.contains(one)));
                return Some(master.best(game, &worse)?.route);
            }
        },
    };
    keeping.into_iter().max_by_key(|route| difficulty(game, route, tables))
}

/// How hard a drawing move makes it for the other side. It should keep the game going and give no
/// piece away, and then leave as few good replies as it can.
fn difficulty(game: &Game, route: &Route, tables: &Tables) -> (bool, bool, bool, usize) {
    let mut later = game.clone();
    later.play(route.clone());
    let position = later.position();
    let is_new = !game.quiet_positions().contains(&position);
    let replies = position.routes();
    let loses =
        |reply: &&Route| tables.value(position.after(reply.effect())) == Some(GameValue::Win);
    let percent_losing = 100 * replies.iter().filter(loses).count() / replies.len().max(1);
    (later.outcome().is_none(), !position.must_capture(), is_new, percent_losing)
}
