//! A game in time: takes people's moves, lets the computer make its own, and keeps the log.

use super::flight::{Flight, Flights};
use super::seats::Seats;
use super::selection::{Choice, Selection};
use super::thinker::Thinker;
use crate::damas::pdn::Record;
use crate::damas::rules::{Game, Outcome, Route, Side, Square, Written};
use crate::damas::search::{Level, Progress, Resources, Verdict};
use crate::game_log::GameLog;
use crate::ui::{ANIMATION_STEP, sentence};
use crate::worker::{GLANCE, Worker};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

const HINT_TIME: Duration = Duration::from_millis(400);
/// A reply waits at least this long, so that the eye can tell the two moves apart.
const BREATH: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Move,
    Hint,
}

pub struct Play {
    record: Record,
    seats: Seats,
    seed: u64,
    thinker: Thinker,
    /// What the worker is doing, and when its answer may be used.
    task: Option<(Task, Instant, Worker<Option<Verdict>>)>,
    selection: Selection,
    flights: Flights,
    /// Moves typed during the computer's turn.
    typed_ahead: VecDeque<String>,
    hint: Option<Route>,
    /// The answer to the user's last action.
    notice: Option<String>,
    log: GameLog,
    now: Instant,
    is_paused: bool,
    /// A game that was only looked through, or only opened by the computer, is not worth keeping.
    has_moved: bool,
}

impl Play {
    pub fn new(
        record: Record,
        seats: Seats,
        seed: u64,
        resources: Resources,
        log: GameLog,
        now: Instant,
    ) -> Self {
        let game = &record.game;
        log.write(|| format!("game seed={seed} {} fen={}", seats.fields(), game.start()));
        if !game.routes().is_empty() {
            log.write(|| {
                format!(
                    "load moves={}",
                    game.routes().iter().map(Route::to_string).collect::<Vec<_>>().join(",")
                )
            });
        }
        let (thinker, flights, selection, typed_ahead) = (
            Thinker::new(seed, resources),
            Flights::new([], now),
            Selection::default(),
            VecDeque::new(),
        );
        Self {
            record,
            seats,
            seed,
            thinker,
            task: None,
            selection,
            flights,
            typed_ahead,
            hint: None,
            notice: None,
            log,
            now,
            is_paused: false,
            has_moved: false,
        }
    }

    /// Each game takes the next seed, so that `-seed` can repeat any game in a log.
    pub fn restart(&mut self, record: Record, seats: Seats) {
        let (seed, resources) = (self.seed.wrapping_add(1), self.resources());
        *self = Self::new(record, seats, seed, resources, self.log.clone(), self.now);
    }

