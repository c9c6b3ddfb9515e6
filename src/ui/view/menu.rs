//! An open menu. It is drawn in the window itself, so it costs no round trip.

use super::command::{CommandItem, key_name};
use super::toolbar_slots::Slot;
use crate::gfx::{Point, Rect, Size};
use crate::ui::{Align, Panel, Style, Ui};

const ROW_HEIGHT: i32 = 28;
const MARGIN: i32 = 5;
/// For the tick, and between a label and its key.
const SPARE_WIDTH: i32 = 72;

pub struct Menu {
    pub rect: Rect,
    /// Each row's place among the items.
    pub commands: Vec<usize>,
    rows: Vec<Rect>,
}

impl Menu {
    pub fn under(title: &Slot, ui: &Ui<'_>, items: &[CommandItem]) -> Self {
        let mut commands = Vec::new();
        let mut widest = 0;
        for (command, item) in items.iter().enumerate() {
            if item.placing == title.placing {
                commands.push(command);
                let words = format!("{} {}", item.label, first_key(item));
                widest = widest.max(ui.text_width(Style::Body, &words));
            }
        }
        let width = widest + ui.px(SPARE_WIDTH);
        let height = commands.len() as i32 * ui.px(ROW_HEIGHT) + 2 * ui.px(MARGIN);
        let x = title.rect.x.min(ui.bounds.width - width).max(0);
        let rect = Rect::new(x, title.rect.bottom() + ui.px(2), width, height);
        let mut inside = rect.inset(ui.px(MARGIN), ui.px(MARGIN));
        let rows = commands.iter().map(|_| inside.cut_top(ui.px(ROW_HEIGHT))).collect();
        Self { rect, commands, rows }
    }

    pub fn command_at(&self, at: Point) -> Option<usize> {
        let row = self.rows.iter().position(|row| row.contains(at))?;
        Some(self.commands[row])
    }

    pub fn draw(&self, ui: &mut Ui<'_>, items: &[CommandItem], selected: Option<usize>) {
        let swatch = ui.theme.control;
        // Its corners are square, since any picture may lie behind them.
        ui.panel(self.rect, Panel { swatch, edge: ui.theme.edge, edge_width: ui.px(1), radius: 0 });
        for (&command, &row) in self.commands.iter().zip(&self.rows) {
            ui.on(swatch, |ui| draw_row(ui, row, &items[command], selected == Some(command)));
        }
    }
}

fn draw_row(ui: &mut Ui<'_>, row: Rect, item: &CommandItem, is_selected: bool) {
    let mut swatch = if is_selected { ui.theme.primary } else { ui.theme.control };
    if !item.is_enabled {
        swatch = swatch.greyed();
    }
    ui.panel(row, Panel::plain(swatch, ui.px(5)));
    let mut line = row.inset(ui.px(6), 0);
    let tick = line.cut_left(ui.px(22)).centred(Size::square(ui.px(20)));
    ui.on(swatch, |ui| {
        if item.is_ticked {
            ui.drawing(("ticked", swatch), tick, move |canvas, whole| {
                canvas.tick(whole, swatch.ink)
            });
        }
        ui.text(line, Style::Body, Align::Left, &item.label.to_string());
        ui.note(line, Style::Body, Align::Right, &first_key(item));
    });
}

fn first_key(item: &CommandItem) -> String {
    item.present_keys().first().map(|&key| key_name(key)).unwrap_or_default()
}
