//! A page that takes the game's place in the main window, such as Lessons.

use super::dropped_files::DroppedFiles;
use crate::files::FileError;
use crate::library::Saved;
use crate::session::Session;
use crate::ui::{SessionAtSeat, Ui};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

/// Its methods are like those of a `View`. The game waits behind it, as it does behind a dialog.
pub trait Page<S: Session + Saved> {
    fn help(&self) -> String;

    /// Lays out and draws all below the toolbar.
    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>);

    fn advance(&mut self, play: &mut SessionAtSeat<'_, S>);

    fn deadline(&self, now: Instant) -> Option<Instant>;

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, S>,
    ) -> Result<(), FileError>;
}

/// It is shared only while one of its methods runs, which may close it.
pub(in crate::ui) type OpenPage<S> = Rc<RefCell<dyn Page<S>>>;

impl<S: Session + Saved> SessionAtSeat<'_, S> {
    pub fn open_page(&mut self, page: impl Page<S> + 'static) {
        self.own.page = Some(Rc::new(RefCell::new(page)));
    }

    pub fn close_page(&mut self) {
        self.own.page = None;
        self.own.notice = None;
    }
}
