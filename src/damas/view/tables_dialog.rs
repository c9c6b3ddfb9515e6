//! Offers the large endgame tables, and shows and stops the building of any.

use crate::damas::endgame::queue::{Order, Queue};
use crate::damas::endgame::{BuildCost, Tables};
use crate::damas::rules::Rules;
use crate::damas::session::CheckersMatch;
use crate::messages::{Choice, Label, sentence};
use crate::ui::{Dialog, DialogState, Form, SessionAtSeat, Style, Ui};
use crate::worker::Job;
use std::sync::Arc;

pub struct TablesDialog {
    queue: Arc<Queue>,
    rules: Rules,
    /// The share of the largest tables that is on disk, once it is known.
    share_built: Option<f64>,
    /// The folder is looked at anew whenever the queue has been at work.
    survey: Option<Job<f64>>,
    was_busy: bool,
}

impl TablesDialog {
    pub fn new(queue: Arc<Queue>, rules: Rules) -> Self {
        let mut new = Self { queue, rules, share_built: None, survey: None, was_busy: false };
        new.start_survey();
        new
    }

    fn start_survey(&mut self) {
        let cache = self.queue.cache(self.rules);
        let pieces = Tables::most_pieces(self.rules);
        self.survey = Some(Job::start(move || cache.share_built(pieces)));
    }

    /// Returns whether there is anything to build.
    fn show_offer(&self, form: &mut Form<'_, '_>) -> bool {
        let pieces = Tables::most_pieces(self.rules);
        let rules = self.rules.label();
        let share = self.share_built.unwrap_or(0.0);
        if share >= 1.0 {
            form.paragraph(Style::Strong, &tr!("tables-ready", rules, pieces));
            return false;
        }
        let BuildCost { minutes, disk_megabytes, memory_megabytes } =
            BuildCost::of(self.rules, 1.0 - share);
        form.paragraph(Style::Strong, &tr!("tables-offer", rules, pieces));
        form.row(&tr!("tables-time"));
        form.words(&tr!("tables-minutes", minutes));
        form.row(&tr!("tables-disk"));
        form.words(&tr!("tables-megabytes", megabytes = disk_megabytes));
        form.row(&tr!("tables-memory"));
        form.words(&tr!("tables-megabytes", megabytes = memory_megabytes));
        if share > 0.0 {
            form.aside(&tr!("tables-begun", percent = (100.0 * share) as u32));
        }
        true
    }
}

impl Dialog<CheckersMatch> for TablesDialog {
    fn title(&self) -> Label {
        Label("tables-title")
    }

    fn show(&mut self, ui: &mut Ui<'_>, _: &mut SessionAtSeat<'_, CheckersMatch>) -> DialogState {
        let status = self.queue.status();
        let largest = Order { rules: self.rules, pieces: Tables::most_pieces(self.rules) };
        let mut form = Form::begin(ui);
        form.paragraph(Style::Body, &tr!("tables-about", pieces = Tables::USUAL_PIECES));
        let can_build = !status.orders.contains(&largest) && self.show_offer(&mut form);
        if let Some(&Order { rules, pieces }) = status.orders.front() {
            form.paragraph(Style::Strong, &tr!("tables-building", rules = rules.label(), pieces));
            form.progress_bar(status.percent);
            form.aside(&tr!("tables-meanwhile"));
        }
        if let Some(trouble) = &status.trouble {
            form.paragraph(Style::Body, &sentence(trouble));
        }
        form.bare_row();
        if form.button_if(&tr!("tables-build"), can_build) {
            self.queue.build_largest(self.rules);
            self.was_busy = true;
        }
        if form.button_if(&tr!("tables-stop"), !status.orders.is_empty()) {
            self.queue.stop();
        }
        form.end_with_close()
    }

    fn advance(&mut self, _: &mut SessionAtSeat<'_, CheckersMatch>) -> DialogState {
        let is_busy = !self.queue.status().orders.is_empty();
        if self.was_busy && !is_busy {
            self.start_survey();
        }
        self.was_busy = is_busy;
        if let Some(answer) = self.survey.as_mut().and_then(Job::take_answer) {
            self.share_built = answer.ok();
            self.survey = None;
        }
        DialogState::Open
    }
}
