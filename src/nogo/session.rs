//! Atari Go as a match: a game, its players and their ways of finding a move.

use super::archive::{self, GoFile, Record};
use super::opponent::{self, LEVELS};
use super::player::{Player, Strength};
use super::rules::{Game, Spot, Stone};
use super::walk::Walk;
use crate::chance::Chance;
use crate::game_log::GameLog;
use crate::messages::Label;
use crate::session::{BoardGame, Match, Pace, Standing, Task};
use crate::worker::Worker;
use std::time::Duration;

const HINT: Strength = Strength { level: *LEVELS.end(), milliseconds: 400 };
const WAIT: Duration = Duration::from_millis(400);
/// Two of the original's computers hurry: in this time they move once for every so many crossings.
const HURRIED_WAIT: Duration = Duration::from_millis(16);
const CROSSINGS_PER_HURRIED_MOVE: usize = 2000;

pub type GoMatch = Match<AtariGo>;

pub struct AtariGo {
    pub game: Game,
    pub players: [Player; 2],
    pub strength: Strength,
    seed: u64,
    chance: Chance,
    walks: [Walk; 2],
}

impl AtariGo {
    pub fn new(game: Game, players: [Player; 2], strength: Strength) -> Self {
        Self {
            walks: Walk::both(game.board()),
            game,
            players,
            strength,
            seed: 0,
            chance: Chance::new(0),
        }
    }

    fn players_for_log(&self) -> String {
        let ([black, white], Strength { level, milliseconds }) = (self.players, self.strength);
        format!("players={black},{white} level={level} time={milliseconds}")
    }
}

impl BoardGame for AtariGo {
    type Move = Spot;
    type Players = ([Player; 2], Strength);
    type File = GoFile;
    const IS_BROWSED: bool = false;

    fn begin(&mut self, seed: u64, log: &GameLog) {
        (self.seed, self.chance) = (seed, Chance::new(seed));
        let (board, players) = (self.game.board(), self.players_for_log());
        let (height, width, stones) = (board.height(), board.width(), board.stones().len());
        log.write(|| {
            format!("game seed={seed} height={height} width={width} stones={stones} {players}")
        });
    }

    fn standing(&self) -> Standing {
        let game = &self.game;
        Standing {
            ply: game.played().len(),
            length: game.moves().len(),
            mover: game.mover(),
            is_over: game.winner().is_some(),
            has_result: false,
        }
    }

    fn is_computer(&self, side: Stone) -> bool {
        self.players[side as usize] != Player::Human
    }

    fn is_legal(&self, spot: &Spot) -> bool {
        self.game.check(*spot).is_ok()
    }

    fn play(&mut self, spot: Spot, by_computer: bool, log: &GameLog) {
        let (mover, ply, Spot { row, column }) =
            (self.game.mover(), self.game.played().len() + 1, spot);
        let player = if by_computer { self.players[mover as usize] } else { Player::Human };
        self.game.play(spot);
        log.write(|| {
            format!("move {ply} side={} player={player} at={row},{column}", mover.letter())
        });
        if let Some(winner) = self.game.winner() {
            log.write(|| format!("end moves={ply} winner={}", winner.letter()));
        }
    }

    fn go_to(&mut self, ply: usize) {
        self.game.go_to(ply);
        self.walks = Walk::both(self.game.board());
    }

    fn reseat(&mut self, players: Self::Players, log: &GameLog) {
        (self.players, self.strength) = players;
        log.write(|| format!("settings {}", self.players_for_log()));
    }

    fn search(&mut self, task: Task) -> Worker<Option<Spot>> {
        let (strength, mut chance) = match task {
            Task::Move => (self.strength, Chance::new(self.chance.below(usize::MAX) as u64)),
            Task::Hint => (HINT, Chance::new(self.seed)),
        };
        let (deadline, board, mover) =
            (strength.deadline(), self.game.board().clone(), self.game.mover());
        Worker::start(move |stop, _| {
            Some(opponent::choose(&board, mover, strength.level, deadline, stop, &mut chance))
        })
    }

    fn pace(&self) -> Pace {
        let (board, mover) = (self.game.board(), self.players[self.game.mover() as usize]);
        let instant_moves = board.height() * board.width() / CROSSINGS_PER_HURRIED_MOVE;
        if self.players == [Player::Original; 2] && instant_moves > 0 {
            Pace { wait: HURRIED_WAIT, instant_moves }
        } else {
            Pace { wait: WAIT, instant_moves: usize::from(mover == Player::Original) }
        }
    }

    fn instant_move(&mut self) -> Option<Spot> {
        let game = &self.game;
        game.winner().is_none().then(|| self.walks[game.mover() as usize].next(game.board()))
    }

    fn opened(&self, record: Record) -> (Self, Option<Label>) {
        let players = record.players_or(self.players);
        (Self::new(record.game, players, self.strength), record.remark)
    }

    fn to_file(&self) -> (Record, &'static str) {
        (Record::new(self.game.clone(), self.players), archive::usual_name(&self.game))
    }
}
