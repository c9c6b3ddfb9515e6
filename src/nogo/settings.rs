//! What the dialogs and the View menu set. An opened file has its own board and players, and
//! leaves these alone.

use super::opponent::Level;
use super::rules::board::{MOST_COUNTED_SIDE, SIDES};
use super::rules::{Board, BoardError, Game, Goals, Komi, Move, Rules, Stone, handicap};
use super::{MAX_MILLISECONDS, Player, Strength, sgf};
use crate::clocks::{CLOCK, TimeControl};
use crate::messages::{Choice, Label};
use crate::record::Record;
use crate::settings::{Nested, Setting};
use std::fmt::{self, Display};
use std::str::FromStr;

const MOST_STREAK: i32 = 9;

/// Indexed by `Stone`.
pub const PLAYERS: [Setting<Player>; 2] =
    [Setting::new("black", || Player::Human), Setting::new("white", || Player::Engine)];

settings! {
    #[derive(Clone, Copy, Debug)]
    pub struct Settings {
        players: [Player; 2] = PLAYERS;
        strength: Strength = Nested;
        clock: TimeControl = CLOCK;
        height: usize as HEIGHT = Setting::number("height", || 9, SIDES)
            .label(Label("go-own-size"))
            .unit(Label("field-rows"))
            .named_in_objections(Label("field-rows"));
        width: usize as WIDTH = Setting::number("width", || 9, SIDES)
            .unit(Label("field-columns"))
            .named_in_objections(Label("field-columns"));
        is_crosscut: bool as CROSSCUT = Setting::off("crosscut")
            .flag("Start with four stones crosswise in the middle");
        goals: Goals as CAPTURES = Setting::new("captures", || Goals::FIRST_CAPTURE)
            .option("N", "The stones that win, or Black's and White's, such as 3,5");
        /// Then the goals do not matter.
        is_counted: bool as COUNTED = Setting::off("counted")
            .flag("Play Go to its end, and count stones and territory");
        komi: KomiChoice as KOMI = Setting::new("komi", || KomiChoice::Usual)
            .option_hiding_default(
                "POINTS",
                "White's extra points in a counted game [default: 7.5, or 0.5 with a handicap]",
            );
        /// Black's stones at the start, unless that is a crosscut.
        handicap: usize as HANDICAP = Setting::number("handicap", || 0, 0..=handicap::MOST)
            .option_hiding_default("N", "Black's stones at the start, 2 to 9");
        /// The games that a person has won in a row against the computer, or lost if it is negative.
        streak: i32 = Setting::number("streak", || 0, -MOST_STREAK..=MOST_STREAK);
        aids: Aids = Nested;
    }
}

settings! {
    impl Strength {
        level: Level as LEVEL = Setting::new("level", || Level::Two)
            .option_hiding_default(
                "N",
                "Player e's level: 1, 1+, 2-, 2 and so on to 5 [default: 5 in nogo, 2 in xnogo]",
            )
            .label(Label("dialog-level"))
            .slider(Label("level-gentle"), Label("level-strong"));
        milliseconds: u32 as TIME = Setting::number("time", || 1000, 1..=MAX_MILLISECONDS)
            .option("MS", "Player e's time for a move, in milliseconds")
            .label(Label("go-time"))
            .unit(Label("go-time-unit"))
            .named_in_objections(Label("field-time"))
            .in_steps_of(100);
    }
}

settings! {
    #[derive(Clone, Copy, Debug)]
    pub struct Aids {
        last_move: bool = Setting::on("show-last-move");
        liberties: bool = Setting::on("show-liberties");
        ataris: bool = Setting::on("show-ataris");
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KomiChoice {
    /// It follows the handicap.
    Usual,
    Fixed(Komi),
}

const USUAL_KOMI: &str = "usual";

impl Display for KomiChoice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usual => out.write_str(USUAL_KOMI),
            Self::Fixed(komi) => komi.fmt(out),
        }
    }
}

impl FromStr for KomiChoice {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text == USUAL_KOMI { Ok(Self::Usual) } else { text.parse().map(Self::Fixed) }
    }
}

impl Settings {
    pub fn rules(self) -> Rules {
        if !self.is_counted {
            return Rules::Capture(self.goals);
        }
        match self.komi {
            KomiChoice::Usual => Rules::Counted(self.usual_komi()),
            KomiChoice::Fixed(komi) => Rules::Counted(komi),
        }
    }

    pub fn usual_komi(self) -> Komi {
        if self.handicap_stones() > 0 { Komi::HALF } else { Komi::USUAL }
    }

    pub fn check_size(self) -> Result<(), BoardError> {
        if self.is_counted && self.height.max(self.width) > MOST_COUNTED_SIDE {
            return Err(BoardError::TooLargeToCount);
        }
        Ok(())
    }

    pub fn start(self) -> Result<Game, BoardError> {
        self.check_size()?;
        let build = if self.is_crosscut { Board::crosscut } else { Board::new };
        let mut board = build(self.height, self.width)?;
        for spot in handicap::spots(&board, self.handicap_stones())? {
            _ = board.play(spot, Stone::Black);
        }
        let first = if self.handicap_stones() > 0 { Stone::White } else { Stone::Black };
        Ok(Game::new(board, first)?.under(self.rules()))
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
}
