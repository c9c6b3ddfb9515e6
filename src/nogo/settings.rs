//! What the dialogs and the View menu set. An opened file has its own board and players, and
//! leaves these alone.

use super::opponent::LEVELS;
use super::rules::board::SIDES;
use super::rules::{Board, BoardError, Game, Move, Stone};
use super::{MAX_MILLISECONDS, Player, Strength, sgf};
use crate::clocks::TimeControl;
use crate::files::Fault;
use crate::keep::Fields;
use crate::record::Record;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub players: [Player; 2],
    pub strength: Strength,
    pub clock: TimeControl,
    pub height: usize,
    pub width: usize,
    pub is_crosscut: bool,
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
            strength: Strength { level: 2, milliseconds: 1000 },
            clock: TimeControl::default(),
            height: 9,
            width: 9,
            is_crosscut: false,
            aids: Aids { last_move: true, liberties: true, ataris: true },
        }
    }
}

impl Settings {
    pub fn new_game(self) -> Result<Record<Move>, BoardError> {
        let build = if self.is_crosscut { Board::crosscut } else { Board::new };
        Ok(sgf::new_record(
            &Game::new(build(self.height, self.width)?, Stone::Black)?,
            self.players,
        ))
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
            .with("show-last-move", self.aids.last_move)
            .with("show-liberties", self.aids.liberties)
            .with("show-ataris", self.aids.ataris)
    }

    pub fn read(fields: &Fields) -> Result<Self, Fault> {
        Ok(Self {
            players: [fields.get("black")?, fields.get("white")?],
            strength: Strength {
                level: fields.number("level", LEVELS)?,
                milliseconds: fields.number("time", 1..=MAX_MILLISECONDS)?,
            },
            clock: TimeControl::read(fields)?,
            height: fields.number("height", SIDES)?,
            width: fields.number("width", SIDES)?,
            is_crosscut: fields.switch("crosscut")?,
            aids: Aids {
                last_move: fields.switch("show-last-move")?,
                liberties: fields.switch("show-liberties")?,
                ataris: fields.switch("show-ataris")?,
            },
        })
    }
}
