//! One choice among many. Its list is drawn in the dialog itself, so it costs no round trip.

use super::Form;
use super::choices::labelled;
use crate::gfx::{Point, Rect, Size};
use crate::messages::Choice;
use crate::ui::{Align, Event, Key, Panel, Style, Touch, Ui};

const OPTION_HEIGHT: i32 = 26;
const PADDING: i32 = 9;
const ARROW_WIDTH: i32 = 22;
const BORDER: i32 = 4;

#[derive(Clone)]
pub(super) struct OpenList {
    widget: usize,
    /// The place of the closed control.
    anchor: Rect,
    labels: Vec<String>,
    marked: usize,
    /// Whether the press that opened it is still down. Its release must pick nothing.
    is_opening: bool,
}

impl Form<'_, '_> {
    /// The `options` must hold the `value`.
    pub fn drop_down<T: Copy + PartialEq>(&mut self, options: &[(T, String)], value: &mut T) {
        let labels: Vec<String> = options.iter().map(|(_, label)| label.clone()).collect();
        let place = self.place(width_of(self.ui, &labels));
        let ui = &mut *self.ui;
        let widget = ui.next_widget();
        let touch = ui.touch_and_focus(place);
        let mut index = options.iter().position(|(option, _)| option == value).unwrap_or(0);
        if let Some((owner, picked)) = self.picked
            && owner == widget
        {
            index = picked.min(options.len() - 1);
        }
        if let Some(next) = ui.take_focused_key(touch, |key| option_for(key, &labels, index)) {
            index = next;
        }
        *value = options[index].0;
        show_closed(ui, place, touch, &labels[index]);
        open_on_demand(ui, touch, OpenList::under(widget, place, labels, index));
    }

    /// A button that opens a list of commands. Returns the one that is picked.
    pub fn menu<T: Copy>(&mut self, label: &str, commands: &[(T, String)]) -> Option<T> {
        let place = self.place(width_of(self.ui, &[label.to_owned()]));
        let ui = &mut *self.ui;
        let widget = ui.next_widget();
        let touch = ui.touch_and_focus(place);
        let labels = commands.iter().map(|(_, label)| label.clone()).collect();
        show_closed(ui, place, touch, label);
        open_on_demand(ui, touch, OpenList::under(widget, place, labels, 0));
        match self.picked {
            Some((owner, picked)) if owner == widget => Some(commands.get(picked)?.0),
            _ => None,
        }
    }

    pub fn drop_down_of<T: Choice>(&mut self, value: &mut T) {
        self.drop_down(&labelled(), value);
    }
}

fn show_closed(ui: &mut Ui<'_>, place: Rect, touch: Touch, label: &str) {
    let swatch = ui.theme.control.shaded(if touch.hover.is_some() { 0.06 } else { 0.0 });
    let panel = Panel { swatch, edge: ui.theme.edge, edge_width: ui.px(1), radius: ui.px(6) };
    ui.focusable_panel(place, panel, touch.shows_focus);
    ui.on(swatch, |ui| {
        let mut face = place.inset(ui.px(PADDING), 0);
        ui.chevron(face.cut_right(ui.px(12)), true);
        ui.text(face, Style::Body, Align::Left, label);
    });
}

fn open_on_demand(ui: &mut Ui<'_>, touch: Touch, list: OpenList) {
    let is_opening = touch.press.is_some();
    if is_opening || (touch.has_focus && ui.pressed(&[Key::SPACE])) {
        ui.form_state().list = Some(OpenList { is_opening, ..list });
    }
}

fn width_of(ui: &Ui<'_>, labels: &[String]) -> i32 {
    let widest = labels.iter().map(|label| ui.text_width(Style::Body, label)).max();
    widest.unwrap_or(0) + ui.px(2 * PADDING + ARROW_WIDTH)
}

