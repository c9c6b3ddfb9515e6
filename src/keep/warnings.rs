//! Trouble with the settings' files is told once, and never ends a game.

use crate::files::FileError;
use crate::messages::Label;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct Warnings {
    has_warned: Arc<AtomicBool>,
    /// Whoever started from a menu does not see standard error.
    for_the_window: Arc<Mutex<Option<Label>>>,
}

impl Warnings {
    pub(super) fn tell_window(&self, warning: Label) {
        if let Ok(mut latest) = self.for_the_window.lock() {
            *latest = Some(warning);
        }
    }

    pub(super) fn take_warning(&self) -> Option<Label> {
        self.for_the_window.lock().ok()?.take()
    }

    /// Returns whether all went well. Only the first failure is told, since the rest have the same cause.
    pub(super) fn tolerate(&self, outcome: Result<(), FileError>) -> bool {
        let Err(error) = outcome else { return true };
        if !self.has_warned.swap(true, Ordering::Relaxed) {
            log::warn!("{error}");
            self.tell_window(Label("warning-not-saved"));
        }
        false
    }
}
