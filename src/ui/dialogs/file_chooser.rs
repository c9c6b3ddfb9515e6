//! Picks a file to open, a name to save under, or a folder. A `FileRequest` opens it.

use crate::files::{FileError, FolderEntry, list_folder, printable};
use crate::gfx::{Rect, Size};
use crate::messages::AnyError;
use crate::ui::{
    Align, Answer, BadField, FileWork, Form, Items, Key, Room, Scroll, Style, TextField, Ui,
};
use std::path::{Path, PathBuf};

const MAX_PATH_LENGTH: usize = 4096;
const LIST: Room = Room::for_list(11).wide(580, 420);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    /// The files are listed only to show what a folder holds.
    Folder,
}

pub struct FileChooser {
    pub purpose: Purpose,
    extensions: &'static [&'static str],
    folder: PathBuf,
    rows: Vec<FolderEntry>,
    /// Until the folder's rows have come.
    listing: Option<FileWork<Vec<FolderEntry>>>,
    selected: Option<usize>,
    scroll: Scroll,
    name: TextField,
    /// What was wrong with a path. It stands for as long as that path is the one named.
    complaint: Option<(PathBuf, AnyError)>,
    /// What the name field was last filled with. A name may not survive being turned into text.
    offered: Option<FolderEntry>,
}

