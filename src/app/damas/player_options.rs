//! The options of every program in which a game of checkers is played.

use crate::clocks::TimeControl;
use crate::damas::ballots;
use crate::damas::pdn::new_record;
use crate::damas::rules::{Position, Route};
use crate::damas::search::{Level, MAX_MILLISECONDS};
use crate::damas::session::{Player, Players};
use crate::record::Record;
use clap::{Args, value_parser};

#[derive(Args, Debug)]
pub struct PlayerOptions {
    /// Who plays Black and moves first: human or computer
    #[arg(long, value_name = "WHO", default_value = "human")]
    black: Player,
    /// Who plays White: human or computer
    #[arg(long, value_name = "WHO", default_value = "computer")]
    white: Player,
    /// beginner, novice, very-easy, light, easy, medium, hard, harder, club, strong, county, expert, champion or master
    #[arg(long, default_value = "easy")]
    level: Level,
    /// The master's time for a move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=i64::from(MAX_MILLISECONDS)))]
    time: u32,
    /// The position to start from, such as B:W21,22,K30:B1,2
    #[arg(long, conflicts_with = "file")]
    fen: Option<Position>,
    /// Open with three moves drawn by lot, as tournaments do
    #[arg(long, conflicts_with_all = ["file", "fen"])]
    pub ballot: bool,
}

impl PlayerOptions {
    pub fn players(&self, clock: TimeControl) -> Players {
        Players {
            sides: [self.black, self.white],
            level: self.level,
            milliseconds: self.time,
            clock,
        }
    }

    pub fn new_game(&self, has_ballot: bool, seed: u64) -> Record<Route> {
        if has_ballot && self.fen.is_none() {
            ballots::drawn(seed)
        } else {
            new_record(self.fen.unwrap_or(Position::START))
        }
    }
}
