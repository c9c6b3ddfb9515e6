//! What the dialogs and the options set, with the original's defaults.

mod compound_rows;

pub use compound_rows::{LEVELS, MindRows, PEOPLE_KEY, SetRow};

use super::rules::Grid;
use super::session::players::{BadPlayers, Computer, Player, Players, ROBOT, YOU};
use super::sets::Origin;
use crate::library::{FACES, People, ROBOT_FACE, Who};
use crate::messages::{Choice, Label};
use crate::pexeso::computer::choice::Strategy;
use crate::pexeso::computer::memory::Capacity;
use crate::pexeso::computer::talk::Talk;
use crate::settings::{Nested, Setting};
use compound_rows::{PORTRAITS, PlayersAndPeople};

pub const MAX_REMEMBERED_MOVES: u32 = 1_000_000;
/// In tenths of a second, as are all delays.
const MAX_DELAY: u32 = 9_999;

/// How one type of computer player thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mind {
    pub capacity: Capacity,
    pub strategy: Strategy,
}

impl Mind {
    pub const DEFAULT_EXACT: u32 = 3;
    pub const DEFAULT_TOTAL: u32 = 10;

    pub fn new(exact: u32, total: u32, strategy: Strategy) -> Self {
        Self { capacity: Capacity::new(exact, total), strategy }
    }
}

choices! {
    /// From the gentlest opponent to the strongest.
    pub enum Level: "pexeso-level" {
        Toddler = "toddler",
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
        Perfect = "perfect",
    }
}

impl Level {
    pub fn mind(self) -> Mind {
        match self {
            Self::Toddler => Mind::new(0, 1, Strategy::Open),
            Self::Easy => Mind::new(1, 4, Strategy::Open),
            Self::Normal => Mind::new(Mind::DEFAULT_EXACT, Mind::DEFAULT_TOTAL, Strategy::Open),
            Self::Hard => Mind::new(8, 20, Strategy::Spiteful),
            Self::Perfect => Mind::new(9999, 9999, Strategy::Expert),
        }
    }

    pub fn of(mind: Mind) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.mind() == mind)
    }
}

choices! {
    /// What turns a person's missed pair back.
    pub enum TurningBack: "pexeso-turning-back" {
        /// A click on each of the two, as in the original.
        Both = "both",
        Click = "click",
        /// The wait with both cards up, or a click before it is over.
        Wait = "wait",
    }
}

choices! {
    pub enum Mode: "pexeso-mode" {
        Memory = "memory",
        /// All cards lie open, and the players join the pairs.
        FaceUp = "face-up",
        /// Face up, against the clock.
        Timed = "timed",
    }
}

impl Mode {
    pub fn is_face_up(self) -> bool {
        self != Self::Memory
    }
}

pub const PLAYERS: Setting<Players> = Setting::new("players", Players::default)
    .option("LIST", "Names with spaces between them; @ or * in front makes a computer");

/// Indexed by `Computer`.
pub const MINDS: [MindRows; 2] = [
    MindRows::new("m1", "m2", "strategy"),
    MindRows::new("second-m1", "second-m2", "second-strategy"),
];

const fn delay(key: &'static str, default: fn() -> u32, help: &'static str) -> Setting<u32> {
    Setting::number(key, default, 0..=MAX_DELAY)
        .option("TENTHS", help)
        .named_in_objections(Label("delay-field"))
}

settings! {
    /// What a start begins with.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct KeptSettings {
        settings: Settings = Nested;
        grid: Grid as CARDS = Setting::new("cards", Grid::default)
            .option("CxR", "Columns and rows of cards");
        set: Option<Origin> = SetRow { key: "set" };
    }
}

