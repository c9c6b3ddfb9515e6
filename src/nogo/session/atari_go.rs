//! The players, and their ways of finding a move.

use super::playable::GoJudge;
use crate::chance::Chance;
use crate::clocks::TimeControl;
use crate::game_log::GameLog;
use crate::nogo::archive::GoFile;
use crate::nogo::computer::Computer;
use crate::nogo::opponent::Level;
use crate::nogo::rules::{BoardError, Game, Move, Rules, Stone};
use crate::nogo::settings::Settings;
use crate::nogo::{Player, Strength, Walk, sgf};
use crate::record::{Properties, Record};
use crate::session::{BoardGame, Ending, Found, Judge, Match, Pace, Reason, Task};
use crate::settings::engine::EngineProgram;
use crate::worker::Worker;
use std::time::Duration;

const HINT: Strength = Strength { level: Level::Five, milliseconds: 400 };
const WAIT: Duration = Duration::from_millis(400);
/// Two of the original's computers hurry: in this time they move once for every so many crossings.
const HURRIED_WAIT: Duration = Duration::from_millis(16);
const CROSSINGS_PER_HURRIED_MOVE: usize = 2000;

pub type GoMatch = Match<AtariGo>;

pub struct AtariGo {
    pub players: [Player; 2],
    pub strength: Strength,
    pub clock: TimeControl,
    pub computer: Computer,
    /// Whether the present game is a counted one, as the user's engine plays no other.
    is_counted: bool,
    seed: u64,
    chance: Chance,
    /// Made for the board when one is first needed.
    walks: Option<[Walk; 2]>,
}

impl AtariGo {
    pub fn new(Settings { players, strength, clock, .. }: Settings) -> Self {
        Self {
            players,
            strength,
            clock,
            computer: Computer::default(),
            is_counted: false,
            seed: 0,
            chance: Chance::new(0),
            walks: None,
        }
    }

    /// For another game with the same engine.
    pub fn with_settings(&self, settings: Settings) -> Self {
        Self { computer: self.computer.clone(), ..Self::new(settings) }
    }

    /// A seat of the user's engine has no name until the match gives it the engine's.
    pub fn new_record(&self, settings: Settings) -> Result<Record<Move>, BoardError> {
        let mut players = settings.players;
        if settings.is_counted {
            players = self.computer.seat(players, &settings.start()?);
        }
        let mut record = Settings { players, ..settings }.new_game()?;
        let has_engine = settings.is_counted && self.computer.program().is_some();
        for (player, tag) in players.into_iter().zip(sgf::DETAIL_TAGS) {
            if has_engine && player == Player::Engine {
                record.tags_mut().remove(tag);
            }
        }
        Ok(record)
    }

    /// The user's own engine, if it plays this side.
    pub fn engine_at(&self, side: Stone) -> Option<EngineProgram> {
        let is_its_seat = self.is_counted && self.players[side as usize] == Player::Engine;
        if is_its_seat { self.computer.program() } else { None }
    }

    fn players_for_log(&self) -> String {
        let [black, white] = self.players;
        let Strength { level, milliseconds } = self.strength;
        format!("players={black},{white} level={level} time={milliseconds}")
    }
}

impl BoardGame for AtariGo {
    type Move = Move;
    type Position = Game;
    type Players = Settings;
    type File = GoFile;
    const DETAIL_TAGS: [&str; 5] = sgf::DETAIL_TAGS;
    const ENDING_TAG: Option<&str> = None;
    const DATE_FORMAT: &str = "%Y-%m-%d";
    const IS_BROWSED: bool = false;
    const NUMBERS_PAIRS: bool = false;

    fn begin(&mut self, seed: u64, _: &Record<Move>, game: &Game, log: &GameLog) {
        self.seed = seed;
        self.chance = Chance::new(seed);
        self.is_counted = game.is_counted();
        self.players = self.computer.seat(self.players, game);
        let board = game.board();
        let players = self.players_for_log();
        let height = board.height();
        let width = board.width();
        let stones = board.stones().len();
        let rules = match game.rules() {
            Rules::FIRST_CAPTURE => String::new(),
            Rules::Capture(goals) => format!(" captures={goals}"),
            Rules::Counted(komi) => format!(" komi={komi}"),
        };
        log.write(|| {
            format!(
                "game seed={seed} height={height} width={width} stones={stones} {players}{rules}"
            )
        });
    }

    fn is_computer(&self, side: Stone) -> bool {
        self.players[side as usize] != Player::Human
    }

    fn name(&self, side: Stone) -> String {
        match self.engine_at(side) {
            Some(program) => program.name().to_owned(),
            None => sgf::NAMES[self.players[side as usize] as usize].to_owned(),
        }
    }

