//! Asks for consent to what somebody on another display proposes. No has the keyboard.

use crate::messages::Label;
use crate::ui::{Form, Ui, WindowSpec};

pub const WINDOW: WindowSpec = WindowSpec::form(Label("consent-title"));

/// Gives whether it was agreed to.
pub fn ask(ui: &mut Ui<'_>, topic: &str) -> Option<bool> {
    let mut form = Form::begin(ui);
    form.message(&tr!("consent-question"), topic);
    let no = tr!("consent-no");
    let yes = tr!("consent-yes");
    let [left, right] = form.end_with([&no, &yes]);
    let is_declined = ui.button(left, &no) || ui.is_dismissed();
    let is_agreed = ui.default_button(right, &yes, true);
    (is_declined || is_agreed).then_some(is_agreed)
}
