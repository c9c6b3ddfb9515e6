//! A contest in time: paces the computers, lets a found pair linger, and keeps the log.

use super::contest::{Act, Contest};
use super::loader::Loader;
use super::log_lines;
use super::players::Player;
use super::records::Records;
use crate::game_log::GameLog;
use crate::library::{Id, People};
use crate::pexeso::rules::game::{Move, Phase, Step};
use crate::pexeso::rules::grid::Place;
use crate::pexeso::rules::{Face, Grid};
use crate::pexeso::sets::PictureSet;
use crate::pexeso::settings::{Mode, Settings, TurningBack};
use crate::session::{self, ConsentTopic, Occupant, Permission, Refusal, Seat, Session};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// The longest that a person's found pair stays, in tenths of a second. It never holds up play.
const ADMIRING: u32 = 10;
/// How long a miss stays marked in a face-up game, in tenths of a second.
const MARKING_MISS: u32 = 10;
/// Against the clock, it keeps guessing from being the fastest way.
pub const COST_OF_MISS: Duration = Duration::from_secs(3);

pub enum PexesoAction {
    Touch(Place),
    /// Both cards of a person's miss, where the settings allow it.
    TurnBack,
    PassTo(usize),
    /// With another number of players, a new game begins.
    Adopt(Settings),
    /// The set must fill the grid.
    Deal(Rc<PictureSet>, Grid, Settings),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PexesoHappening {
    Dealt,
    /// Cards may look otherwise now.
    Changed,
    Turned(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Back,
    /// That of the answers, where they lie apart.
    OtherBack,
    Face(Face),
    /// A card of a found pair that stays on the table.
    Won(Face),
    Gone,
}

pub struct PexesoSession {
    /// By which the library tells this game from the next.
    key: Id,
    /// A resumed game does not count, or old deals would come again.
    last_seed: u64,
    contest: Contest,
    set: Rc<PictureSet>,
    loader: Option<Loader>,
    records: Records,
    /// Whether this is a finished solitaire that beat the best one.
    is_record: bool,
    log: GameLog,
    now: Instant,
    /// When the present wait began, or nothing while paused.
    waiting_since: Option<Instant>,
    /// A found pair that still lies face up.
    lingering: Option<Move>,
    /// What the clock of a timed game shows.
    time: Duration,
    /// The time at the last touch or pause, so that the game is not written at every tick.
    kept_time: Duration,
    happenings: Vec<PexesoHappening>,
}

impl PexesoSession {
    pub fn new(
        contest: Contest,
        set: Rc<PictureSet>,
        records: Records,
        log: GameLog,
        now: Instant,
    ) -> Self {
        log_lines::start(&log, &contest, &set);
        Self {
            key: Id::fresh(),
            last_seed: contest.seed(),
            loader: Loader::start(&set, contest.game().faces()),
            contest,
            set,
            records,
            is_record: false,
            log,
            now,
            waiting_since: Some(now),
            lingering: None,
            time: Duration::ZERO,
            kept_time: Duration::ZERO,
            happenings: vec![PexesoHappening::Dealt],
        }
    }

    pub fn begin(&mut self, contest: Contest, set: Rc<PictureSet>) {
        log_lines::start(&self.log, &contest, &set);
        if !contest.acts().is_empty() {
            log_lines::resume(&self.log, &contest, &set);
        }
        self.key = Id::fresh();
        self.loader = Loader::start(&set, contest.game().faces());
        self.contest = contest;
        self.set = set;
        self.is_record = false;
        self.restart_wait();
        self.lingering = None;
        self.set_time(Duration::ZERO);
        self.happenings = vec![PexesoHappening::Dealt];
    }

    /// Only a game against the clock has one.
    pub fn time(&self) -> Option<Duration> {
        if self.contest.settings().mode == Mode::Timed { Some(self.time) } else { None }
    }

    pub(in crate::pexeso) fn kept_time(&self) -> Duration {
        self.kept_time
    }

    pub(in crate::pexeso) fn set_time(&mut self, time: Duration) {
        self.time = time;
        self.kept_time = time;
    }

    /// It starts at the first touch, and stands while the game is paused.
    fn is_clock_running(&self) -> bool {
        let is_under_way = !self.contest.acts().is_empty() && !self.is_played_out();
        self.time().is_some() && is_under_way && self.waiting_since.is_some()
    }

    pub fn key(&self) -> Id {
        self.key
    }

    pub fn is_played_out(&self) -> bool {
        self.contest.game().phase() == Phase::Over
    }

    pub(in crate::pexeso) fn update_people(&mut self, people: &People) {
        let mut settings = self.contest.settings().clone();
        settings.follow_people(people);
        if settings != *self.contest.settings() {
            self.adopt(settings);
        }
    }

    /// They must have as many players as the present ones.
    fn adopt(&mut self, settings: Settings) {
        let old_names = self.contest.settings().players.to_string();
        let is_renamed = settings.players.to_string() != old_names;
        self.contest.adopt(settings);
        if is_renamed {
            log_lines::renaming(&self.log, &self.contest);
        }
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn set(&self) -> &Rc<PictureSet> {
        &self.set
    }

    pub fn grid(&self) -> Grid {
        self.contest.game().spread().grid
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn is_record(&self) -> bool {
        self.is_record
    }

    pub fn lingering(&self) -> Option<Move> {
        self.lingering
    }

    /// How many pictures are ready and of how many, while some are not.
    pub fn loading(&self) -> Option<(usize, usize)> {
        self.loader.as_ref().map(Loader::progress)
    }

    /// How long things stay as they are, unless they are waiting for a person.
    pub fn wait(&self) -> Option<Duration> {
        Some(Duration::from_millis(100) * self.tenths_to_wait()?)
    }

    fn end_of_wait(&self) -> Option<Instant> {
        Some(self.waiting_since? + self.wait()?)
    }

    /// When a running clock next shows another second.
    fn next_tick(&self) -> Option<Instant> {
        if !self.is_clock_running() {
            return None;
        }
        Some(self.now + (Duration::from_secs(self.time.as_secs() + 1) - self.time))
    }

    fn tenths_to_wait(&self) -> Option<u32> {
        let settings = self.contest.settings();
        if let Some(played) = self.lingering {
            let is_computers = settings.players[played.player].computer().is_some();
            return Some(if is_computers {
                settings.showing_both
            } else {
                settings.showing_both.min(ADMIRING)
            });
        }
        let phase = self.contest.game().phase();
        if matches!(phase, Phase::Missed(..)) && self.contest.game().is_face_up() {
            return Some(MARKING_MISS);
        }
        let turns_back_alone =
            matches!(phase, Phase::Missed(..)) && settings.turning_back == TurningBack::Wait;
        if self.contest.computer().is_none() && !turns_back_alone {
            return None;
        }
        Some(match phase {
            Phase::Missed(..) => settings.showing_both,
            Phase::OneUp(_) | Phase::HalfCleared(_) => settings.between_cards,
            Phase::Ready | Phase::Over => settings.before_move,
        })
    }

    /// What a card shows once it has stopped turning.
    pub fn look(&self, place: Place) -> Look {
        let game = self.contest.game();
        let lingers = self
            .lingering
            .is_some_and(|played| [played.first.place, played.second.place].contains(&place));
        match game.visible_face(place) {
            None if game.spread().has_answer_at(place) => Look::OtherBack,
            None => Look::Back,
            Some(face) if lingers && game.is_face_up() => Look::Won(face),
            Some(face) if lingers || !game.spread().is_taken[place] => Look::Face(face),
            Some(face) if self.contest.settings().keeps_pairs_on_table => Look::Won(face),
            Some(_) => Look::Gone,
        }
    }

    fn deal(&mut self, seed: u64, set: Rc<PictureSet>, grid: Grid, settings: Settings) {
        self.last_seed = seed;
        let set = match set.for_next_deal() {
            Some(sound_part) => Rc::new(sound_part),
            None => set,
        };
        let deck = self.records.deck(&set, &settings);
        let contest = Contest::new(seed, set.fitted(grid), &deck, settings);
        self.begin(contest, set);
    }

    fn follow(&mut self, step: Step) {
        log_lines::step(&self.log, &self.contest, &self.set, step);
        if let Some(time) = self.time() {
            let is_miss = matches!(step, Step::Second(played) if !played.is_hit());
            self.set_time(if is_miss { time + COST_OF_MISS } else { time });
        }
        if self.contest.game().phase() == Phase::Over {
            self.is_record = self.records.note(&self.contest, &self.set);
        }
        self.happenings.push(PexesoHappening::Turned(step));
        let found_pair = match step {
            Step::Second(played) if played.is_hit() => Some(played),
            _ => None,
        };
        self.wait_afresh(found_pair);
    }

    pub fn can_turn_back(&self) -> bool {
        let is_missed =
            matches!(self.contest.game().phase(), Phase::Missed(..) | Phase::HalfCleared(_));
        let needs_both = self.contest.settings().turning_back == TurningBack::Both
            && !self.contest.game().is_face_up();
        is_missed && self.contest.computer().is_none() && !needs_both
    }

    fn turn_back(&mut self) {
        while let Phase::Missed(place, _) | Phase::HalfCleared(place) = self.contest.game().phase()
            && let Some(step) = self.contest.touch(place)
        {
            self.follow(step);
        }
    }

    /// A paused game stays paused.
    fn restart_wait(&mut self) {
        if let Some(since) = &mut self.waiting_since {
            *since = self.now;
        }
    }

    fn wait_afresh(&mut self, lingering: Option<Move>) {
        self.lingering = lingering;
        self.restart_wait();
        self.happenings.push(PexesoHappening::Changed);
    }

    /// Damage that comes to light before a card has been turned is dealt away.
    fn follow_loader(&mut self) {
        let Some(loader) = &self.loader else { return };
        let is_done = loader.is_finished();
        let contest = &self.contest;
        let faces = &self.set.faces;
        let can_redeal =
            contest.acts().is_empty() && self.waiting_since.is_some() && self.set.has_sound_pair();
        if can_redeal && loader.has_found_damage() {
            self.deal(contest.seed(), self.set.clone(), self.grid(), contest.settings().clone());
        } else if is_done {
            self.loader = None;
            for face in faces {
                if let Some(flaw) = face.known_flaw() {
                    log::warn!("{}", face.error(flaw));
                }
            }
        }
    }
}

impl Session for PexesoSession {
    type Action = PexesoAction;
    type Happening = PexesoHappening;

    fn act(&mut self, seat: Seat, action: PexesoAction) -> Result<(), Refusal> {
        // Each deal takes the next seed, so that `-seed` can repeat any game in a log.
        let next_seed = self.last_seed.wrapping_add(1);
        let turn = self.contest.game().turn();
        match action {
            // The marks of a miss hold nobody up, and so the next player loses no click.
            PexesoAction::Touch(place)
                if self.can_turn_back()
                    && self.contest.game().is_face_up()
                    && seat.check_turn(self.contest.game().next_player()).is_ok() =>
            {
                self.turn_back();
                if let Some(step) = self.contest.touch(place) {
                    self.follow(step);
                }
            }
            PexesoAction::Touch(_) | PexesoAction::TurnBack if self.can_turn_back() => {
                seat.check_turn(turn)?;
                self.turn_back();
            }
            PexesoAction::TurnBack => return Err(Refusal::Illegal),
            PexesoAction::Touch(place) => {
                seat.check_turn(turn)?;
                let step = self.contest.touch(place).ok_or(Refusal::Illegal)?;
                self.follow(step);
            }
            PexesoAction::PassTo(player) => {
                seat.check_turn(turn)?;
                if !self.contest.repeat(Act::PassTo(player)) {
                    return Err(Refusal::Illegal);
                }
                log_lines::pass(&self.log, &self.contest, turn);
                self.wait_afresh(None);
            }
            PexesoAction::Adopt(settings)
                if settings.players.len() == self.contest.settings().players.len() =>
            {
                self.adopt(settings);
                self.wait_afresh(self.lingering);
            }
            PexesoAction::Adopt(settings) => {
                self.deal(next_seed, self.set.clone(), self.grid(), settings)
            }
            PexesoAction::Deal(set, grid, settings) => self.deal(next_seed, set, grid, settings),
        }
        Ok(())
    }

    fn take_happenings(&mut self) -> Vec<PexesoHappening> {
        std::mem::take(&mut self.happenings)
    }

    /// Takes at most one step, so that input is heard even when no delay is set.
    fn advance(&mut self, now: Instant) {
        if self.is_clock_running() {
            self.time += now.saturating_duration_since(self.now);
        }
        self.now = now;
        self.follow_loader();
        if self.end_of_wait().is_none_or(|due| now < due) {
            return;
        }
        if self.lingering.is_some() {
            self.wait_afresh(None);
        } else if self.can_turn_back() {
            self.turn_back();
        } else if let Some(step) = self.contest.step_computer() {
            self.follow(step);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        [self.end_of_wait(), self.next_tick()].into_iter().flatten().min()
    }

    fn permission(&self, action: &PexesoAction) -> Permission {
        match action {
            PexesoAction::Touch(_) | PexesoAction::TurnBack | PexesoAction::PassTo(_) => {
                Permission::Player
            }
            PexesoAction::Deal(..) => Permission::Agreed(ConsentTopic::NewGame),
            PexesoAction::Adopt(settings)
                if settings.players.len() != self.contest.settings().players.len() =>
            {
                Permission::HostAgreed(ConsentTopic::NewGame)
            }
            PexesoAction::Adopt(_) => Permission::Host,
        }
    }

    fn places(&self) -> Vec<session::Place> {
        let place = |player: &Player| session::Place {
            is_computer: player.computer().is_some(),
            can_pass: true,
        };
        self.contest.settings().players.iter().map(place).collect()
    }

    fn mover(&self) -> Option<usize> {
        Some(self.contest.game().turn())
    }

    fn fill(&mut self, player: usize, occupant: Occupant<'_>) {
        let settings = self.contest.settings();
        let players = settings.players.with(player, occupant);
        self.act(Seat::Shared, PexesoAction::Adopt(Settings { players, ..settings.clone() })).ok();
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.waiting_since = if is_paused { None } else { Some(self.now) };
        if self.kept_time != self.time {
            self.kept_time = self.time;
            self.happenings.push(PexesoHappening::Changed);
        }
    }
}
