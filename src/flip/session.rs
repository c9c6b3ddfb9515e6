//! One run of flips after another at each seat, and their log. A coin moves only when its player does.

use super::class;
use super::rules::{CoinKind, Flip, Game, Rules, letters};
use crate::game_log::{GameLog, quoted};
use crate::library::{Change, GameResult, Id, Kind, Library, Who};
use crate::session::{Permission, Place, Refusal, Seat, Session};

/// Older ones have faded from the oracle's tallies.
const REMEMBERED_GUESSES: usize = 2000;
const MOST_DESKS: usize = 200;

pub enum FlipAction {
    Guess(bool),
    /// The first seat's rules are everybody's.
    Begin(Rules, Who),
    /// Makes the oracle forget this person.
    Forget(Who),
    BeginClass,
}

/// A seat's flip, or else the start of its game.
pub struct FlipHappening {
    pub desk: usize,
    pub flip: Option<Flip>,
}

/// One person's game.
pub struct Desk {
    pub who: Who,
    pub game: Game,
    /// By which the library tells this game from the next.
    pub(super) key: Id,
}

pub struct FlipSession {
    /// The first is the host's, and only its player is remembered.
    pub(super) desks: Vec<Desk>,
    /// Each game takes the next, so that `-seed` can repeat any game in a log.
    next_seed: u64,
    library: Library,
    log: GameLog,
    happenings: Vec<FlipHappening>,
}

impl FlipSession {
    pub fn new(rules: Rules, who: Who, seed: u64, library: &Library, log: GameLog) -> Self {
        let mut session = Self {
            desks: Vec::new(),
            next_seed: seed,
            library: library.clone(),
            log,
            happenings: Vec::new(),
        };
        session.begin(0, rules, who);
        session
    }

    /// Goes on with a kept game, and returns the key that it now has.
    pub(super) fn take_up(&mut self, index: usize, who: Who, game: Game) -> Id {
        let moves = game.flips().len();
        self.seat(index, who, game);
        self.write(index, format!("resume moves={moves}"));
        self.desks[index].key
    }

    pub(super) fn free_desk(&self) -> Option<usize> {
        let next = self.desks.len();
        if next < MOST_DESKS { Some(next) } else { None }
    }

    /// The guesses that this coin remembers of somebody, the oldest first.
    pub fn remembered_by(&self, coin: CoinKind, who: &Who) -> Vec<bool> {
        if coin != CoinKind::Oracle || who.is_nameless() {
            return Vec::new();
        }
        let who = who.clone();
        let reading = self
            .library
            .read(move |database| database.remembered_guesses(&who, REMEMBERED_GUESSES));
        reading.answer().map_or(Vec::new(), |letters| class::sides(letters))
    }

    /// A watcher has no desk.
    pub fn desk_number(&self, seat: Seat) -> Option<usize> {
        match seat {
            Seat::Shared => Some(0),
            Seat::Player(number) if number < self.desks.len() => Some(number),
            Seat::Player(_) | Seat::Watcher => None,
        }
    }

    /// A watcher is shown the first.
    pub fn desk(&self, seat: Seat) -> &Desk {
        &self.desks[self.desk_number(seat).unwrap_or(0)]
    }

    /// That of the first seat.
    pub fn game(&self) -> &Game {
        &self.desks[0].game
    }

    fn begin(&mut self, index: usize, rules: Rules, who: Who) {
        let earlier = if index == 0 { self.remembered_by(rules.coin, &who) } else { Vec::new() };
        let game = Game::new(rules, self.next_seed, &earlier);
        self.seat(index, who, game);
    }

    fn seat(&mut self, index: usize, who: Who, game: Game) {
        let seed = game.seed();
        let Rules { coin, flips } = game.rules();
        let player = if who.is_nameless() {
            String::new()
        } else {
            format!(" player={}", quoted(&who.name))
        };
        self.write(index, format!("game seed={seed} coin={coin} flips={flips}{player}"));
        // An old game must not lead to the seeds, and so the coins, that came after it then.
        if game.flips().is_empty() {
            self.next_seed = seed.wrapping_add(1);
        }
        let desk = Desk { who, game, key: Id::fresh() };
        if index < self.desks.len() {
            self.desks[index] = desk;
        } else {
            self.desks.push(desk);
        }
        self.happenings.push(FlipHappening { desk: index, flip: None });
    }

    fn write(&self, index: usize, line: String) {
        self.log.write(|| if index == 0 { line } else { format!("seat {} {line}", index + 1) });
    }

    fn guess(&mut self, index: usize, guess: bool) -> Result<(), Refusal> {
        let flip = self.desks[index].game.guess(guess).ok_or(Refusal::GameOver)?;
        let game = &self.desks[index].game;
        let count = game.flips().len();
        let result = if flip.is_hit() { "hit" } else { "miss" };
        let guess = letters([guess]);
        let coin = letters([flip.coin]);
        self.write(index, format!("flip {count} guess={guess} coin={coin} result={result}"));
        if game.is_over() {
            self.write(index, format!("end flips={count} score={}", game.score()));
            self.note_result(index);
        }
        self.happenings.push(FlipHappening { desk: index, flip: Some(flip) });
        Ok(())
    }

    fn note_result(&self, index: usize) {
        let Desk { who, game, .. } = &self.desks[index];
        let coin = game.rules().coin;
        let guesses = letters(game.guesses());
        if index == 0 && coin == CoinKind::Oracle {
            let letters = guesses.clone();
            self.library.change(Change::AddGuesses { id: Id::fresh(), who: who.clone(), letters });
        }
        self.library.change(Change::AddResult(GameResult {
            size: game.flips().len(),
            moves: game.flips().len(),
            score: game.score(),
            guesses,
            coins: letters(game.flips().iter().map(|flip| flip.coin)),
            is_ranked: !who.is_nameless(),
            ..GameResult::new(Kind::Flip, who.clone(), &coin.to_string())
        }));
    }
}

impl Session for FlipSession {
    type Action = FlipAction;
    type Happening = FlipHappening;

    fn act(&mut self, seat: Seat, action: FlipAction) -> Result<(), Refusal> {
        let index = self.desk_number(seat).ok_or(Refusal::OthersMove)?;
        match action {
            FlipAction::Guess(guess) => self.guess(index, guess)?,
            FlipAction::Begin(_, who) if index > 0 => self.begin(index, self.game().rules(), who),
            FlipAction::Begin(rules, who) => {
                self.begin(0, rules, who);
                for index in 1..self.desks.len() {
                    let Desk { who, game, .. } = &self.desks[index];
                    if game.flips().is_empty() && game.rules() != rules {
                        self.begin(index, rules, who.clone());
                    }
                }
            }
            FlipAction::Forget(who) => self.library.change(Change::ForgetGuesses(who)),
            FlipAction::BeginClass => self.library.change(Change::UnrankResults(Kind::Flip)),
        }
        Ok(())
    }

    fn permission(&self, action: &FlipAction) -> Permission {
        match action {
            FlipAction::Guess(_) | FlipAction::Begin(..) => Permission::Player,
            FlipAction::Forget(_) | FlipAction::BeginClass => Permission::Host,
        }
    }

    fn places(&self) -> Vec<Place> {
        vec![Place { is_computer: false, can_pass: false }; self.desks.len()]
    }

    fn add_place(&mut self, name: &str) -> Option<usize> {
        let index = self.free_desk()?;
        self.begin(index, self.game().rules(), Who::named(name));
        Some(index)
    }

    fn take_happenings(&mut self) -> Vec<FlipHappening> {
        std::mem::take(&mut self.happenings)
    }
}
