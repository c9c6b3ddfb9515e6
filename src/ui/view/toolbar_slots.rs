//! Where the toolbar's buttons and the titles of its menus stand.

use super::command::{CommandItem, Placing};
use crate::gfx::Rect;
use crate::ui::{Style, Ui};

const MARGIN: i32 = 12;
const PADDING: i32 = 26;
const GAP: i32 = 8;
pub const ARROW_WIDTH: i32 = 14;
const ICON_WIDTH: i32 = 16;

/// A command's button, or the title of the menu that begins with it.
pub struct Slot {
    /// The command's place among the items.
    pub command: usize,
    pub placing: Placing,
    pub label: String,
    /// That of its label and its arrow or icon.
    face_width: i32,
    pub rect: Rect,
}

impl Slot {
    fn new(ui: &Ui<'_>, command: usize, item: &CommandItem) -> Self {
        let (label, picture_width) = match item.placing {
            _ if item.icons.is_some() => (String::new(), ui.px(ICON_WIDTH)),
            Placing::Menu(title) => (title.to_string(), ui.px(ARROW_WIDTH)),
            Placing::Left | Placing::Right => (item.label.to_string(), 0),
        };
        let face_width = ui.text_width(Style::Body, &label) + picture_width;
        Self { command, placing: item.placing, label, face_width, rect: Rect::default() }
    }

    pub fn is_menu(&self) -> bool {
        matches!(self.placing, Placing::Menu(_))
    }
}

pub fn slots(ui: &Ui<'_>, items: &[CommandItem]) -> Vec<Slot> {
    let mut slots: Vec<Slot> = Vec::new();
    for (command, item) in items.iter().enumerate() {
        let is_hidden_icon = item.icons.is_some() && !item.is_enabled;
        let has_title = slots.iter().any(|slot| slot.is_menu() && slot.placing == item.placing);
        if !is_hidden_icon && !has_title {
            slots.push(Slot::new(ui, command, item));
        }
    }
    place(ui, &mut slots);
    slots
}

fn place(ui: &Ui<'_>, slots: &mut [Slot]) {
    let [bar, ..] = ui.table_areas(1);
    // In a narrow window the spaces give way before the labels do.
    let faces: i32 = slots.iter().map(|slot| slot.face_width).sum();
    let spare = (bar.width - faces).max(0);
    let usual_spaces = slots.len() as i32 * (PADDING + GAP) - GAP + 2 * MARGIN;
    let space = |units: i32| ui.px(units).min(spare * units / usual_spaces);
    let padding = space(PADDING);
    let gap = space(GAP);

    let on_the_right = slots.iter().filter(|slot| slot.placing == Placing::Right);
    let right_width: i32 = on_the_right.map(|slot| slot.face_width + padding + gap).sum();
    let mut left = Rect { height: bar.height - ui.px(2), ..bar }.inset(space(MARGIN), ui.px(8));
    let mut right = left.cut_right(right_width - gap);
    for slot in slots {
        let side = if slot.placing == Placing::Right { &mut right } else { &mut left };
        slot.rect = side.cut_left(slot.face_width + padding);
        if !slot.is_menu() {
            side.cut_left(gap);
        }
    }
}
