//! The Games dialog: a large button for each game.

use crate::gfx::{Picture, Rect, Size};
use crate::messages::Label;
use crate::ui::{Align, Answer, DialogState, Form, GameInfo, Key, Panel, Prompt, Style, Touch, Ui};

const LEAST_TILE_WIDTH: i32 = 156;
const GAP: i32 = 12;
const PADDING: Size = Size::new(8, 14);
const ICON: i32 = 96;
const TITLE_HEIGHT: i32 = 44;

pub struct GameChoice {
    games: Vec<&'static GameInfo>,
    selected: usize,
}

impl GameChoice {
    pub fn new(games: Vec<&'static GameInfo>, selected: usize) -> Self {
        Self { games, selected }
    }

    /// What the tile with the most words needs.
    fn tile_size(&self, ui: &Ui<'_>) -> Size {
        let padding = ui.theme.size(PADDING);
        let mut inside = Size::new(ui.px(LEAST_TILE_WIDTH) - 2 * padding.width, 0);
        for info in &self.games {
            inside.width = inside.width.max(ui.text_width(Style::Heading, &info.title.to_string()));
        }
        for info in &self.games {
            let motto = ui.paragraph_height(Style::Small, &info.motto.to_string(), inside.width);
            inside.height = inside.height.max(ui.px(ICON) + ui.px(TITLE_HEIGHT) + motto);
        }
        Size::new(inside.width + 2 * padding.width, inside.height + 2 * padding.height)
    }

    /// Returns the game that a key has chosen.
    fn follow_keys(&mut self, ui: &mut Ui<'_>, touch: &mut Touch) -> Option<usize> {
        let count = self.games.len();
        if let Some(step) = ui.take_key(Key::direction) {
            let next = self.selected as i32 + step.x + step.y;
            self.selected = next.rem_euclid(count as i32) as usize;
            ui.focus(touch);
        }
        if touch.has_focus && ui.pressed(&[Key::Enter, Key::SPACE]) {
            return Some(self.selected);
        }
        ui.take_key(|key| {
            let Key::Char(digit) = key else { return None };
            let index = (digit.to_digit(10)? as usize).checked_sub(1)?;
            if index < count { Some(index) } else { None }
        })
    }
}

impl Prompt for GameChoice {
    /// The game's place among the games.
    type Value = usize;

    const TITLE: Label = Label("command-games");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<usize>> {
        let count = self.games.len();
        let gap = ui.px(GAP);
        let size = self.tile_size(ui);
        let mut form = Form::begin(ui);
        let area = form.area(Size { width: count as i32 * (size.width + gap) - gap, ..size });
        let mut touch = form.ui.touch_and_focus(area);
        let mut chosen = self.follow_keys(form.ui, &mut touch);
        for (index, info) in self.games.iter().enumerate() {
            let rect = area.column(index, count, gap);
            let mut pressure = 0.0;
            if touch.hover.is_some_and(|at| rect.contains(at)) {
                pressure = if touch.is_held { 0.16 } else { 0.07 };
            }
            tile(form.ui, rect, info, index == self.selected, pressure);
            if touch.click.is_some_and(|at| rect.contains(at)) {
                chosen = Some(index);
            }
        }
        form.quiet_remark(&tr!("games-waiting"));
        if form.end_with_one(&tr!("dialog-cancel")) == DialogState::Closed {
            return Some(Answer::Cancelled);
        }
        chosen.map(Answer::Accepted)
    }
}

fn tile(ui: &mut Ui<'_>, rect: Rect, info: &'static GameInfo, is_selected: bool, pressure: f32) {
    let swatch = ui.theme.control.shaded(pressure);
    let (edge, units) =
        if is_selected { (ui.theme.focus_on(ui.swatch.ground), 3) } else { (ui.theme.edge, 1) };
    ui.panel(rect, Panel { swatch, edge, edge_width: ui.px(units), radius: ui.px(10) });
    ui.on(swatch, |ui| {
        let padding = ui.theme.size(PADDING);
        let mut motto = rect.inset(padding.width, padding.height);
        let icon = motto.cut_top(ui.px(ICON)).centred(Size::square(ui.px(ICON)));
        let title = motto.cut_top(ui.px(TITLE_HEIGHT));
        ui.drawing(info.program, icon, |canvas, whole| {
            canvas.picture(whole, 0, &Picture::built_in(info.icon))
        });
        ui.text(title, Style::Heading, Align::Centre, &info.title.to_string());
        ui.on(swatch.quiet(), |ui| {
            ui.paragraph(motto, Style::Small, Align::Centre, &info.motto.to_string())
        });
    });
}
