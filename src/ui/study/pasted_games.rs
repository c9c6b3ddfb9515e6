//! Asks which of several pasted games is meant.

use super::presented::Presented;
use crate::session::Match;
use crate::ui::dialogs::game_list::GameList;
use crate::ui::{Answer, Dialog, SessionAtSeat, Ui, WindowSpec};

pub struct PastedGames<G: Presented>(pub GameList<G::File>);

impl<G: Presented> Dialog<Match<G>> for PastedGames<G> {
    fn window(&self) -> WindowSpec {
        GameList::<G::File>::WINDOW
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, Match<G>>) -> Option<()> {
        if let Answer::Accepted((record, _)) = self.0.show(ui)? {
            play.study_pasted(record);
        }
        Some(())
    }
}
