//! Asks for consent to what somebody on another display wishes. No has the keyboard.

use crate::gfx::Size;
use crate::messages::Label;
use crate::ui::{Ui, WindowSpec};

pub const WINDOW: WindowSpec = WindowSpec::fixed(Label("wish-title"), Size::new(480, 150));

/// Gives whether it was agreed to.
pub fn ask(ui: &mut Ui<'_>, wish: &str) -> Option<bool> {
    let (body, mut footer) = ui.dialog_areas();
    ui.message(body, &tr!("wish-question"), wish);
    let buttons = footer.cut_right(ui.px(240));
    let gap = ui.px(10);
    let is_declined = ui.button(buttons.column(0, 2, gap), &tr!("wish-no")) || ui.is_dismissed();
    let is_agreed = ui.default_button(buttons.column(1, 2, gap), &tr!("wish-yes"), true);
    (is_declined || is_agreed).then_some(is_agreed)
}
