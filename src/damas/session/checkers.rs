//! A record, its players and their engine.

use super::players::{Player, Players};
use super::thinker::Thinker;
use crate::damas::pdn::{Pdn, Record};
use crate::damas::rules::{Game, Outcome, Route};
use crate::damas::search::{Level, Resources};
use crate::game_log::GameLog;
use crate::messages::Label;
use crate::session::{BoardGame, Match, Pace, Standing, Task};
use crate::side::Side;
use crate::worker::Worker;
use std::time::Duration;

const HINT_TIME: Duration = Duration::from_millis(400);
const LEAST_WAIT: Duration = Duration::from_millis(450);
/// A reply leaves this long for each jump to be seen, and as long for its piece to be taken off.
pub const JUMP_TIME: Duration = Duration::from_millis(340);

pub type CheckersMatch = Match<Checkers>;

pub struct Checkers {
    pub record: Record,
    pub players: Players,
    pub thinker: Thinker,
}

impl Checkers {
    pub fn new(record: Record, players: Players, resources: Resources) -> Self {
        Self { record, players, thinker: Thinker::new(0, resources) }
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }
}

impl BoardGame for Checkers {
    type Move = Route;
    type Players = Players;
    type File = Pdn;
    const IS_BROWSED: bool = true;

    fn begin(&mut self, seed: u64, log: &GameLog) {
        self.thinker = Thinker::new(seed, self.thinker.resources());
        log.write(|| {
            format!("game seed={seed} {} fen={}", self.players.for_log(), self.game().start())
        });
        let moves: Vec<String> = self.game().routes().iter().map(Route::to_string).collect();
        if !moves.is_empty() {
            log.write(|| format!("load moves={}", moves.join(",")));
        }
    }

    fn standing(&self) -> Standing {
        let game = self.game();
        Standing {
            ply: game.ply(),
            length: game.routes().len(),
            mover: game.position().side(),
            is_over: game.outcome().is_some(),
            has_result: self.record.tags.result().is_some(),
        }
    }

    fn is_computer(&self, side: Side) -> bool {
        self.players.sides[side as usize] == Player::Computer
    }

    fn is_legal(&self, route: &Route) -> bool {
        self.game().position().routes().contains(route)
    }

    fn play(&mut self, route: Route, by_computer: bool, log: &GameLog) {
        let (side, ply) = (self.game().position().side(), self.game().ply() + 1);
        let player = if by_computer { Player::Computer } else { Player::Human };
        log.write(|| format!("move {ply} side={side} player={player} move={route}"));
        self.record.game.play(route);
        if by_computer && self.is_computer(side) {
            // It does not play on under the name of someone in an opened file.
            self.record.tags.set(side.tag(), &self.players.tag(side));
        }
        let outcome = self.game().outcome();
        self.record.tags.set("Result", outcome.map_or("*", Outcome::result));
        if let Some(outcome) = outcome {
            let reason = match outcome {
                Outcome::Won(_) => "no-move",
                Outcome::Repetition => "repetition",
                Outcome::FortyMoves => "forty-moves",
            };
            log.write(|| format!("end result={} reason={reason}", outcome.result()));
        }
    }

    fn go_to(&mut self, ply: usize) {
        self.record.game.go_to(ply);
    }

    fn reseat(&mut self, players: Players, log: &GameLog) {
        for side in Side::BOTH {
            if self.record.tags.get(side.tag()) == Some(&self.players.tag(side)) {
                self.record.tags.set(side.tag(), &players.tag(side));
            }
        }
        if std::mem::replace(&mut self.players, players) != players {
            log.write(|| format!("settings {}", players.for_log()));
        }
    }

    fn search(&mut self, task: Task) -> Worker<Option<Route>> {
        let (level, time) = match task {
            Task::Move => {
                (self.players.level, Duration::from_millis(self.players.milliseconds.into()))
            }
            Task::Hint => (Level::Master, HINT_TIME),
        };
        self.thinker.start(self.game().clone(), level, time)
    }

    fn pace(&self) -> Pace {
        let jumps =
            self.game().last_route().map_or(0, |route| route.effect().captured.count_ones());
        Pace { wait: LEAST_WAIT.max(2 * jumps * JUMP_TIME), instant_moves: 0 }
    }

    fn opened(&self, record: Record) -> (Self, Option<Label>) {
        (Self::new(record, self.players, self.thinker.resources()), None)
    }

    /// Players that the record does not name are named after their seats.
    fn to_file(&self) -> (Record, &'static str) {
        let mut record = self.record.clone();
        let names = Side::BOTH.map(|side| (side.tag(), self.players.tag(side)));
        for (tag, value) in [("Event", "Casual game".to_owned())].into_iter().chain(names) {
            if record.tags.get(tag).is_none() {
                record.tags.set(tag, &value);
            }
        }
        (record, "game.pdn")
    }
}
