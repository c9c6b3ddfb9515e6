//! The list of places beside the files.

use crate::files::{FolderEntry, usual_places};
use crate::gfx::Rect;
use crate::ui::{FileWork, Scroll, Style, Ui};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    Recent,
    Folder(PathBuf),
}

pub struct Places {
    /// Each with its label.
    places: Vec<(Location, String)>,
    /// A drive on the network may be slow to answer.
    search: Option<FileWork<Vec<FolderEntry>>>,
    /// Where the chooser began. It is listed last, so that there is a way back.
    start: PathBuf,
    scroll: Scroll,
}

impl Places {
    pub fn new(start: &Path, has_recent: bool) -> Self {
        let mut own = Self {
            places: Vec::new(),
            search: Some(FileWork::read(start, |_| Ok(usual_places()))),
            start: start.to_owned(),
            scroll: Scroll::default(),
        };
        if has_recent {
            own.places.push((Location::Recent, tr!("chooser-recent")));
        }
        if let Some(home) = std::env::home_dir() {
            own.places.push((Location::Folder(home), tr!("chooser-home")));
        }
        own
    }

    pub fn advance(&mut self) {
        let Some(outcome) = self.search.as_ref().and_then(FileWork::take_outcome) else { return };
        self.search = None;
        let mut found = outcome.unwrap_or_default();
        found.push(FolderEntry::new(self.start.clone(), true));
        for FolderEntry { name, path, .. } in found {
            let location = Location::Folder(path);
            if self.places.iter().all(|(known, _)| *known != location) {
                self.places.push((location, name));
            }
        }
    }

    /// Returns the place that the user goes to.
    pub fn show(&mut self, ui: &mut Ui<'_>, area: Rect, present: &Location) -> Option<Location> {
        let places = &self.places;
        let selected = places.iter().position(|(location, _)| location == present);
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| {
            ui.cut_text(row, Style::Body, &places[index].1);
        };
        let pick = ui.drawn_list(area, &mut self.scroll, [places.len(), 1], selected, draw)?;
        Some(places[pick.index].0.clone())
    }
}
