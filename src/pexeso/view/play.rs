//! A contest in time: paces the computers, lets a found pair linger, and keeps the log.

use super::motion::{Look, Motion};
use crate::game_log::GameLog;
use crate::pexeso::contest::Contest;
use crate::pexeso::rules::Grid;
use crate::pexeso::rules::game::{Move, Phase, Step};
use crate::pexeso::rules::grid::Place;
use crate::pexeso::{PictureSet, Settings, record};
use crate::ui::ANIMATION_STEP;
use std::rc::Rc;
use std::time::{Duration, Instant};

const TURNING: Duration = Duration::from_millis(200);
/// The longest that a person's found pair stays, in tenths of a second. It never holds up play.
const ADMIRING: u32 = 10;

pub struct Play {
    contest: Contest,
    set: Rc<PictureSet>,
    log: GameLog,
    now: Instant,
    /// When the present wait began, or nothing while a dialog is open.
    waiting_since: Option<Instant>,
    /// A found pair that still lies face up.
    lingering: Option<Move>,
    motions: Vec<Motion>,
}

impl Play {
    pub fn new(contest: Contest, set: Rc<PictureSet>, log: GameLog, now: Instant) -> Self {
        record::start(&log, &contest, &set);
        if !contest.acts().is_empty() {
            record::resume(&log, &contest, &set);
        }
        let mut play = Self {
            contest,
            set,
            log,
            now,
            waiting_since: Some(now),
            lingering: None,
            motions: Vec::new(),
        };
        // A resumed game has cards that are up or gone.
        play.motions =
            (0..play.grid().cards()).map(|place| Motion::still(play.look(place), now)).collect();
        play
    }

    pub fn restart(&mut self, contest: Contest, set: Rc<PictureSet>) {
        *self = Self::new(contest, set, self.log.clone(), self.now);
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

    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn lingering(&self) -> Option<Move> {
        self.lingering
    }

    pub fn pose(&self, place: Place) -> (Look, f32) {
        self.motions[place].pose(self.now)
    }

    /// Whether the game is over and its last pair has been seen.
    pub fn has_ended(&self) -> bool {
        self.contest.game().phase() == Phase::Over
            && self.lingering.is_none()
            && self.next_frame().is_none()
    }

    pub fn touch(&mut self, place: Place) {
        if let Some(step) = self.contest.touch(place) {
            self.follow(step);
        }
    }

    pub fn pass_to(&mut self, player: usize) {
        let from = self.contest.game().turn();
        if self.contest.pass_to(player) {
            record::pass(&self.log, &self.contest, from);
            self.lingering = None;
            self.resume();
        }
    }

    /// The settings must have as many players as the game.
    pub fn adopt(&mut self, settings: Settings) {
        let is_renamed = settings.players != self.contest.settings().players;
        self.contest.adopt(settings);
        if is_renamed {
            record::renaming(&self.log, &self.contest);
        }
    }

    pub fn is_paused(&self) -> bool {
        self.waiting_since.is_none()
    }

    pub fn pause(&mut self) {
        self.waiting_since = None;
    }

    /// Begins the present wait afresh, and turns the cards to match the game.
    pub fn resume(&mut self) {
        self.waiting_since = Some(self.now);
        let length = self.wait().map_or(TURNING, |wait| wait.min(TURNING));
        for place in 0..self.motions.len() {
            let look = self.look(place);
            self.motions[place].aim(look, self.now, length);
        }
    }

    /// Takes at most one step, so that input is heard even when no delay is set.
    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        if self.due().is_none_or(|due| now < due) {
            return;
        }
        if self.lingering.take().is_some() {
            self.resume();
        } else if let Some(step) = self.contest.step_computer() {
            self.follow(step);
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.due().into_iter().chain(self.next_frame()).min()
    }

    fn follow(&mut self, step: Step) {
        record::step(&self.log, &self.contest, &self.set, step);
        self.lingering = match step {
            Step::Second(played) if played.is_hit() => Some(played),
            _ => None,
        };
        self.resume();
    }

    fn due(&self) -> Option<Instant> {
        Some(self.waiting_since? + self.wait()?)
    }

    /// How long things stay as they are, unless they are waiting for a person.
    fn wait(&self) -> Option<Duration> {
        let settings = self.contest.settings();
        let tenths = match (self.lingering, self.contest.game().phase()) {
            (Some(played), _) if settings.players[played.player].computer().is_some() => {
                settings.showing_both
            }
            (Some(_), _) => settings.showing_both.min(ADMIRING),
            _ if self.contest.computer().is_none() => return None,
            (_, Phase::Missed(..)) => settings.showing_both,
            (_, Phase::OneUp(_) | Phase::HalfCleared(_)) => settings.between_cards,
            (_, Phase::Ready | Phase::Over) => settings.before_move,
        };
        Some(Duration::from_millis(100) * tenths)
    }

    fn next_frame(&self) -> Option<Instant> {
        let end = self.motions.iter().map(Motion::end).max().filter(|&end| end > self.now)?;
        Some(end.min(self.now + ANIMATION_STEP))
    }

    /// What a card shows once it has stopped turning.
    pub(super) fn look(&self, place: Place) -> Look {
        let game = self.contest.game();
        let lingers = self
            .lingering
            .is_some_and(|played| [played.first.place, played.second.place].contains(&place));
        match game.visible_face(place) {
            None => Look::Back,
            Some(face) if lingers || !game.spread().is_taken[place] => Look::Face(face),
            Some(face) if self.contest.settings().keeps_pairs_on_table => Look::Won(face),
            Some(_) => Look::Gone,
        }
    }
}
