//! Picks a file to open, a name to save under, a folder or several pictures. A `FileRequest` opens it.

mod entries;
pub mod new_folder;
mod path_bar;
mod places;

use crate::files::{self, FileError, FolderEntry, has_ending, list_folder};
use crate::gfx::{Rect, Size};
use crate::keep::RecentFiles;
use crate::messages::{AnyError, sentence};
use crate::ui::{Align, Answer, BadField, Event, FileWork, Form, Key, Room, Style, TextField, Ui};
use entries::{Entries, Touched};
use places::{Location, Places};
use std::path::{Path, PathBuf};

const MAX_PATH_LENGTH: usize = 4096;
const PLACES: Room = Room::for_list(0).wide(170, 150);
const LIST: Room = Room::for_list(14).wide(620, 520);
const PATH_BAR_HEIGHT: i32 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    /// The files are listed only to show what a folder holds.
    Folder,
    /// The files that the user ticks, or else the whole folder.
    Several,
}

/// What the user has done in the chooser.
pub enum ChooserAnswer {
    /// There is one, unless the purpose is `Several`.
    Chosen(Vec<PathBuf>),
    /// A folder is to be made in this one.
    NewFolderIn(PathBuf),
    Cancelled,
}

pub struct FileChooser {
    purpose: Purpose,
    endings: &'static [&'static str],
    recent: RecentFiles,
    location: Location,
    /// In which a typed name is looked for, also while the recent files are shown.
    folder: PathBuf,
    places: Places,
    entries: Entries,
    /// Until the location's entries have come.
    listing: Option<FileWork<Vec<FolderEntry>>>,
    name: TextField,
    /// What was wrong with a path. It stands for as long as that path is the one named.
    complaint: Option<(PathBuf, AnyError)>,
    /// Why a folder could not be listed or made.
    trouble: Option<FileError>,
    is_unreadable: bool,
    /// What the name field was last filled with. A name may not survive being turned into text.
    offered: Option<FolderEntry>,
}

