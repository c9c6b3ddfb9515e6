//! Atari Go on the study table.

use super::tile;
use crate::collection::{Format, Spelling};
use crate::files::InputError;
use crate::gfx::Color;
use crate::keep::Fields;
use crate::messages::decimal;
use crate::nogo::archive::GoFile;
use crate::nogo::rules::{Game, Rules};
use crate::nogo::session::AtariGo;
use crate::nogo::settings::Settings;
use crate::nogo::{save_file, sgf};
use crate::session::Worth;
use crate::settings::SettingsTable;
use crate::side::Side;
use crate::ui::Presented;
use std::cmp::Reverse;

/// A smaller lead is none.
const SLIGHT_LEAD: i32 = 15;
const CLEAR_LEAD: i32 = 60;

impl Presented for AtariGo {
    const HAS_PENS: bool = false;

    fn color(side: Side) -> Color {
        tile::color(side)
    }

    fn seat_label(&self, side: Side) -> String {
        if let Some(program) = self.engine_at(side) {
            return program.name().to_owned();
        }
        tr!("go-seat", player = self.players[side as usize], level = self.strength.level)
    }

    fn rules_line(game: &Game) -> Option<String> {
        Some(tr!("go-counted-line", komi = decimal(game.komi()?)))
    }

    fn tally(game: &Game, side: Side) -> String {
        match game.rules() {
            Rules::FIRST_CAPTURE | Rules::Counted(_) => String::new(),
            Rules::Capture(goals) => format!("{}/{}", game.taken(side), goals.0[side as usize]),
        }
    }

    fn describe_worth(worth: Worth) -> String {
        let side = if worth > Worth::Lead(0) { Side::Black } else { Side::White };
        match worth {
            Worth::WinsIn(Reverse(0)) | Worth::LosesIn(0) => tr!("analysis-won", side),
            Worth::WinsIn(_) | Worth::LosesIn(_) | Worth::WinsByTables | Worth::LosesByTables => {
                tr!("go-forced-win", side)
            }
            Worth::DrawByTables => tr!("analysis-even"),
            Worth::Lead(lead) if lead.abs() < SLIGHT_LEAD => tr!("analysis-even"),
            Worth::Lead(lead) if lead.abs() < CLEAR_LEAD => tr!("go-better", side),
            Worth::Lead(_) => tr!("go-far-better", side),
        }
    }

    fn describe_kept(kept: &Fields, game: &Game, moves: usize) -> Result<String, InputError> {
        let [black, white] = Settings::read(kept)?.players;
        Ok(tr!(
            "go-kept",
            choice = black,
            white,
            size = format!("{}x{}", game.board().height(), game.board().width()),
            moves
        ))
    }

    fn position_text(&self, game: &Game) -> String {
        let record = sgf::new_record(game, self.players);
        GoFile::write(&record, Spelling::USUAL)
            .unwrap_or_else(|_| save_file::write(game, self.players))
    }
}
