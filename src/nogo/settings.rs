//! What the dialogs and the View menu set. An opened file has its own board and players, and
//! leaves these alone.

use super::opponent::Level;
use super::rules::board::SIDES;
use super::rules::{Board, BoardError, Game, Goals, Move, Stone, handicap};
use super::{MAX_MILLISECONDS, Player, Strength, sgf};
use crate::clocks::TimeControl;
use crate::files::InputError;
use crate::keep::Fields;
use crate::messages::Choice;
use crate::record::Record;

const MOST_STREAK: i32 = 9;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub players: [Player; 2],
    pub strength: Strength,
    pub clock: TimeControl,
    pub height: usize,
    pub width: usize,
    pub is_crosscut: bool,
    pub goals: Goals,
    /// Black's stones at the start, unless that is a crosscut.
    pub handicap: usize,
    /// The games that a person has won in a row against the computer, or lost if it is negative.
    pub streak: i32,
    pub aids: Aids,
}

#[derive(Clone, Copy, Debug)]
pub struct Aids {
    pub last_move: bool,
    pub liberties: bool,
    pub ataris: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            players: [Player::Human, Player::Engine],
            strength: Strength { level: Level::Two, milliseconds: 1000 },
            clock: TimeControl::default(),
            height: 9,
            width: 9,
            is_crosscut: false,
            goals: Goals::FIRST_CAPTURE,
            handicap: 0,
            streak: 0,
            aids: Aids { last_move: true, liberties: true, ataris: true },
        }
    }
}

impl Settings {
    pub fn start(self) -> Result<Game, BoardError> {
        let build = if self.is_crosscut { Board::crosscut } else { Board::new };
        let mut board = build(self.height, self.width)?;
        for spot in handicap::spots(&board, self.handicap_stones())? {
            _ = board.play(spot, Stone::Black);
        }
        let first = if self.handicap_stones() > 0 { Stone::White } else { Stone::Black };
        Ok(Game::new(board, first)?.played_to(self.goals))
    }

    fn handicap_stones(self) -> usize {
        if self.is_crosscut || self.handicap < 2 { 0 } else { self.handicap }
    }

    pub fn new_game(self) -> Result<Record<Move>, BoardError> {
        let mut record = sgf::new_record(&self.start()?, self.players);
        if self.handicap_stones() > 0 {
            record.tags_mut().set("HA", &self.handicap.to_string());
        }
        Ok(record)
    }

    pub fn note_result(&mut self, has_won: bool) {
        self.streak = if has_won {
            self.streak.clamp(0, MOST_STREAK - 1) + 1
        } else {
            self.streak.clamp(1 - MOST_STREAK, 0) - 1
        };
    }

    /// After two wins in a row, a harder game, and after two losses an easier one. A handicap, which
    /// only Black can have, is given up before the level rises, and offered at the lowest level.
    pub fn suggestion(self) -> Option<Self> {
        let level = |by: isize| {
            let level = *Level::ALL.get((self.strength.level as usize).checked_add_signed(by)?)?;
            Some(Self { strength: Strength { level, ..self.strength }, ..self })
        };
        let stones = self.handicap_stones();
        let is_black = self.players[0] == Player::Human && !self.is_crosscut;
        let next = match self.streak {
            2.. if is_black && stones > 0 => {
                Some(Self { handicap: if stones > 2 { stones - 1 } else { 0 }, ..self })
            }
            2.. => level(1),
            ..=-2 => level(-1)
                .or((is_black && stones < 4)
                    .then_some(Self { handicap: (stones + 1).max(2), ..self })),
            _ => None,
        };
        next.map(|next| Self { streak: 0, ..next })
    }

    pub fn fields(self) -> Fields {
        Fields::default()
            .with("black", self.players[0])
            .with("white", self.players[1])
            .with("level", self.strength.level)
            .with("time", self.strength.milliseconds)
            .with("clock", self.clock)
            .with("height", self.height)
            .with("width", self.width)
            .with("crosscut", self.is_crosscut)
            .with("captures", self.goals)
            .with("handicap", self.handicap)
            .with("streak", self.streak)
            .with("show-last-move", self.aids.last_move)
            .with("show-liberties", self.aids.liberties)
            .with("show-ataris", self.aids.ataris)
    }

    pub fn read(fields: &Fields) -> Result<Self, InputError> {
        // The files of earlier releases lack these.
        let fields = &Self::default()
            .fields()
            .only(|key| ["captures", "handicap", "streak"].contains(&key))
            .under(fields);
        Ok(Self {
            players: [fields.get("black")?, fields.get("white")?],
            strength: Strength {
                level: fields.get("level")?,
                milliseconds: fields.number("time", 1..=MAX_MILLISECONDS)?,
            },
            clock: TimeControl::read(fields)?,
            height: fields.number("height", SIDES)?,
            width: fields.number("width", SIDES)?,
            is_crosscut: fields.switch("crosscut")?,
            goals: fields.get("captures")?,
            handicap: fields.number("handicap", 0..=handicap::MOST)?,
            streak: fields.number("streak", -MOST_STREAK..=MOST_STREAK)?,
            aids: Aids {
                last_move: fields.switch("show-last-move")?,
                liberties: fields.switch("show-liberties")?,
                ataris: fields.switch("show-ataris")?,
            },
        })
    }
}
