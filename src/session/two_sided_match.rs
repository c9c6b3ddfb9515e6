//! A match of two sides: the seats, the computer's turn on a worker, undo and hints.

use super::board_game::{BoardGame, Standing, Task};
use super::contract::{Refusal, Seat, Session};
use crate::collection::Source;
use crate::files::Fault;
use crate::game_log::GameLog;
use crate::keep::Fields;
use crate::side::Side;
use crate::worker::Worker;
use std::ops::Deref;
use std::time::Instant;

pub enum MatchAction<G: BoardGame> {
    /// Another game, and the file that it came from.
    Begin(G, Option<Source>),
    Reseat(G::Players),
    Play(G::Move),
    /// Back or on to the next position in which a person is to move.
    Step(isize),
    GoTo(usize),
    FindHint,
    ShowHint(Option<G::Move>),
    /// Cuts the computer's thinking short, or has it make the next move for either side.
    MoveNow,
    SavedAs(Source),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchHappening {
    Began,
    Moved,
    WentToAnotherPly,
    /// The players are others, or the computer has begun to look for a person's move.
    Interrupted,
}

pub struct Match<G: BoardGame> {
    game: G,
    seed: u64,
    source: Option<Source>,
    thought: Option<(Task, Worker<Option<G::Move>>)>,
    /// When the computer may move.
    due: Instant,
    hint: Option<G::Move>,
    /// A game that was only looked through, or only opened by the computer, is not worth keeping.
    has_moved: bool,
    is_paused: bool,
    now: Instant,
    log: GameLog,
    happenings: Vec<MatchHappening>,
}

impl<G: BoardGame> Deref for Match<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G: BoardGame> Match<G> {
    pub fn new(mut game: G, source: Option<Source>, seed: u64, log: GameLog, now: Instant) -> Self {
        game.begin(seed, &log);
        Self {
            due: now + game.pace().wait,

            game,
            seed,
            source,
            thought: None,
            hint: None,
            has_moved: false,
            is_paused: false,
            now,
            log,
            happenings: vec![MatchHappening::Began],
        }
    }

    /// Goes on with the `game` that was `kept`.
    pub fn take_up(&mut self, game: G, kept: &Fields) -> Result<(), Fault> {
        self.restart(game, Source::read(kept), kept.get("seed")?);
        self.has_moved = true;
        self.log.resume(self.standing().ply);
        Ok(())
    }

    /// What `game` gives and the match's own part, while there is something to go on with.
    pub fn in_progress(&self, game: impl FnOnce() -> Fields) -> Option<Fields> {
        let fields =
            (self.has_moved && !self.standing().is_over).then(game)?.with("seed", self.seed);
        Some(self.source.iter().fold(fields, |fields, source| source.add_to(fields)))
    }

    pub fn has_ended_here(&self) -> bool {
        self.has_moved && self.standing().is_over
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    pub fn hint(&self) -> Option<&G::Move> {
        self.hint.as_ref()
    }

    /// The side of the only person, if there is just one.
    pub fn lone_person(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| !self.is_computer(side) && self.is_computer(side.other()))
    }

    /// What the computer is doing, or about to do. It does not move while a person looks back.
    pub fn task(&self) -> Option<Task> {
        let Standing { ply, length, mover, is_over, has_result } = self.standing();
        let is_its_turn = self.is_computer(mover) && ply == length && !is_over && !has_result;
        self.thought.as_ref().map(|&(task, _)| task).or(is_its_turn.then_some(Task::Move))
    }

