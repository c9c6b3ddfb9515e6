//! The user's folders, which may be missing, full or read-only.

use super::warnings::Warnings;
use super::{Document, RecentFiles};
use etcetera::BaseStrategy;
use etcetera::base_strategy::Xdg;
use std::path::{Path, PathBuf};

const FOLDER: &str = "xparlor";

/// The default one keeps nothing.
#[derive(Clone, Default)]
pub struct Home {
    config: Option<PathBuf>,
    state: Option<PathBuf>,
    data: Option<PathBuf>,
    cache: Option<PathBuf>,
    warnings: Warnings,
}

impl Home {
    pub fn of_user() -> Self {
        let base = match Xdg::new() {
            Ok(base) => base,
            Err(error) => {
                log::warn!("nothing will be kept: {error}");
                return Self::default();
            }
        };
        Self {
            config: Some(base.config_dir().join(FOLDER)),
            state: base.state_dir().map(|state| state.join(FOLDER)),
            data: Some(base.data_dir().join(FOLDER)),
            cache: Some(base.cache_dir().join(FOLDER)),
            warnings: Warnings::default(),
        }
    }

    /// Keeps settings and games in one folder, and has no cache.
    #[cfg(any(test, feature = "tools"))]
    pub fn at(root: &Path) -> Self {
        let folder = Some(root.join(FOLDER));
        Self { config: folder.clone(), state: folder.clone(), data: folder, ..Self::default() }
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

    pub fn data_folder(&self) -> Option<&Path> {
        self.data.as_deref()
    }

    /// It has the recent files, and the games that earlier releases kept.
    pub fn state_folder(&self) -> Option<&Path> {
        self.state.as_deref()
    }

    /// Its troubles are logged, and are not worth a warning in the window.
    pub fn recent_files(&self) -> RecentFiles {
        let path = self.state_folder().map(|folder| folder.join("recent-files"));
        RecentFiles(Document::new(&Warnings::default(), path))
    }

    pub fn config(&self, name: &str) -> Document {
        Document::new(&self.warnings, self.config_folder().map(|folder| folder.join(name)))
    }
}
