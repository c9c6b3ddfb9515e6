//! A form that is higher than its window scrolls, while its buttons stay in sight.

use crate::gfx::Rect;
use crate::ui::{Key, Panel, Ui};

const STEP: i32 = 40;
const BAR_WIDTH: i32 = 16;

#[derive(Clone, Default)]
pub(super) struct Scrolling {
    /// How many pixels of the rows lie above the view.
    offset: i32,
    /// How far it could be scrolled in the last pass.
    most: i32,
    /// The widget that had the keyboard when that was last brought into view.
    revealed: usize,
}

/// Returns how far the rows are scrolled. While they can be, the wheel changes no number.
pub(super) fn follow_wheel(ui: &mut Ui<'_>, view: Rect) -> i32 {
    let step = ui.px(STEP);
    let can_scroll = ui.form_state().scrolling.most > 0;
    let notches = if can_scroll { ui.take_wheel(view) } else { 0 };
    let state = &mut ui.form_state().scrolling;
    state.offset = (state.offset + notches * step).clamp(0, state.most);
    state.offset
}

/// The rows have this `height`. The place of the `focused` control is given as if unscrolled.
pub(super) fn show_bar(ui: &mut Ui<'_>, view: Rect, height: i32, focused: Option<Rect>) {
    let most = (height - view.height).max(0);
    let mut offset = ui.form_state().scrolling.offset;
    let focus = ui.focused_widget();
    if let Some(place) = focused
        && ui.form_state().scrolling.revealed != focus
        && focus < ui.next_widget()
    {
        let margin = ui.px(8);
        offset = offset.max(place.bottom() + margin - view.height).min(place.y - margin);
    }
    if most > 0 {
        offset = follow_bar(ui, view, height, offset);
    }
    ui.form_state().scrolling = Scrolling { offset: offset.clamp(0, most), most, revealed: focus };
}

fn follow_bar(ui: &mut Ui<'_>, mut view: Rect, height: i32, offset: i32) -> i32 {
    let bar = view.cut_right(ui.px(BAR_WIDTH).min(view.width));
    let touch = ui.touch(bar);
    let length = bar.height * bar.height / height;
    let thumb = Rect { y: bar.y + bar.height * offset / height, height: length, ..bar };
    let is_lit = touch.hover.is_some() || touch.is_held || touch.shows_focus;
    let swatch = ui.swatch.shaded(if is_lit { 0.55 } else { 0.3 });
    ui.panel(thumb.inset(ui.px(4), ui.px(2)), Panel::plain(swatch, ui.px(4)));
    if let Some(at) = touch.drag {
        return (at.y - bar.y - length / 2) * height / bar.height.max(1);
    }
    let step = ui.px(STEP);
    let by_key = ui.take_key(|key| match key {
        Key::PageUp => Some(step - bar.height),
        Key::PageDown => Some(bar.height - step),
        Key::Up if touch.has_focus => Some(-step),
        Key::Down if touch.has_focus => Some(step),
        _ => None,
    });
    offset + by_key.unwrap_or(0)
}