    /// Whether a person at `seat` may move now.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.standing() {
            _ if self.task() == Some(Task::Move) => Err(Refusal::ComputersMove),
            Standing { is_over: true, .. } => Err(Refusal::GameOver),
            Standing { mover, .. } => seat.check_turn(mover as usize),
        }
    }

    fn restart(&mut self, game: G, source: Option<Source>, seed: u64) {
        let new = Self::new(game, source, seed, self.log.clone(), self.now);
        *self = Self { is_paused: self.is_paused, ..new };
    }

    fn step(&mut self, by: isize) {
        let Standing { ply, mover, .. } = self.standing();
        let skips_reply = (self.has_moved || !G::IS_BROWSED) && self.lone_person() == Some(mover);
        let next = ply.checked_add_signed(if skips_reply { 2 * by } else { by });
        self.go_to(next.unwrap_or(if G::IS_BROWSED { 0 } else { ply }));
    }

    fn go_to(&mut self, ply: usize) {
        let ply = ply.min(self.standing().length);
        if ply != self.standing().ply {
            self.game.go_to(ply);
            self.log.write(|| format!("goto ply={ply}"));
            self.interrupt(MatchHappening::WentToAnotherPly);
        }
    }

    fn play(&mut self, legal: G::Move, by_computer: bool) {
        self.has_moved |= !by_computer || self.lone_person() != Some(self.standing().mover.other());

        self.game.play(legal, by_computer, &self.log);
        self.interrupt(MatchHappening::Moved);
    }

    fn think_for_person(&mut self, task: Task) {
        self.interrupt(MatchHappening::Interrupted);
        (self.thought, self.due) = (Some((task, self.game.search(task))), self.now);
    }

    fn use_answer(&mut self) {
        let Some((task, mut worker)) = self.thought.take() else { return };
        match worker.finish().flatten() {
            Some(found) if task == Task::Move => self.play(found, true),
            found => self.hint = found,
        }
    }

    fn interrupt(&mut self, happening: MatchHappening) {
        (self.thought, self.hint, self.due) = (None, None, self.now + self.pace().wait);
        self.happenings.push(happening);
    }
}

impl<G: BoardGame> Session for Match<G> {
    type Action = MatchAction<G>;
    type Happening = MatchHappening;

    fn act(&mut self, seat: Seat, action: MatchAction<G>) -> Result<(), Refusal> {
        match action {
            MatchAction::Begin(game, source) => {
                // Each game takes the next seed, so that `-seed` can repeat any game in a log.
                let source = source.or(self.source.take().map(Source::file_only));
                self.restart(game, source, self.seed.wrapping_add(1));
            }
            MatchAction::Reseat(players) => {
                self.game.reseat(players, &self.log);
                self.interrupt(MatchHappening::Interrupted);
            }
            MatchAction::Play(candidate) => {
                self.check_turn(seat)?;
                self.is_legal(&candidate).then_some(()).ok_or(Refusal::Illegal)?;
                self.play(candidate, false);
            }
            MatchAction::Step(by) => self.step(by),
            MatchAction::GoTo(ply) => self.go_to(ply),
            MatchAction::FindHint => {
                self.check_turn(seat).map(|()| self.think_for_person(Task::Hint))?
            }
            MatchAction::ShowHint(hint) => self.hint = hint,
            MatchAction::MoveNow => match self.check_turn(seat) {
                Err(Refusal::ComputersMove) if self.thought.is_some() => self.use_answer(),
                Ok(()) | Err(Refusal::ComputersMove) => self.think_for_person(Task::Move),
                Err(refusal) => return Err(refusal),
            },
            MatchAction::SavedAs(source) => self.source = Some(source),
        }
        Ok(())
    }

    fn take_happenings(&mut self) -> Vec<MatchHappening> {
        std::mem::take(&mut self.happenings)
    }

    fn advance(&mut self, now: Instant) {
        self.now = now;
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        match self.pace().instant_moves {
            _ if self.thought.is_some() => self.use_answer(),
            0 => self.thought = Some((Task::Move, self.game.search(Task::Move))),
            count => {
                for _ in 0..count {
                    self.game.instant_move().into_iter().for_each(|found| self.play(found, true));
                }
            }
        }
    }

    fn deadline(&self) -> Option<Instant> {
        match &self.thought {
            _ if self.is_paused => None,
            Some((_, worker)) => worker.is_finished().then_some(self.due),
            None => {
                self.task().map(|_| if self.pace().instant_moves > 0 { self.due } else { self.now })
            }
        }
    }

    /// A search under way is given up, and begun afresh afterwards.
    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.thought.take_if(|(_, worker)| is_paused && !worker.is_finished());
    }
}
