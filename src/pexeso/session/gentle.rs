//! The board of the teddy's game, which grows with success.

use super::play::PexesoSession;
use crate::pexeso::rules::Grid;

/// Whether the teddy's game is on the table. An option may have asked for a large board since.
pub fn is_on(play: &PexesoSession) -> bool {
    let [.., last] = Grid::GENTLE;
    play.contest().settings().is_gentle && play.grid().cards() <= last.cards()
}

/// For the next game of the teddy's: its first board, the present one, or after a win the next.
pub fn next_board(play: &PexesoSession) -> Grid {
    let settings = play.contest().settings();
    let present = play.grid();
    if !is_on(play) {
        return Grid::GENTLE[0];
    }
    let is_person = |&seat: &usize| settings.players[seat].computer().is_none();
    let has_won = play.is_played_out() && play.contest().game().leaders().iter().any(is_person);
    let larger = Grid::GENTLE.into_iter().find(|grid| grid.cards() > present.cards());
    match larger {
        Some(larger) if has_won && play.set().check_fills(larger).is_ok() => larger,
        _ => present,
    }
}