impl FileChooser {
    /// Starts in `folder` and lists the files with these `extensions`.
    /// A name without one gets the first.
    pub fn new(purpose: Purpose, extensions: &'static [&'static str], folder: &Path) -> Self {
        let mut chooser = Self {
            purpose,
            extensions,
            folder: PathBuf::new(),
            rows: Vec::new(),
            listing: None,
            selected: None,
            scroll: Scroll::default(),
            name: TextField::new("", MAX_PATH_LENGTH),
            complaint: None,
            offered: None,
        };
        chooser.enter(folder);
        chooser
    }

    pub fn offering(mut self, path: &Path) -> Self {
        let label = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        self.offer(FolderEntry { label, path: path.to_owned(), is_folder: false });
        self
    }

    fn offer(&mut self, row: FolderEntry) {
        self.name = TextField::new(&row.label, MAX_PATH_LENGTH);
        self.offered = Some(row);
    }

    /// As if the user had gone to `path` and chosen it. Returns it, unless it is a folder to look into.
    pub fn take_dropped(&mut self, path: &Path) -> Option<PathBuf> {
        self.name = TextField::new("", MAX_PATH_LENGTH);
        if path.is_dir() {
            self.enter(path);
        } else {
            self.enter(path.parent()?);
            let label = printable(&path.file_name()?.to_string_lossy());
            self.name = TextField::new(&label, MAX_PATH_LENGTH);
            self.offered = Some(FolderEntry {
                label,
                path: self.folder.join(path.file_name()?),
                is_folder: false,
            });
        }
        self.choose(self.path())
    }

    /// Says why the chosen file would not do. A fault of some other file names that.
    pub fn complain(&mut self, error: FileError) {
        let path = self.path();
        let cause = if error.path == path || self.purpose == Purpose::Folder {
            error.fault.into()
        } else {
            let name = error.path.file_name().unwrap_or_default();
            error.fault.in_file(Path::new(name)).into()
        };
        self.complaint = Some((path, cause));
    }

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<PathBuf>> {
        ui.asks(&self.folder);
        let mut form = Form::begin(ui);
        self.show_folder(&mut form);
        let list = form.stretching(LIST);
        // The name comes first in the Tab order.
        form.row(&tr!("dialog-name"));
        form.text_field(&mut self.name);
        let is_chosen = self.show_rows(form.ui, list);

        let path = self.path();
        let verb = match self.purpose {
            Purpose::Folder if path == self.folder => tr!("dialog-choose"),
            Purpose::Open | Purpose::Folder => tr!("command-open"),
            Purpose::Save => tr!("command-save"),
        };
        match form.end(&verb, self.check(&path)) {
            Some(Answer::Cancelled) => Some(Answer::Cancelled),
            None if !is_chosen => None,
            _ => self.choose(path).map(Answer::Accepted),
        }
    }

    fn show_folder(&self, form: &mut Form<'_, '_>) {
        let font = form.ui.theme.font(Style::Strong);
        let line = form.area(Size::new(0, font.height()));
        let folder = font.elide_start(&printable(&self.folder.to_string_lossy()), line.width);
        form.ui.text(line, Style::Strong, Align::Left, &folder);
    }

    /// Returns whether a click has chosen a row: one on a folder, or a second on a file.
    fn show_rows(&mut self, ui: &mut Ui<'_>, place: Rect) -> bool {
        let label = |index: usize| self.rows[index].label.clone();
        let items = Items { count: self.rows.len(), columns: 1, label: &label };
        let pick = ui.list(place, &mut self.scroll, items, self.selected);
        let mut index = pick.map(|pick| pick.index);
        // The arrows need not wait for the list's turn.
        if let Some(step) = ui.take_key(Key::direction) {
            index = Some(self.selected.map_or(0, |row| row.saturating_add_signed(step.y as isize)));
        }
        let Some(row) = index.and_then(|index| self.rows.get(index)).cloned() else { return false };
        let is_clicked = pick.is_some_and(|pick| pick.by_pointer);
        let is_chosen = is_clicked && (row.is_folder || self.selected == index);
        self.selected = index;
        self.offer(row);
        is_chosen
    }

    fn check(&self, path: &Path) -> Result<(), AnyError> {
        if let Some((blamed, cause)) = &self.complaint
            && blamed == path
        {
            return Err(cause.clone());
        }
        if self.name.text().trim().is_empty() && self.purpose != Purpose::Folder {
            return Err(BadField::Empty.into());
        }
        Ok(())
    }

    fn choose(&mut self, path: PathBuf) -> Option<PathBuf> {
        if self.purpose == Purpose::Folder && path == self.folder {
            Some(path)
        } else if path.is_dir() {
            self.name = TextField::new("", MAX_PATH_LENGTH);
            self.enter(&path);
            None
        } else {
            Some(path)
        }
    }

    /// The file that the name field means.
    fn path(&self) -> PathBuf {
        let name = self.name.text().trim();
        let listed = self.offered.iter().chain(&self.rows).find(|row| row.label.trim() == name);
        let path = match listed {
            Some(row) => row.path.clone(),
            None => self.typed_path(name),
        };
        if self.purpose == Purpose::Folder {
            return if path.is_file() { path.parent().unwrap_or(&path).to_owned() } else { path };
        }
        let is_bare = listed.is_none()
            && path.extension().is_none()
            && !path.is_dir()
            && (self.purpose == Purpose::Save || !path.exists());
        if is_bare { path.with_extension(&self.extensions[0][1..]) } else { path }
    }

    fn typed_path(&self, name: &str) -> PathBuf {
        if let Some(rest) = name.strip_prefix("~/")
            && let Some(home) = std::env::home_dir()
        {
            return home.join(rest);
        }
        self.folder.join(name)
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = folder.canonicalize().unwrap_or(folder.to_owned());
        self.selected = None;
        self.offered = None;
        self.scroll = Scroll::default();
        self.rows.clear();
        if let Some(parent) = self.folder.parent() {
            let path = parent.to_owned();
            self.rows.push(FolderEntry { label: "../".to_owned(), path, is_folder: true });
        }
        let extensions = self.extensions;
        let listing = FileWork::read(&self.folder, move |folder| list_folder(folder, extensions));
        match listing.wait_a_moment() {
            Some(outcome) => self.take_rows(outcome),
            None => self.listing = Some(listing),
        }
    }

    pub fn follow_listing(&mut self) {
        if let Some(outcome) = self.listing.as_ref().and_then(FileWork::take_outcome) {
            self.take_rows(outcome);
        }
    }

    fn take_rows(&mut self, outcome: Result<Vec<FolderEntry>, FileError>) {
        self.listing = None;
        match outcome {
            Ok(rows) => self.rows.extend(rows),
            Err(error) => self.complaint = Some((self.folder.clone(), error.fault.into())),
        }
    }
}
