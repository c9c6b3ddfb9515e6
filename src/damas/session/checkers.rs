//! The players and their engine.

use super::outside::OutsideEngine;
use super::thinker::Thinker;
use crate::clocks::TimeControl;
use crate::damas::endgame::queue::Queue;
use crate::damas::pdn::{self, Pdn};
use crate::damas::rules::{Game, Route};
use crate::damas::search::{Deadline, Engine, Level, Resources, book};
use crate::damas::settings::{Player, Players};
use crate::game_log::GameLog;
use crate::record::Record;
use crate::session::{BoardGame, Ending, Found, Judge, Match, Pace, Playable, Task};
use crate::settings::engine::EngineProgram;
use crate::side::Side;
use crate::worker::Worker;
use std::sync::Arc;
use std::time::{Duration, Instant};

const HINT_TIME: Duration = Duration::from_millis(400);
const LEAST_WAIT: Duration = Duration::from_millis(450);
/// A reply leaves this long for each jump to be seen, and as long for its piece to be taken off.
pub const JUMP_TIME: Duration = Duration::from_millis(340);
pub const SLIDE_TIME: Duration = Duration::from_millis(240);

pub type CheckersMatch = Match<Checkers>;

pub struct Checkers {
    pub players: Players,
    pub thinker: Thinker,
    /// The user's own engine, which plays in place of ours.
    pub outside: Option<OutsideEngine>,
    /// Where the master's endgame tables come from, unless it is to have none.
    pub table_queue: Option<Arc<Queue>>,
}

impl Checkers {
    pub fn new(players: Players, resources: Resources) -> Self {
        Self { players, thinker: Thinker::new(0, resources), outside: None, table_queue: None }
    }

    /// For another game with the same engines.
    pub fn with_players(&self, players: Players) -> Self {
        Self {
            outside: self.outside.clone(),
            table_queue: self.table_queue.clone(),
            ..Self::new(players, self.thinker.resources())
        }
    }
}

impl BoardGame for Checkers {
    type Move = Route;
    type Position = Game;
    type Players = Players;
    type File = Pdn;
    const DETAIL_TAGS: [&str; 5] = pdn::DETAIL_TAGS;
    const ENDING_TAG: Option<&str> = Some("Termination");
    const DATE_FORMAT: &str = "%Y.%m.%d";
    const IS_BROWSED: bool = true;
    const NUMBERS_PAIRS: bool = true;

    fn begin(&mut self, seed: u64, record: &Record<Route>, _: &Game, log: &GameLog) {
        self.thinker = Thinker::new(seed, self.thinker.resources());
        let start = pdn::start_of(record);
        let rules =
            if start.is_english() { String::new() } else { format!(" rules={}", start.rules()) };
        log.write(|| format!("game seed={seed} {}{rules} fen={start}", self.players.for_log()));
        let moves: Vec<String> = record
            .line()
            .iter()
            .filter_map(|&id| Some(record[id].step.as_ref()?.1.to_string()))
            .collect();
        if !moves.is_empty() {
            log.write(|| format!("load moves={}", moves.join(",")));
        }
    }

    fn is_computer(&self, side: Side) -> bool {
        self.players.sides[side as usize] == Player::Computer
    }

    fn name(&self, side: Side) -> String {
        match self.players.sides[side as usize] {
            Player::Human => "Human".to_owned(),
            Player::Computer if let Some(engine) = &self.outside => engine.program().name().into(),
            Player::Computer => format!("Computer, {}", self.players.level).replace('-', " "),
        }
    }

    fn time_control(&self) -> TimeControl {
        self.players.clock
    }

    fn reseat(&mut self, players: Players, log: &GameLog) {
        if self.players != players {
            self.players = players;
            log.write(|| format!("settings {}", players.for_log()));
        }
    }

    fn set_computer(&mut self, side: Side, is_computer: bool, log: &GameLog) {
        let mut players = self.players;
        players.sides[side as usize] = if is_computer { Player::Computer } else { Player::Human };
        self.reseat(players, log);
    }

    fn use_engine(&mut self, program: Option<EngineProgram>) {
        self.outside = program.map(OutsideEngine::new);
    }

    fn opened(&self, _: &Record<Route>) -> Self {
        self.with_players(self.players)
    }

    fn log_move(
        &self,
        number: usize,
        (side, route): (Side, &Route),
        by_computer: bool,
        game: &Game,
        log: &GameLog,
    ) {
        let player = if by_computer { Player::Computer } else { Player::Human };
        log.write(|| format!("move {number} side={side} player={player} move={route}"));
        if let Some(outcome) = game.outcome()
            && let Some(ending) = game.ending()
        {
            let reason = outcome.reason(game.rules());
            log.write(|| format!("end result={} reason={reason}", Self::result(game, ending)));
        }
    }

    fn search(
        &mut self,
        game: &Game,
        task: Task,
        budget: Option<Duration>,
    ) -> Worker<Found<Route>> {
        let (level, time) = match task {
            Task::Move => {
                let usual_time = Duration::from_millis(self.players.milliseconds.into());
                (self.players.level, budget.unwrap_or(usual_time))
            }
            Task::Hint => (Level::Master, HINT_TIME),
        };
        if let Some(engine) = &self.outside {
            return engine.start(game.clone(), time);
        }
        // A budget is at most a third of the clock, so a hard move can be given two.
        let deadline = if task == Task::Move && budget.is_some() {
            Deadline::on_clock(time, 2 * time)
        } else {
            Deadline::Fixed(Instant::now() + time)
        };
        self.thinker.start(game.clone(), level, deadline)
    }

    fn pace(&self, game: &Game) -> Pace {
        Pace { wait: LEAST_WAIT.max(Self::time_to_show(game)), instant_moves: 0 }
    }

    fn time_to_show(game: &Game) -> Duration {
        match game.last_route().map(|route| route.effect().captured.count_ones()) {
            None => Duration::ZERO,
            Some(0) => SLIDE_TIME,
            // Each captured piece then flies to the tray.
            Some(jumps) => 2 * jumps * JUMP_TIME,
        }
    }

    fn judge(&self, must_repeat: bool) -> Box<dyn Judge<Game>> {
        if must_repeat {
            return Box::new(Engine::new(0));
        }
        match &self.outside {
            Some(engine) => engine.judge(),
            None => Box::new(Engine::with_resources(0, self.thinker.resources())),
        }
    }

    fn book_moves(game: &Game) -> Vec<Route> {
        book::moves(game.position()).into_iter().map(|(route, _)| route).collect()
    }

    fn result(game: &Game, ending: Ending) -> String {
        pdn::result(game.rules(), ending.winner).to_owned()
    }

    fn clock_tags(control: TimeControl) -> Vec<(&'static str, String)> {
        vec![("TimeControl", format!("{}+{}", control.seconds, control.increment))]
    }

    fn file_name(_: &Record<Route>) -> &'static str {
        "game.pdn"
    }
}
