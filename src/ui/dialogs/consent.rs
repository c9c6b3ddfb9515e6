//! Asks for consent to what somebody on another display wishes. No has the keyboard.

use crate::messages::Label;
use crate::ui::{Form, Ui, WindowSpec};

pub const WINDOW: WindowSpec = WindowSpec::form(Label("wish-title"));

/// Gives whether it was agreed to.
pub fn ask(ui: &mut Ui<'_>, wish: &str) -> Option<bool> {
    let mut form = Form::begin(ui);
    form.message(&tr!("wish-question"), wish);
    let no = tr!("wish-no");
    let yes = tr!("wish-yes");
    let [left, right] = form.end_with([&no, &yes]);
    let is_declined = ui.button(left, &no) || ui.is_dismissed();
    let is_agreed = ui.default_button(right, &yes, true);
    (is_declined || is_agreed).then_some(is_agreed)
}
