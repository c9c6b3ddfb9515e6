//! The panel beside the board in study.

use super::analysis_box;
use super::presented::Presented;
use super::review_box::{self, ReviewButton};
use super::table::{StudyTable, Tab};
use super::verdict_list::VerdictList;
use crate::gfx::Rect;
use crate::messages::Choice;
use crate::session::{Analysis, Match, MatchAction};
use crate::ui::{Align, SessionAtSeat, Style, Ui};

pub const ROW: i32 = 28;
pub const GAP: i32 = 6;
const LEAST_TAB_HEIGHT: i32 = 220;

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
            let mut engine = Rect::default();
            let verdicts = self.analysis.as_ref().map(Analysis::verdicts).unwrap_or_default();
            let verdicts = VerdictList::new(&verdicts, play.position());
            if shown != Tab::Details {
                engine = body.cut_top(self.engine_height(ui, body, &verdicts));
            }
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
            // Widgets are known by their order, so these, which come and go, are the last.
            if !engine.is_empty() {
                self.engine_boxes(ui, engine, &verdicts, play);
            }
        })
    }

    /// Where the `room` is too low for both, the analysis gives way, and shows only on the board.
    fn engine_height(&self, ui: &Ui<'_>, room: Rect, verdicts: &VerdictList) -> i32 {
        let mut height = 0;
        if let Some(review) = &self.review {
            height = ui.px(review.full_height()) + ui.px(GAP);
            if room.height - height < ui.px(LEAST_TAB_HEIGHT) {
                height = ui.px(review_box::HEIGHT) + ui.px(GAP);
            }
        }
        if let Some(analysis) = &self.analysis {
            let lines = analysis_box::height(ui, analysis.lines().len());
            let with_it = height + lines + verdicts.height(ui, room.width) + ui.px(GAP);
            if self.review.is_none() || room.height - with_it >= ui.px(LEAST_TAB_HEIGHT) {
                height = with_it;
            }
        }
        height
    }

    fn engine_boxes(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        verdicts: &VerdictList,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        if let Some(review) = &self.review {
            let height = ui.px(review.full_height()).min(area.height - ui.px(GAP));
            let button = review.show(ui, area.cut_top(height), play);
            area.cut_top(ui.px(GAP));
            match button {
                Some(ReviewButton::Close) => self.review = None,
                Some(ReviewButton::Learn) => self.wants_to_learn = true,
                None => {}
            }
        }
        if let Some(analysis) = &self.analysis
            && !area.is_empty()
        {
            let lines = analysis.lines();
            let for_lines = area.cut_top(analysis_box::height(ui, lines.len()));
            analysis_box::show(ui, for_lines, &lines, play);
            verdicts.show(ui, area);
        }
    }

    /// A guest can only read the moves and their notes.
    fn guests_panel(
        &mut self,
        ui: &mut Ui<'_>,
        body: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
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
