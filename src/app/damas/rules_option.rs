//! The option `-rules`, and the positions that are read by it.

use crate::app::program::{Exit, USAGE_ERROR};
use crate::damas::rules::{Position, Rules};
use crate::damas::settings::RULES_HELP;
use crate::files::printable;
use crate::messages::excerpt;
use anyhow::Result;

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct RulesOption {
    #[arg(long, value_name = "NAME", help = RULES_HELP)]
    pub rules: Option<Rules>,
}

/// The option's line in `-help`, for a command with another `default` than English.
pub fn help(default: &str) -> String {
    RULES_HELP.replace("[default: english]", &format!("[default: {default}]"))
}

impl RulesOption {
    pub fn chosen(self) -> Rules {
        self.rules.unwrap_or(Rules::English)
    }

    /// For a file's games. With no word, they get the rules under which they replay.
    pub fn word(self) -> String {
        self.rules.map(|rules| rules.to_string()).unwrap_or_default()
    }

    pub fn position(self, fen: &str) -> Result<Position> {
        read_position(self.chosen(), fen)
    }
}

/// A bad position is a wrong argument.
pub fn read_position(rules: Rules, fen: &str) -> Result<Position> {
    Ok(rules.position(fen).map_err(|cause| Exit {
        status: USAGE_ERROR,
        cause: printable(&format!("invalid position '{}': {cause}", excerpt(fen))),
    })?)
}
