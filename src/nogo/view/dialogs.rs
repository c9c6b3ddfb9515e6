//! The New game and Settings dialogs, and the question before a self-capture.

use super::Settings;
use crate::gfx::Size;
use crate::nogo::rules::board::SIDES;
use crate::nogo::rules::{Game, Stone};
use crate::nogo::{MAX_MILLISECONDS, Player, Strength};
use crate::ui::{Align, Answer, NumberField, Style, Ui, WindowSpec};

const LEVELS: [(u8, &str); 5] = [(1, "1, gentle"), (2, "2"), (3, "3"), (4, "4"), (5, "5, strong")];

pub const QUESTION: WindowSpec =
    WindowSpec { title: "Are you sure?", size: Size::new(440, 150), compact: Size::new(440, 150) };

pub fn ask_about_self_capture(ui: &mut Ui<'_>) -> Option<Answer<()>> {
    let (mut body, footer) = ui.dialog_areas();
    ui.text(body.cut_top(ui.px(28)), Style::Heading, Align::Left, "This move loses the game");
    ui.paragraph(
        body.shifted(0, ui.px(4)),
        Style::Body,
        Align::Left,
        "Your stone would have no liberty, so it would be captured.",
    );
    ui.dialog_footer(footer, "Play it", Ok(()))
}

pub struct GameDialog {
    is_new_game: bool,
    settings: Settings,
    sides: [NumberField; 2],
    time: NumberField,
}

impl GameDialog {
    pub fn new(settings: Settings, is_new_game: bool) -> Self {
        let sides = [settings.height, settings.width]
            .map(|side| NumberField::new(side as u32, *SIDES.start() as u32..=*SIDES.end() as u32));
        let time =
            NumberField::new(settings.strength.milliseconds, 1..=MAX_MILLISECONDS).in_steps_of(100);
        Self { is_new_game, settings, sides, time }
    }

    pub fn window(&self) -> WindowSpec {
        let (title, height) = if self.is_new_game { ("New game", 330) } else { ("Settings", 250) };
        WindowSpec { title, size: Size::new(610, height), compact: Size::new(610, height) }
    }

    /// The answer has a game if a new one is to begin.
    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<(Settings, Option<Game>)>> {
        let (mut body, footer) = ui.dialog_areas();
        if self.is_new_game {
            let mut row = ui.labelled_row(&mut body, "Size");
            for (side, label) in self.sides.iter_mut().zip(["rows", "columns"]) {
                ui.number_field(row.cut_left(ui.px(110)), side);
                ui.text(
                    row.cut_left(ui.px(90)).inset(ui.px(10), 0),
                    Style::Body,
                    Align::Left,
                    label,
                );
            }
            let row = ui.labelled_row(&mut body, "Start");
            ui.radio_row(
                row,
                &[(false, "Empty board"), (true, "Crosscut")],
                &mut self.settings.is_crosscut,
            );
        }
        for stone in Stone::BOTH {
            let row = ui.labelled_row(&mut body, stone.name());
            ui.radio_row(row, &Player::ALL, &mut self.settings.players[stone as usize]);
        }
        let row = ui.labelled_row(&mut body, "Level");
        ui.radio_row(row, &LEVELS, &mut self.settings.strength.level);
        let mut row = ui.labelled_row(&mut body, "Time");
        ui.number_field(row.cut_left(ui.px(140)), &mut self.time);
        ui.text(row.inset(ui.px(10), 0), Style::Body, Align::Left, "milliseconds a move, at most");

        Some(
            match ui.dialog_footer(
                footer,
                if self.is_new_game { "Start" } else { "OK" },
                self.outcome(),
            )? {
                // A board is built only once it is wanted, since a large one takes a while.
                Answer::Accepted(settings) => Answer::Accepted((
                    settings,
                    self.is_new_game.then(|| settings.new_game()).transpose().ok()?,
                )),
                Answer::Cancelled => Answer::Cancelled,
            },
        )
    }

    fn outcome(&self) -> Result<Settings, String> {
        Ok(Settings {
            height: self.sides[0].value("rows")? as usize,
            width: self.sides[1].value("columns")? as usize,
            strength: Strength {
                milliseconds: self.time.value("the time")?,
                ..self.settings.strength
            },
            ..self.settings
        })
    }
}
