//! Checkers on the study table.

use super::model::Model;
use crate::damas::pdn::new_record;
use crate::damas::rules::{Game, Route};
use crate::damas::session::Checkers;
use crate::damas::settings::{Players, Settings};
use crate::files::InputError;
use crate::gfx::Color;
use crate::keep::Fields;
use crate::messages::{AnyError, Choice, decimal};
use crate::record::Record;
use crate::session::{BoardGame, Worth};
use crate::settings::SettingsTable;
use crate::side::Side;
use crate::ui::Presented;
use std::cmp::Reverse;

/// A smaller lead, in hundredths of a man, is none.
const EVEN: i32 = 5;

impl Presented for Checkers {
    const HAS_PENS: bool = true;

    fn color(side: Side) -> Color {
        Model::color(side)
    }

    fn rules_line(game: &Game) -> Option<String> {
        Some(format!("{}: {}", tr!("checkers-rules-label"), game.rules().label()))
    }

    fn seat_label(&self, side: Side) -> String {
        if self.outside.is_some() && self.is_computer(side) {
            return self.name(side);
        }
        tr!("checkers-seat", player = self.players.sides[side as usize], level = self.players.level)
    }

    fn tally(game: &Game, side: Side) -> String {
        game.position().bits(side).count_ones().to_string()
    }

    fn describe_worth(worth: Worth) -> String {
        let side = if worth > Worth::Lead(0) { Side::Black } else { Side::White };
        match worth {
            Worth::WinsIn(Reverse(0)) | Worth::LosesIn(0) => tr!("analysis-won", side),
            Worth::WinsIn(Reverse(plies)) | Worth::LosesIn(plies) => {
                tr!("analysis-wins", side, moves = plies.div_ceil(2))
            }
            Worth::WinsByTables | Worth::LosesByTables => tr!("analysis-wins-by-tables", side),
            Worth::DrawByTables => tr!("analysis-draw-by-tables"),
            Worth::Lead(lead) if lead.abs() < EVEN => tr!("analysis-even"),
            Worth::Lead(lead) => {
                let men = decimal(format!("{:.2}", lead.abs() as f32 / 100.0));
                tr!("analysis-leads", side, men)
            }
        }
    }

    fn describe_kept(kept: &Fields, game: &Game, _: usize) -> Result<String, InputError> {
        let Players { sides, level, .. } = Settings::read(kept)?.players;
        let [blacks, whites] = Side::BOTH.map(|side| game.position().bits(side).count_ones());
        let [black, white] = sides.map(|player| tr!("checkers-kept-player", player, level));
        Ok(tr!(
            "checkers-kept",
            choice = game.rules(),
            black,
            blacks,
            white,
            whites,
            number = game.numbering(game.ply()).0
        ))
    }

    fn position_text(&self, game: &Game) -> String {
        game.position().to_string()
    }

    fn read_position(like: &Game, text: &str) -> Option<Result<Record<Route>, AnyError>> {
        let (turn, _) = text.split_once(':').unwrap_or_default();
        let is_bare = ["B", "W", "b", "w"].contains(&turn.trim());
        match like.rules().position(text) {
            Ok(position) => Some(Ok(new_record(position))),
            Err(error) if is_bare => Some(Err(error.into())),
            Err(_) => None,
        }
    }
}
