//! The option `-rules`, and the positions that are read by it.

use crate::app::program::{Exit, USAGE_ERROR};
use crate::damas::rules::{Position, Rules};
use crate::files::printable;
use crate::messages::excerpt;
use anyhow::Result;

const NAMES: &str = "english, international, brazilian, russian, pool, czech, italian, spanish, \
    portuguese or unified-pool";

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct RulesOption {
    #[arg(long, value_name = "NAME", help = help("english"))]
    pub rules: Option<Rules>,
}

/// The option's line in `-help`. A command with another `default` than English puts its own there.
pub fn help(default: &str) -> String {
    format!("{NAMES} [default: {default}]")
}

impl RulesOption {
    pub fn chosen(self) -> Rules {
        self.rules.unwrap_or(Rules::English)
    }

    pub fn position(self, fen: &str) -> Result<Position> {
        read_position(self.chosen(), fen)
    }
}

/// A bad one is a wrong argument.
pub fn read_position(rules: Rules, fen: &str) -> Result<Position> {
    Ok(rules.position(fen).map_err(|cause| Exit {
        status: USAGE_ERROR,
        cause: printable(&format!("invalid position '{}': {cause}", excerpt(fen))),
    })?)
}
