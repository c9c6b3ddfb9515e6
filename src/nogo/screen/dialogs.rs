//! The New game and Settings dialogs, and the question before a self-capture.

use super::play::Play;
use crate::gfx::Size;
use crate::nogo::board::SIDES;
use crate::nogo::{Board, Game, MAX_MILLISECONDS, Player, Stone, Strength};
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

/// The players, their strength, and a game if a new one is to begin.
pub type Choices = ([Player; 2], Strength, Option<Game>);

pub struct GameDialog {
    is_new_game: bool,
    sides: [NumberField; 2],
    is_crosscut: bool,
    players: [Player; 2],
    level: u8,
    time: NumberField,
}

impl GameDialog {
    pub fn new(play: &Play, is_new_game: bool) -> Self {
        let (start, strength) = (play.game().start(), play.strength());
        let sides = [start.height(), start.width()]
            .map(|side| NumberField::new(side as u32, *SIDES.start() as u32..=*SIDES.end() as u32));
        let time = NumberField::new(strength.milliseconds, 1..=MAX_MILLISECONDS).in_steps_of(100);
        Self {
            is_new_game,
            sides,
            is_crosscut: start.stones().len() == 4,
            players: play.players(),
            level: strength.level,
            time,
        }
    }

    pub fn window(&self) -> WindowSpec {
        let (title, height) = if self.is_new_game { ("New game", 330) } else { ("Settings", 250) };
        WindowSpec { title, size: Size::new(610, height), compact: Size::new(610, height) }
    }

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Choices>> {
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
            ui.radio_row(row, &[(false, "Empty board"), (true, "Crosscut")], &mut self.is_crosscut);
        }
        for stone in Stone::BOTH {
            let row = ui.labelled_row(&mut body, stone.name());
            ui.radio_row(row, &Player::ALL, &mut self.players[stone as usize]);
        }
        let row = ui.labelled_row(&mut body, "Level");
        ui.radio_row(row, &LEVELS, &mut self.level);
        let mut row = ui.labelled_row(&mut body, "Time");
        ui.number_field(row.cut_left(ui.px(140)), &mut self.time);
        ui.text(row.inset(ui.px(10), 0), Style::Body, Align::Left, "milliseconds a move, at most");

        // A board is built only once it is wanted, since a large one takes a while.
        let choices = self.size().and_then(|size| {
            Ok((size, Strength { level: self.level, milliseconds: self.time.value("the time")? }))
        });
        Some(
            match ui.dialog_footer(
                footer,
                if self.is_new_game { "Start" } else { "OK" },
                choices,
            )? {
                Answer::Accepted(((height, width), strength)) => {
                    let build = if self.is_crosscut { Board::crosscut } else { Board::new };
                    let game = self.is_new_game.then(|| {
                        build(height, width).and_then(|board| Game::new(board, Stone::Black))
                    });
                    Answer::Accepted((self.players, strength, game.transpose().ok()?))
                }
                Answer::Cancelled => Answer::Cancelled,
            },
        )
    }

    fn size(&self) -> Result<(usize, usize), String> {
        Ok((self.sides[0].value("rows")? as usize, self.sides[1].value("columns")? as usize))
    }
}
