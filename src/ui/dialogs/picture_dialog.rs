//! Asks for a name under which to save a diagram.

use super::file_chooser::{FileChooser, Purpose};
use super::footer::Answer;
use super::question;
use crate::files::printable;
use crate::gfx::Diagram;
use crate::keep::Saved;
use crate::session::Session;
use crate::ui::{Dialog, Seated, Ui, WindowSpec};
use std::path::{Path, PathBuf};

pub struct PictureDialog {
    diagram: Diagram,
    chooser: FileChooser,
    /// A file that has been chosen, but exists.
    in_the_way: Option<PathBuf>,
}

impl PictureDialog {
    pub fn new(diagram: Diagram, folder: &Path) -> Self {
        Self {
            diagram,
            chooser: FileChooser::new(Purpose::Save, Diagram::ENDINGS, folder)
                .offering(&folder.join("position.png")),
            in_the_way: None,
        }
    }
}

impl<S: Session + Saved> Dialog<S> for PictureDialog {
    fn window(&self) -> WindowSpec {
        if self.in_the_way.is_some() { question::WINDOW } else { self.chooser.window() }
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, S>) -> Option<()> {
        let path = if let Some(path) = &self.in_the_way {
            let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
            let answer = question::ask(
                ui,
                &[tr!("save-exists", name), tr!("save-cannot-add"), tr!("save-replace")],
            )?;
            self.in_the_way.take().filter(|_| answer != Answer::Cancelled)?
        } else {
            let Answer::Accepted(path) = self.chooser.show(ui)? else { return Some(()) };
            self.in_the_way = path.exists().then(|| path.clone());
            self.in_the_way.is_none().then_some(path)?
        };
        self.diagram.save(&path).map_err(|error| self.chooser.complain(error)).ok()?;
        play.notify(printable(&tr!("saved-new", path = path.display())));
        Some(())
    }
}
