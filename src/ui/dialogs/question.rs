//! Asks before an action that is hard to take back. Cancel has the keyboard.

use super::footer::Answer;
use crate::library::Saved;
use crate::messages::Label;
use crate::session::Session;
use crate::ui::{Dialog, Form, SessionAtSeat, Ui, WindowSpec};

pub const WINDOW: WindowSpec = WindowSpec::form(Label("dialog-sure"));

pub struct Question<S: Session> {
    /// The heading, the explanation and the button.
    words: [String; 3],
    action: Option<S::Action>,
}

impl<S: Session> Question<S> {
    pub fn new(words: [String; 3], action: S::Action) -> Self {
        Self { words, action: Some(action) }
    }
}

pub fn ask(ui: &mut Ui<'_>, [heading, text, verb]: &[String; 3]) -> Option<Answer<()>> {
    let mut form = Form::begin(ui);
    form.message(heading, text);
    form.end(verb, Ok(()))
}

impl<S: Session + Saved> Dialog<S> for Question<S> {
    fn window(&self) -> WindowSpec {
        WINDOW
    }

    fn is_for_guests(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> Option<()> {
        if ask(ui, &self.words)? == Answer::Accepted(()) {
            play.act(self.action.take()?);
        }
        Some(())
    }
}
