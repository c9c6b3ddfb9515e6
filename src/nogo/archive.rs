//! Opens and saves games: SGF if the name ends in `.sgf`, and else the original's format.

use super::save_file::{self, MAX_FILE_BYTES, Mistake};
use super::{Game, Player, sgf};
use crate::files::{self, FileError};
use std::path::Path;

fn is_sgf(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sgf"))
}

pub struct Opened {
    pub game: Game,
    pub players: [Player; 2],
    /// Something that the user should be told.
    pub remark: Option<&'static str>,
}

/// Where another program's SGF does not say who is human, the `usual` players play.
pub fn open(path: &Path, usual: [Player; 2]) -> Result<Opened, (Mistake, FileError)> {
    let text = files::text(
        &files::read(path, MAX_FILE_BYTES).map_err(|error| (Mistake::Unreadable, error))?,
    );
    if !is_sgf(path) {
        let (game, players) =
            save_file::read(&text).map_err(|(mistake, fault)| (mistake, fault.in_file(path)))?;
        return Ok(Opened { game, players, remark: None });
    }
    let sgf::Reading { game, players, is_cut } =
        sgf::read(&text).map_err(|fault| (Mistake::Value, fault.in_file(path)))?;
    let remark = is_cut.then_some("the moves after the first capture are left out");
    Ok(Opened { game, players: [0, 1].map(|side| players[side].unwrap_or(usual[side])), remark })
}

/// SGF keeps the moves, so it is the choice wherever it can hold the board.
pub fn usual_name(game: &Game) -> &'static str {
    if sgf::can_hold(game.board()) { "game.sgf" } else { "game.nogo" }
}

pub fn save(path: &Path, game: &Game, players: [Player; 2]) -> Result<(), FileError> {
    let text = match (is_sgf(path), game.winner()) {
        (true, _) => sgf::write(game, players),
        (false, None) => Ok(save_file::write(game, players)),
        (false, Some(_)) => {
            Err("a nogo file cannot hold a finished game; use .sgf, or undo the last move"
                .to_owned())
        }
    };
    files::save(path, text.map_err(|cause| FileError::new(path, cause))?.as_bytes())
}
