//! What the dialogs and the panel set.

use super::goban::Aids;
use crate::files::Fault;
use crate::keep::Fields;
use crate::nogo::opponent::LEVELS;
use crate::nogo::rules::board::SIDES;
use crate::nogo::rules::{Board, Game, Stone};
use crate::nogo::{MAX_MILLISECONDS, Player, Strength};

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub players: [Player; 2],
    pub strength: Strength,
    pub height: usize,
    pub width: usize,
    pub is_crosscut: bool,
    pub aids: Aids,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            players: [Player::Human, Player::Engine],
            strength: Strength { level: 2, milliseconds: 1000 },
            height: 9,
            width: 9,
            is_crosscut: false,
            aids: Aids { last_move: true, liberties: true, ataris: true },
        }
    }
}

impl Settings {
    pub fn new_game(self) -> Result<Game, String> {
        let build = if self.is_crosscut { Board::crosscut } else { Board::new };
        Game::new(build(self.height, self.width)?, Stone::Black)
    }

    pub fn fields(self) -> Fields {
        Fields::default()
            .with("black", self.players[0].letter())
            .with("white", self.players[1].letter())
            .with("level", self.strength.level)
            .with("time", self.strength.milliseconds)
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
