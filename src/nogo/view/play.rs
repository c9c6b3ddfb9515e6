//! A game in time: takes people's moves, lets the computers make theirs, and keeps the log.

use crate::chance::Chance;
use crate::game_log::GameLog;
use crate::nogo::opponent::{self, LEVELS};
use crate::nogo::rules::{Game, Spot};
use crate::nogo::{Player, Strength, Walk};
use crate::ui::ANIMATION_STEP;
use crate::worker::{GLANCE, Worker};
use std::time::{Duration, Instant};

const HINT: Strength = Strength { level: *LEVELS.end(), milliseconds: 400 };
/// A computer's move waits at least this long, so that the eye can tell two moves apart.
const BREATH: Duration = Duration::from_millis(400);
/// Two of the original's computers make a move each frame for every so many crossings.
const CROSSINGS_PER_HURRIED_MOVE: usize = 2000;

pub struct Play {
    game: Game,
    players: [Player; 2],
    strength: Strength,
    seed: u64,
    chance: Chance,
    walks: [Walk; 2],
    /// Looks for a move in a computer's turn, and for a hint in a person's.
    worker: Option<Worker<Spot>>,
    hint: Option<Spot>,
    last_change: Instant,
    log: GameLog,
    now: Instant,
    is_paused: bool,
    /// A game that was only looked through, or only opened by the computer, is not worth keeping.
    has_moved: bool,
}

impl Play {
    pub fn new(
        game: Game,
        players: [Player; 2],
        strength: Strength,
        seed: u64,
        log: GameLog,
        now: Instant,
    ) -> Self {
        let (board, walks) = (game.board(), Walk::both(game.board()));
        log.write(|| {
            format!(
                "game seed={seed} height={} width={} stones={} {}",
                board.height(),
                board.width(),
                board.stones().len(),
                fields(players, strength)
            )
        });
        Self {
            game,
            players,
            strength,
            seed,
            chance: Chance::new(seed),
            walks,
            worker: None,
            hint: None,
            last_change: now,
            log,
            now,
            is_paused: false,
            has_moved: false,
        }
    }

    /// Each game takes the next seed, so that `-seed` can repeat any game in a log.
    pub fn restart(&mut self, game: Game, players: [Player; 2], strength: Strength) {
        *self = Self::new(
            game,
            players,
            strength,
            self.seed.wrapping_add(1),
            self.log.clone(),
            self.now,
        );
    }

    pub fn resume(&mut self, game: Game, players: [Player; 2], strength: Strength, seed: u64) {
        *self = Self {
            has_moved: true,
            ..Self::new(game, players, strength, seed, self.log.clone(), self.now)
        };
        self.log.resume(self.game.played().len());
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    pub fn reseat(&mut self, players: [Player; 2], strength: Strength) {
        (self.players, self.strength) = (players, strength);
        self.interrupt();
        self.log.write(|| format!("settings {}", fields(players, strength)));
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn players(&self) -> [Player; 2] {
        self.players
    }

    pub fn strength(&self) -> Strength {
        self.strength
    }

    pub fn hint(&self) -> Option<Spot> {
        self.hint
    }

    pub fn has_person(&self) -> bool {
        self.players.contains(&Player::Human)
    }

    pub fn is_thinking(&self) -> bool {
        self.worker.is_some() || self.computer().is_some()
    }

    pub fn awaits_person(&self) -> bool {
        self.game.winner().is_none() && self.computer().is_none()
    }

    /// The computer that is to move. None does while the user looks back at the game.
    fn computer(&self) -> Option<Player> {
        let player = self.players[self.game.mover() as usize];
        (player != Player::Human && self.game.winner().is_none() && !self.game.can_redo())
            .then_some(player)
    }

    /// `spot` must have been checked.
    pub fn make(&mut self, spot: Spot) {
        let (mover, player) = (self.game.mover(), self.computer().unwrap_or(Player::Human));
        self.interrupt();
        self.game.play(spot);
        self.has_moved |= player == Player::Human || !self.has_person();
        let ply = self.game.played().len();
        self.log.write(|| {
            format!(
                "move {ply} side={} player={} at={},{}",
                mover.letter(),
                player.letter(),
                spot.row,
                spot.column
            )
        });
        if let Some(winner) = self.game.winner() {
            self.log.write(|| format!("end moves={ply} winner={}", winner.letter()));
        }
    }

    /// Goes back or on to the next position in which a person is to move.
    pub fn step(&mut self, by: isize) {
        let before = self.game.played().len();
        let next = before.saturating_add_signed(by);
        let is_skipped =
            self.has_person() && self.players[self.game.mover_at(next) as usize] != Player::Human;
        // A computer's opening move is not taken back, since nobody would be left to make it.
        self.game.go_to(if is_skipped {
            next.checked_add_signed(by).unwrap_or(before)
        } else {
            next
        });
        let ply = self.game.played().len();
        if ply != before {
            self.interrupt();
            self.walks = Walk::both(self.game.board());
            self.log.write(|| format!("goto ply={ply}"));
        }
    }

    pub fn ask_for_hint(&mut self) {
        if self.awaits_person() {
            self.think(HINT, self.seed);
        }
    }

    /// A search under way is given up, and begun afresh afterwards.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.worker.take_if(|worker| is_paused && !worker.is_finished());
    }

    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        let is_due = now >= self.last_change + BREATH;
        match (self.computer(), &mut self.worker) {
            _ if self.is_paused => {}
            (None, Some(worker)) if worker.is_finished() => {
                (self.hint, self.worker) = (worker.finish(), None)
            }
            (Some(_), Some(worker)) if worker.is_finished() && is_due => {
                worker.finish().into_iter().for_each(|spot| self.make(spot))
            }
            (Some(Player::Engine), None) => {
                let seed = self.chance.below(usize::MAX) as u64;
                self.think(self.strength, seed);
            }
            (Some(Player::Original), _) => {
                (0..self.hurried_moves().max(is_due.into())).for_each(|_| self.walk())
            }
            _ => {}
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        (!self.is_paused && self.is_thinking())
            .then(|| self.now + if self.hurried_moves() > 0 { ANIMATION_STEP } else { GLANCE })
    }

    fn hurried_moves(&self) -> usize {
        let crossings = self.game.board().height() * self.game.board().width();
        if self.players == [Player::Original; 2] {
            crossings / CROSSINGS_PER_HURRIED_MOVE
        } else {
            0
        }
    }

    fn walk(&mut self) {
        if self.game.winner().is_none() {
            let spot = self.walks[self.game.mover() as usize].next(self.game.board());
            self.make(spot);
        }
    }

    fn think(&mut self, strength: Strength, seed: u64) {
        let (deadline, board, mover) =
            (strength.deadline(), self.game.board().clone(), self.game.mover());
        self.worker = Some(Worker::start(move |stop| {
            opponent::choose(&board, mover, strength.level, deadline, stop, &mut Chance::new(seed))
        }));
    }

    fn interrupt(&mut self) {
        (self.worker, self.hint, self.last_change) = (None, None, self.now);
    }
}

fn fields(players: [Player; 2], strength: Strength) -> String {
    format!(
        "players={},{} level={} time={}",
        players[0].letter(),
        players[1].letter(),
        strength.level,
        strength.milliseconds
    )
}
