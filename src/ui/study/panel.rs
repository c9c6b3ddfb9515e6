//! The panel beside the board in study.

use super::presented::Presented;
use super::table::{StudyTable, Tab};
use crate::files::printable;
use crate::gfx::Rect;
use crate::messages::Choice;
use crate::session::{Match, MatchAction};
use crate::ui::{Align, SessionAtSeat, Style, Ui};

pub const ROW: i32 = 28;
pub const GAP: i32 = 6;

impl<G: Presented> StudyTable<G> {
    /// The game's own `tools` may cut room off the top of the moves.
    pub fn panel(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
        tools: impl FnOnce(&mut Ui<'_>, &mut Rect),
    ) {
        ui.side_panel(area, |ui, mut body| {
            play.player_lines(ui, &mut body);
            if play.own.is_guest {
                return self.guests_panel(ui, body, play);
            }
            study_switch(ui, body.cut_top(ui.px(ROW + GAP)), play);
            // A tab that is chosen now shows from the next pass on.
            let shown = self.tab;
            self.tabs(ui, body.cut_top(ui.px(ROW + GAP)).cut_top(ui.px(ROW)));
            match shown {
                Tab::Moves => {
                    tools(ui, &mut body);
                    self.moves_tab(ui, body, play);
                }
                Tab::Details => self.details.show(ui, body, play),
                Tab::Find if !play.may_consult() => {
                    let area = body.inset(ui.px(4), ui.px(8));
                    ui.paragraph(area, Style::Body, Align::Left, &tr!("study-not-unseen"));
                }
                Tab::Find => self.finder.show(ui, body, play),
            }
        })
    }

    /// A guest can only read the moves and the note.
    fn guests_panel(
        &mut self,
        ui: &mut Ui<'_>,
        mut body: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        let place = body.cut_bottom(body.height * 2 / 5).inset(ui.px(4), ui.px(8));
        // No more than this can be seen, and the rest would be measured at each of the host's keys.
        let start = format!("{:.2000}", play.record().node().note);
        ui.paragraph(place, Style::Body, Align::Left, &printable(&start.replace('\n', " ")));
        self.move_list(ui, body.inset(0, ui.px(GAP)), play);
    }

    fn tabs(&mut self, ui: &mut Ui<'_>, row: Rect) {
        let shown = self.tab;
        for (index, &tab) in Tab::ALL.iter().enumerate() {
            let place = row.column(index, Tab::ALL.len(), ui.px(GAP));
            if ui.toggle_button(place, &tab.label(), tab == shown) {
                self.tab = tab;
            }
        }
    }
}

fn study_switch<G: Presented>(ui: &mut Ui<'_>, row: Rect, play: &mut SessionAtSeat<'_, Match<G>>) {
    let mut is_study = play.is_study();
    ui.check_box(row.inset(ui.px(6), ui.px(3)), &tr!("study-switch"), &mut is_study);
    if is_study != play.is_study() {
        play.act(MatchAction::Study(is_study));
    }
}
