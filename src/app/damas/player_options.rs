//! The options of every program in which a game of checkers is played.

use super::rules_option::read_position;
use crate::damas::ballots;
use crate::damas::pdn::new_record;
use crate::damas::rules::{Route, Rules};
use crate::damas::settings::{BALLOT, LEVEL, Player, RULES, SIDES, Settings, TIME};
use crate::files::InputError;
use crate::keep::Fields;
use crate::record::Record;
use crate::settings::{Given, Row, SettingOptions, SettingsTable};
use crate::side::Side;
use clap::Args;

#[derive(Args, Debug)]
#[command(
    settings_before("fen", [RULES.arg(), SIDES[0].arg(), SIDES[1].arg(), LEVEL.arg(), TIME.arg()]),
    settings_before("no_book", [BALLOT.arg().conflicts_with_all(["file", "fen"])])
)]
pub struct PlayerOptions {
    #[command(flatten)]
    pub given: Given<Settings>,
    /// The position to start from, such as B:W21,22,K30:B1,2
    #[arg(long, conflicts_with = "file")]
    fen: Option<String>,
    /// Let the master search its opening moves, and not take them from its book
    #[arg(long)]
    pub no_book: bool,
}

impl PlayerOptions {
    /// The rules of `-rules`, whatever has been kept.
    pub fn rules(&self) -> Rules {
        self.given.settings.preferences.rules
    }

    /// For a file's games. Without `-rules` it is empty, and they get those under which they replay.
    pub fn rules_word(&self) -> &str {
        self.given.fields.text(RULES.key).unwrap_or_default()
    }

    /// Unless the `fields` say who plays, a human has the side that moves first.
    pub fn settings(&self, fields: &Fields) -> Result<Settings, InputError> {
        let first = self.rules().set().first;
        let sides =
            Side::BOTH.map(|side| if side == first { Player::Human } else { Player::Computer });
        let mut usual = Fields::default();
        SIDES.write(&sides, &mut usual);
        Settings::read(&usual.under(fields))
    }

    /// The position of `-fen` is read by the rules of `-rules` alone.
    pub fn new_game(
        &self,
        rules: Rules,
        has_ballot: bool,
        seed: u64,
    ) -> anyhow::Result<Record<Route>> {
        anyhow::ensure!(
            !self.given.settings.preferences.has_ballot || rules == Rules::English,
            "only English draughts has a ballot"
        );
        Ok(match &self.fen {
            Some(fen) => new_record(read_position(self.rules(), fen)?),
            None if has_ballot && rules == Rules::English => ballots::drawn(seed),
            None => new_record(rules.start()),
        })
    }
}
