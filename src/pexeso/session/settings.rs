//! What the Settings dialog and its options set, with the original's defaults.

use super::players::{BadPlayers, Computer, Player, Players, ROBOT, YOU};
use crate::messages::Choice;
use crate::pexeso::computer::choice::Strategy;
use crate::pexeso::computer::memory::Capacity;
use crate::pexeso::computer::talk::Talk;

pub const MAX_REMEMBERED_MOVES: u32 = 1_000_000;
/// In tenths of a second, as are all delays.
pub const MAX_DELAY: u32 = 9_999;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub players: Players,
    /// Indexed by `Computer`.
    pub minds: [Mind; 2],
    /// By seat, for a computer that has a mind and a memory apart from its type's. It may be shorter than `players`.
    pub levels: Vec<Option<Level>>,
    /// By seat, the numbers of those that were chosen.
    pub portraits: Vec<usize>,
    /// Before a computer's first card (the original's pretimewait).
    pub before_move: u32,
    /// Between its two cards, up and back (timewait).
    pub between_cards: u32,
    /// While both are shown (longtimewait).
    pub showing_both: u32,
    pub talk: Talk,
    pub keeps_pairs_on_table: bool,
    pub turning_back: TurningBack,
    /// Whether the two kinds of face lie apart, from the next deal on.
    pub has_halves: bool,
    pub speaks: bool,
    /// Whether the pairs that the players have missed are dealt more often.
    pub practises: bool,
}

impl Settings {
    pub fn own_level(&self, player: usize) -> Option<Level> {
        *self.levels.get(player)?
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

    /// For a small child: the first person against a forgetful computer, and nothing to turn back.
    pub fn gentle(&self) -> Self {
        let person = self.players.iter().position(|player| player.computer().is_none());
        let name =
            person.map_or_else(|| YOU.to_owned(), |seat| self.players[seat].name().to_owned());
        let seated = self
            .seating(&[(name, None), (ROBOT.to_owned(), Some(Level::Toddler.mind()))])
            .unwrap_or_default();
        let portraits = Vec::from_iter(person.and_then(|seat| self.portraits.get(seat).copied()));
        Self {
            portraits,
            turning_back: TurningBack::Wait,
            before_move: 8,
            between_cards: 8,
            showing_both: 20,
            talk: Talk::Silent,
            ..seated
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            players: Players::default(),
            minds: [Mind::new(Mind::DEFAULT_EXACT, Mind::DEFAULT_TOTAL, Strategy::Open); 2],
            before_move: 8,
            between_cards: 4,
            showing_both: 35,
            talk: Talk::Silent,
            keeps_pairs_on_table: false,
            levels: Vec::new(),
            portraits: Vec::new(),
            turning_back: TurningBack::Both,
            has_halves: false,
            speaks: false,
            practises: false,
        }
    }
}
