//! The New game and Settings dialogs: the coin and the length.

use crate::flip::rules::{CoinKind, MAX_FLIPS, Rules};
use crate::flip::session::{FlipAction, FlipSession};
use crate::gfx::Size;
use crate::messages::{Cause, Label};
use crate::ui::{Align, Answer, Dialog, NumberField, Seated, Style, Ui, WindowSpec};

pub struct RulesDialog {
    coin: CoinKind,
    flips: NumberField,
    /// Under these rules, the game under way goes on.
    present: Option<Rules>,
}

impl RulesDialog {
    pub fn new(rules: Rules, is_new_game: bool) -> Self {
        Self {
            coin: rules.coin,
            flips: NumberField::new(rules.flips, 1..=MAX_FLIPS).in_steps_of(10),
            present: (!is_new_game).then_some(rules),
        }
    }
}

impl Dialog<FlipSession> for RulesDialog {
    fn window(&self) -> WindowSpec {
        let title = if self.present.is_some() {
            Label("command-settings")
        } else {
            Label("command-new-game")
        };
        WindowSpec::fixed(title, Size::new(570, 200))
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, FlipSession>) -> Option<()> {
        let (mut body, footer) = ui.dialog_areas();
        let row = ui.labelled_row(&mut body, &tr!("flip-coin-row"));
        ui.choice_row(row, &mut self.coin);
        body.cut_top(ui.px(24));
        let below = row.shifted(0, ui.px(28)).inset(0, ui.px(5));
        ui.note(below, Style::Small, Align::Left, &tr!("flip-coin-about", coin = self.coin));
        let mut row = ui.labelled_row(&mut body, &tr!("flip-flips-row"));
        ui.number_field(row.cut_left(ui.px(120)), &mut self.flips);
        let rules =
            self.flips.value(Label("flip-field")).map(|flips| Rules { coin: self.coin, flips });
        let outcome = rules.map(|rules| Some(rules).filter(|&rules| Some(rules) != self.present));
        let verb = if outcome == Ok(None) { tr!("dialog-ok") } else { tr!("dialog-start") };
        if let Answer::Accepted(Some(rules)) =
            ui.dialog_footer(footer, &verb, outcome.map_err(Cause::from))?
        {
            play.act(FlipAction::Begin(rules));
        }
        Some(())
    }
}