settings! {
    /// How a game is played, whatever its cards.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Settings {
        players: Players = PlayersAndPeople;
        /// Indexed by `Computer`.
        minds: [Mind; 2] = MINDS;
        /// By seat, for a computer that has a mind and a memory apart from its type's. It may be
        /// shorter than `players`.
        levels: Vec<Option<Level>> = LEVELS;
        /// By seat, the numbers of those that were chosen.
        portraits: Vec<usize> = PORTRAITS;
        /// The original's pretimewait.
        before_move: u32 as BEFORE_MOVE = delay("t1", || 8, "The wait before a computer's move")
            .label(Label("delay-before"));
        /// The original's timewait, both as the cards turn up and as they turn back.
        between_cards: u32 as BETWEEN_CARDS = delay("t2", || 4, "The wait between its two cards")
            .label(Label("delay-between"));
        /// The original's longtimewait.
        showing_both: u32 as SHOWING_BOTH = delay("t3", || 35, "The wait with both of its cards up")
            .label(Label("delay-both"));
        talk: Talk as TALK = Setting::new("talk", || Talk::Silent)
            .option("LEVEL", "0 silent, 1 names, 2 comment, 3 kibitz")
            .label(Label("pexeso-talk-row"));
        keeps_pairs_on_table: bool as NO_MOVE_OUT = Setting::off("no-move-out")
            .flag("Leave found pairs on the table")
            .label(Label("pexeso-leave-pairs"));
        turning_back: TurningBack as TURN_BACK = Setting::new("turn-back", || TurningBack::Both)
            .option(
                "HOW",
                "What turns a missed pair back: both (a click on each), click (one anywhere) or wait",
            )
            .label(Label("pexeso-turning-row"));
        /// It holds from the next deal on.
        has_halves: bool = Setting::off("halves")
            .flag("Lay the two kinds of face of a word list or a teaching set in two halves");
        speaks: bool as SPEAK = Setting::off("speak")
            .flag("Say the name or the words of each card that is turned")
            .label(Label("pexeso-speak"));
        practises: bool as PRACTICE = Setting::off("practice")
            .flag("Deal the pairs that are due for the players, by a spaced schedule")
            .label(Label("pexeso-practice"));
        /// It is fixed at the deal.
        mode: Mode as MODE = Setting::new("mode", || Mode::Memory)
            .option("GAME", "The game: memory, face-up, or timed (face up, against the clock)")
            .label(Label("pexeso-mode-row"));
        /// Whether it is the teddy's game.
        is_gentle: bool = Setting::off("gentle");
    }
}

impl Settings {
    pub fn own_level(&self, player: usize) -> Option<Level> {
        *self.levels.get(player)?
    }

    /// A seat whose face an earlier one has gets a free face, as long as there are any.
    pub fn portrait(&self, seat: usize) -> usize {
        let seats = self.players.len().max(seat + 1);
        let mut faces: Vec<usize> = (0..seats).map(|seat| self.wanted_portrait(seat)).collect();
        for later in 1..=seat {
            if faces[..later].contains(&faces[later])
                && let Some(free) = (0..FACES).find(|face| !faces.contains(face))
            {
                faces[later] = free;
            }
        }
        faces[seat]
    }

    /// The one that was chosen. Otherwise the first computer is the robot, and the rest go by their seats.
    fn wanted_portrait(&self, seat: usize) -> usize {
        let first_computer = self.players.iter().position(|player| player.computer().is_some());
        match self.portraits.get(seat) {
            Some(number) => number % FACES,
            None if first_computer == Some(seat) => ROBOT_FACE,
            None => seat % ROBOT_FACE,
        }
    }

    /// Nothing for a computer.
    pub fn who(&self, seat: usize) -> Option<Who> {
        let who = self.players[seat].who()?;
        Some(Who { face: Some(self.portrait(seat)), ..who })
    }

    /// Gives each person their present name and face.
    pub fn follow_people(&mut self, people: &People) {
        for seat in 0..self.players.len() {
            let Some(old) = self.who(seat).filter(|who| !who.is_nameless()) else { continue };
            let new = people.update(&old);
            if new.face != old.face
                && let Some(face) = new.face
            {
                self.portraits =
                    (0..self.players.len()).map(|seat| self.wanted_portrait(seat)).collect();
                self.portraits[seat] = face;
            }
            self.players.put(seat, Player::of(&new));
        }
        self.give_strangers_other_faces();
    }

