//! One run of flips after another at each seat, and their log. A coin moves only when its player does.

use super::class::Class;
use super::oracle::Memory;
use super::rules::{CoinKind, Flip, Game, Rules, letters};
use crate::files::printable;
use crate::game_log::{GameLog, quoted};
use crate::keep::Home;
use crate::session::{Place, Refusal, Right, Seat, Session};

pub const LONGEST_NAME: usize = 40;
const MOST_DESKS: usize = 200;

pub enum FlipAction {
    Guess(bool),
    /// The first seat's rules are everybody's. The name may be empty.
    Begin(Rules, String),
    /// Makes the oracle forget this person.
    Forget(String),
    ClearClass,
}

/// A seat's flip, or else the start of its game.
pub struct FlipHappening {
    pub desk: usize,
    pub flip: Option<Flip>,
}

/// One person's game.
pub struct Desk {
    pub name: String,
    pub game: Game,
}

pub struct FlipSession {
    /// The first is the host's, and only its player is remembered.
    desks: Vec<Desk>,
    /// Each game takes the next, so that `-seed` can repeat any game in a log.
    next_seed: u64,
    pub(super) memory: Memory,
    pub(super) class: Class,
    log: GameLog,
    happenings: Vec<FlipHappening>,
}

impl FlipSession {
    pub fn new(rules: Rules, name: &str, seed: u64, home: &Home, log: GameLog) -> Self {
        let (memory, class) = (Memory::of(home), Class::new(home.state("xflip.class")));
        let mut session =
            Self { desks: Vec::new(), next_seed: seed, memory, class, log, happenings: Vec::new() };
        session.begin(0, rules, name);
        session
    }

    pub fn take_up(&mut self, kept: Desk) {
        self.seat(0, kept);
        self.log.resume(self.desks[0].game.flips().len());
    }

    pub fn desk(&self, seat: Seat) -> &Desk {
        self.desks.get(seat.0.unwrap_or(0)).unwrap_or(&self.desks[0])
    }

    /// That of the first seat.
    pub fn game(&self) -> &Game {
        &self.desks[0].game
    }

    fn begin(&mut self, index: usize, rules: Rules, name: &str) {
        let name = format!("{:.LONGEST_NAME$}", name.trim());
        let game = Game::new(
            rules,
            self.next_seed,
            &self.memory.guesses(if index == 0 { &name } else { "" }),
        );
        self.seat(index, Desk { name, game });
    }

    fn seat(&mut self, index: usize, desk: Desk) {
        let (seed, Rules { coin, flips }) = (desk.game.seed(), desk.game.rules());
        let player = if desk.name.is_empty() {
            String::new()
        } else {
            format!(" player={}", quoted(&desk.name))
        };
        self.write(index, format!("game seed={seed} coin={coin} flips={flips}{player}"));
        self.next_seed = seed.wrapping_add(1);
        self.desks.splice(index..self.desks.len().min(index + 1), [desk]);
        self.happenings.push(FlipHappening { desk: index, flip: None });
    }

    fn write(&self, index: usize, line: String) {
        self.log.write(|| if index == 0 { line } else { format!("seat {} {line}", index + 1) });
    }

    fn guess(&mut self, index: usize, guess: bool) -> Option<()> {
        let flip = self.desks.get_mut(index)?.game.guess(guess)?;
        let Desk { name, game } = &self.desks[index];
        let (count, result) = (game.flips().len(), if flip.is_hit() { "hit" } else { "miss" });
        self.write(
            index,
            format!(
                "flip {count} guess={} coin={} result={result}",
                letters([guess]),
                letters([flip.coin])
            ),
        );
        if game.is_over() {
            self.write(index, format!("end flips={count} score={}", game.score()));
        }
        if game.is_over() && !name.is_empty() {
            if !self.class.is_full() {
                self.class.add(name, game);
            }
            if index == 0 && game.rules().coin == CoinKind::Oracle {
                self.memory.add(name, game.guesses().into_iter());
            }
        }
        self.happenings.push(FlipHappening { desk: index, flip: Some(flip) });
        Some(())
    }
}

impl Session for FlipSession {
    type Action = FlipAction;
    type Happening = FlipHappening;

    fn act(&mut self, seat: Seat, action: FlipAction) -> Result<(), Refusal> {
        let index = seat.0.unwrap_or(0);
        (index < self.desks.len()).then_some(()).ok_or(Refusal::OthersMove)?;
        match action {
            FlipAction::Guess(guess) => self.guess(index, guess).ok_or(Refusal::GameOver)?,
            FlipAction::Begin(_, name) if index > 0 => {
                self.begin(index, self.game().rules(), &name)
            }
            FlipAction::Begin(rules, name) => {
                self.begin(0, rules, &name);
                for index in 1..self.desks.len() {
                    let Desk { name, game } = &self.desks[index];
                    if game.flips().is_empty() && game.rules() != rules {
                        self.begin(index, rules, &name.clone());
                    }
                }
            }
            FlipAction::Forget(name) => self.memory.forget(&name),
            FlipAction::ClearClass => self.class.clear(),
        }
        Ok(())
    }

    fn right(&self, action: &FlipAction) -> Right {
        match action {
            FlipAction::Guess(_) | FlipAction::Begin(..) => Right::Player,
            FlipAction::Forget(_) | FlipAction::ClearClass => Right::Host,
        }
    }

    fn places(&self) -> Vec<Place> {
        let place = |Desk { name, game }: &Desk| Place {
            label: printable(&format!("{name} {}/{}", game.flips().len(), game.rules().flips)),
            is_computer: false,
            can_pass: false,
        };
        self.desks.iter().map(place).collect()
    }

    fn add_place(&mut self, name: &str) -> Option<usize> {
        let index = Some(self.desks.len()).filter(|&count| count < MOST_DESKS)?;
        self.begin(index, self.game().rules(), name);
        Some(index)
    }

    fn take_happenings(&mut self) -> Vec<FlipHappening> {
        std::mem::take(&mut self.happenings)
    }
}
