//! The option `-rules`, and the positions that are read by it.

use crate::app::program::{Exit, USAGE_ERROR};
use crate::damas::rules::{Position, Rules};
use crate::files::printable;
use crate::messages::excerpt;
use anyhow::Result;

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct RulesOption {
    /// english, international, brazilian, russian, pool, czech, italian, spanish, portuguese or unified-pool [default: english]
    #[arg(long, value_name = "NAME")]
    pub rules: Option<Rules>,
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
