//! The options of every program in which a game of checkers is played.

use super::rules_option::RulesOption;
use crate::clocks::TimeControl;
use crate::damas::ballots;
use crate::damas::pdn::new_record;
use crate::damas::rules::{Route, Rules};
use crate::damas::search::{Level, MAX_MILLISECONDS};
use crate::damas::session::{Player, Players};
use crate::record::Record;
use crate::side::Side;
use clap::{Args, value_parser};

#[derive(Args, Debug)]
pub struct PlayerOptions {
    #[command(flatten)]
    pub rules_option: RulesOption,
    /// Who plays Black: human or computer [default: a human has the side that moves first]
    #[arg(long, value_name = "WHO")]
    black: Option<Player>,
    /// Who plays White: human or computer
    #[arg(long, value_name = "WHO")]
    white: Option<Player>,
    /// beginner, novice, very-easy, light, easy, medium, hard, harder, club, strong, county, expert, champion or master
    #[arg(long, default_value = "easy")]
    level: Level,
    /// The master's time for a move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=i64::from(MAX_MILLISECONDS)))]
    time: u32,
    /// The position to start from, such as B:W21,22,K30:B1,2
    #[arg(long, conflicts_with = "file")]
    fen: Option<String>,
    /// Open with three moves drawn by lot, as tournaments do
    #[arg(long, conflicts_with_all = ["file", "fen"])]
    pub ballot: bool,
    /// Let the master search its opening moves, and not take them from its book
    #[arg(long)]
    pub no_book: bool,
}

impl PlayerOptions {
    pub fn players(&self, clock: TimeControl) -> Players {
        let usual = |side: Side| {
            if side == self.rules_option.chosen().set().first {
                Player::Human
            } else {
                Player::Computer
            }
        };
        Players {
            sides: [
                self.black.unwrap_or(usual(Side::Black)),
                self.white.unwrap_or(usual(Side::White)),
            ],
            level: self.level,
            milliseconds: self.time,
            clock,
        }
    }

    /// The position of `-fen` is read by the rules of `-rules` alone.
    pub fn new_game(
        &self,
        rules: Rules,
        has_ballot: bool,
        seed: u64,
    ) -> anyhow::Result<Record<Route>> {
        anyhow::ensure!(
            !self.ballot || rules == Rules::English,
            "only English draughts has a ballot"
        );
        Ok(match &self.fen {
            Some(fen) => new_record(self.rules_option.position(fen)?),
            None if has_ballot && rules == Rules::English => ballots::drawn(seed),
            None => new_record(rules.start()),
        })
    }
}
