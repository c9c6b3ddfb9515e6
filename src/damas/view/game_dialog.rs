//! The New game and Settings dialogs, which differ only in the starting position.

use super::seats::{Seat, Seats};
use crate::damas::rules::{Position, Side};
use crate::damas::search::{Level, MAX_MILLISECONDS};
use crate::gfx::Size;
use crate::ui::{Align, Answer, NumberField, Style, TextField, Ui, WindowSpec};

const MAX_FEN_LENGTH: usize = 200;

pub struct GameDialog {
    seats: Seats,
    time: NumberField,
    /// Only for a new game.
    start: Option<TextField>,
}

impl GameDialog {
    pub fn new_game(seats: Seats) -> Self {
        Self { start: Some(TextField::new("", MAX_FEN_LENGTH)), ..Self::settings(seats) }
    }

    pub fn settings(seats: Seats) -> Self {
        Self {
            seats,
            time: NumberField::new(seats.milliseconds, 1..=MAX_MILLISECONDS).in_steps_of(100),
            start: None,
        }
    }

    pub fn window(&self) -> WindowSpec {
        let (title, height) =
            if self.start.is_some() { ("New game", 310) } else { ("Settings", 250) };
        WindowSpec { title, size: Size::new(580, height), compact: Size::new(580, height) }
    }

    /// The answer has a position if a new game is to begin.
    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<(Seats, Option<Position>)>> {
        let (mut body, footer) = ui.dialog_areas();
        for side in Side::BOTH {
            let row = ui.labelled_row(&mut body, side.name());
            ui.radio_row(row, &Seat::ALL, &mut self.seats.sides[side as usize]);
        }
        let row = ui.labelled_row(&mut body, "Level");
        ui.radio_row(row, &Level::ALL, &mut self.seats.level);
        let mut row = ui.labelled_row(&mut body, "Master's time");
        ui.number_field(row.cut_left(ui.px(140)), &mut self.time);
        ui.text(row.inset(ui.px(10), 0), Style::Body, Align::Left, "milliseconds a move");
        if let Some(start) = &mut self.start {
            let row = ui.labelled_row(&mut body, "Position");
            ui.text_field(row, start);
            let hint = "Empty for the usual start, or a FEN such as B:W21,22,K30:B1,2";
            ui.on(ui.swatch.quiet(), |ui| {
                ui.text(
                    row.shifted(0, ui.px(27)).inset(0, ui.px(6)),
                    Style::Small,
                    Align::Left,
                    hint,
                )
            });
        }
        ui.dialog_footer(footer, if self.start.is_some() { "Start" } else { "OK" }, self.outcome())
    }

    fn outcome(&self) -> Result<(Seats, Option<Position>), String> {
        let read = |field: &TextField| {
            if field.text().trim().is_empty() { Ok(Position::START) } else { field.text().parse() }
        };
        Ok((
            Seats { milliseconds: self.time.value("the time")?, ..self.seats },
            self.start.as_ref().map(read).transpose()?,
        ))
    }
}
