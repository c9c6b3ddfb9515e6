//! A `Host` of any game.

use super::seating::{Handover, Row};
use crate::keep::{Fields, ResumeError};
use crate::messages::{Label, Language};
use crate::sound::Speaker;
use crate::ui::{CommandItem, Pane, Ui, WindowSpec};
use std::time::Instant;

/// Each view goes by the number of its display's window.
pub trait Hosted {
    fn window(&self, view: usize, pane: Pane) -> Option<WindowSpec>;
    fn show(&mut self, view: usize, pane: Pane, ui: &mut Ui<'_>);
    fn commands(&self, view: usize) -> Vec<CommandItem>;
    /// For the host's own view.
    fn connect(&mut self, speaker: Speaker);
    fn set_language(&mut self, view: usize, language: Language);
    /// A guest that is there already keeps its seat, and gets a new view.
    fn admit(&mut self, view: usize, name: &str, is_remote: bool);
    fn dismiss(&mut self, view: usize);
    fn rows(&self) -> Vec<Row>;
    fn hand_over(&mut self, place: usize, handover: Handover);
    fn advance(&mut self, now: Instant);
    fn deadline(&self) -> Option<Instant>;
    fn set_paused(&mut self, is_paused: bool);
    /// Writes whatever has changed.
    fn keep(&mut self);
    fn take_warning(&self) -> Option<Label>;
    /// The settings, and the game in progress.
    fn documents(&self) -> (Fields, Option<Fields>);
    fn resume(&mut self, game: &Fields) -> Result<(), ResumeError>;
    #[cfg(test)]
    fn describe(&self, game: &Fields) -> Result<String, ResumeError>;
}
