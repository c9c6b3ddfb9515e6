//! The open dialogs of one window, the game's and the shell's alike. Only the last one is seen.

use super::dialog::{Dialog, DialogState};
use super::dropped_files::DroppedFiles;
use super::requests::ShellRequest;
use crate::files::FileError;
use crate::library::{Game, Saved};
use crate::messages::Label;
use crate::session::{Refusal, Session};
use crate::ui::{SessionAtSeat, Ui};

pub struct DialogStack<S: Session + Saved>(Vec<Box<dyn Dialog<S>>>);

impl<S: Session + Saved> Default for DialogStack<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S: Session + Saved> DialogStack<S> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn top_title(&self) -> Option<Label> {
        self.0.last().map(|dialog| dialog.title())
    }

    pub(super) fn contains(&self, title: Label) -> bool {
        self.0.iter().any(|dialog| dialog.title() == title)
    }

    pub(super) fn push(&mut self, dialog: Box<dyn Dialog<S>>) {
        self.0.push(dialog);
    }

    /// For a question that no longer needs an answer.
    pub(super) fn withdraw(&mut self, title: Label) {
        self.0.retain(|dialog| dialog.title() != title);
    }

    pub(super) fn draft(&self) -> Option<Game> {
        self.0.iter().find_map(|dialog| dialog.draft())
    }
}

impl<S: Session + Saved> SessionAtSeat<'_, S> {
    /// It lies over any dialog that is open.
    pub fn open(&mut self, dialog: impl Dialog<S> + 'static) {
        if self.own.is_guest && !dialog.is_for_guests() {
            self.notify(Refusal::HostOnly);
            return;
        }
        self.own.dialogs.push(Box::new(dialog));
    }

    pub(super) fn show_top_dialog(&mut self, ui: &mut Ui<'_>) {
        if let Some(top) = self.own.dialogs.0.len().checked_sub(1) {
            self.use_dialog(top, |dialog, play| dialog.show(ui, play));
        }
    }

    pub(super) fn drop_on_top_dialog(&mut self, files: &DroppedFiles) -> Result<(), FileError> {
        let mut outcome = Ok(());
        if let Some(top) = self.own.dialogs.0.len().checked_sub(1) {
            self.use_dialog(top, |dialog, play| {
                outcome = dialog.take_drop(files, play);
                DialogState::Open
            });
        }
        outcome
    }

    /// Returns whether one has closed.
    pub(super) fn advance_dialogs(&mut self) -> bool {
        let mut has_closed = false;
        for level in (0..self.own.dialogs.0.len()).rev() {
            if self.use_dialog(level, |dialog, play| dialog.advance(play)) {
                has_closed = true;
            }
        }
        has_closed
    }

    /// The dialog is off the stack meanwhile, so that it can open others. Returns whether it has closed.
    fn use_dialog(
        &mut self,
        level: usize,
        work: impl FnOnce(&mut dyn Dialog<S>, &mut Self) -> DialogState,
    ) -> bool {
        let mut dialog = self.own.dialogs.0.remove(level);
        if work(dialog.as_mut(), self) == DialogState::Open {
            self.own.dialogs.0.insert(level, dialog);
            return false;
        }
        if let Some(fate) = dialog.fate_of_draft() {
            self.request_of_shell(ShellRequest::SettleDraft(fate));
        }
        true
    }
}
