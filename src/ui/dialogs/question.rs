//! Asks before an action that is hard to take back. Cancel has the keyboard.

use crate::library::Saved;
use crate::messages::Label;
use crate::session::Session;
use crate::ui::{Answer, Form, Prompt, SessionAtSeat, Ui};

pub struct Question {
    pub heading: String,
    pub explanation: String,
    /// The label of the button that says yes.
    pub verb: String,
}

impl Prompt for Question {
    type Value = ();

    const TITLE: Label = Label("dialog-sure");
    const IS_FOR_GUESTS: bool = true;

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<()>> {
        let mut form = Form::begin(ui);
        form.message(&self.heading, &self.explanation);
        form.end(&self.verb, Ok(()))
    }
}

impl<S: Session + Saved> SessionAtSeat<'_, S> {
    pub fn ask_before(&mut self, action: S::Action, question: Question) {
        self.ask(question, |(), play| play.act(action));
    }
}
