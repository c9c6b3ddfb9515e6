//! A dialog that picks a file to open, a name to save under, or a folder.

use crate::files::{FileError, printable};
use crate::gfx::Size;
use crate::messages::{AnyError, Label};
use crate::ui::{Align, Answer, BadField, Items, Key, Scroll, Style, TextField, Ui, WindowSpec};
use std::path::{Path, PathBuf};

const MAX_PATH_LENGTH: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    /// The files are listed only to show what a folder holds.
    Folder,
}

#[derive(Clone)]
struct Row {
    label: String,
    path: PathBuf,
    is_folder: bool,
}

pub struct FileChooser {
    pub purpose: Purpose,
    extensions: &'static [&'static str],
    folder: PathBuf,
    rows: Vec<Row>,
    selected: Option<usize>,
    scroll: Scroll,
    name: TextField,
    /// What was wrong with a path. It stands for as long as that path is the one named.
    complaint: Option<(PathBuf, AnyError)>,
    /// What the name field was last filled with. A name may not survive being turned into text.
    offered: Option<Row>,
}

impl FileChooser {
    /// Starts in `folder` and lists the files with these `extensions`.
    /// A name without one gets the first.
    pub fn new(purpose: Purpose, extensions: &'static [&'static str], folder: &Path) -> Self {
        let name = TextField::new("", MAX_PATH_LENGTH);
        let mut chooser = Self {
            purpose,
            extensions,
            folder: PathBuf::new(),
            rows: Vec::new(),
            selected: None,
            scroll: Scroll::default(),
            name,
            complaint: None,
            offered: None,
        };
        chooser.enter(folder);
        chooser
    }

    pub fn offering(mut self, path: &Path) -> Self {
        let label = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        self.offer(Row { label, path: path.to_owned(), is_folder: false });
        self
    }

    fn offer(&mut self, row: Row) {
        self.name = TextField::new(&row.label, MAX_PATH_LENGTH);
        self.offered = Some(row);
    }

    pub fn window(&self) -> WindowSpec {
        let title = [Label("command-open"), Label("command-save"), Label("dialog-choose-folder")]
            [self.purpose as usize];
        WindowSpec { title, size: Size::new(620, 460), compact: Size::new(460, 300) }
    }

    /// Says why the chosen file would not do. A fault of some other file names that.
    pub fn complain(&mut self, error: FileError) {
        let is_own = error.path == self.path() || self.purpose == Purpose::Folder;
        let other = || {
            FileError { path: error.path.file_name().unwrap_or_default().into(), ..error.clone() }
                .into()
        };
        self.complaint =
            Some((self.path(), if is_own { error.fault.clone().into() } else { other() }));
    }

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<PathBuf>> {
        ui.asks(&self.folder);
        let (mut body, footer) = ui.dialog_areas();
        let mut line = body.cut_bottom(ui.px(32));
        body.cut_bottom(ui.px(12));
        ui.text(line.cut_left(ui.px(56)), Style::Body, Align::Left, &tr!("dialog-name"));
        ui.text_field(line, &mut self.name);

        let heading = body.cut_top(ui.px(28));
        let folder = ui
            .theme
            .font(Style::Strong)
            .elide_start(&printable(&self.folder.to_string_lossy()), heading.width);
        ui.text(heading, Style::Strong, Align::Left, &folder);
        let items = Items {
            count: self.rows.len(),
            columns: 1,
            label: &|index| self.rows[index].label.clone(),
        };
        let pick = ui.list(body, &mut self.scroll, items, self.selected);
        // The name comes first in the Tab order, but the arrows need not wait for the list's turn.
        let by_arrow = ui
            .take_key(Key::direction)
            .map(|step| self.selected.map_or(0, |row| row.saturating_add_signed(step.y as isize)));
        let mut is_chosen = false;
        if let Some(index) =
            pick.map(|pick| pick.index).or(by_arrow).filter(|&index| index < self.rows.len())
        {
            is_chosen = pick.is_some_and(|pick| pick.by_pointer)
                && (self.rows[index].is_folder || self.selected == Some(index));
            self.selected = Some(index);
            self.offer(self.rows[index].clone());
        }

        let path = self.path();

        let outcome = match &self.complaint {
            Some((blamed, cause)) if *blamed == path => Err(cause.clone()),
            _ if self.name.text().trim().is_empty() && self.purpose != Purpose::Folder => {
                Err(BadField::Empty.into())
            }
            _ => Ok(()),
        };

        let verb = match self.purpose {
            Purpose::Folder if path == self.folder => tr!("dialog-choose"),
            Purpose::Open | Purpose::Folder => tr!("command-open"),
            Purpose::Save => tr!("command-save"),
        };
        match ui.dialog_footer(footer, &verb, outcome) {
            Some(Answer::Cancelled) => Some(Answer::Cancelled),
            None if !is_chosen => None,
            _ => self.choose(path).map(Answer::Accepted),
        }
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
        let listed = self
            .offered
            .iter()
            .chain(&self.rows)
            .find(|row| row.label.trim() == name)
            .map(|row| row.path.clone());
        let is_listed = listed.is_some();
        let at_home =
            name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = listed.or(at_home).unwrap_or(self.folder.join(name));
        if self.purpose == Purpose::Folder {
            return if path.is_file() { path.parent().unwrap_or(&path).to_owned() } else { path };
        }
        let is_bare = !is_listed
            && path.extension().is_none()
            && !path.is_dir()
            && (self.purpose == Purpose::Save || !path.exists());
        if is_bare { path.with_extension(&self.extensions[0][1..]) } else { path }
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = folder.canonicalize().unwrap_or(folder.to_owned());
        self.selected = None;
        self.offered = None;
        self.scroll = Scroll::default();
        let row = |path: PathBuf| {
            let name = printable(&path.file_name()?.to_string_lossy());
            let is_folder = path.is_dir();
            let is_wanted = is_folder
                || self.extensions.iter().any(|wanted| name.to_lowercase().ends_with(wanted));
            (is_wanted && !name.starts_with('.')).then(|| Row {
                label: if is_folder { name + "/" } else { name },
                path,
                is_folder,
            })
        };
        let entries = self
            .folder
            .read_dir()
            .map_err(|error| self.complaint = Some((self.folder.clone(), error.into())));
        self.rows =
            entries.into_iter().flatten().flatten().filter_map(|entry| row(entry.path())).collect();
        self.rows.sort_by_cached_key(|row| (!row.is_folder, row.label.to_lowercase()));
        if let Some(parent) = self.folder.parent() {
            self.rows.insert(
                0,
                Row { label: "../".to_owned(), path: parent.to_owned(), is_folder: true },
            );
        }
    }
}
