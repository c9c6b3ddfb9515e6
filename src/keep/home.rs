//! The user's folders, which may be missing, full or read-only.

use super::Document;
use crate::files::FileError;
use etcetera::BaseStrategy;
use etcetera::base_strategy::Xdg;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

const FOLDER: &str = "xparlor";

/// The default one keeps nothing.
#[derive(Clone, Default)]
pub struct Home {
    config: Option<PathBuf>,
    state: Option<PathBuf>,
    cache: Option<PathBuf>,
    has_warned: Arc<AtomicBool>,
    /// Whoever started from a menu does not see standard error.
    for_the_window: Arc<Mutex<Option<&'static str>>>,
}

impl Home {
    pub fn of_user() -> Self {
        let Ok(base) = Xdg::new().inspect_err(|error| log::warn!("nothing will be kept: {error}"))
        else {
            return Self::default();
        };
        let [config, state, cache] =
            [Some(base.config_dir()), base.state_dir(), Some(base.cache_dir())]
                .map(|base| Some(base?.join(FOLDER)));
        Self { config, state, cache, ..Self::default() }
    }

    /// Keeps settings and games in one folder, and has no cache.
    #[cfg(test)]
    pub fn at(root: &Path) -> Self {
        Self { config: Some(root.join(FOLDER)), state: Some(root.join(FOLDER)), ..Self::default() }
    }

    #[cfg(test)]
    pub fn caching_in(folder: &Path) -> Self {
        Self { cache: Some(folder.to_owned()), ..Self::default() }
    }

    pub fn cache_folder(&self) -> Option<&Path> {
        self.cache.as_deref()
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

    pub(super) fn tell_window(&self, warning: &'static str) {
        if let Ok(mut latest) = self.for_the_window.lock() {
            *latest = Some(warning);
        }
    }

    pub(super) fn take_warning(&self) -> Option<&'static str> {
        self.for_the_window.lock().ok()?.take()
    }

    /// Only the first failure to write is told, since the rest have the same cause.
    pub fn tolerate<T>(&self, outcome: Result<T, FileError>) -> Option<T> {
        outcome
            .inspect_err(|error| {
                if !self.has_warned.swap(true, Ordering::Relaxed) {
                    log::warn!("{error}; going on without saving");
                    self.tell_window("Saving failed, so this game may not be there next time.");
                }
            })
            .ok()
    }
}