impl FileChooser {
    /// Starts in `folder` and lists the files with these `endings`. A name without one gets the first.
    pub fn new(
        purpose: Purpose,
        endings: &'static [&'static str],
        folder: &Path,
        recent: RecentFiles,
    ) -> Self {
        let folder = folder.canonicalize().unwrap_or(folder.to_owned());
        let mut chooser = Self {
            purpose,
            endings,
            recent,
            location: Location::Recent,
            places: Places::new(&folder, purpose != Purpose::Save),
            folder: folder.clone(),
            entries: Entries::new(endings),
            listing: None,
            name: TextField::new("", MAX_PATH_LENGTH),
            complaint: None,
            trouble: None,
            is_unreadable: false,
            offered: None,
        };
        chooser.enter(&folder);
        chooser
    }

    pub fn offer_path(&mut self, path: &Path) {
        self.offer(FolderEntry::new(path.to_owned(), false));
    }

    fn offer(&mut self, entry: FolderEntry) {
        self.name = TextField::new(&entry.name, MAX_PATH_LENGTH);
        self.offered = Some(entry);
    }

    /// Goes to the dropped `paths`, and returns what is thereby chosen. There is one, unless the
    /// purpose is `Several`.
    pub fn take_dropped(&mut self, paths: &[PathBuf]) -> Option<Vec<PathBuf>> {
        let first = &paths[0];
        if first.is_dir() {
            self.enter(first);
            return if self.takes_folder() { Some(paths.to_vec()) } else { None };
        }
        self.enter(first.parent()?);
        match self.purpose {
            Purpose::Several => Some(paths.to_vec()),
            Purpose::Folder => Some(vec![self.folder.clone()]),
            Purpose::Open | Purpose::Save => {
                self.offer_path(first);
                Some(paths.to_vec())
            }
        }
    }

    /// Says why the chosen file would not do. A fault of some other file names that.
    pub fn complain(&mut self, error: FileError) {
        let path = self.path();
        let cause = if error.path == path || self.purpose == Purpose::Folder {
            error.input_error.into()
        } else {
            without_folder(error).into()
        };
        self.complaint = Some((path, cause));
    }

    /// Like `complain`, for what does not keep the user from going on.
    pub fn mention(&mut self, error: FileError) {
        self.trouble = Some(without_folder(error));
    }

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<ChooserAnswer> {
        ui.asks(&self.location);
        if ui.event().is_some_and(is_typing) {
            ui.focus_first();
        }
        let mut form = Form::begin(ui);
        let places = form.side(PLACES);
        let bar = form.area(Size::new(0, form.ui.px(PATH_BAR_HEIGHT)));
        let list = form.stretching(LIST);
        // The name comes first in the Tab order.
        form.row(&tr!("dialog-name"));
        form.text_field(&mut self.name);
        let is_chosen = self.show_entries(form.ui, list);
        let wants_folder = self.show_tools(&mut form);
        self.show_ways_elsewhere(form.ui, bar, places);

        let path = self.path();
        // The same file can be tried again, since the user may have mended the cause.
        if let Some((blamed, cause)) = &self.complaint
            && *blamed == path
        {
            form.objection(&sentence(cause));
        }
        let answer = form.end(&self.verb(&path), self.check());
        if wants_folder {
            return Some(ChooserAnswer::NewFolderIn(self.folder.clone()));
        }
        match answer {
            Some(Answer::Cancelled) => Some(ChooserAnswer::Cancelled),
            None if !is_chosen => None,
            _ => self.choose(path).map(ChooserAnswer::Chosen),
        }
    }

    /// Returns whether a second click has chosen a file.
    fn show_entries(&mut self, ui: &mut Ui<'_>, area: Rect) -> bool {
        let if_empty = match self.location {
            _ if self.listing.is_some() => tr!("chooser-listing"),
            _ if self.is_unreadable => tr!("chooser-unreadable"),
            Location::Recent => tr!("chooser-no-recent"),
            Location::Folder(_) => tr!("chooser-no-files"),
        };
        let can_tick = self.purpose == Purpose::Several;
        // In the list, Space ticks the file that the arrows have gone to.
        let has_focus = ui.has_focus_next();
        let touched = self.entries.show(ui, area, &if_empty);
        if can_tick
            && has_focus
            && let Some(entry) = self.entries.selected().filter(|entry| !entry.is_folder).cloned()
            && ui.pressed(&[Key::SPACE])
        {
            self.tick(entry.path);
        }
        let Some(Touched { entry, by_pointer, was_selected }) = touched else { return false };
        if entry.is_folder && by_pointer {
            self.enter(&entry.path);
        } else if can_tick && by_pointer {
            self.tick(entry.path);
        } else {
            self.offer(entry);
            return by_pointer && was_selected;
        }
        false
    }

    fn tick(&mut self, path: PathBuf) {
        self.entries.toggle_tick(path);
        self.name = TextField::new("", MAX_PATH_LENGTH);
        self.complaint = None;
    }

    /// Returns whether the user asks for a new folder.
    fn show_tools(&mut self, form: &mut Form<'_, '_>) -> bool {
        form.bare_row();
        let wants_folder = self.purpose == Purpose::Save && form.button(&tr!("chooser-new-folder"));
        let showed_all_files = self.entries.shows_all_files;
        form.check_box(&tr!("chooser-all-files"), &mut self.entries.shows_all_files);
        if self.entries.shows_all_files != showed_all_files {
            self.entries.filter();
        }
        if self.purpose == Purpose::Several {
            form.quiet_remark(&tr!("chooser-ticked", count = self.entries.ticked_count()));
        }
        if let Some(trouble) = &self.trouble {
            form.objection(&trouble.to_string());
        }
        wants_folder
    }

    fn show_ways_elsewhere(&mut self, ui: &mut Ui<'_>, bar: Rect, places: Rect) {
        let mut wanted = self.places.show(ui, places, &self.location);
        if self.location == Location::Recent {
            ui.text(bar, Style::Strong, Align::Left, &tr!("chooser-recent"));
        } else if let Some(folder) = path_bar::show(ui, bar, &self.folder) {
            wanted = Some(Location::Folder(folder));
        }
        match wanted {
            Some(Location::Folder(folder)) => self.enter(&folder),
            Some(Location::Recent) => self.show_recent(),
            None => {}
        }
    }

    fn takes_folder(&self) -> bool {
        matches!(self.purpose, Purpose::Folder | Purpose::Several)
    }

    fn verb(&self, path: &Path) -> String {
        match self.purpose {
            Purpose::Save => tr!("command-save"),
            Purpose::Several if self.entries.ticked_count() > 0 => tr!("dialog-choose"),
            _ if self.takes_folder() && path == self.folder => tr!("dialog-choose"),
            _ => tr!("command-open"),
        }
    }

    fn check(&self) -> Result<(), AnyError> {
        let means_folder = self.takes_folder() && self.location != Location::Recent;
        if self.name.text().trim().is_empty() && !means_folder && self.entries.ticked_count() == 0 {
            return Err(BadField::Empty.into());
        }
        files::path_of_address(self.name.text().trim()).map_err(|error| error.input_error)?;
        Ok(())
    }

    /// A folder is entered, unless it is the present one and a folder is wanted.
    fn choose(&mut self, path: PathBuf) -> Option<Vec<PathBuf>> {
        let is_present = path == self.folder;
        if path.is_dir() && !is_present {
            self.name = TextField::new("", MAX_PATH_LENGTH);
            self.enter(&path);
            return None;
        }
        if self.entries.ticked_count() > 0 {
            return Some(self.entries.ticked());
        }
        if is_present && !self.takes_folder() { None } else { Some(vec![path]) }
    }

    /// The file that the name field means.
    fn path(&self) -> PathBuf {
        let name = self.name.text().trim();
        let offered = self.offered.as_ref().filter(|entry| entry.name.trim() == name);
        let path = match offered.or_else(|| self.entries.named(name)) {
            Some(entry) => entry.path.clone(),
            None => self.with_ending(self.typed_path(name)),
        };
        if self.purpose == Purpose::Folder && path.is_file() {
            return path.parent().unwrap_or(&path).to_owned();
        }
        path
    }

    fn typed_path(&self, name: &str) -> PathBuf {
        let typed = files::path_of_address(name).unwrap_or_else(|_| name.into());
        if let Ok(rest) = typed.strip_prefix("~")
            && let Some(home) = std::env::home_dir()
        {
            return home.join(rest);
        }
        self.folder.join(typed)
    }

    /// The ending is added to whatever was typed, since a name such as "club 5.3.2026" has none.
    fn with_ending(&self, path: PathBuf) -> PathBuf {
        let Some(usual) = self.endings.first() else { return path };
        let is_meant = if self.purpose == Purpose::Save { path.is_dir() } else { path.exists() };
        if is_meant || self.takes_folder() || has_ending(&path, self.endings) {
            return path;
        }
        path.with_added_extension(usual.trim_start_matches('.'))
    }

    pub fn enter(&mut self, folder: &Path) {
        self.folder = folder.canonicalize().unwrap_or(folder.to_owned());
        let listing = FileWork::read(&self.folder, list_folder);
        self.go_to(Location::Folder(self.folder.clone()), listing);
    }

    fn show_recent(&mut self) {
        let recent = self.recent.clone();
        let takes_folder = self.takes_folder();
        let listing = FileWork::read(&self.folder, move |_| {
            let mut entries = Vec::new();
            for path in recent.list() {
                if path.is_file() || (takes_folder && path.is_dir()) {
                    let is_folder = path.is_dir();
                    entries.push(FolderEntry::new(path, is_folder));
                }
            }
            Ok(entries)
        });
        self.go_to(Location::Recent, listing);
    }

    /// A name to save under goes along.
    fn go_to(&mut self, location: Location, listing: FileWork<Vec<FolderEntry>>) {
        let was_folder = self.offered.take().is_some_and(|entry| entry.is_folder);
        if self.purpose != Purpose::Save || was_folder {
            self.name = TextField::new("", MAX_PATH_LENGTH);
        }
        self.entries.shows_folders_of_files = location == Location::Recent;
        self.location = location;
        self.complaint = None;
        self.trouble = None;
        self.entries.replace(Vec::new());
        match listing.wait_a_moment() {
            Some(outcome) => self.take_entries(outcome),
            None => self.listing = Some(listing),
        }
    }

    /// Takes what the workers have found.
    pub fn advance(&mut self) {
        self.places.advance();
        self.entries.advance();
        if let Some(outcome) = self.listing.as_ref().and_then(FileWork::take_outcome) {
            self.take_entries(outcome);
        }
    }

    fn take_entries(&mut self, outcome: Result<Vec<FolderEntry>, FileError>) {
        self.listing = None;
        self.is_unreadable = outcome.is_err();
        match outcome {
            Ok(entries) => self.entries.replace(entries),
            Err(error) => self.mention(error),
        }
    }
}

/// The footer has no room for a whole path.
fn without_folder(error: FileError) -> FileError {
    let name = error.path.file_name().unwrap_or_default();
    error.input_error.in_file(Path::new(name))
}

/// Whatever is typed or pasted goes into the name, wherever the keyboard was.
fn is_typing(event: Event) -> bool {
    let Event::Key { key, .. } = event else { return false };
    key != Key::SPACE && matches!(key, Key::Char(_) | Key::NonLatin { .. } | Key::Control(_))
}
