//! What a dialog is, and the ways in which one gives its answer.

use super::dropped_files::{DropError, DroppedFiles};
use crate::files::FileError;
use crate::library::{Game, Saved};
use crate::messages::Label;
use crate::session::Session;
use crate::ui::{SessionAtSeat, Ui};
use std::cell::RefCell;
use std::rc::Rc;

/// A `Form` in a window of its own. It ends by acting on the session, or by doing nothing.
pub trait Dialog<S: Session + Saved> {
    /// A dialog with another title gets another window.
    fn title(&self) -> Label;

    /// No other opens for a guest.
    fn is_for_guests(&self) -> bool {
        false
    }

    /// Only the dialog on top of the stack is shown.
    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> DialogState;

    /// Called for every open dialog, from the top down, after each event and whenever the session
    /// is told the time. Here it takes its replies, and follows work on another thread.
    fn advance(&mut self, _play: &mut SessionAtSeat<'_, S>) -> DialogState {
        DialogState::Open
    }

    /// Files have been dropped while it is on top. An error is shown to the user.
    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        _play: &mut SessionAtSeat<'_, S>,
    ) -> Result<(), FileError> {
        Err(files.refusal(DropError::DialogOpen))
    }

    /// What an editor holds, once there is anything to lose. The library keeps it.
    fn draft(&self) -> Option<Game> {
        None
    }

    /// Asked when it has closed. Only an editor has one.
    fn fate_of_draft(&self) -> Option<DraftFate> {
        None
    }
}

#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogState {
    Open,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftFate {
    Stays,
    /// It goes into the bin.
    Cancelled,
    /// It has become a set or a game.
    Used,
}

/// Which of its two buttons has ended a form.
#[derive(Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Accepted(T),
    Cancelled,
}

impl DialogState {
    pub fn closed_if(is_closed: bool) -> Self {
        if is_closed { Self::Closed } else { Self::Open }
    }

    /// Any answer closes the dialog, and one that was accepted goes to `accept`.
    pub fn after<T>(answer: Option<Answer<T>>, accept: impl FnOnce(T)) -> Self {
        let Some(answer) = answer else { return Self::Open };
        if let Answer::Accepted(value) = answer {
            accept(value);
        }
        Self::Closed
    }
}

/// A dialog that only asks for a value, and knows no game. `SessionAtSeat::ask` opens one.
pub trait Prompt: 'static {
    type Value;

    const TITLE: Label;
    const IS_FOR_GUESTS: bool = false;

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Self::Value>>;
}

/// What is done with a value once the user or a worker has given it.
pub(super) type Sequel<S, T> = Box<dyn FnOnce(T, &mut SessionAtSeat<'_, S>)>;

struct PromptDialog<S: Session + Saved, P: Prompt> {
    prompt: P,
    sequel: Option<Sequel<S, P::Value>>,
}

impl<S: Session + Saved, P: Prompt> Dialog<S> for PromptDialog<S, P> {
    fn title(&self) -> Label {
        P::TITLE
    }

    fn is_for_guests(&self) -> bool {
        P::IS_FOR_GUESTS
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        DialogState::after(self.prompt.show(ui), |value| {
            if let Some(sequel) = self.sequel.take() {
                sequel(value, play);
            }
        })
    }
}

impl<S: Session + Saved> SessionAtSeat<'_, S> {
    /// The `sequel` is left out if the user cancels.
    pub fn ask<P: Prompt>(
        &mut self,
        prompt: P,
        sequel: impl FnOnce(P::Value, &mut SessionAtSeat<'_, S>) + 'static,
    ) {
        self.open(PromptDialog { prompt, sequel: Some(Box::new(sequel)) });
    }
}

/// Where a dialog finds the answer of another that it has opened.
pub struct Reply<T>(Rc<RefCell<Option<T>>>);

impl<T> Default for Reply<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T: 'static> Reply<T> {
    /// A sequel that leaves its value here.
    pub fn sequel<S: Session + Saved>(
        &self,
    ) -> impl FnOnce(T, &mut SessionAtSeat<'_, S>) + use<S, T> {
        self.sequel_as(|value| value)
    }

    /// A sequel that leaves here what `convert` makes of its value.
    pub fn sequel_as<S: Session + Saved, Value, Convert: FnOnce(Value) -> T>(
        &self,
        convert: Convert,
    ) -> impl FnOnce(Value, &mut SessionAtSeat<'_, S>) + use<S, T, Value, Convert> {
        let place = self.0.clone();
        move |value, _| *place.borrow_mut() = Some(convert(value))
    }

    pub fn take(&self) -> Option<T> {
        self.0.take()
    }
}
