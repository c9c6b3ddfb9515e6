//! Asks for a name under which to save something that is made afresh, such as a picture or a table.

use super::file_chooser::{FileChooser, Purpose};
use super::footer::Answer;
use super::question;
use crate::files::{FileError, FileErrorKind, printable};
use crate::library::Saved;
use crate::session::Session;
use crate::ui::{Dialog, SessionAtSeat, Ui, WindowSpec};
use std::path::{Path, PathBuf};

/// It asks before a file is replaced.
pub struct NameChooser {
    chooser: FileChooser,
    /// A file that has been chosen, but exists.
    in_the_way: Option<PathBuf>,
    may_replace: bool,
}

impl NameChooser {
    /// A `usual` path with no folder is in the present one.
    pub fn new(endings: &'static [&'static str], usual: &Path) -> Self {
        let usual = Path::new(".").join(usual);
        let chooser = FileChooser::new(Purpose::Save, endings, usual.parent().unwrap_or(&usual));
        Self { chooser: chooser.offering(&usual), in_the_way: None, may_replace: true }
    }

    /// For the kinds of file that hold people's work. An existing one is refused.
    pub fn never_replacing(self) -> Self {
        Self { may_replace: false, ..self }
    }

    pub fn window(&self) -> WindowSpec {
        if self.in_the_way.is_some() { question::WINDOW } else { self.chooser.window() }
    }

    /// Stays open until `save` succeeds, and then gives words that say so.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        save: impl FnOnce(&Path) -> Result<(), FileError>,
    ) -> Option<Answer<String>> {
        let path = if let Some(path) = &self.in_the_way {
            let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
            let answer = question::ask(
                ui,
                &[tr!("save-exists", name), tr!("save-cannot-add"), tr!("save-replace")],
            )?;
            self.in_the_way.take().filter(|_| answer != Answer::Cancelled)?
        } else {
            let Answer::Accepted(path) = self.chooser.show(ui)? else {
                return Some(Answer::Cancelled);
            };
            if path.exists() && !self.may_replace {
                self.chooser.complain(FileError::new(&path, FileErrorKind::Exists));
                return None;
            }
            self.in_the_way = path.exists().then(|| path.clone());
            self.in_the_way.is_none().then_some(path)?
        };
        save(&path).map_err(|error| self.chooser.complain(error)).ok()?;
        Some(Answer::Accepted(printable(&tr!("saved-new", path = path.display()))))
    }
}

pub struct ExportDialog<F>(pub NameChooser, pub F);

impl<S: Session + Saved, F: Fn(&Path) -> Result<(), FileError>> Dialog<S> for ExportDialog<F> {
    fn window(&self) -> WindowSpec {
        self.0.window()
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> Option<()> {
        self.0.show(ui, &self.1)?.map(|notice| play.notify(notice));
        Some(())
    }
}
