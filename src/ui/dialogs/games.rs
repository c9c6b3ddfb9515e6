//! The Games dialog: a large button for each game.

use crate::gfx::{Picture, Rect, Size};
use crate::messages::Label;
use crate::ui::{Align, Answer, GameInfo, Key, Panel, Style, Ui, WindowSpec};

pub struct GamesDialog {
    games: Vec<&'static GameInfo>,
    selected: usize,
}

impl GamesDialog {
    pub const WINDOW: WindowSpec = WindowSpec {
        title: Label("command-games"),
        size: Size::new(700, 300),
        compact: Size::new(600, 280),
    };

    pub fn new(games: Vec<&'static GameInfo>, selected: usize) -> Self {
        Self { games, selected }
    }

    /// The answer is the game's place among the games.
    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<usize>> {
        let (body, mut footer) = ui.dialog_areas();
        let count = self.games.len();
        let mut touch = ui.touch_and_focus(body);
        if let Some(step) = ui.take_key(Key::direction) {
            self.selected =
                (self.selected as i32 + step.x + step.y).rem_euclid(count as i32) as usize;
            ui.focus(&mut touch);
        }
        let numbered = |key: Key| match key {
            Key::Char(digit) => {
                (digit.to_digit(10)? as usize).checked_sub(1).filter(|&index| index < count)
            }
            _ => None,
        };
        let mut chosen = ui.take_key(numbered);
        if touch.has_focus && ui.pressed(&[Key::Enter, Key::SPACE]) {
            chosen = Some(self.selected);
        }
        for (index, info) in self.games.iter().enumerate() {
            let rect = body.column(index, count, ui.px(12));
            let is_hovered = touch.hover.is_some_and(|at| rect.contains(at));
            let pressure = if !is_hovered {
                0.0
            } else if touch.is_held {
                0.16
            } else {
                0.07
            };
            tile(ui, rect, info, index == self.selected, pressure);
            chosen = chosen.or(touch.click.filter(|&at| rect.contains(at)).map(|_| index));
        }
        let is_cancelled =
            ui.button(footer.cut_right(ui.px(97)), &tr!("dialog-cancel")) || ui.is_dismissed();
        ui.note(footer, Style::Small, Align::Left, &tr!("games-waiting"));
        chosen.map(Answer::Accepted).or(is_cancelled.then_some(Answer::Cancelled))
    }
}

fn tile(ui: &mut Ui<'_>, rect: Rect, info: &'static GameInfo, is_selected: bool, pressure: f32) {
    let swatch = ui.theme.control.shaded(pressure);
    let (edge, units) =
        if is_selected { (ui.theme.focus_on(ui.swatch.ground), 3) } else { (ui.theme.edge, 1) };
    ui.panel(rect, Panel { swatch, edge, edge_width: ui.px(units), radius: ui.px(10) });
    ui.on(swatch, |ui| {
        let mut inside = rect.inset(ui.px(8), ui.px(14));
        let motto = inside.cut_bottom(ui.px(36));
        let title = inside.cut_bottom(ui.px(36));
        let icon = inside.centred(Size::square(inside.width.min(inside.height).min(ui.px(96))));
        ui.drawing(info.program, icon, |canvas, whole| {
            canvas.picture(whole, 0, &Picture::built_in(info.icon))
        });
        ui.text(title, Style::Heading, Align::Centre, &info.title.to_string());
        ui.on(swatch.quiet(), |ui| {
            ui.paragraph(motto, Style::Small, Align::Centre, &info.motto.to_string())
        });
    });
}
