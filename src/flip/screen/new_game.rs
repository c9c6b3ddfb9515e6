//! The New game dialog: the coin and the length.

use crate::flip::{CoinKind, MAX_FLIPS, Rules};
use crate::gfx::Size;
use crate::ui::{Align, Answer, NumberField, Style, Ui, WindowSpec};

pub struct NewGameDialog {
    coin: CoinKind,
    flips: NumberField,
}

impl NewGameDialog {
    pub const WINDOW: WindowSpec =
        WindowSpec { title: "New game", size: Size::new(570, 200), compact: Size::new(570, 200) };

    pub fn new(rules: Rules) -> Self {
        Self {
            coin: rules.coin,
            flips: NumberField::new(rules.flips, 1..=MAX_FLIPS).in_steps_of(10),
        }
    }

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Rules>> {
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
        ui.dialog_footer(
            footer,
            "Start",
            self.flips.value("flips").map(|flips| Rules { coin: self.coin, flips }),
        )
    }
}
