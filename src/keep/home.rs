//! The user's folders, which may be missing, full or read-only.

use super::Document;
use crate::files::FileError;
use etcetera::BaseStrategy;
use etcetera::base_strategy::Xdg;
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const FOLDER: &str = "xparlor";

/// The default one keeps nothing.
#[derive(Clone, Default)]
pub struct Home {
    config: Option<PathBuf>,
    state: Option<PathBuf>,
    has_warned: Rc<Cell<bool>>,
}

impl Home {
    pub fn of_user() -> Self {
        let folders =
            Xdg::new().inspect_err(|error| log::warn!("nothing will be kept: {error}")).ok();
        folders
            .and_then(|folders| Some(Self::at(&folders.config_dir(), &folders.state_dir()?)))
            .unwrap_or_default()
    }

    pub fn at(config: &Path, state: &Path) -> Self {
        Self {
            config: Some(config.join(FOLDER)),
            state: Some(state.join(FOLDER)),
            ..Self::default()
        }
    }

    pub fn config_folder(&self) -> Option<&Path> {
        self.config.as_deref()
    }

    pub(super) fn state_folder(&self) -> Option<&Path> {
        self.state.as_deref()
    }

    pub fn config(&self, name: &str) -> Document {
        Document::new(self, self.config_folder().map(|folder| folder.join(name)))
    }

    pub fn state(&self, name: &str) -> Document {
        Document::new(self, self.state_folder().map(|folder| folder.join(name)))
    }

    /// Only the first failure to write is told, since the rest have the same cause.
    pub(super) fn tolerate<T>(&self, outcome: Result<T, FileError>) -> Option<T> {
        outcome
            .inspect_err(|error| {
                if !self.has_warned.replace(true) {
                    log::warn!("{error}; play goes on, but may not be kept");
                }
            })
            .ok()
    }
}