    fn time_control(&self) -> TimeControl {
        self.clock
    }

    fn reseat(&mut self, settings: Settings, log: &GameLog) {
        self.players = settings.players;
        self.strength = settings.strength;
        self.clock = settings.clock;
        log.write(|| format!("settings {}", self.players_for_log()));
    }

    fn set_computer(&mut self, side: Stone, is_computer: bool, log: &GameLog) {
        self.players[side as usize] = if is_computer { Player::Engine } else { Player::Human };
        log.write(|| format!("settings {}", self.players_for_log()));
    }

    fn use_engine(&mut self, program: Option<EngineProgram>) {
        self.computer = Computer::new(program);
    }

    fn opened(&self, record: &Record<Move>) -> Self {
        Self {
            players: sgf::players(record, self.players),
            computer: self.computer.clone(),
            chance: Chance::new(0),
            walks: None,
            ..*self
        }
    }

    fn log_move(
        &self,
        number: usize,
        (mover, played): (Stone, &Move),
        by_computer: bool,
        game: &Game,
        log: &GameLog,
    ) {
        let player = if by_computer { self.players[mover as usize] } else { Player::Human };
        log.write(|| {
            let side = mover.letter();
            let at = if played.0.is_some() { played.to_string() } else { "pass".to_owned() };
            format!("move {number} side={side} player={player} at={at}")
        });
        if game.is_over() {
            log.write(|| {
                format!("end moves={number} winner={}", game.winner().map_or('-', Stone::letter))
            });
        }
    }

    fn look_again(&mut self, _: &Game) {
        self.walks = None;
    }

    fn search(&mut self, game: &Game, task: Task, budget: Option<Duration>) -> Worker<Found<Move>> {
        let (strength, seed) = match task {
            Task::Move => {
                let mut strength = self.strength;
                if let Some(budget) = budget {
                    strength.milliseconds = budget.as_millis() as u32;
                }
                (strength, self.chance.below(usize::MAX) as u64)
            }
            Task::Hint => (HINT, self.seed),
        };
        let mut chance = Chance::new(seed);
        let deadline = strength.deadline();
        let game = game.clone();
        let computer = self.computer.clone();
        Worker::start(move |stop, _| {
            computer.choose(&game, strength.level, deadline, stop, &mut chance)
        })
    }

    fn propose_count(&self, game: &Game, properties: Properties) -> Worker<Properties> {
        let computer = self.computer.clone();
        let game = game.clone();
        Worker::start(move |stop, _| {
            sgf::with_count(&properties, game.board(), &computer.propose_count(&game, stop))
        })
    }

    fn log_count(&self, game: &Game, log: &GameLog) {
        let Some(count) = game.count() else { return };
        let [black, white] = Stone::BOTH.map(|side| count.points(side));
        log.write(|| format!("count black={black} white={white} dead={}", count.dead().len()));
    }

    fn pace(&self, game: &Game) -> Pace {
        let board = game.board();
        let mover = self.players[game.mover() as usize];
        let instant_moves = board.height() * board.width() / CROSSINGS_PER_HURRIED_MOVE;
        // In a counted game, each move may be the one that begins the count.
        if self.players == [Player::Original; 2] && instant_moves > 0 && !game.is_counted() {
            Pace { wait: HURRIED_WAIT, instant_moves }
        } else {
            Pace { wait: WAIT, instant_moves: usize::from(mover == Player::Original) }
        }
    }

    fn instant_move(&mut self, game: &Game) -> Option<Move> {
        let walks = self.walks.get_or_insert_with(|| Walk::both(game.board()));
        if game.is_over() {
            return None;
        }
        Some(walks[game.mover() as usize].next(game))
    }

    fn judge(&self, _: bool) -> Box<dyn Judge<Game>> {
        Box::new(GoJudge)
    }

    fn result(game: &Game, Ending { winner, reason }: Ending) -> String {
        if reason == Reason::Count
            && let Some(count) = game.count()
        {
            return count.to_string();
        }
        let wins = match reason {
            Reason::Resignation => ["B+R", "W+R"],
            Reason::Time => ["B+T", "W+T"],
            Reason::Rules | Reason::Agreement | Reason::Count => ["B+", "W+"],
        };
        winner.map_or("0", |side| wins[side as usize]).to_owned()
    }

    fn clock_tags(control: TimeControl) -> Vec<(&'static str, String)> {
        vec![("TM", control.seconds.to_string()), ("OT", format!("{} fischer", control.increment))]
    }

    fn file_name(record: &Record<Move>) -> &'static str {
        if sgf::can_hold(record.tags()) { "game.sgf" } else { "game.nogo" }
    }
}