    /// A known person keeps their face, so whoever else has it gets a free one.
    fn give_strangers_other_faces(&mut self) {
        let seats = 0..self.players.len();
        let mut faces: Vec<usize> = seats.clone().map(|seat| self.wanted_portrait(seat)).collect();
        let known: Vec<bool> = self.players.iter().map(|player| player.id.is_some()).collect();
        for seat in seats.clone().filter(|&seat| !known[seat]) {
            let is_taken = seats.clone().any(|other| known[other] && faces[other] == faces[seat]);
            if is_taken && let Some(free) = (0..ROBOT_FACE).find(|face| !faces.contains(face)) {
                faces[seat] = free;
                self.portraits = faces.clone();
            }
        }
    }

    /// Nothing for a person.
    pub fn mind(&self, player: usize) -> Option<Mind> {
        let usual = self.minds[self.players[player].computer()? as usize];
        Some(self.own_level(player).map_or(usual, Level::mind))
    }

    /// Gives each player a name, and a computer its mind. A type has the mind of one of its players.
    pub fn seating(&self, seats: &[(String, Option<Mind>)]) -> Result<Self, BadPlayers> {
        let players =
            Players::named(seats.iter().map(|(name, mind)| (name.as_str(), mind.is_some())))?;
        let own_minds = |computer: Computer| {
            players
                .iter()
                .zip(seats)
                .filter(move |(player, _)| player.computer() == Some(computer))
                .filter_map(|(_, &(_, mind))| mind)
        };
        let minds = [Computer::At, Computer::Star].map(|computer| {
            own_minds(computer)
                .min_by_key(|&mind| Level::of(mind).is_some())
                .unwrap_or(self.minds[computer as usize])
        });
        let apart = |(player, &(_, mind)): (&Player, &(String, Option<Mind>))| {
            Level::of(mind.filter(|&mind| {
                player.computer().is_some_and(|computer| minds[computer as usize] != mind)
            })?)
        };
        let mut levels: Vec<Option<Level>> = players.iter().zip(seats).map(apart).collect();
        while levels.pop_if(|level| level.is_none()).is_some() {}
        Ok(Self { players, minds, levels, ..self.clone() })
    }

    /// Computers that have only each other stay.
    pub fn without_computers(self) -> Self {
        let Some(players) = self.players.people() else { return self };
        if players.len() == self.players.len() {
            return self;
        }
        let seats = (0..self.players.len()).filter(|&seat| self.players[seat].computer().is_none());
        let portraits = seats.map(|seat| self.portrait(seat)).collect();
        Self { players, portraits, levels: Vec::new(), ..self }
    }

    /// For a small child: the same players, of whom every computer is forgetful, and nothing to turn
    /// back. Somebody who was alone gets a computer, and computers alone get a person.
    pub fn gentle(&self) -> Self {
        let toddler = Some(Level::Toddler.mind());
        let seat = |player: &Player| (player.name().to_owned(), player.computer().and(toddler));
        let mut seats: Vec<(String, Option<Mind>)> = self.players.iter().map(seat).collect();
        if seats.iter().all(|(_, mind)| mind.is_some()) {
            seats = vec![(YOU.to_owned(), None)];
        }
        if seats.len() == 1 {
            seats.push((ROBOT.to_owned(), toddler));
        }
        let mut seated = self.seating(&seats).unwrap_or_default();
        for (seat, player) in self.players.iter().enumerate() {
            seated.players.identify(seat, player.id);
        }
        Self {
            turning_back: TurningBack::Wait,
            before_move: 8,
            between_cards: 8,
            showing_both: 20,
            talk: Talk::Silent,
            mode: Mode::Memory,
            is_gentle: true,
            ..seated
        }
    }
}
