//! The New game and Settings dialogs: the coin and the length.

use crate::flip::rules::{CoinKind, MAX_FLIPS, Rules};
use crate::gfx::Size;
use crate::ui::{Align, Answer, NumberField, Style, Ui, WindowSpec};

const SIZE: Size = Size::new(570, 200);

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

    pub fn window(&self) -> WindowSpec {
        let title = if self.present.is_some() { "Settings" } else { "New game" };
        WindowSpec { title, size: SIZE, compact: SIZE }
    }

    /// The answer has rules if a new game is to begin.
    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Option<Rules>>> {
        let (mut body, footer) = ui.dialog_areas();
        let row = ui.labelled_row(&mut body, "Coin");
        ui.radio_row(row, &CoinKind::ALL, &mut self.coin);
        body.cut_top(ui.px(24));
        let below = row.shifted(0, ui.px(28)).inset(0, ui.px(5));
        ui.on(ui.swatch.quiet(), |ui| {
            ui.text(below, Style::Small, Align::Left, self.coin.description())
        });
        let mut row = ui.labelled_row(&mut body, "Flips");
        ui.number_field(row.cut_left(ui.px(120)), &mut self.flips);
        let rules = self.flips.value("flips").map(|flips| Rules { coin: self.coin, flips });
        let outcome = rules.map(|rules| Some(rules).filter(|&rules| Some(rules) != self.present));
        ui.dialog_footer(footer, if outcome == Ok(None) { "OK" } else { "Start" }, outcome)
    }
}