    pub fn resume(&mut self, record: Record, seats: Seats, seed: u64) {
        *self = Self {
            has_moved: true,
            ..Self::new(record, seats, seed, self.resources(), self.log.clone(), self.now)
        };
        self.log.resume(self.game().ply());
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn flight(&self) -> Option<(&Flight, f32)> {
        self.flights.current(self.now)
    }

    pub fn hint(&self) -> Option<&Route> {
        self.hint.as_ref()
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub fn notify(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }

    pub fn progress(&self) -> Progress {
        self.thinker.progress()
    }

    /// What the computer is doing, or about to do. It does not move while the user looks back at
    /// the game, nor after a result that a file gave.
    pub fn task(&self) -> Option<Task> {
        let game = self.game();
        let is_live = game.ply() == game.routes().len()
            && game.outcome().is_none()
            && self.record.tags.result().is_none();
        self.task
            .as_ref()
            .map(|&(task, ..)| task)
            .or((is_live && self.seats.is_computer(game.position().side())).then_some(Task::Move))
    }

    pub fn awaits_person(&self) -> bool {
        self.objection().is_none()
    }

    fn objection(&self) -> Option<&'static str> {
        let is_thinking = self.task() == Some(Task::Move);
        is_thinking
            .then_some("It is the computer's move.")
            .or(self.game().outcome().map(|_| "The game is over. Undo, or start a new game."))
    }

    pub fn reseat(&mut self, seats: Seats) {
        if seats != self.seats {
            self.interrupt();
            for side in Side::BOTH {
                if self.record.tags.get(side.name()) == Some(&self.seats.name(side)) {
                    self.record.tags.set(side.name(), &seats.name(side));
                }
            }
            self.seats = seats;
            self.log.write(|| format!("settings {}", seats.fields()));
        }
    }

    /// A person's click. A piece that was dragged there has no need to fly.
    pub fn choose(&mut self, square: Option<Square>, was_dragged: bool) {
        self.notice = self.objection().filter(|_| square.is_some()).map(str::to_owned);
        if !self.awaits_person() {
            return;
        }
        let position = self.game().position();
        match self.selection.choose(square, position) {
            Choice::Changed => {}
            Choice::Hopped => {
                self.flights = Flights::new(
                    Flight::hop(position, self.selection.path()).filter(|_| !was_dragged),
                    self.now,
                )
            }
            Choice::Complete(route, hops) => {
                let seen = if was_dragged { route.squares().len() - 1 } else { hops };
                self.make(route, seen, "human");
            }
            Choice::Refused(reason) => self.notify(reason),
        }
    }

    pub fn put_down(&mut self) {
        (self.selection, self.hint, self.notice) = (Selection::default(), None, None);
        self.typed_ahead.clear();
    }

    /// A move as text. One typed during the computer's turn waits for the person's.
    pub fn enter(&mut self, text: String) {
        if self.task() == Some(Task::Move) && self.seats.lone_human().is_some() {
            return self.typed_ahead.push_back(text);
        }
        match self.objection().map_or_else(
            || Written::read(&text, self.game().position()).map_err(|cause| sentence(&cause)),
            |reason| Err(reason.to_owned()),
        ) {
            Ok(route) => self.make(route, 0, "human"),
            Err(reason) => {
                self.typed_ahead.clear();
                self.notify(reason);
            }
        }
    }

    /// Goes back or on to the next position in which a person is to move. A game that is only
    /// being read goes move by move.
    pub fn step(&mut self, by: isize) {
        if by < 0 && self.selection.path().len() > 1 {
            return self.put_down();
        }
        let game = self.game();
        let next = game.ply().saturating_add_signed(by);
        let is_skipped = self.has_moved
            && self.seats.lone_human().is_some_and(|side| game.numbering(next).1 != side);
        self.go_to(if is_skipped { next.saturating_add_signed(by) } else { next });
    }

    pub fn go_to(&mut self, ply: usize) {
        let ply = ply.min(self.game().routes().len());
        if ply != self.game().ply() {
            self.interrupt();
            self.typed_ahead.clear();
            let game = &mut self.record.game;
            game.go_to(ply.saturating_sub(1));
            let before = game.position();
            let last_move = game
                .routes()
                .get(game.ply())
                .filter(|_| ply > 0)
                .map(|route| Flight::finishing(before, route, 0));
            game.go_to(ply);
            self.flights = Flights::new(last_move.into_iter().flatten(), self.now);
            self.log.write(|| format!("goto ply={ply}"));
        }
    }

    pub fn suggest(&mut self, ply: usize, route: Route) {
        self.go_to(ply);
        self.hint = Some(route);
    }

    pub fn resources(&self) -> Resources {
        self.thinker.resources()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn ask_for_hint(&mut self) {
        self.notice = self.objection().map(str::to_owned);
        if self.awaits_person() {
            self.think(Task::Hint, self.now);
        }
    }

    /// Cuts the computer's thinking short, or has it make the next move for either side.
    pub fn move_now(&mut self) {
        if matches!(self.task, Some((Task::Move, ..))) {
            self.use_answer();
        } else if self.game().outcome().is_none() {
            self.think(Task::Move, self.now);
        }
    }

    /// A search under way is given up, and begun afresh afterwards.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.task.take_if(|(.., worker)| is_paused && !worker.is_finished());
    }

    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        self.flights.advance(now);
        let is_still = self.flight().is_none();
        match (&self.task, self.task()) {
            _ if self.is_paused => {}
            (Some((_, due, worker)), _) if is_still && now >= *due && worker.is_finished() => {
                self.use_answer()
            }
            (None, Some(task)) => self.think(task, now + BREATH),
            (None, None) if is_still => {
                self.typed_ahead.pop_front().into_iter().for_each(|text| self.enter(text))
            }
            _ => {}
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        let is_working = !self.is_paused && (self.task().is_some() || !self.typed_ahead.is_empty());
        self.flight()
            .map(|_| ANIMATION_STEP)
            .or(is_working.then_some(GLANCE))
            .map(|wait| self.now + wait)
    }

    fn think(&mut self, task: Task, due: Instant) {
        self.interrupt();
        let own = (self.seats.level, Duration::from_millis(self.seats.milliseconds.into()));
        let (level, time) = if task == Task::Hint { (Level::Master, HINT_TIME) } else { own };
        self.task = Some((task, due, self.thinker.start(self.game().clone(), level, time)));
    }

    fn use_answer(&mut self) {
        let Some((task, _, mut worker)) = self.task.take() else { return };
        match worker.finish().flatten() {
            Some(verdict) if task == Task::Move => self.make(verdict.route, 0, "computer"),
            verdict => self.hint = verdict.map(|verdict| verdict.route),
        }
    }

    fn interrupt(&mut self) {
        (self.task, self.selection, self.hint, self.notice) =
            (None, Selection::default(), None, None);
    }

    fn make(&mut self, route: Route, hops_seen: usize, player: &str) {
        self.interrupt();
        let game = &mut self.record.game;
        let (position, ply) = (game.position(), game.ply() + 1);
        self.flights = Flights::new(Flight::finishing(position, &route, hops_seen), self.now);
        self.log.write(|| {
            format!(
                "move {ply} side={} player={player} move={route}",
                position.side().name().to_lowercase()
            )
        });
        game.play(route);
        self.has_moved |= self.seats.lone_human() != Some(position.side().other());
        let outcome = game.outcome();
        if self.seats.is_computer(position.side()) && player == "computer" {
            // It does not play on under the name of someone in an opened file.
            self.record.tags.set(position.side().name(), &self.seats.name(position.side()));
        }
        self.record.tags.set("Result", outcome.map_or("*", Outcome::result));
        if let Some(outcome) = outcome {
            let reason = match outcome {
                Outcome::Won(_) => "no-move",
                Outcome::Repetition => "repetition",
                Outcome::FortyMoves => "forty-moves",
            };
            self.log.write(|| format!("end result={} reason={reason}", outcome.result()));
        }
    }
}
