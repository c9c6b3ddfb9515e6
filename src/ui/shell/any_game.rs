//! A `RunningGame` of any game.

use super::badge::Identity;
use super::context::ProgramContext;
use super::dropped_files::DroppedFiles;
use super::requests::SwitcherRequest;
use crate::files::FileError;
#[cfg(test)]
use crate::keep::Fields;
use crate::library::Library;
#[cfg(test)]
use crate::library::ResumeError;
use crate::messages::{Label, Language};
use crate::settings::Look;
use crate::sound::Speaker;
#[cfg(test)]
use crate::ui::CommandItem;
use crate::ui::{Pane, Ui, WindowSpec};
use std::time::Instant;

/// Each view goes by the number of its display's window.
pub trait AnyGame {
    fn window(&self, view: usize, pane: Pane) -> Option<WindowSpec>;
    /// Whether a page has the game's place in the host's window. A guest opens none.
    fn has_page(&self) -> bool;
    fn show(&mut self, view: usize, pane: Pane, ui: &mut Ui<'_>);
    /// Only the host drops files.
    fn take_drop(&mut self, dropped: Result<DroppedFiles, FileError>);
    /// With the view that has made each.
    fn take_requests(&mut self) -> Vec<(usize, SwitcherRequest)>;
    /// The speaker is for the host's own view.
    fn connect(&mut self, program: ProgramContext, speaker: Speaker);
    /// The `usual` one is that of the view's environment.
    fn set_language(&mut self, view: usize, chosen: Option<Language>, usual: Language);
    fn set_look(&mut self, view: usize, look: Look);
    fn open_guests_dialog(&mut self);
    /// A guest that is there already keeps its seat, and gets a new view.
    fn admit(&mut self, view: usize, identity: &Identity, is_remote: bool);
    /// Whether a seat or a game is kept for a guest like this one.
    fn is_returning(&self, identity: &Identity) -> bool;
    fn dismiss(&mut self, view: usize);
    fn advance(&mut self, now: Instant);
    fn deadline(&self) -> Option<Instant>;
    fn set_paused(&mut self, is_paused: bool);
    /// Writes whatever has changed.
    fn keep(&mut self);
    fn take_warning(&mut self) -> Option<Label>;
    fn library(&self) -> &Library;
    /// The name of the file that the game is in, and whether that is behind.
    fn file(&self) -> Option<(String, bool)>;
    #[cfg(test)]
    fn commands(&self, view: usize) -> Vec<CommandItem>;
    /// The settings, and the host's own game if it has begun.
    #[cfg(test)]
    fn documents(&self) -> (Fields, Option<Fields>);
    #[cfg(test)]
    fn resume(&mut self, game: &Fields) -> Result<(), ResumeError>;
    #[cfg(test)]
    fn describe(&self, game: &Fields) -> Result<String, ResumeError>;
}
