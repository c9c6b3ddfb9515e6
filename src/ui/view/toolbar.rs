//! The row of buttons and menus.

use super::command::CommandItem;
use super::menu::Menu;
use super::toolbar_slots::{ARROW_WIDTH, Slot, slots};
use crate::gfx::{Color, Size};
use crate::ui::{Align, Event, Key, Panel, Style, Ui};

#[derive(Default)]
pub struct Toolbar {
    /// The open menu's place among the slots.
    open: Option<usize>,
    /// A command's place among the items.
    selected: Option<usize>,
}

#[derive(Clone, Copy)]
enum Way {
    Back,
    Forth,
}

impl Toolbar {
    /// An open menu takes all input, so this comes before any widget. Returns the command chosen.
    pub fn follow_menu(&mut self, ui: &mut Ui<'_>, items: &[CommandItem]) -> Option<usize> {
        ui.asks(self.open.is_some());
        let open = self.open?;
        let event = ui.capture()?;
        let slots = slots(ui, items);
        let menu = Menu::under(&slots[open], ui, items);
        let mut chosen = None;
        match event {
            Event::PointerMoved(at) | Event::Pressed(at) if menu.rect.contains(at) => {
                self.selected = menu.command_at(at);
            }
            Event::PointerMoved(at) => {
                let title = slots.iter().position(|slot| slot.is_menu() && slot.rect.contains(at));
                if title.is_some() {
                    self.open = title;
                }
                self.selected = None;
            }
            Event::Released(at) => chosen = menu.command_at(at),
            Event::Pressed(_) | Event::Grabbed(..) => self.open = None,
            Event::Key { key, .. } => chosen = self.follow_key(key, &menu, &slots, items),
            _ => {}
        }
        if chosen.is_some() {
            self.open = None;
        }
        chosen
    }

    /// Returns the command chosen.
    fn follow_key(
        &mut self,
        key: Key,
        menu: &Menu,
        slots: &[Slot],
        items: &[CommandItem],
    ) -> Option<usize> {
        match key {
            Key::Escape | Key::Tab | Key::F10 => self.open = None,
            Key::Up => self.selected = neighbour(&menu.commands, self.selected, Way::Back),
            Key::Down => self.selected = neighbour(&menu.commands, self.selected, Way::Forth),
            Key::Left => self.open_next(slots, Way::Back),
            Key::Right => self.open_next(slots, Way::Forth),
            Key::Enter | Key::SPACE => return self.selected,
            Key::NonLatin { typed, latin } => {
                let find = |letter: char| CommandItem::find(items, Key::Char(letter));
                return find(typed).or_else(|| find(latin));
            }
            _ => return CommandItem::find(items, key),
        }
        None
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
                } else if button(ui, slot, &items[slot.command]) {
                    chosen = Some(slot.command);
                }
            }
        });
        if ui.pressed(&[Key::F10]) {
            self.open_next(&slots, Way::Forth);
        }
        if let Some(open) = self.open {
            Menu::under(&slots[open], ui, items).draw(ui, items, self.selected);
        }
        if chosen.is_none() {
            chosen = ui.take_key(|key| CommandItem::find(items, key));
        }
        chosen
    }

    fn open_next(&mut self, slots: &[Slot], way: Way) {
        let titles: Vec<usize> = (0..slots.len()).filter(|&place| slots[place].is_menu()).collect();
        self.open = neighbour(&titles, self.open, way);
        self.selected = self.open.map(|open| slots[open].command);
    }

    fn title(&mut self, ui: &mut Ui<'_>, place: usize, slot: &Slot) {
        let touch = ui.touch(slot.rect);
        if touch.press.is_some() {
            self.open = Some(place);
            self.selected = None;
        } else if touch.has_focus && ui.pressed(&[Key::Enter, Key::SPACE]) {
            self.open = Some(place);
            self.selected = Some(slot.command);
        }
        let is_lit = self.open == Some(place) || touch.hover.is_some();
        let swatch = if is_lit { ui.swatch.shaded(0.2) } else { ui.swatch };
        ui.focusable_panel(slot.rect, Panel::plain(swatch, ui.px(6)), touch.shows_focus);
        ui.on(swatch, |ui| {
            let width = ui.text_width(Style::Body, &slot.label) + ui.px(ARROW_WIDTH);
            let mut face = slot.rect.centred(Size::new(width, slot.rect.height));
            let arrow = face.cut_right(ui.px(ARROW_WIDTH)).cut_right(ui.px(10));
            ui.text(face, Style::Body, Align::Left, &slot.label);
            ui.chevron(arrow, true);
        });
    }
}

fn button(ui: &mut Ui<'_>, slot: &Slot, item: &CommandItem) -> bool {
    match item.icons {
        Some([_, ticked]) if item.is_ticked => ui.icon_button(slot.rect, ticked),
        Some([plain, _]) => ui.icon_button(slot.rect, plain),
        None => ui.button(slot.rect, &slot.label),
    }
}

/// The one of `all` that comes after or before `present`, going round.
fn neighbour(all: &[usize], present: Option<usize>, way: Way) -> Option<usize> {
    let place = all.iter().position(|&one| Some(one) == present);
    let found = match (way, place) {
        (Way::Forth, Some(place)) if place + 1 < all.len() => all.get(place + 1),
        (Way::Forth, _) => all.first(),
        (Way::Back, Some(place)) if place > 0 => all.get(place - 1),
        (Way::Back, _) => all.last(),
    };
    found.copied()
}
