//! The row of buttons and menus. A menu is drawn in the window itself, so it costs no round trip.

use super::command::{CommandItem, Placing, key_name};
use crate::gfx::{Color, Point, Rect, Size};
use crate::ui::{Align, Event, Key, Panel, Style, Ui};

const MARGIN: i32 = 12;
const PADDING: i32 = 26;
const GAP: i32 = 8;
const ARROW_WIDTH: i32 = 14;
const ICON_WIDTH: i32 = 16;
const ROW_HEIGHT: i32 = 28;

#[derive(Default)]
pub struct Toolbar {
    /// The open menu's place among the slots.
    open: Option<usize>,
    /// A command's place among the items.
    selected: Option<usize>,
}

/// A command's button, or the title of the menu that begins with it.
struct Slot {
    index: usize,
    placing: Placing,
    label: String,
    rect: Rect,
}

impl Slot {
    fn is_menu(&self) -> bool {
        matches!(self.placing, Placing::Menu(_))
    }
}

impl Toolbar {
    /// An open menu takes all input, so this comes before any widget. Returns the command chosen.
    pub fn follow_menu(&mut self, ui: &mut Ui<'_>, items: &[CommandItem]) -> Option<usize> {
        ui.asks(self.open.is_some());
        let open = self.open?;
        let event = ui.capture()?;
        let slots = slots(ui, items);
        let (menu, rows) = rows(ui, items, &slots[open]);
        let row_at =
            |at: Point| rows.iter().find(|(_, row)| row.contains(at)).map(|&(index, _)| index);
        let mut chosen = None;
        match event {
            Event::PointerMoved(at) | Event::Pressed(at) if menu.contains(at) => {
                self.selected = row_at(at)
            }
            Event::PointerMoved(at) => {
                let title = slots.iter().position(|slot| slot.is_menu() && slot.rect.contains(at));
                self.open = title.or(self.open);
                self.selected = None;
            }
            Event::Released(at) => chosen = row_at(at),
            Event::Pressed(_)
            | Event::Grabbed(..)
            | Event::Key { key: Key::Escape | Key::Tab | Key::F10, .. } => self.open = None,
            Event::Key { key: Key::Enter | Key::SPACE, .. } => chosen = self.selected,
            Event::Key { key: Key::NonLatin { typed, latin }, .. } => {
                let find = |letter: char| CommandItem::find(items, Key::Char(letter));
                chosen = find(typed).or_else(|| find(latin));
            }
            Event::Key { key, .. } => match key.direction() {
                Some(Point { x: 0, y }) => {
                    self.selected =
                        neighbour(rows.iter().map(|&(index, _)| index), self.selected, y)
                }
                Some(Point { x, .. }) => self.open_next(&slots, x),
                None => chosen = CommandItem::find(items, key),
            },
            _ => {}
        }
        chosen.inspect(|_| self.open = None)
    }

    /// Comes after all else, which a menu may cover. Returns the command chosen.
    pub fn show(&mut self, ui: &mut Ui<'_>, items: &[CommandItem]) -> Option<usize> {
        let [mut bar, ..] = ui.table_areas(1);
        let wood = ui.theme.wood;
        let slots = slots(ui, items);
        ui.frame.fill(bar, wood.ground);
        ui.frame.fill(bar.cut_bottom(ui.px(2)), wood.ground.mix(Color::BLACK, 0.35));
        let mut chosen = None;
        ui.on(wood, |ui| {
            for (place, slot) in slots.iter().enumerate() {
                if slot.is_menu() {
                    self.title(ui, place, slot);
                } else if button(ui, slot, &items[slot.index]) {
                    chosen = Some(slot.index);
                }
            }
        });
        if ui.pressed(&[Key::F10]) {
            self.open_next(&slots, 1);
        }
        if let Some(open) = self.open {
            self.menu(ui, items, &slots[open]);
        }
        chosen.or_else(|| ui.take_key(|key| CommandItem::find(items, key)))
    }

    fn open_next(&mut self, slots: &[Slot], by: i32) {
        self.open =
            neighbour((0..slots.len()).filter(|&place| slots[place].is_menu()), self.open, by);
        self.selected = self.open.map(|open| slots[open].index);
    }

    fn title(&mut self, ui: &mut Ui<'_>, place: usize, slot: &Slot) {
        let touch = ui.touch(slot.rect);
        if touch.press.is_some() || (touch.has_focus && ui.pressed(&[Key::Enter, Key::SPACE])) {
            self.open = Some(place);
            self.selected = touch.press.is_none().then_some(slot.index);
        }
        let is_lit = self.open == Some(place) || touch.hover.is_some();
        let swatch = ui.swatch.shaded(if is_lit { 0.2 } else { 0.0 });
        ui.focusable_panel(slot.rect, Panel::plain(swatch, ui.px(6)), touch.shows_focus);
        ui.on(swatch, |ui| {
            let width = ui.text_width(Style::Body, &slot.label) + ui.px(ARROW_WIDTH);
            let mut face = slot.rect.centred(Size::new(width, slot.rect.height));
            let arrow = face.cut_right(ui.px(ARROW_WIDTH)).cut_right(ui.px(10));
            ui.text(face, Style::Body, Align::Left, &slot.label);
            ui.chevron(arrow, true);
        });
    }

