//! Asks for consent to what somebody on another display proposes. No has the keyboard.

use crate::messages::{Choice, Label};
use crate::session::ConsentTopic;
use crate::ui::{Answer, Form, Prompt, Ui};

pub struct ConsentQuestion(pub ConsentTopic);

impl Prompt for ConsentQuestion {
    /// Whether it was agreed to. Closing the dialog says no.
    type Value = bool;

    const TITLE: Label = Label("consent-title");
    const IS_FOR_GUESTS: bool = true;

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<bool>> {
        let mut form = Form::begin(ui);
        form.message(&tr!("consent-question"), &self.0.label());
        let no = tr!("consent-no");
        let yes = tr!("consent-yes");
        let [left, right] = form.end_with([&no, &yes]);
        let is_declined = ui.button(left, &no) || ui.is_dismissed();
        let is_agreed = ui.default_button(right, &yes, true);
        if is_declined || is_agreed { Some(Answer::Accepted(is_agreed)) } else { None }
    }
}
