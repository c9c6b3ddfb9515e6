//! The files and folders that were last opened or saved in a window, by any of the games.

use super::{Document, Fields};
use crate::files::{path_from_text, path_to_text};
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 40;

/// The default one remembers nothing.
#[derive(Clone, Default)]
pub struct RecentFiles(pub(super) Document);

fn key(number: usize) -> String {
    format!("file-{number}")
}

impl RecentFiles {
    /// The latest first. Some may be gone.
    pub fn list(&self) -> Vec<PathBuf> {
        let fields = self.0.read(Ok).unwrap_or_default();
        let mut paths = Vec::new();
        for number in 1..=MOST_FILES {
            paths.extend(fields.text(&key(number)).map(path_from_text));
        }
        paths
    }

    pub fn add(&self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        let mut paths = self.list();
        if paths.first() == Some(&path) {
            return;
        }
        paths.retain(|earlier| *earlier != path);
        paths.insert(0, path);
        let mut fields = Fields::default();
        for (number, path) in (1..=MOST_FILES).zip(paths) {
            fields.set(&key(number), path_to_text(path));
        }
        self.0.change(fields);
    }
}