/// The option that a key leads to. A letter leads to the next one that begins with it.
fn option_for(key: Key, labels: &[String], present: usize) -> Option<usize> {
    let last = labels.len() - 1;
    match key {
        Key::Up | Key::Left => Some(present.saturating_sub(1)),
        Key::Down | Key::Right => Some((present + 1).min(last)),
        Key::Home => Some(0),
        Key::End => Some(last),
        Key::Char(letter) => {
            let start = letter.to_lowercase().to_string();
            let mut onwards = (present + 1..=last).chain(0..=present);
            onwards.find(|&index| labels[index].to_lowercase().starts_with(&start))
        }
        _ => None,
    }
}

impl OpenList {
    fn under(widget: usize, anchor: Rect, labels: Vec<String>, marked: usize) -> Self {
        Self { widget, anchor, labels, marked, is_opening: false }
    }

    /// Its box, and each option's place. In a low window it has several columns.
    fn places(&self, ui: &Ui<'_>) -> (Rect, Vec<Rect>) {
        let option = Size::new(width_of(ui, &self.labels), ui.px(OPTION_HEIGHT));
        let border = ui.px(BORDER);
        let most_rows = ((ui.bounds.height - 2 * border) / option.height).max(1) as usize;
        let columns = self.labels.len().div_ceil(most_rows);
        let rows = self.labels.len().div_ceil(columns);
        let size = Size::new(
            columns as i32 * option.width + 2 * border,
            rows as i32 * option.height + 2 * border,
        );
        let x = self.anchor.x.min(ui.bounds.width - size.width).max(0);
        let y = self.anchor.bottom().min(ui.bounds.height - size.height).max(0);
        let first = Rect::at(Point::new(x + border, y + border), option);
        let place = |index: usize| {
            let column = (index / rows) as i32;
            let row = (index % rows) as i32;
            first.shifted(column * option.width, row * option.height)
        };
        (Rect::at(Point::new(x, y), size), (0..self.labels.len()).map(place).collect())
    }
}

/// An open list takes all input, so this comes before any widget. Returns the list's widget and
/// the option that was picked.
pub(super) fn follow_open_list(ui: &mut Ui<'_>) -> Option<(usize, usize)> {
    let mut list = ui.form_state().list.take()?;
    ui.asks(list.widget);
    let (whole, places) = list.places(ui);
    let option_at = |at: Point| places.iter().position(|place| place.contains(at));
    match ui.capture() {
        Some(Event::PointerMoved(at)) => list.marked = option_at(at).unwrap_or(list.marked),
        Some(Event::Pressed(at)) if !whole.contains(at) => return None,
        Some(Event::Released(_)) if list.is_opening => list.is_opening = false,
        Some(Event::Released(at)) => return Some((list.widget, option_at(at)?)),
        Some(Event::Key { key: Key::Escape | Key::Tab, .. }) => return None,
        Some(Event::Key { key: Key::Enter | Key::SPACE, .. }) => {
            return Some((list.widget, list.marked));
        }
        Some(Event::Key { key, .. }) => {
            list.marked = option_for(key, &list.labels, list.marked).unwrap_or(list.marked);
        }
        _ => {}
    }
    ui.form_state().list = Some(list);
    None
}

/// Comes after all else, which it may cover.
pub(super) fn draw_open_list(ui: &mut Ui<'_>) {
    let Some(list) = ui.form_state().list.clone() else { return };
    let (whole, places) = list.places(ui);
    let control = ui.theme.control;
    // Its corners are square, since anything may lie behind them.
    ui.panel(
        whole,
        Panel { swatch: control, edge: ui.theme.edge, edge_width: ui.px(1), radius: 0 },
    );
    for (index, place) in places.into_iter().enumerate() {
        let swatch = if index == list.marked { ui.theme.primary } else { control };
        ui.on(control, |ui| ui.panel(place, Panel::plain(swatch, ui.px(5))));
        let face = place.inset(ui.px(PADDING - BORDER), 0);
        ui.on(swatch, |ui| ui.text(face, Style::Body, Align::Left, &list.labels[index]));
    }
}