    fn menu(&self, ui: &mut Ui<'_>, items: &[CommandItem], title: &Slot) {
        let (menu, rows) = rows(ui, items, title);
        let theme = ui.theme;
        // Its corners are square, since any picture may lie behind them.
        ui.panel(
            menu,
            Panel { swatch: theme.control, edge: theme.edge, edge_width: ui.px(1), radius: 0 },
        );
        for (index, row) in rows {
            let item = items[index];
            let mut line = row.inset(ui.px(6), 0);
            let swatch = if self.selected == Some(index) { theme.primary } else { theme.control };
            let swatch = if item.is_enabled { swatch } else { swatch.greyed() };
            ui.on(theme.control, |ui| ui.panel(row, Panel::plain(swatch, ui.px(5))));
            ui.on(swatch, |ui| {
                let tick = line.cut_left(ui.px(22)).centred(Size::square(ui.px(20)));
                if item.is_ticked {
                    ui.drawing(("ticked", swatch), tick, move |canvas, whole| {
                        canvas.tick(whole, swatch.ink)
                    });
                }
                ui.text(line, Style::Body, Align::Left, &item.label.to_string());
                ui.note(line, Style::Body, Align::Right, &first_key(&item));
            });
        }
    }
}

fn button(ui: &mut Ui<'_>, slot: &Slot, item: &CommandItem) -> bool {
    let Some(icons) = item.icons else { return ui.button(slot.rect, &slot.label) };
    ui.icon_button(slot.rect, icons[usize::from(item.is_ticked)])
}

fn slots(ui: &Ui<'_>, items: &[CommandItem]) -> Vec<Slot> {
    let mut slots: Vec<Slot> = Vec::new();
    for (index, &CommandItem { label, placing, icons, is_enabled, .. }) in items.iter().enumerate()
    {
        let (label, arrow) = match placing {
            _ if icons.is_some() && !is_enabled => continue,
            _ if icons.is_some() => (String::new(), ui.px(ICON_WIDTH)),
            Placing::Menu(_) if slots.iter().any(|slot| slot.placing == placing) => continue,
            Placing::Menu(title) => (title.to_string(), ui.px(ARROW_WIDTH)),
            _ => (label.to_string(), 0),
        };
        let rect = Rect::new(0, 0, ui.text_width(Style::Body, &label) + arrow, 0);
        slots.push(Slot { index, placing, label, rect });
    }
    // In a narrow window the spaces give way before the labels do.
    let [bar, ..] = ui.table_areas(1);
    let spare = (bar.width - slots.iter().map(|slot| slot.rect.width).sum::<i32>()).max(0);
    let usual = slots.len() as i32 * (PADDING + GAP) - GAP + 2 * MARGIN;
    let [margin, padding, gap] =
        [MARGIN, PADDING, GAP].map(|units| ui.px(units).min(spare * units / usual));
    let mut left = Rect { height: bar.height - ui.px(2), ..bar }.inset(margin, ui.px(8));
    let on_the_right = slots.iter().filter(|slot| slot.placing == Placing::Right);
    let mut right =
        left.cut_right(on_the_right.map(|slot| slot.rect.width + padding + gap).sum::<i32>() - gap);
    for slot in &mut slots {
        let side = if slot.placing == Placing::Right { &mut right } else { &mut left };
        slot.rect = side.cut_left(slot.rect.width + padding);
        side.cut_left(if slot.is_menu() { 0 } else { gap });
    }
    slots
}

/// The box of the menu under `title`, and each of its commands with its row.
fn rows(ui: &Ui<'_>, items: &[CommandItem], title: &Slot) -> (Rect, Vec<(usize, Rect)>) {
    let own = items.iter().enumerate().filter(|(_, item)| item.placing == title.placing);
    let width = |item: &CommandItem| {
        ui.text_width(Style::Body, &format!("{} {}", item.label, first_key(item)))
    };
    let size = Size::new(
        own.clone().map(|(_, item)| width(item)).max().unwrap_or(0) + ui.px(72),
        own.clone().count() as i32 * ui.px(ROW_HEIGHT) + 2 * ui.px(5),
    );
    let corner = Point::new(
        title.rect.x.min(ui.bounds.width - size.width).max(0),
        title.rect.bottom() + ui.px(2),
    );
    let mut inside = Rect::at(corner, size).inset(ui.px(5), ui.px(5));
    (
        Rect::at(corner, size),
        own.map(|(index, _)| (index, inside.cut_top(ui.px(ROW_HEIGHT)))).collect(),
    )
}

fn first_key(item: &CommandItem) -> String {
    item.present_keys().first().map(|&key| key_name(key)).unwrap_or_default()
}

/// The one of `all` that comes after or before `present`, going round.
fn neighbour(all: impl Iterator<Item = usize>, present: Option<usize>, by: i32) -> Option<usize> {
    let all: Vec<usize> = all.collect();
    let place =
        all.iter().position(|&one| Some(one) == present).map_or(by.min(0), |at| at as i32 + by);
    all.get(place.checked_rem_euclid(all.len() as i32)? as usize).copied()
}
